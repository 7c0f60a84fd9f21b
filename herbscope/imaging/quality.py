"""Spots photos that are too blurred, dark or burnt out to trust."""

import cv2
import numpy as np

from herbscope.core.findings import Hint

SIDE = 512
DARKEST_HIGHLIGHT = 60
PAPER_WHITE, CLIPPED = 235, 253
MOST_CLIPPED = 0.5
LEAST_EDGE, LEAST_SHARPNESS = 1.5, 1.3


def judge(pixels: np.ndarray) -> tuple[Hint, ...]:
    shrink = min(SIDE / max(pixels.shape[:2]), 1)
    size = max(round(pixels.shape[1] * shrink), 1), max(round(pixels.shape[0] * shrink), 1)
    step = max(int(0.5 / shrink), 1)
    small = cv2.resize(pixels[::step, ::step], size, interpolation=cv2.INTER_AREA)
    red, green, blue = cv2.split(small)
    brightest, dimmest = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
    if np.percentile(brightest, 99.8) < DARKEST_HIGHLIGHT:
        return (Hint.DARK,)
    # White paper may burn out; what lies on it may not.
    subject = dimmest < PAPER_WHITE
    if (dimmest >= CLIPPED).mean() > 0.999 or (subject.any() and _is_burnt(brightest[subject], dimmest[subject])):
        return (Hint.BURNT_OUT,)
    grey = (brightest.astype(np.float32) + dimmest) / 2
    # Blurring a sharp photo flattens its steepest edges; blurring a blurred one changes little.
    edge = _steepest(cv2.GaussianBlur(grey, (0, 0), 2))
    if edge > LEAST_EDGE and _steepest(cv2.GaussianBlur(grey, (0, 0), 0.6)) < LEAST_SHARPNESS * edge:
        return (Hint.BLURRED,)
    return ()


def _is_burnt(brightest: np.ndarray, dimmest: np.ndarray) -> bool:
    # A pure red cloth clips one channel too, but is not washed out.
    return bool(((brightest >= CLIPPED) & (dimmest > 100)).mean() > MOST_CLIPPED)


def _steepest(grey: np.ndarray) -> float:
    slope = cv2.magnitude(cv2.Sobel(grey, cv2.CV_32F, 1, 0), cv2.Sobel(grey, cv2.CV_32F, 0, 1)) / 8
    return float(np.percentile(slope, 99.7))
