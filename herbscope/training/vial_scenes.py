"""Training scenes for the segmenter: rendered vials, real ones moved about, and herbs that must get no mask."""

from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional as F

from herbscope.core.geometry import Ellipse
from herbscope.imaging.loader import load_photo
from herbscope.imaging.resizing import resize
from herbscope.training import datasets, tray_scenes
from herbscope.training.materials import Materials
from herbscope.training.painting import any_colour, blend, flat, log_uniform, photograph, pick, reframe, warp
from herbscope.training.surfaces import Size, bench, lay
from herbscope.training.vial_rendering import draw_vial
from herbscope.vision.layouts import CONTENTS, GLASS

UNKNOWN = 0.5
RED_LIGHT = 0.2  # Light-sensitive powders are handled under a red lamp.


@dataclass(frozen=True)
class VialScene:
    """`masks` is height × width × (glass, contents): 0, 1 or UNKNOWN."""

    pixels: np.ndarray
    masks: np.ndarray


def real_vials(data: Path) -> list[list[VialScene]]:
    """The training photos, a list for each source."""
    sources: dict[Path, list[VialScene]] = {}
    for photo in datasets.vial_photos(data, "train"):
        pixels = load_photo(photo.path).pixels
        height, width = pixels.shape[:2]
        radius = np.hypot(*photo.outline.local(width, height))
        contents = np.where(radius < 0.95, 0 if photo.contents == "none" else UNKNOWN, 0)
        if photo.contents == "full":
            contents = np.where(radius < 0.55, 1, contents)
        size = 256, round(256 * height / width)
        masks = cv2.resize(
            np.dstack([radius <= 1, contents]).astype(np.float32), size, interpolation=cv2.INTER_NEAREST_EXACT
        )
        sources.setdefault(photo.path.parent, []).append(VialScene(resize(pixels, size), masks))
    return list(sources.values())


def any_scene(rng: Generator, materials: Materials, real: list[list[VialScene]], size: Size) -> VialScene:
    kind = rng.choice(["rendered", "real", "no vial"], p=[0.53, 0.22, 0.25])
    if kind == "no vial":
        pixels = tray_scenes.any_scene(rng, materials, size, RED_LIGHT).pixels
        return VialScene(pixels, np.zeros((*size[::-1], 2), np.float32))
    if kind == "real":
        scene = moved(rng, pick(rng, pick(rng, real)), materials.surfaces, size)
    else:
        scene = rendered(rng, materials.surfaces, size)
    return replace(scene, pixels=photograph(rng, scene.pixels, RED_LIGHT))


def backdrop(rng: Generator, surfaces: list[np.ndarray], size: Size) -> np.ndarray:
    if rng.random() < 0.3:  # A light box or a dark field.
        return flat(size, np.full(3, pick(rng, [rng.uniform(0, 50), rng.uniform(215, 290)])))
    return bench(rng, size, surfaces)


def moved(rng: Generator, scene: VialScene, surfaces: list[np.ndarray], size: Size) -> VialScene:
    zoom = log_uniform(rng, 0.95, 1.15) if rng.random() < 0.45 else log_uniform(rng, 0.4, 1)
    source = scene.pixels.shape[1::-1]
    matrix = reframe(rng, source, size, zoom, tilt=0.3 * (zoom < 0.9))
    pixels, masks = scene.pixels.astype(np.float32), warp(scene.masks, matrix, size, cv2.BORDER_CONSTANT)
    if rng.random() < 0.4:
        pixels[:] = cv2.transform(pixels, rng.dirichlet([1, 1, 1], 3) * rng.uniform(0.7, 1.4))
    canvas = backdrop(rng, surfaces, size)
    # Lifting the glass alone keeps the network from leaning on the rig around it.
    shown = scene.masks[..., GLASS].copy() if rng.random() < 0.3 else np.ones(source[::-1], np.float32)
    blend(canvas, warp(pixels, matrix, size, cv2.BORDER_REPLICATE), warp(shown, matrix, size, cv2.BORDER_CONSTANT))
    return VialScene(canvas, masks)


def rendered(rng: Generator, surfaces: list[np.ndarray], size: Size) -> VialScene:
    canvas, masks = backdrop(rng, surfaces, size), np.zeros((*size[::-1], 2), np.float32)
    count, tilted = pick(rng, [1] * 7 + [2, 3, 5]), rng.random() < 0.35
    placed: list[Ellipse] = []
    for _ in range(count):
        share = (
            rng.uniform(0.6, 1.08) if count == 1 and rng.random() < 0.6 else log_uniform(rng, 0.14, 0.7 / count**0.4)
        )
        major = min(size) * share
        room = np.subtract(size, major).clip(0) + major * 0.1
        centre = np.array(size) / 2 + rng.uniform(-0.5, 0.5, 2) * room
        minor = major * (rng.uniform(0.55, 0.97) if tilted else rng.uniform(0.93, 1))
        bottom = Ellipse(tuple(centre.tolist()), (major, minor), rng.uniform(0, 180))
        if any(np.hypot(*(centre - other.center)) < (major + other.axes[0]) * 0.56 for other in placed):
            continue
        if not placed:
            _draw_holder(rng, canvas, bottom)
        contents = draw_vial(rng, canvas, bottom, with_body=tilted and not placed and rng.random() < 0.85)
        masks[bottom.mask(*size), GLASS], masks[contents, CONTENTS] = 1, 1
        placed.append(bottom)
    return VialScene(canvas, masks)


def photographed(rng: Generator) -> VialScene:
    """A rendered scene of the kind that segmenters are measured on."""
    scene = rendered(rng, [], (384, 288))
    return replace(scene, pixels=photograph(rng, scene.pixels, RED_LIGHT))


def _draw_holder(rng: Generator, canvas: np.ndarray, bottom: Ellipse) -> None:
    """Sometimes a round stand, or the fingers that hold the vial."""
    size, major = canvas.shape[1::-1], bottom.axes[0]
    if rng.random() < 0.15:
        stand = Ellipse(bottom.center, (major * rng.uniform(1.2, 1.7),) * 2, 0).mask(*size)
        if rng.random() < 0.5:
            lay(rng, canvas, stand)
        else:
            canvas[stand] = any_colour(rng, 0.3) * rng.uniform(0.1, 1)
    elif rng.random() < 0.15:
        for turn in rng.uniform(0, 360, 3):
            tip = np.add(bottom.center, np.array([np.cos(np.radians(turn)), np.sin(np.radians(turn))]) * major * 1.2)
            radius = np.hypot(*Ellipse(tuple(tip), (major * 2, major * 0.7), turn).local(*size))
            skin = np.array([225, 160, 130]) * rng.uniform(0.5, 1.05)
            blend(canvas, skin, np.clip((1 - radius) * 8, 0, 1))


def vial_loss(logits: Tensor, scenes: list[VialScene]) -> Tensor:
    truth = torch.from_numpy(np.stack([scene.masks for scene in scenes])).permute(0, 3, 1, 2).to(logits.device)
    known = (truth - UNKNOWN).abs() > 0.01
    entropy = (F.binary_cross_entropy_with_logits(logits, truth, reduction="none") * known).mean(dim=(0, 2, 3))
    glass, wanted = logits[:, GLASS].sigmoid(), truth[:, GLASS]
    # Dice makes a small vial count as much as a large one.
    dice = 1 - (2 * (glass * wanted).sum(dim=(1, 2)) + 50) / ((glass + wanted).sum(dim=(1, 2)) + 50)
    return entropy[GLASS] + entropy[CONTENTS] + dice[wanted.flatten(1).any(dim=1)].sum() / len(scenes)
