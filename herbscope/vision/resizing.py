"""Brings pixels to the size that a network takes."""

import math

import cv2
import numpy as np


def input_size(width: int, height: int, area: float) -> tuple[int, int]:
    """Multiples of 32 near this area and shape. Stretching a little, not padding, keeps the frame's edge real."""
    aspect = min(max(width / height, 0.25), 4)
    return max(round(math.sqrt(area * aspect) / 32), 2) * 32, max(round(math.sqrt(area / aspect) / 32), 2) * 32


def resize(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    shrinking = size[0] < pixels.shape[1]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)
