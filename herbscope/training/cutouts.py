"""Cuts real piles and pieces out of their backgrounds, as RGBA pictures."""

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.training.datasets import BoxedPhoto

LONGEST_SIDE = 192


def _lab(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(cv2.GaussianBlur(pixels, (3, 3), 0), cv2.COLOR_RGB2Lab).astype(np.float32)


def _border(values: np.ndarray) -> np.ndarray:
    return np.concatenate([values[1], values[-2], values[:, 1], values[:, -2]])


def _distance_from_border(pixels: np.ndarray) -> np.ndarray:
    lab = _lab(pixels)
    # Lightness counts for little, because shadows and vignetting change it too.
    return np.linalg.norm((lab - np.median(_border(lab), axis=0)) * np.array([0.22, 1, 1], np.float32), axis=2)


def plain_border(pixels: np.ndarray) -> bool:
    return bool(np.percentile(_border(_distance_from_border(pixels)), 85) < 5)


def key_out(pixels: np.ndarray, least: float = 9) -> np.ndarray:
    """What differs from the colour of the border."""
    mask = cv2.medianBlur((_distance_from_border(pixels) > least).astype(np.uint8), 3)
    holes, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for hole in holes:
        if cv2.contourArea(hole) < mask.size / 500:
            cv2.fillPoly(mask, [hole], (1,))
    return mask > 0


def blobs(mask: np.ndarray, least_share: float) -> list[np.ndarray]:
    """The connected parts that are at least this share of the largest, largest first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    areas = stats[1:, cv2.CC_STAT_AREA]
    return [labels == index + 1 for index in np.argsort(-areas) if areas[index] >= least_share * areas.max()]


def is_one_piece(blob: np.ndarray) -> bool:
    """Convex and clear of the frame's edge, so neither cut off nor several pieces that touch."""
    hull = cv2.convexHull(cv2.findNonZero(blob.astype(np.uint8)))
    return bool(blob.sum() > max(300, 0.92 * cv2.contourArea(hull)) and not _border(blob).any())


def cut_out(pixels: np.ndarray, mask: np.ndarray) -> np.ndarray:
    solid = mask.astype(np.uint8) * 255
    # Shave the rim, which still has the old background's colour.
    alpha = cv2.GaussianBlur(cv2.erode(solid, np.ones((3, 3), np.uint8)), (3, 3), 0)
    x, y, width, height = cv2.boundingRect(solid)
    rgba = np.dstack([pixels, alpha])[y : y + height, x : x + width]
    shrink = min(LONGEST_SIDE / max(width, height), 1)
    size = max(round(width * shrink), 2), max(round(height * shrink), 2)
    return cv2.resize(rgba, size, interpolation=cv2.INTER_AREA)


def cut_out_box(pixels: np.ndarray, box: Box, least_share: float) -> np.ndarray | None:
    region = np.ascontiguousarray(box.grown(0.08).cut_from(pixels))
    parts = blobs(key_out(region, least=12), least_share)
    return cut_out(region, np.asarray(np.any(parts, axis=0))) if parts else None


def tight_box(pixels: np.ndarray, box: Box) -> Box:
    """What a loosely drawn box holds."""
    x1, y1, x2, y2 = box.grown(0.08).snapped(pixels.shape[1], pixels.shape[0])
    parts = blobs(key_out(np.ascontiguousarray(pixels[y1:y2, x1:x2]), least=12), 0.02)
    if not parts:
        return box
    x, y, width, height = cv2.boundingRect(np.asarray(np.any(parts, axis=0), np.uint8))
    return Box(max(x1 + x, box.x1), max(y1 + y, box.y1), min(x1 + x + width, box.x2), min(y1 + y + height, box.y2))


def cut_out_polygon(pixels: np.ndarray, polygon: np.ndarray) -> np.ndarray:
    mask = np.zeros(pixels.shape[:2], np.uint8)
    cv2.fillPoly(mask, [polygon.round().astype(np.int32)], (1,))
    return cut_out(pixels, mask > 0)


def cut_pieces(pixels: np.ndarray, photo: BoxedPhoto) -> list[np.ndarray]:
    if photo.polygons:
        return [cut_out_polygon(pixels, polygon) for polygon in photo.polygons]
    return [piece for box in photo.boxes if (piece := cut_out_box(pixels, box, 1)) is not None]
