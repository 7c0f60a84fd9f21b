"""Draws glass vials as seen from below: square-on or tilted, empty or filled, with rings and glare."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.geometry import Ellipse
from herbscope.training.painting import any_colour, blend, flat, log_uniform, noise, pick, shade, to_bytes

WHITE = np.full(3, 255, np.float32)
SAMPLES = np.linspace(0, 1, 256)
# Paints into a layer, given where each pixel is on the unit disc and the glass's tint, and returns what it covered.
Fill = Callable[[np.ndarray, np.ndarray, np.ndarray, np.ndarray], np.ndarray]


def _glass_tint(rng: Generator) -> np.ndarray:
    amber = np.array([1, rng.uniform(0.3, 0.7), rng.uniform(0.02, 0.3)]) * rng.uniform(0.25, 1)
    clear = rng.uniform(0.9, 1, 3) * rng.uniform(0.7, 1.05)
    smoked = rng.uniform(0.8, 1, 3) * rng.uniform(0.1, 0.6)
    return pick(rng, [amber, amber, clear, clear, clear, smoked, any_colour(rng) / 255]).astype(np.float32)


def _bands(rng: Generator, count: int, low: float, widest: float) -> np.ndarray:
    """A profile along the radius with light and dark rings between `low` and the rim."""
    profile = np.zeros_like(SAMPLES)
    for _ in range(count):
        width = log_uniform(rng, 0.006, widest)
        profile += rng.uniform(-1, 1) * np.exp(-(((SAMPLES - rng.uniform(low, 1)) / width) ** 2))
    return profile


def _along_radius(profile: np.ndarray, radius: np.ndarray) -> np.ndarray:
    return profile.astype(np.float32)[np.minimum(radius * 255, 255).astype(np.uint8)]


def draw_body(rng: Generator, canvas: np.ndarray, bottom: Ellipse, tint: np.ndarray) -> None:
    """The wall, label and cap that show behind a tilted bottom."""
    along, across = bottom.local(*canvas.shape[1::-1])
    across = across * pick(rng, [-1, 1])
    lean = np.sqrt(1 - (bottom.axes[1] / bottom.axes[0]) ** 2)
    length = lean * rng.uniform(2, 4.5)
    along = along * (1 + np.clip(across, 0, None) * rng.uniform(0, 0.09))
    depth = (across - np.sqrt(np.clip(1 - along**2, 0, 1))) / length
    wall = (np.abs(along) < 1) & (across > 0) & (depth < 1)
    layer = canvas * tint * rng.uniform(0.5, 1) + tint * rng.uniform(0, 50)
    if rng.random() < 0.75:
        label = (depth > rng.uniform(0.08, 0.35)) & (depth < 0.8) & (along < rng.uniform(0, 2))
        ink = (noise(rng, canvas.shape[1::-1], 70) > 0.5) & (np.sin(depth * rng.uniform(20, 70)) > 0)
        layer[label] = rng.uniform(130, 245) * rng.uniform(0.9, 1, 3)
        layer[label & ink] *= 0.4
    layer[depth > rng.uniform(0.8, 0.95)] = any_colour(rng)
    streaks = _along_radius(_bands(rng, 6, 0, 0.08), np.clip(along / 2 + 0.5, 0, 1))
    layer = shade(layer, 1 - along**4 * rng.uniform(0, 0.6) + streaks * 0.3)
    blend(canvas, layer, cv2.blur(wall.astype(np.float32), (2, 2)))


def _contents(rng: Generator, layer: np.ndarray, x: np.ndarray, y: np.ndarray, tint: np.ndarray) -> np.ndarray:
    """Paints powder, granules or tablets and returns where they lie."""
    size, radius = layer.shape[1::-1], np.hypot(x, y)
    inside = radius < rng.uniform(0.68, 0.93)
    colour = pick(rng, [np.full(3, rng.uniform(170, 250)), any_colour(rng, 0.7), np.array([210, 180, 110])])
    colour = colour * (tint / tint.max()) ** rng.uniform(0, 0.7)
    if rng.random() < 0.65:
        slope = x * rng.normal(0, 0.8) + y * rng.normal(0, 0.8) + radius * rng.normal(0, 1.5)
        heap = slope + noise(rng, size, 5) * 0.4 + noise(rng, size, 60) * rng.uniform(0.03, 0.35)
        covered = inside & (
            heap >= np.quantile(heap[inside], max(rng.uniform(-0.15, 0.97), 0)) if inside.any() else False
        )
        grain = noise(rng, size, int(rng.integers(40, 140))) * rng.uniform(0.03, 0.15) + noise(rng, size, 9) * 0.06
        blend(layer, shade(flat(size, colour), 1 + grain), cv2.blur(covered.astype(np.float32), (2, 2)))
        return covered
    painted, marks = to_bytes(layer), np.zeros(size[::-1], np.uint8)
    grain_size, stretch = min(size) * log_uniform(rng, 0.008, 0.09), pick(rng, [1, 1, rng.uniform(1, 2.5)])
    for _ in range(int(log_uniform(rng, 3, 160))):
        shape = (rng.random(2) * size).tolist(), (grain_size * stretch + 2, grain_size + 2), rng.uniform(0, 180)
        cv2.ellipse(painted, shape, (colour * rng.uniform(0.7, 1.05)).tolist(), -1, cv2.LINE_AA)
        if grain_size > 5:
            cv2.ellipse(painted, shape, (colour * 0.45).tolist(), 1, cv2.LINE_AA)
        cv2.ellipse(marks, shape, (1,), -1)
    layer[inside] = painted[inside]
    return inside & (marks > 0)


def glare(rng: Generator, layer: np.ndarray, x: np.ndarray, y: np.ndarray) -> None:
    size, radius, turn = layer.shape[1::-1], np.hypot(x, y), np.arctan2(y, x)
    shine = np.zeros_like(radius)
    for _ in range(rng.integers(0, 4)):
        ring = np.exp(
            -(
                ((radius - pick(rng, [rng.uniform(0.1, 1), rng.uniform(0.8, 0.98)])) / log_uniform(rng, 0.008, 0.05))
                ** 2
            )
        )
        lamps = pick(rng, [1, 2, int(rng.integers(20, 50))])
        shine += ring * np.clip(np.sin(turn * lamps + rng.uniform(0, 6.3)) * 2 + rng.uniform(-1.2, 1.2), 0, 1)
    for _ in range(rng.integers(0, 3)):
        (left, top), (wide, tall) = rng.uniform(-0.8, 0.8, 2).tolist(), np.exp(rng.uniform(-3.5, -1, 2)).tolist()
        shine += np.exp(-(((x - left) / wide) ** 2) - ((y - top) / tall) ** 2) * rng.uniform(0.5, 2.5)
    shine *= rng.uniform(0.3, 1.2) + noise(rng, size, 8) * 0.2
    blend(layer, WHITE, shine.clip(0, 1))


def draw_vial(
    rng: Generator, canvas: np.ndarray, bottom: Ellipse, with_body: bool, fill: Fill | None = None
) -> np.ndarray:
    """Draws one vial and returns the mask of its contents."""
    tint = _glass_tint(rng)
    if rng.random() < 0.6:
        fall = np.add(bottom.center, rng.normal(0, 0.04, 2) * bottom.axes[0])
        shadow = Ellipse(tuple(fall), bottom.axes, bottom.angle).mask(*canvas.shape[1::-1]).astype(np.float32)
        canvas[:] = shade(canvas, 1 - cv2.blur(shadow, (int(rng.integers(5, 20)),) * 2) * rng.uniform(0.05, 0.5))
    if with_body:
        draw_body(rng, canvas, bottom, tint)
    region = bottom.box.grown(0.02)
    x, y = (region.cut_from(axis) for axis in bottom.local(*canvas.shape[1::-1]))
    behind, radius = region.cut_from(canvas), np.hypot(x, y)
    size = behind.shape[1::-1]
    haze = pick(rng, [0, rng.uniform(0, 0.3), rng.uniform(0.3, 1)])
    layer = cv2.blur(behind, (int(log_uniform(rng, 1, 25)),) * 2) * (1 - haze) + haze * rng.uniform(30, 250)
    layer = (layer * tint).astype(np.float32)
    # Rings deeper in the glass shift with the point of view.
    shifted = np.hypot(x - rng.normal(0, 0.05), y - rng.normal(0, 0.05))
    moulding = _along_radius(_bands(rng, int(rng.integers(0, 7)), 0.05, 0.15), shifted) * rng.uniform(0, 0.7)
    layer = shade(layer, 1 + moulding + noise(rng, size, 5) * rng.uniform(0, 0.15))
    if rng.random() < 0.3:
        blend(layer, any_colour(rng, 0.6), (shifted < rng.uniform(0.3, 0.92)) * np.float32(rng.uniform(0.2, 0.9)))
    contents = np.zeros(canvas.shape[:2], bool)
    if fill:
        region.cut_from(contents)[:] = fill(layer, x, y, tint)
    elif rng.random() < 0.6:
        region.cut_from(contents)[:] = _contents(rng, layer, x, y, tint)
    wall = _bands(rng, int(rng.integers(1, 9)), pick(rng, [0.93, 0.85, 0.6]), 0.04)
    wall += (
        pick(rng, [-1, -1, 0.7])
        * rng.uniform(0.4, 1)
        * np.exp(-(((SAMPLES - 0.99) / log_uniform(rng, 0.012, 0.09)) ** 2))
    )
    relief = _along_radius(wall, radius) * (log_uniform(rng, 0.2, 1) * (1 + noise(rng, size, 4) * 0.3))
    layer = shade(layer, 1 + relief.clip(-0.9, 0))
    blend(layer, WHITE * np.sqrt(tint / tint.max()), relief.clip(0, 1) * 0.6)
    glare(rng, layer, x, y)
    blend(behind, layer, np.clip((1 - radius) * bottom.axes[1] / 2 + 0.5, 0, 1))
    return contents
