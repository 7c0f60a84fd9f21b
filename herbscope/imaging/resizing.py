"""Brings pixels to the size that a network or a measurement takes."""

import math
from dataclasses import replace

import cv2
import numpy as np

from herbscope.core.photo import Photo


def input_size(width: int, height: int, area: float) -> tuple[int, int]:
    """Multiples of 32 near this area and shape. Stretching a little, not padding, keeps the frame's edge real."""
    aspect = min(max(width / height, 0.25), 4)
    return max(round(math.sqrt(area * aspect) / 32), 2) * 32, max(round(math.sqrt(area / aspect) / 32), 2) * 32


def resize(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    shrinking = size[0] < pixels.shape[1]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)


def thinned(pixels: np.ndarray, step: int) -> np.ndarray:
    """Every `step`th pixel. OpenCV would first copy a strided array, and numpy is slow at that."""
    if step <= 1:
        return pixels
    size = -(-pixels.shape[1] // step), -(-pixels.shape[0] // step)
    return cv2.warpAffine(pixels, np.eye(2, 3) * step, size, flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP)


def halved(photo: Photo, least_side: int) -> Photo:
    """As often as the longer side allows. Halving is ten times as quick as any other shrinking."""
    pixels = photo.pixels
    while max(pixels.shape[:2]) >= 2 * least_side and min(pixels.shape[:2]) > 1:
        height, width = pixels.shape[0] // 2, pixels.shape[1] // 2
        pixels = cv2.resize(pixels[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)
    return replace(photo, pixels=pixels)
