"""Finds what lies on a tray outside the boxes. It goes by colour, so its blind spots are not the detector's."""

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.resizing import thinned
from herbscope.imaging.subject import cover_of

SIDE, SURFACE_WINDOW = 384, 81
BOX_MARGIN = 0.06
GAP, LEAST_AREA = 11, 60  # In pixels at SIDE. Pieces this near are one stray; less than this area is a crumb.
LONGEST_SHARE, SLIVER, MOST_ALIKE_AROUND = 0.5, 4, 0.25


def strays(photo: Photo, boxes: list[Box]) -> list[Box]:
    """Largest first."""
    scale = SIDE / max(photo.width, photo.height)
    size = max(round(photo.width * scale), 1), max(round(photo.height * scale), 1)
    step = max(photo.pixels.shape[1] // (3 * size[0]), 1)
    pixels = cv2.resize(thinned(photo.pixels, step), size, interpolation=cv2.INTER_AREA)
    boxed = np.zeros(pixels.shape[:2], np.uint8)
    for box in boxes:
        box.grown(BOX_MARGIN).scaled(scale, scale).cut_from(boxed)[:] = 1
    surface = cv2.medianBlur(cv2.inpaint(pixels, boxed, 2, cv2.INPAINT_TELEA), SURFACE_WINDOW)
    covered = (cover_of(pixels, surface.clip(24).astype(np.float32)) > 0.5) & (boxed == 0)
    solid = cv2.morphologyEx(covered.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    count, groups = cv2.connectedComponents(cv2.dilate(solid, np.ones((GAP, GAP), np.uint8)))
    areas = np.bincount(groups[solid > 0], minlength=count)
    found = []
    for group in np.argsort(-areas)[: np.count_nonzero(areas >= LEAST_AREA)]:
        near = groups == group
        x, y, width, height = cv2.boundingRect((inside := near & (solid > 0)).astype(np.uint8))
        # A corner of the tray or the paper runs on into more of its own colour.
        alike = cover_of(pixels, np.median(pixels[inside], axis=0).clip(24).astype(np.float32)) < 0.5
        is_corner = alike[near & ~inside & (boxed == 0)].sum() > MOST_ALIKE_AROUND * (near & ~inside).sum()
        if not is_corner and not _is_rim(box := Box(x, y, x + width, y + height), *size):
            found.append(box.scaled(1 / scale, 1 / scale))
    return found


def _is_rim(box: Box, width: int, height: int) -> bool:
    """The tray's rim is long, and what shows beyond the paper is a sliver along the frame's edge."""
    sliver_across = (box.y1 == 0 or box.y2 == height) and box.width > SLIVER * box.height
    sliver_down = (box.x1 == 0 or box.x2 == width) and box.height > SLIVER * box.width
    return sliver_across or sliver_down or max(box.width / width, box.height / height) > LONGEST_SHARE
