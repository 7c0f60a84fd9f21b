"""Gathers the training photos, and what can be cut out of them, for composing scenes."""

from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.imaging.loader import load_photo
from herbscope.imaging.resizing import resize
from herbscope.training import datasets
from herbscope.training.cutouts import blobs, cut_out, cut_out_box, cut_pieces, is_one_piece, tight_box
from herbscope.training.herb_masks import MaskedPhoto

LONGEST_SIDE = 400
EVEN_MARGIN, EVEN_MARGIN_PIXELS = 0.05, 4  # Overlaps the published boxes best at its worst, on train and val.


@dataclass(frozen=True)
class Scene:
    """`piles` and `pieces` are None where nobody marked them; `heaps` hold pieces that are not marked."""

    pixels: np.ndarray
    piles: list[Box] | None
    pieces: list[Box] | None
    heaps: list[Box] = field(default_factory=list)


@dataclass
class Materials:
    trays: list[Scene] = field(default_factory=list)
    even_trays: list[Scene] = field(default_factory=list)  # The same, with one margin around every pile.
    piece_photos: list[Scene] = field(default_factory=list)
    herb_photos: list[Scene] = field(default_factory=list)
    tray_piles: list[np.ndarray] = field(default_factory=list)
    other_piles: list[np.ndarray] = field(default_factory=list)
    fills: list[np.ndarray] = field(default_factory=list)  # All herb, edge to edge.
    piece_kinds: list[list[np.ndarray]] = field(default_factory=list)
    surfaces: list[np.ndarray] = field(default_factory=list)


def reduced(pixels: np.ndarray) -> tuple[np.ndarray, float]:
    scale = min(LONGEST_SIDE / max(pixels.shape[:2]), 1)
    return resize(pixels, (round(pixels.shape[1] * scale), round(pixels.shape[0] * scale))), scale


def gather(data: Path, herb_photos: list[MaskedPhoto]) -> Materials:
    materials = Materials()
    for tray in datasets.trays(data, "train"):
        _add_tray(materials, tray)
    for photo in datasets.piece_photos(data, "train"):
        _add_pieces(materials, photo)
    for masked in herb_photos:
        _add_herb(materials, masked)
    return materials


def _add_tray(materials: Materials, tray: datasets.BoxedPhoto) -> None:
    pixels = load_photo(tray.path).pixels
    small, scale = reduced(pixels)
    boxes = [box.scaled(scale, scale) for box in tray.boxes]
    materials.trays.append(Scene(small, boxes, None))
    tight = [tight_box(pixels, box).scaled(scale, scale).grown(EVEN_MARGIN) for box in tray.boxes]
    margins = np.multiply((-1, -1, 1, 1), EVEN_MARGIN_PIXELS)
    even = [Box(*np.add(box, margins)) for box in tight]
    materials.even_trays.append(Scene(small, even, None))
    materials.tray_piles += [pile for box in tray.boxes if (pile := cut_out_box(pixels, box, 0.02)) is not None]
    covered = np.zeros(small.shape[:2], np.uint8)
    for box in boxes:
        box.grown(0.12).cut_from(covered)[:] = 1
    materials.surfaces += [cv2.inpaint(small, covered, 3, cv2.INPAINT_TELEA)] * 3


def _add_pieces(materials: Materials, photo: datasets.BoxedPhoto) -> None:
    pixels = load_photo(photo.path).pixels
    cutouts = cut_pieces(pixels, photo)
    if not photo.complete:  # These photos also mix several kinds.
        materials.piece_kinds += [[cutout] for cutout in cutouts[::5]]
        return
    materials.piece_kinds += [cutouts] if cutouts else []
    small, scale = reduced(pixels)
    boxes = [box.scaled(scale, scale) for box in photo.boxes]
    materials.piece_photos.append(Scene(small, [Box.around(np.reshape(boxes, (-1, 2)))], boxes))


def _add_herb(materials: Materials, photo: MaskedPhoto) -> None:
    materials.herb_photos.append(Scene(photo.pixels, [photo.box], None))
    if min(photo.mask.shape) < 128:
        return
    if photo.keyed:
        parts = blobs(photo.mask, 0.15)
        pieces = [cut_out(photo.pixels, part) for part in parts if is_one_piece(part)]
        if len(pieces) >= 3:
            materials.piece_kinds += [pieces] * 3
        if len(parts) == 1 or photo.box.cut_from(photo.mask).mean() > 0.45:
            materials.other_piles.append(cut_out(photo.pixels, photo.mask))
        return
    if (fill := _largest_square(photo.pixels, photo.mask)) is not None:
        materials.fills.append(fill)
    if (surface := _largest_square(photo.pixels, photo.bare, least=80)) is not None:
        materials.surfaces.append(surface)


def _largest_square(pixels: np.ndarray, mask: np.ndarray, least: int = 90) -> np.ndarray | None:
    reach = cv2.distanceTransform(np.pad(mask, 1).astype(np.uint8), cv2.DIST_C, 3)[1:-1, 1:-1]
    _, half, _, (x, y) = cv2.minMaxLoc(reach)
    return Box(x - half + 1, y - half + 1, x + half, y + half).cut_from(pixels).copy() if 2 * half >= least else None
