"""Paints what lies in a vial: heaps, loose grains and tablets. `x` and `y` place each pixel on the unit disc."""

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.training.painting import any_colour, blend, flat, log_uniform, noise, pick, shade, to_bytes

LEAST_CONTRAST = 14


def colour_against(rng: Generator, layer: np.ndarray, tint: np.ndarray) -> np.ndarray:
    """Contents that nobody could see would only teach the network to guess."""
    behind = layer[::8, ::8].reshape(-1, 3)
    for _ in range(5):
        white, tan = rng.uniform(170, 255) * rng.uniform(0.93, 1, 3), np.array([210, 175, 110]) * rng.uniform(0.3, 1.1)
        colour = pick(rng, [white, white, tan, any_colour(rng, 0.9)]) * (tint / tint.max()) ** rng.uniform(0, 0.7)
        if np.quantile(np.abs(behind - colour).max(axis=1), 0.3) > LEAST_CONTRAST:
            break
    return colour


def poured(rng: Generator, x: np.ndarray, y: np.ndarray, share: float, floor: float) -> np.ndarray:
    """The depth of grains that would cover this share of the bottom if none lay on another."""
    size, radius = x.shape[::-1], np.hypot(x, y)
    turn = rng.uniform(0, 2 * np.pi)
    away = rng.uniform(0, 0.35) * np.array([np.cos(turn), np.sin(turn)])
    across, down = x - away[0], y - away[1]
    distance = np.hypot(across, down)
    reach = distance * (1 + noise(rng, size, 5) * 0.1) / (0.75 * share**0.4)
    density = np.exp(-(reach**4)) * (radius < floor)
    density *= share * np.count_nonzero(radius < 1) / max(density.sum(), 1e-6)
    grains = cv2.GaussianBlur(rng.standard_normal(x.shape, np.float32), (0, 0), min(size) / 200)
    return np.clip(density * 2 + grains / grains.std() * 0.6 * np.sqrt(density.clip(0, 1)) - 0.7, 0, None)


def _heaped(rng: Generator, x: np.ndarray, y: np.ndarray, floor: float) -> np.ndarray:
    size, radius = x.shape[::-1], np.hypot(x, y)
    slope = x * rng.normal(0, 0.8) + y * rng.normal(0, 0.8) + radius * rng.normal(0, 1.5)
    ragged = noise(rng, size, int(rng.integers(20, 90))) * log_uniform(rng, 0.01, 0.5)
    heap = slope + noise(rng, size, int(rng.integers(3, 12))) * rng.uniform(0.05, 0.5) + ragged
    share = min(pick(rng, [log_uniform(rng, 0.01, 0.3), rng.uniform(0.1, 1.2)]), 1)
    return (heap - np.quantile(heap[radius < floor], 1 - share) + 1e-3).clip(0) * (radius < floor)


def paint_powder(rng: Generator, layer: np.ndarray, depth: np.ndarray, colour: np.ndarray) -> np.ndarray:
    size, covered = layer.shape[1::-1], depth > 0
    relief = cv2.GaussianBlur(np.sqrt(depth, dtype=np.float32), (0, 0), 1.5)
    lit = (np.roll(relief, rng.integers(-2, 3, 2).tolist(), axis=(0, 1)) - relief) * rng.uniform(0, 0.8)
    grain = noise(rng, size, int(rng.integers(40, 150))) * log_uniform(rng, 0.012, 0.16)
    powder = shade(flat(size, colour), 1 + grain + lit + noise(rng, size, 9) * rng.uniform(0, 0.07))
    blend(layer, powder, cv2.GaussianBlur(covered.astype(np.float32), (0, 0), 0.6))
    return covered


def fine_powder(rng: Generator, layer: np.ndarray, x: np.ndarray, y: np.ndarray, tint: np.ndarray) -> np.ndarray:
    """So fine or so bright that it shows no grain, and tapped into a patch with a clean edge."""
    size, radius = x.shape[::-1], pick(rng, [log_uniform(rng, 0.08, 0.5), rng.uniform(0.3, 0.9)])
    left, top = rng.normal(0, pick(rng, [0.04, 0.2, 0.35]), 2).clip(-0.55, 0.55)
    wavy = noise(rng, size, int(rng.integers(4, 25))) * pick(rng, [0, rng.uniform(0.02, 0.15), rng.uniform(0.02, 0.15)])
    reach = np.hypot(x - left, (y - top) * pick(rng, [1, rng.uniform(1, 1.8)])) / radius * (1 + wavy)
    covered = (reach < 1) & (np.hypot(x, y) < rng.uniform(0.8, 0.94))
    colour = pick(rng, [colour_against(rng, layer, tint), rng.uniform(205, 260) * rng.uniform(0.88, 1, 3)])
    grain = noise(rng, size, 150) * log_uniform(rng, 0.001, 0.03) - reach.clip(0, 1) ** 2 * rng.uniform(-0.1, 0.2)
    edge = cv2.GaussianBlur(covered.astype(np.float32), (0, 0), rng.uniform(0.3, 1))
    blend(layer, shade(flat(size, colour), 1 + grain), edge)
    return covered


def _tablets(rng: Generator, layer: np.ndarray, x: np.ndarray, y: np.ndarray, colour: np.ndarray) -> np.ndarray:
    painted, marks = to_bytes(layer), np.zeros(x.shape, np.uint8)
    width, stretch = min(x.shape) * log_uniform(rng, 0.015, 0.17), pick(rng, [1, rng.uniform(1, 2.6)])
    # A domed bottom sheds them towards the wall.
    radius, inner = np.hypot(x, y), pick(rng, [0, 0, rng.uniform(0.2, 0.55)])
    spots = np.argwhere((radius >= inner) & (radius < rng.uniform(0.6, 0.85)))[:, ::-1]
    is_glossy, has_edge = rng.random() < 0.4, width > 6 and rng.random() < 0.7
    for _ in range(int(log_uniform(rng, 1, min(1.5 * len(spots) / width**2 + 2, 150)))):
        middle, angle = spots[rng.integers(len(spots))].tolist(), rng.uniform(0, 180)
        shape, gain = (middle, (width * stretch, width), angle), rng.uniform(0.75, 1.05)
        for size, light in ((1, 0.6 if has_edge else 1), (0.85, 0.92), (0.6, 1)):
            inset = middle, (width * (stretch + size - 1), width * size), angle
            cv2.ellipse(painted, inset, (colour * gain * light).tolist(), -1, cv2.LINE_AA)
        if is_glossy and width > 8:
            cv2.circle(painted, middle, 1, (colour / 2 + 110).tolist(), -1, cv2.LINE_AA)
        cv2.ellipse(marks, shape, (1,), -1)
    covered = (marks > 0) & (radius < 0.95)
    layer[covered] = painted[covered]
    return covered


def any_contents(
    rng: Generator, textures: list[np.ndarray], layer: np.ndarray, x: np.ndarray, y: np.ndarray, tint: np.ndarray
) -> np.ndarray:
    """`textures` are photos of real granular things."""
    kind, floor = rng.choice(["none", "poured", "heaped", "tablets"], p=[0.3, 0.2, 0.3, 0.2]), rng.uniform(0.68, 0.94)
    if kind == "none":
        return np.zeros(x.shape, bool)
    colour = colour_against(rng, layer, tint)
    if kind == "tablets":
        return _tablets(rng, layer, x, y, colour)
    depth = poured(rng, x, y, log_uniform(rng, 0.01, 0.9), floor) if kind == "poured" else _heaped(rng, x, y, floor)
    covered = paint_powder(rng, layer, depth, colour)
    if rng.random() < 0.25:
        layer[covered] = cv2.resize(pick(rng, textures), x.shape[::-1])[covered]
    return covered
