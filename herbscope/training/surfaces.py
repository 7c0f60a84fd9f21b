"""What herbs and vials lie on: paper, wood, steel and cloth, with trays, dishes and clutter."""

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.geometry import Box, Ellipse
from herbscope.training.painting import any_colour, blend, flat, log_uniform, noise, pick, shade, to_bytes

Size = tuple[int, int]


def paper(rng: Generator, size: Size) -> np.ndarray:
    colour = pick(rng, [(235, 235, 238), (250, 250, 250), (190, 192, 200), (190, 155, 110), (225, 205, 160)])
    creases = np.abs(noise(rng, size, int(rng.integers(3, 12)))) * rng.uniform(0, 0.08)
    return shade(flat(size, colour), 1 - creases + noise(rng, size, 120) * rng.uniform(0, 0.02))


def wood(rng: Generator, size: Size) -> np.ndarray:
    colour = np.array([1, rng.uniform(0.55, 0.85), 0]) * rng.uniform(70, 230)
    colour[2] = colour[1] * rng.uniform(0.5, 0.85)
    rings = np.sin(noise(rng, size, 2, 5) * rng.uniform(4, 18)) * rng.uniform(0.02, 0.13)
    grain = noise(rng, size, int(rng.integers(3, 14)), 150) * rng.uniform(0.02, 0.11)
    return shade(flat(size, colour), 1 + rings + grain)


def steel(rng: Generator, size: Size) -> np.ndarray:
    sheen = noise(rng, size, int(rng.integers(2, 7)), 2) * rng.uniform(0.05, 0.3)
    brushing = noise(rng, size, 5, size[1]) * rng.uniform(0.01, 0.05)
    return shade(flat(size, rng.uniform(90, 210) + rng.uniform(-6, 6, 3)), 1 + sheen + brushing)


def cloth(rng: Generator, size: Size) -> np.ndarray:
    period = log_uniform(rng, 3, 30)
    weave = np.add.outer(*(np.sin(np.arange(length) * 2 * np.pi / period) for length in size[::-1]))
    folds = noise(rng, size, 3, 8) * rng.uniform(0, 0.1) + noise(rng, size, 100) * rng.uniform(0, 0.1)
    return shade(flat(size, any_colour(rng, 0.6)), 1 + weave * rng.uniform(0, 0.07) + folds)


def plastic(rng: Generator, size: Size) -> np.ndarray:
    return flat(size, any_colour(rng))


def ruled(rng: Generator, size: Size) -> np.ndarray:
    canvas, step = paper(rng, size), int(rng.integers(8, 50))
    canvas[::step] *= rng.uniform(0.4, 0.9, 3).astype(np.float32)
    if rng.random() < 0.5:
        canvas[:, ::step] *= 0.7
    return canvas


def material(rng: Generator, size: Size) -> np.ndarray:
    paint = pick(rng, [paper, paper, paper, wood, wood, steel, steel, cloth, plastic, plastic, ruled])
    return paint(rng, size) if rng.random() < 0.5 else cv2.transpose(paint(rng, size[::-1]))


def lay(rng: Generator, canvas: np.ndarray, shape: np.ndarray) -> None:
    """Lays a tray, sheet or dish of this shape, with its shadow and rim."""
    solid = shape.astype(np.float32)
    canvas[:] = shade(canvas, 1 - cv2.blur(solid, (9, 9)) * rng.uniform(0, 0.6))
    depth = cv2.distanceTransform(shape.astype(np.uint8), cv2.DIST_L2, 3) / rng.uniform(3, 16)
    rim = np.sin(np.minimum(depth, 1) * np.pi * rng.integers(0, 4)) * rng.uniform(-0.35, 0.35)
    blend(canvas, shade(material(rng, canvas.shape[1::-1]), 1 + rim), cv2.blur(solid, (2, 2)))


def lay_dish(rng: Generator, canvas: np.ndarray, under: Box) -> None:
    diameter = max(under.width, under.height) * rng.uniform(1.1, 1.5)
    dish = Ellipse(((under.x1 + under.x2) / 2, (under.y1 + under.y2) / 2), (diameter, diameter), 0)
    region = dish.box.grown(0.06)
    x, y, _, _ = region.snapped(*canvas.shape[1::-1])
    part = region.cut_from(canvas)
    lay(rng, part, Ellipse((dish.center[0] - x, dish.center[1] - y), dish.axes, 0).mask(*part.shape[1::-1]))


def scribble(rng: Generator, canvas: np.ndarray) -> np.ndarray:
    """Print, pen strokes and crumbs, none of which is a herb."""
    pixels = to_bytes(canvas)
    for _ in range(rng.integers(1, 5)):
        start, colour = (rng.random(2) * canvas.shape[1::-1]).astype(int), any_colour(rng).tolist()
        text = "".join(rng.choice(list("ABCDEFGHKLOT0123456789 mg"), rng.integers(2, 14)))
        match rng.integers(3):
            case 0:
                cv2.putText(pixels, text, start.tolist(), 0, rng.uniform(0.3, 0.9), colour, 1, cv2.LINE_AA)
            case 1:
                end = start + rng.integers(-150, 150, 2)
                cv2.line(pixels, start.tolist(), end.tolist(), colour, int(rng.integers(1, 5)), cv2.LINE_AA)
            case _:
                for crumb in start + rng.integers(-60, 60, (6, 2)):
                    cv2.circle(pixels, crumb.tolist(), 1, (120, 90, 50), -1, cv2.LINE_AA)
    return pixels.astype(np.float32)


def bench(rng: Generator, size: Size, real: list[np.ndarray]) -> np.ndarray:
    """An empty work surface; `real` are photographed ones to mix in."""
    if real and rng.random() < 0.25:
        canvas = cv2.resize(np.ascontiguousarray(np.rot90(pick(rng, real), int(rng.integers(4)))), size).astype(
            np.float32
        )
    else:
        canvas = material(rng, size)
    if rng.random() < 0.3:
        outline = (size[0] / 2, size[1] / 2), (rng.uniform(0.7, 1.05, 2) * size).tolist(), rng.normal(0, 5)
        tray = np.zeros(size[::-1], np.uint8)
        cv2.fillConvexPoly(tray, cv2.boxPoints(outline).astype(np.int32), (255,))
        lay(rng, canvas, cv2.blur(tray, (int(rng.integers(1, 30)),) * 2) > 127)
    return scribble(rng, canvas) if rng.random() < 0.25 else canvas
