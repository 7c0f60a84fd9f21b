"""Scenes for measuring what no real photo shows: other light, mixed piles and hundreds of pieces."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.training.cutouts import key_out, tight_box
from herbscope.training.datasets import BoxedPhoto
from herbscope.training.painting import flat, noise, paste, pick, shade, to_bytes, turned

Condition = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]  # The new pixels, and the matrix that moves a point.
_STILL = np.eye(2, 3)


def _turned(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return cv2.rotate(pixels, cv2.ROTATE_90_CLOCKWISE), np.array([[0, -1, len(pixels)], [1, 0, 0]])


CONDITIONS: dict[str, Condition] = {
    "Five references": lambda pixels: (pixels, _STILL),
    "Warm light": lambda pixels: (cv2.transform(pixels, np.diag([1.12, 1, 0.72])), _STILL),
    "Half the exposure": lambda pixels: (pixels // 2, _STILL),
    "A quarter turn": _turned,
    "Half the resolution": lambda pixels: (
        cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA),
        _STILL / 2,
    ),
}


def under(condition: str, tray: BoxedPhoto) -> tuple[Photo, list[tuple[str, Box]]]:
    pixels, matrix = CONDITIONS[condition](load_photo(tray.path).pixels)
    corners = ((herb, np.reshape(box, (2, 2)) @ matrix[:, :2].T + matrix[:, 2]) for herb, box in tray.named_boxes)
    return Photo.of(pixels), [(herb, Box.around(points)) for herb, points in corners]


@dataclass(frozen=True)
class Mixture:
    photo: Photo
    box: Box
    herb: str
    guest: str
    share: float


def mixtures_on(rng: Generator, tray: BoxedPhoto) -> Iterator[Mixture]:
    """Each pile in turn, with a half or a quarter of another pile of that tray in it."""
    photo, piles = load_photo(tray.path), tray.named_boxes
    for herb, box in piles:
        guest, guest_box = pick(rng, [pile for pile in piles if pile[0] != herb])
        share = pick(rng, (0.5, 0.25))
        yield Mixture(*mixed_pile(rng, photo, box, guest_box, share, rng.random() < 0.5), herb, guest, share)


def mixed_pile(rng: Generator, photo: Photo, host: Box, guest: Box, share: float, stirred: bool) -> tuple[Photo, Box]:
    """The pile in `host` with a share of it covered by the one in `guest`: on one side, or in patches all over."""
    host, guest = (tight_box(photo.pixels, box).grown(0.1) for box in (host, guest))
    pixels = photo.pixels.copy()
    under_pixels, over = host.cut_from(pixels), np.ascontiguousarray(guest.cut_from(photo.pixels))
    covered, solid = key_out(np.ascontiguousarray(under_pixels), 12), key_out(over, 12)
    height, width = covered.shape
    # The guest's pieces keep their true size, and repeat where its pile is the smaller one.
    y, x = (np.arange(new) + (old - new) // 2 for new, old in zip(covered.shape, solid.shape, strict=True))
    tiled = np.ix_(y % solid.shape[0], x % solid.shape[1])
    turn = rng.uniform(0, 2 * np.pi)
    slope = np.arange(width)[None] * np.cos(turn) + np.arange(height)[:, None] * np.sin(turn)
    order = noise(rng, (width, height), 6) if stirred else slope + noise(rng, (width, height), 6) * width / 30
    order = np.where(solid[tiled], order, np.inf)
    places, levels = order[solid[tiled]], np.linspace(0.02, 1, 50)
    depths = np.quantile(places, levels)
    shares = np.array([(order <= depth).sum() / ((order <= depth) | covered).sum() for depth in depths])
    nearest = np.abs(shares - share).argmin()
    added = (order <= depths[nearest]).astype(np.float32)
    alpha = cv2.blur(added, (3, 3))[..., None]
    under_pixels[:] = over[tiled] * alpha + under_pixels * (1 - alpha)
    return Photo.of(pixels), host


def spread_out(
    rng: Generator, pieces: list[np.ndarray], size: tuple[int, int] = (2400, 1800)
) -> tuple[Photo, list[Box]]:
    """The pieces apart from each other, on paper or on a dark mat, whichever sets off the first."""
    is_pale = pieces[0][pieces[0][..., 3] > 128][:, :3].mean() > 150
    canvas = flat(size, pick(rng, [(50, 55, 70), (40, 70, 110)] if is_pale else [(232, 230, 225), (205, 210, 222)]))
    columns = int(np.ceil(np.sqrt(len(pieces) * 1.2 * size[0] / size[1])))
    cell = size[0] / (columns + 1)
    rows, side = int(size[1] / cell - 0.5), min(cell * rng.uniform(0.5, 0.7), size[0] / 12)
    boxes = []
    for piece, place in zip(pieces, rng.permutation(max(rows * columns, len(pieces))), strict=False):
        cutout = turned(rng, piece, side * rng.uniform(0.85, 1.1))
        slack = np.maximum(cell * 0.92 - np.array(cutout.shape[1::-1]), 0)
        x, y = (np.array([place % columns + 0.5, place // columns + 0.25]) * cell + rng.random(2) * slack).astype(int)
        boxes.append(paste(canvas, cutout, x, y, (2, 3, 0.3)))
    lit = shade(canvas, 1 + noise(rng, size, 3) * 0.05) + rng.standard_normal(canvas.shape, np.float32) * 2
    return Photo.of(to_bytes(lit)), [box for box in boxes if box]


def additions_to(rng: Generator, tray: BoxedPhoto, trays: list[BoxedPhoto]) -> Iterator[tuple[str, Photo]]:
    """The tray with a herb from another tray pasted in, at its true size."""
    own = {herb for herb, _ in tray.named_boxes}
    donor, box = pick(rng, [(one, box) for one in trays for herb, box in one.named_boxes if herb not in own])
    pixels, source = load_photo(tray.path).pixels, load_photo(donor.path).pixels
    pile = np.ascontiguousarray(tight_box(source, box).grown(0.1).cut_from(source))
    taken = np.zeros(pixels.shape[:2], np.uint8)
    for one in tray.boxes:
        tight_box(pixels, one).cut_from(taken)[:] = 1
    room = cv2.distanceTransform(1 - taken, cv2.DIST_L2, 3)
    whole = np.dstack([pile, key_out(pile, 12)])
    pinch = Box(0, 0, *pile.shape[1::-1]).grown(-0.35).cut_from(whole)
    for way, guest, gap in (
        ("a pile pasted in", whole, np.inf),
        ("a pile pasted against another", whole, 0.4),
        ("a pinch pasted in", pinch, np.inf),
    ):
        height, width = guest.shape[:2]
        free = room[height // 2 : -height // 2, width // 2 : -width // 2]
        fit = np.abs(free - min(gap * min(height, width), free.max())) + rng.random(free.shape)
        y, x = np.unravel_index(fit.argmin(), fit.shape)
        added = pixels.copy()
        np.copyto(added[y : y + height, x : x + width], guest[..., :3], where=guest[..., 3:] > 0)
        yield way, Photo.of(added)
