"""Rendered rigs: one vial, light and camera, photographed again and again with other amounts of powder."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.geometry import Ellipse
from herbscope.training.painting import photograph
from herbscope.training.powder import colour_against, paint_powder, poured
from herbscope.training.vial_rendering import draw_vial
from herbscope.training.vial_scenes import RED_LIGHT, backdrop

SIZE = 480, 400
MG_A_LAYER = 100  # What would cover the whole bottom one grain deep.
FLOOR = 0.88


@dataclass(frozen=True)
class Shot:
    pixels: np.ndarray
    outline: Ellipse
    share: float


def rig_photo(rig: int, rng: Generator, mg: float, roundness: float = 1, holder: float = 0) -> Shot:
    """`rig` is a seed. `holder` is the size of a ring around the vial, which looks like a larger one."""
    look, powder, light = (np.random.default_rng([rig, part]) for part in range(3))
    major, (x, y) = 280 / max(holder, 1) * rng.uniform(0.97, 1.03), rng.uniform(-20, 20, 2) + np.divide(SIZE, 2)
    outline = Ellipse((float(x), float(y)), (major, major * roundness), rng.uniform(0, 180))
    canvas = backdrop(look, [], SIZE)

    def fill(layer: np.ndarray, x: np.ndarray, y: np.ndarray, tint: np.ndarray) -> np.ndarray:
        depth = poured(rng, x, y, mg / MG_A_LAYER, FLOOR) if mg else np.zeros_like(x)
        return paint_powder(rng, layer, depth, colour_against(powder, cv2.blur(layer, (31, 31)), tint))

    if holder:
        ring = Ellipse(outline.center, outline.scaled(holder).axes, outline.angle)
        draw_vial(powder, canvas, ring, False, lambda layer, x, *_: np.zeros(x.shape, bool))
    covered = draw_vial(look, canvas, outline, False, fill)
    return Shot(photograph(light, canvas, RED_LIGHT), outline, float(covered.sum() / outline.mask(*SIZE).sum()))
