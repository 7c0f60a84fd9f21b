"""The random changes that each paper makes to its training photos."""

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.geometry import Box
from herbscope.training.painting import log_uniform, warp
from herbscope.vision.published.inputs import letterboxed, stretched


def crop_and_flip(rng: Generator, pixels: np.ndarray, side: int) -> np.ndarray:
    size = np.array(pixels.shape[1::-1])
    kept = size * np.minimum(rng.uniform(0.6, 1) * rng.uniform(0.87, 1.15, 2), 1)
    corner = rng.uniform(0, size - kept)
    crop = stretched(Box(*corner, *(corner + kept)).cut_from(pixels), side)
    return cv2.flip(crop, 1) if rng.random() < 0.5 else crop


def shear_zoom_and_turn(rng: Generator, pixels: np.ndarray, side: int) -> np.ndarray:
    shear = np.eye(2)
    shear[(0, 1) if rng.random() < 0.5 else (1, 0)] = rng.uniform(-0.2, 0.2)
    zoom = np.diag(np.array([rng.choice([-1, 1]), 1]) / rng.uniform(0.5, 1.5, 2))
    linear = cv2.getRotationMatrix2D((0, 0), rng.uniform(-30, 30), 1)[:, :2] @ shear @ zoom
    matrix = np.column_stack([linear, side / 2 - linear @ (side / 2, side / 2)])
    return warp(stretched(pixels, side), matrix, (side, side), cv2.BORDER_REPLICATE)


def relit(rng: Generator, pixels: np.ndarray) -> np.ndarray:
    """Brightness and contrast."""
    levels = (np.arange(256) - 128) * log_uniform(rng, 0.75, 1.33) + 128 + rng.uniform(-32, 32)
    return cv2.LUT(pixels, levels.clip(0, 255).astype(np.uint8))


def recoloured(rng: Generator, pixels: np.ndarray) -> np.ndarray:
    """Also saturation, and hue a little: colour is much of what tells herbs apart."""
    levels = np.arange(256)
    table = np.dstack([(levels + rng.integers(-4, 5)) % 180, (levels * rng.uniform(0.7, 1.3)).clip(0, 255), levels])
    hsv = cv2.LUT(cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV), table.astype(np.uint8))
    return relit(rng, cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB))


def turn_flip_and_light(rng: Generator, pixels: np.ndarray, side: int) -> np.ndarray:
    turned = np.rot90(relit(rng, pixels), int(rng.integers(3)))[:: rng.choice([-1, 1]), :: rng.choice([-1, 1])]
    return letterboxed(np.ascontiguousarray(turned), side)
