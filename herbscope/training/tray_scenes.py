"""Training scenes for the detector: real photos reframed, and new trays composed from cut-outs."""

from collections.abc import Mapping
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.geometry import Box
from herbscope.training.materials import Materials, Scene
from herbscope.training.painting import log_uniform, noise, paste, photograph, pick, reframe, turned, warp
from herbscope.training.surfaces import Size, bench, lay_dish

Shadow = tuple[int, int, float]
MOST_PILES = 25
USUAL_MIX = {"piles": 0.37, "pieces": 0.15, "tray": 0.1, "herb": 0.26, "piece photo": 0.05, "empty": 0.07}
FINISHING_MIX = {"piles": 0.3, "pieces": 0.12, "tray": 0.18, "herb": 0.22, "piece photo": 0.04, "empty": 0.14}


def any_scene(
    rng: Generator, materials: Materials, size: Size, red_light: float = 0, mix: Mapping[str, float] = USUAL_MIX
) -> Scene:
    kind = rng.choice(list(mix), p=list(mix.values()))
    if kind == "tray":
        scene = _reframed(rng, pick(rng, materials.trays), size, log_uniform(rng, 0.75, 1.5))
    elif kind == "herb":
        scene = _reframed(rng, pick(rng, materials.herb_photos), size, log_uniform(rng, 1, 1.25))
    elif kind == "piece photo":
        scene = _reframed(rng, pick(rng, materials.piece_photos), size, log_uniform(rng, 1, 1.6))
    elif kind == "pieces":
        scene = loose_pieces(rng, materials, size)
    else:
        count = 0 if kind == "empty" else int(log_uniform(rng, 1, MOST_PILES + 1))
        scene = tray_of_piles(rng, materials, size, count)
    return replace(scene, pixels=photograph(rng, scene.pixels.astype(np.float32), red_light))


def _reframed(rng: Generator, scene: Scene, size: Size, zoom: float) -> Scene:
    matrix = reframe(rng, scene.pixels.shape[1::-1], size, zoom)

    def moved(boxes: list[Box] | None) -> list[Box] | None:
        if boxes is None:
            return None
        whole = [Box.around(np.reshape(box, (2, 2)) @ matrix[:, :2].T + matrix[:, 2]) for box in boxes]
        return [seen for box in whole if (seen := Box(*box.snapped(*size))).area > 0.15 * box.area]

    return Scene(warp(scene.pixels, matrix, size, cv2.BORDER_CONSTANT), moved(scene.piles), moved(scene.pieces))


def _any_shadow(rng: Generator) -> Shadow:
    return int(rng.integers(-3, 4)), int(rng.integers(-3, 4)), rng.uniform(0.05, 0.6)


def _tinted(rng: Generator, cutouts: list[np.ndarray]) -> list[np.ndarray]:
    """Most cut-outs are brown; herbs also come white, black and green."""
    if rng.random() < 0.6:
        return cutouts
    grey = rng.uniform(0, 0.8)
    mix = np.eye(4)
    mix[:3, :3] = np.diag(rng.uniform(0.85, 1.15, 3) * log_uniform(rng, 0.45, 1.6)) @ (
        np.eye(3) * (1 - grey) + grey / 3
    )
    return [cv2.transform(cutout, mix) for cutout in cutouts]


def _piece_kind(rng: Generator, materials: Materials) -> list[np.ndarray]:
    """The real pieces are mostly round, so some are chopped into the sticks and cubes that dispensaries stock."""
    kind = pick(rng, materials.piece_kinds)
    if rng.random() < 0.7:
        return kind
    width, chopped = int(log_uniform(rng, 14, 64)), []
    for _ in range(4):
        piece = cv2.resize(pick(rng, kind), (96, 96), interpolation=cv2.INTER_AREA)[16:80, 16:80]
        corners = np.array([(0, 0), (width, 0), (width, 64), (0, 64)]) + rng.uniform(-0.18, 0.18, (4, 2)) * width
        alpha = np.zeros((64, 64), np.uint8)
        cv2.fillPoly(alpha, [np.add(corners, (32 - width / 2, 0)).astype(np.int32)], (255,))
        kept = np.minimum(alpha, piece[..., 3])
        chopped.append(np.dstack([piece[..., :3], kept]))
    return chopped


def _free_spot(rng: Generator, size: Size, shape: Size, taken: list[Box], gap: float) -> Box | None:
    """A place at least `gap` pixels from all others; a negative gap lets boxes overlap."""
    room = np.subtract(size, shape).clip(1)
    corners = rng.uniform(-0.08, 1.08, (40, 2)) * room
    spots = np.hstack([corners, corners + shape]).round()
    if not taken:
        return Box(*spots[0])
    others = np.array(taken)
    past, before = spots[:, None, :2] - others[:, 2:], others[:, :2] - spots[:, None, 2:]
    gaps = np.maximum(past, before)
    apart = gaps.max(axis=2).min(axis=1)
    free = np.flatnonzero(apart >= gap)
    if not len(free):
        return None
    return Box(*spots[free[apart[free].argmin()] if gap < 0 else free[0]])


def tray_of_piles(rng: Generator, materials: Materials, size: Size, count: int) -> Scene:
    canvas, shadow = bench(rng, size, materials.surfaces), _any_shadow(rng)
    typical = min(size) / np.sqrt(max(count, 1)) * rng.uniform(0.4, 0.85)
    touching, dishes = rng.random() < 0.3, rng.random() < 0.15
    piles: list[Box] = []
    pieces: list[Box] = []
    heaps: list[Box] = []
    if not count and rng.random() < 0.4:
        x, y = rng.uniform(0.1, 0.5, 2) * size
        lay_dish(rng, canvas, Box(x, y, x + typical / 2, y + typical / 2))
    for _ in range(count):
        side = float(np.clip(typical * log_uniform(rng, 0.6, 1.35), 18, min(size)))
        cutout = _whole_pile(rng, materials, side) if rng.random() < 0.72 else None
        shape = (int(side), int(side * rng.uniform(0.7, 1))) if cutout is None else cutout.shape[1::-1]
        gap = side * (0.45 if dishes else -0.15 if touching and cutout is not None else 0.1)
        if (spot := _free_spot(rng, size, shape, piles, gap)) is None:
            continue
        if dishes:
            lay_dish(rng, canvas, spot)
        if cutout is None:
            if laid := _heap_up(rng, canvas, _piece_kind(rng, materials), spot, shadow):
                piles.append(Box.around(np.reshape(laid, (-1, 2))))
                pieces += laid
        elif box := paste(canvas, cutout, int(spot.x1), int(spot.y1), shadow):
            piles.append(box)
            heaps.append(box)
    return Scene(canvas, piles, pieces, heaps)


def _whole_pile(rng: Generator, materials: Materials, side: float) -> np.ndarray:
    source = rng.random()
    if source < 0.7:
        cutout = pick(rng, materials.tray_piles if source < 0.33 else materials.other_piles)
    else:
        x, y = np.meshgrid(*[np.linspace(-1, 1, 128)] * 2)
        ragged = noise(rng, (128, 128), 4) * 0.09 + noise(rng, (128, 128), 20) * rng.uniform(0.02, 0.1)
        alpha = (np.hypot(x, y * rng.uniform(1, 1.4)) + ragged < 0.8).astype(np.uint8) * 255
        cutout = np.dstack([cv2.resize(pick(rng, materials.fills), (128, 128), interpolation=cv2.INTER_AREA), alpha])
    return turned(rng, _tinted(rng, [cutout])[0], side)


def _heap_up(rng: Generator, canvas: np.ndarray, kind: list[np.ndarray], spot: Box, shadow: Shadow) -> list[Box]:
    """Pieces of one herb, close together; sometimes just one."""
    count = int(log_uniform(rng, 1, min(max(spot.area / 130, 2), 22)))
    side = min(spot.height * 0.8, np.sqrt(spot.area / count) * rng.uniform(0.75, 1.1))
    cutouts = _tinted(rng, [turned(rng, pick(rng, kind), side * rng.uniform(0.8, 1.1)) for _ in range(count)])
    return _scatter(rng, spot.cut_from(canvas), cutouts, shadow, -0.3 * side, (max(spot.x1, 0), max(spot.y1, 0)))


def _scatter(
    rng: Generator,
    canvas: np.ndarray,
    cutouts: list[np.ndarray],
    shadow: Shadow,
    gap: float,
    origin: tuple[float, float] = (0, 0),
) -> list[Box]:
    boxes: list[Box] = []
    for cutout in cutouts:
        spot = _free_spot(rng, canvas.shape[1::-1], cutout.shape[1::-1], boxes, gap)
        if spot and (box := paste(canvas, cutout, int(spot.x1), int(spot.y1), shadow)):
            boxes.append(box)
    return [Box(*np.add(box, origin * 2)) for box in boxes]


def loose_pieces(rng: Generator, materials: Materials, size: Size) -> Scene:
    canvas, count = bench(rng, size, materials.surfaces), int(log_uniform(rng, 1, 50))
    kinds = [_piece_kind(rng, materials) for _ in range(pick(rng, [1, 1, 2, 4]))]
    side = max(min(size) / np.sqrt(count) * log_uniform(rng, 0.25, 0.85), 11)
    cutouts = [turned(rng, pick(rng, pick(rng, kinds)), side * rng.uniform(0.7, 1.15)) for _ in range(count)]
    gap = side * pick(rng, [-0.25, -0.1, 0.05, 0.2])
    return Scene(canvas, None, _scatter(rng, canvas, _tinted(rng, cutouts), _any_shadow(rng), gap))
