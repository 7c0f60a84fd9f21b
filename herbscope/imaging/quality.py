"""Spots photos that are too blurred, dark or burnt out to trust."""

import cv2
import numpy as np

from herbscope.core.findings import Hint
from herbscope.imaging.resizing import thinned

SIDE = 512
DARKEST_HIGHLIGHT = 60
PAPER, CLIPPED = 200, 253
LEAST_SLOPE, LEAST_EDGE_PIXELS, LEAST_SHARPNESS = 2.5, 100, 1.55
PAPER_RELIEF = 0.028
DIRECTIONS = ((1, 0), (0, 1), (0.7071, 0.7071), (0.7071, -0.7071))


def judge(pixels: np.ndarray) -> tuple[Hint, ...]:
    shrink = min(SIDE / max(pixels.shape[:2]), 1)
    size = max(round(pixels.shape[1] * shrink), 1), max(round(pixels.shape[0] * shrink), 1)
    step = max(int(0.5 / shrink), 1)
    red, green, blue = cv2.split(cv2.resize(thinned(pixels, step), size, interpolation=cv2.INTER_AREA))
    brightest, dimmest = cv2.max(cv2.max(red, green), blue), cv2.min(cv2.min(red, green), blue)
    if np.count_nonzero(brightest >= DARKEST_HIGHLIGHT) < 0.001 * brightest.size:
        return (Hint.DARK,)
    if _is_burnt_out(brightest, dimmest):
        return (Hint.BURNT_OUT,)
    return (Hint.BLURRED,) if _is_blurred(cv2.addWeighted(brightest, 0.5, dimmest, 0.5, 0, dtype=cv2.CV_32F)) else ()


def is_plain(pixels: np.ndarray) -> bool:
    """Whether a picture is nearly all bare surface. Paper has grain and shading, but nothing in between."""
    return bool(np.percentile(_relief(pixels).mean(axis=2), 90) < PAPER_RELIEF)


def is_blank(pixels: np.ndarray) -> bool:
    """Stricter than `is_plain`: a pale herb on white paper, or a small one in a loose box, is not blank."""
    return bool(np.percentile(_relief(pixels).max(axis=2), 99) < 1.5 * PAPER_RELIEF)


def _relief(pixels: np.ndarray) -> np.ndarray:
    small = np.log(cv2.resize(pixels, (64, 64), interpolation=cv2.INTER_AREA) + np.float32(30))
    return np.abs(cv2.GaussianBlur(small, (0, 0), 1) - cv2.GaussianBlur(small, (0, 0), 6))


def _is_burnt_out(brightest: np.ndarray, dimmest: np.ndarray) -> bool:
    """White paper may burn out; what lies on it may not. A pure red cloth clips too, but is not washed out."""
    washed, subject = (brightest >= CLIPPED) & (dimmest > 60), dimmest < PAPER
    if np.count_nonzero(washed) < 0.3 * washed.size:
        return False
    return bool(np.percentile(dimmest, 0.2) > 140 or washed[subject].mean() > 0.3)


def _is_blurred(grey: np.ndarray) -> bool:
    """Blurring flattens a sharp edge and changes a blurred one little. A shaken camera blurs one direction only."""
    fine, coarse = (_slopes(cv2.GaussianBlur(grey, (0, 0), sigma)) for sigma in (0.6, 2))
    for across, down in DIRECTIONS:
        sharp, soft = (np.abs(cv2.addWeighted(x, across, y, down, 0)) for x, y in (fine, coarse))
        edges = np.flatnonzero(sharp > max(LEAST_SLOPE, 0.2 * sharp.max()))
        if len(edges) >= LEAST_EDGE_PIXELS:
            nearby = cv2.dilate(soft, np.ones((5, 5), np.uint8))
            if np.mean(sharp.take(edges) >= (nearby.take(edges) + 0.5) * LEAST_SHARPNESS) < 0.01:
                return True
    return False


def _slopes(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return cv2.Sobel(grey, cv2.CV_32F, 1, 0, scale=1 / 8), cv2.Sobel(grey, cv2.CV_32F, 0, 1, scale=1 / 8)
