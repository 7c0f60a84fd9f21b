"""Measures single pieces by their own outlines, because the box of a turned piece is not its size."""

from collections.abc import Sequence

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo

SURROUND, STUDY_SIDE = 0.25, 256
LEAST_SIDE = 15  # In pixels, with the surround. Below it, one pixel is too much of the answer.
LEAST_CONTRAST, EDGE_SHARE, LEAST_AGREEMENT = 8, 0.45, 0.7
LAB_WEIGHTS = np.array([0.4, 1, 1], np.float32)  # Lightness counts least, because shadows change it too.


def outline_of(photo: Photo, box: Box) -> np.ndarray | None:
    """In the original's pixels. None for a piece that is cut off, touches another or does not stand out."""
    x1, y1, x2, y2 = box.scaled(*photo.reduction).grown(SURROUND).snapped(*photo.pixels.shape[1::-1])
    if min(x2 - x1, y2 - y1) < LEAST_SIDE:
        return None
    zoom = STUDY_SIDE / max(x2 - x1, y2 - y1)
    size = max(round((x2 - x1) * zoom), 8), max(round((y2 - y1) * zoom), 8)
    study = cv2.resize(photo.pixels[y1:y2, x1:x2], size, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR)
    step = np.divide((x2 - x1, y2 - y1), size) / photo.reduction
    corner = np.divide((x1, y1), photo.reduction)
    inside = Box(*((np.reshape(box, (2, 2)) - corner) / step).ravel().tolist())
    contours, _ = cv2.findContours(_standing_out(study, inside), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outlines = [contour.reshape(-1, 2) + 0.5 for contour in contours]
    outline = max(outlines, key=lambda points: Box.around(points).iou(inside), default=None)
    if outline is None or Box.around(outline).iou(inside) < LEAST_AGREEMENT:
        return None
    runs_off = (outline.min(axis=0) < 1).any() or (outline.max(axis=0) > np.subtract(size, 1)).any()
    return None if runs_off else outline * step + corner


def _standing_out(study: np.ndarray, box: Box) -> np.ndarray:
    colours = cv2.cvtColor(study.astype(np.float32) / 255, cv2.COLOR_RGB2Lab) * LAB_WEIGHTS
    around = np.ones(study.shape[:2], bool)
    box.cut_from(around)[:] = False
    if not around.any():
        return np.zeros(study.shape[:2], np.uint8)
    surface = np.median(colours[around], axis=0)
    offsets = cv2.blur(colours, (3, 3)) - surface
    contrast = np.linalg.norm(offsets, axis=2)
    # A slender piece that lies aslant fills little of its box.
    inside = box.cut_from(contrast)
    typical = np.median(inside[inside >= np.quantile(inside, 0.9) / 2])
    return (contrast > max(EDGE_SHARE * typical, LEAST_CONTRAST / 2)).astype(np.uint8) * (typical >= LEAST_CONTRAST)


def size_of(outline: np.ndarray) -> tuple[float, float]:
    """Length and width: the sides of the smallest rectangle around it, at any angle."""
    sides = cv2.minAreaRect(outline.astype(np.float32))[1]
    return max(sides), min(sides)


def piece_sizes(photo: Photo, boxes: Sequence[Box]) -> list[tuple[float, float]]:
    """Of those pieces that can be measured."""
    return [size_of(outline) for box in boxes if (outline := outline_of(photo, box)) is not None]
