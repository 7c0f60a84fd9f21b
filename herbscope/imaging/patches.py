"""Chooses where to look at a leaf's texture."""

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.subject import cover_in

PATCHES = 3
PATCH_SHARE = 0.5  # Of the root of the leaf's area, so that the camera's distance does not matter.


def texture_patches(photo: Photo, leaf: Box) -> list[Box]:
    """Squares that lie on the blade as fully as they can, and overlap little."""
    wanted = (cover_in(photo, leaf) > 0.5).astype(np.float32)
    side = min(max(round(wanted.sum() ** 0.5 * PATCH_SHARE), 4), *wanted.shape)
    x_scale, y_scale = leaf.width / wanted.shape[1], leaf.height / wanted.shape[0]
    patches = []
    for _ in range(PATCHES):
        *_, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(wanted, np.ones((side, side), np.float32), cv2.TM_CCORR))
        wanted[y : y + side, x : x + side] /= 2
        left, top = leaf.x1 + x * x_scale, leaf.y1 + y * y_scale
        patches.append(Box(left, top, left + side * x_scale, top + side * y_scale))
    return patches
