"""How each paper turns a photo into its network's square input."""

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.imaging.resizing import resize

TEXTURE_SHARE = 1 / 3  # Of the leaf photo's shorter side.


def stretched(pixels: np.ndarray, side: int) -> np.ndarray:
    return resize(pixels, (side, side))


def letterboxed(pixels: np.ndarray, side: int) -> np.ndarray:
    scale = side / max(pixels.shape[:2])
    width, height = (max(round(length * scale), 1) for length in pixels.shape[1::-1])
    top, left = (side - height) // 2, (side - width) // 2
    return cv2.copyMakeBorder(
        resize(pixels, (width, height)), top, side - height - top, left, side - width - left, cv2.BORDER_CONSTANT
    )


def texture(leaf: np.ndarray, side: int, place: tuple[float, float] = (0.5, 0.5)) -> np.ndarray:
    """A magnified patch whose middle lies at these fractions of the width and height."""
    x, y = np.multiply(place, leaf.shape[1::-1])
    half = min(leaf.shape[:2]) * TEXTURE_SHARE / 2
    return stretched(Box(x - half, y - half, x + half, y + half).cut_from(leaf), side)


def denoised_grey(pixels: np.ndarray, side: int) -> np.ndarray:
    grey = stretched(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), side)
    return cv2.cvtColor(cv2.bilateralFilter(cv2.GaussianBlur(grey, (3, 3), 0), 5, 50, 50), cv2.COLOR_GRAY2RGB)
