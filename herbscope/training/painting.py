"""Brushes for composing scenes. A canvas is height × width × RGB float32, from 0 to 255."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.geometry import Box


def pick[T](rng: Generator, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def any_colour(rng: Generator, saturation: float = 1) -> np.ndarray:
    hsv = np.array([[[rng.uniform(0, 360), rng.uniform(0, saturation), rng.uniform(15, 255)]]], np.float32)
    return cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)[0, 0]


def noise(rng: Generator, size: tuple[int, int], columns: int, rows: int | None = None) -> np.ndarray:
    """Smooth noise of about unit spread, with this many bumps across and down."""
    coarse = rng.standard_normal((rows or columns, columns), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def shade(canvas: np.ndarray, gain: np.ndarray) -> np.ndarray:
    return canvas * cv2.cvtColor(gain.astype(np.float32), cv2.COLOR_GRAY2RGB)


def flat(size: tuple[int, int], colour: np.ndarray | Sequence[float]) -> np.ndarray:
    return np.tile(np.tile(np.asarray(colour, np.float32), (size[0], 1)), (size[1], 1, 1))


def blend(canvas: np.ndarray, layer: np.ndarray, alpha: np.ndarray) -> None:
    """Lays a picture, or one colour, over the canvas."""
    if layer.ndim == 1:
        layer = flat(canvas.shape[1::-1], layer)
    canvas += shade(layer - canvas, alpha)


def turned(rng: Generator, cutout: np.ndarray, longest_side: float) -> np.ndarray:
    """An RGBA cut-out at a random angle, trimmed to what is opaque."""
    shrink = longest_side / max(cutout.shape[:2])
    width, height = max(round(cutout.shape[1] * shrink), 2), max(round(cutout.shape[0] * shrink), 2)
    small = cv2.resize(cutout, (width, height), interpolation=cv2.INTER_AREA)
    side = int(np.hypot(width, height)) + 2
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(0, 360), 1)
    matrix[:, 2] = matrix[:, 2] + np.subtract(side, (width, height)) / 2
    result = cv2.warpAffine(small, matrix, (side, side))
    x, y, width, height = cv2.boundingRect((result[..., 3] > 100).astype(np.uint8))
    return result[y : y + height, x : x + width] if width else small


def paste(canvas: np.ndarray, cutout: np.ndarray, x: int, y: int, shadow: tuple[int, int, float]) -> Box | None:
    """Lays a cut-out with its top left at x, y, above a shadow (right, down, depth). Returns its visible box."""
    alpha = cutout[..., 3].astype(np.float32) / 255
    soft = cv2.blur(cv2.copyMakeBorder(alpha, 3, 3, 3, 3, cv2.BORDER_CONSTANT), (5, 5))
    if overlap := _overlap(canvas, soft, x + shadow[0] - 3, y + shadow[1] - 3):
        canvas[overlap[0]] = shade(canvas[overlap[0]], 1 - shadow[2] * soft[overlap[1]])
    if not (overlap := _overlap(canvas, alpha, x, y)):
        return None
    (rows, columns), inside = overlap
    blend(canvas[rows, columns], cutout[inside][..., :3], alpha[inside])
    return Box(columns.start, rows.start, columns.stop, rows.stop)


def _overlap(
    canvas: np.ndarray, layer: np.ndarray, x: int, y: int
) -> tuple[tuple[slice, slice], tuple[slice, slice]] | None:
    x1, y1 = max(x, 0), max(y, 0)
    x2, y2 = min(x + layer.shape[1], canvas.shape[1]), min(y + layer.shape[0], canvas.shape[0])
    if x2 <= x1 or y2 <= y1:
        return None
    return (slice(y1, y2), slice(x1, x2)), (slice(y1 - y, y2 - y), slice(x1 - x, x2 - x))


def to_bytes(canvas: np.ndarray) -> np.ndarray:
    return canvas.clip(0, 255).astype(np.uint8)


def photograph(rng: Generator, canvas: np.ndarray, red_light: float = 0) -> np.ndarray:
    """What a camera makes of the scene: uneven, coloured light, a cast shadow, blur, noise and compression."""
    size = canvas.shape[1::-1]
    light = 1 + noise(rng, size, 3) * rng.uniform(0, 0.13)
    if rng.random() < 0.25:
        light *= 1 - rng.uniform(0.1, 0.5) * np.clip((noise(rng, size, 3) - 0.4) * rng.uniform(2, 12), 0, 1)
    warmth = rng.uniform(-0.12, 0.3) * (rng.random() < 0.5)
    cast = np.array([1 + warmth / 3, 1, 1 - warmth]) * rng.uniform(0.95, 1.05, 3)
    if rng.random() < red_light:
        cast = np.array([rng.uniform(0.9, 1.4), rng.uniform(0.03, 0.4), rng.uniform(0.02, 0.3)])
    exposure = log_uniform(rng, 0.45, 1.25) if rng.random() < 0.4 else 1
    colour = np.eye(3) if rng.random() > 0.04 else np.full((3, 3), 1 / 3)
    pixels = to_bytes(cv2.transform(shade(canvas, light), colour @ np.diag(cast * exposure)))
    if rng.random() < 0.4:
        pixels = cv2.GaussianBlur(pixels, (0, 0), log_uniform(rng, 0.4, 1.5))
    if rng.random() < 0.4:
        grain = cv2.cvtColor(rng.standard_normal(size[::-1], np.float32), cv2.COLOR_GRAY2RGB)
        pixels = to_bytes(pixels + grain * rng.uniform(1, 6))
    if rng.random() < 0.3:
        _, encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 95))])
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return pixels


def reframe(rng: Generator, source: tuple[int, int], size: tuple[int, int], zoom: float, tilt: float = 0) -> np.ndarray:
    """An affine matrix that mirrors, turns, zooms and shifts a picture; at zoom 1 it just fills `size`."""
    swap = (source[0] > source[1]) != (size[0] > size[1])
    mirror = np.diag(rng.choice([-1.0, 1.0], 2)) @ (np.array([[0, 1], [1, 0]]) if swap else np.eye(2))
    fit = np.diag(np.array(size) / np.abs(mirror @ source) * zoom)
    linear = fit @ mirror
    if tilt:
        first, second = (cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1)[:, :2] for _ in range(2))
        linear = first @ np.diag([1, 1 - rng.uniform(0, tilt)]) @ second * np.sqrt(np.linalg.det(fit))
    centre = np.array(size) * (0.5 + rng.uniform(-0.5, 0.5, 2) * abs(1 - zoom))
    return np.column_stack([linear, centre - linear @ source / 2])


def warp(
    picture: np.ndarray, matrix: np.ndarray, size: tuple[int, int], border: int, blending: int = cv2.INTER_LINEAR
) -> np.ndarray:
    """`matrix` maps pixel corners, as boxes do; OpenCV maps pixel centres."""
    centred = matrix.copy()
    centred[:, 2] += (matrix[:, :2].sum(axis=1) - 1) / 2
    return cv2.warpAffine(picture, centred, size, flags=blending, borderMode=border)
