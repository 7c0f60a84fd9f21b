"""Fits an ellipse to the edge of a mask."""

import cv2
import numpy as np

from herbscope.core.geometry import Ellipse, mask_iou

LEAST_POINTS = 12
ELLIPSE_GAIN = 0.01


def fit_outline(mask: np.ndarray) -> Ellipse | None:
    """The ellipse of the largest blob. Where the frame cuts the blob, the frame is not its edge."""
    contours, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    if not contours:
        return None
    edge, size = max(contours, key=cv2.contourArea)[:, 0], mask.shape[::-1]
    # Contours run through the centres of the outermost pixels, half a pixel inside the true edge.
    points = edge[((edge > 0) & (edge < np.subtract(size, 1))).all(axis=1)] + 0.5
    if len(points) < LEAST_POINTS:
        return None
    ellipse = _ellipse(points)
    if ellipse and len(points) == len(edge):
        return ellipse
    # Arcs alone say little about the part that is cut off, so a circle wins unless it fits clearly worse.
    circle = _circle(points)
    if ellipse and mask_iou(ellipse.mask(*size), mask) > mask_iou(circle.mask(*size), mask) + ELLIPSE_GAIN:
        return ellipse
    return circle


def _ellipse(points: np.ndarray) -> Ellipse | None:
    (x, y), (first, second), angle = cv2.fitEllipseDirect(points.astype(np.float32))
    if not (np.isfinite([x, y, first, second]).all() and min(first, second) > 0):
        return None
    return Ellipse.of(x, y, first + 1, second + 1, angle)


def _circle(points: np.ndarray) -> Ellipse:
    terms = np.column_stack([2 * points, np.ones(len(points))])
    x, y, rest = np.linalg.lstsq(terms, (points**2).sum(axis=1))[0].tolist()
    diameter = 2 * max(rest + x**2 + y**2, 0) ** 0.5 + 1
    return Ellipse((x, y), (diameter, diameter), 0)
