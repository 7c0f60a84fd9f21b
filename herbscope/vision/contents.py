"""Measures what lies inside an outline, on the rectified bottom."""

from pathlib import Path

import numpy as np

from herbscope.core.geometry import Box, Ellipse
from herbscope.core.photo import Photo
from herbscope.core.vial import Vial
from herbscope.imaging.disc import DISC, SIDE, packed, rectified
from herbscope.vision.layouts import sigmoid
from herbscope.vision.network import Architecture, Network
from herbscope.vision.runtime import Runtime
from herbscope.vision.weights import read_model

DISC_AREA = np.count_nonzero(DISC.mask(SIDE, SIDE))
LEAST_SEEN = 0.75  # With less of the bottom in the photo, the contents may lie in the rest.
FAINT = 0.1


class Gauge:
    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.card, arrays = read_model(folder)
        self._runtime, self._network = runtime, Network(Architecture.CONTENTS, lambda: arrays)

    def measure(self, photo: Photo, outline: Ellipse) -> tuple[Vial, bool]:
        """The vial, and whether it looks like one."""
        pixels, seen = rectified(photo, outline)
        upright, turned = self._runtime.run(self._network, np.stack([pixels, pixels[::-1, ::-1]]))
        glass, contents = sigmoid((upright + turned[:, ::-1, ::-1]) / 2)
        covered, area, limits = seen & (contents > 0.5), int(seen.sum()) or 1, self.card.thresholds
        share, faint = np.count_nonzero(covered) / area, np.count_nonzero(seen & (contents > FAINT)) / area
        is_empty = faint < limits["empty_below"] and area >= LEAST_SEEN * DISC_AREA
        cut_off = Box(*np.clip(outline.box, 0, (photo.width, photo.height) * 2)) != outline.box
        vial = Vial(
            outline,
            area_px=round(np.pi / 4 * outline.axes[0] * outline.axes[1] * (area / DISC_AREA if cut_off else 1)),
            contents_fraction=round(float(share), 4),
            cut_off=cut_off,
            empty=True if is_empty else False if share >= limits["filled_from"] else None,
            contents_mask=packed(covered),
        )
        return vial, bool(glass[0, 0] >= limits["vial"])
