"""Training scenes for the contents model: rectified bottoms, and round things that are no vials."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional as F

from herbscope.core.geometry import Box, Ellipse
from herbscope.core.photo import Photo
from herbscope.imaging.disc import DISC, SIDE, rectified
from herbscope.imaging.loader import load_photo
from herbscope.imaging.resizing import resize
from herbscope.training import datasets
from herbscope.training.painting import log_uniform, photograph, pick, to_bytes, warp
from herbscope.training.powder import any_contents, fine_powder
from herbscope.training.vial_rendering import WHITE, Fill, draw_vial, glare
from herbscope.training.vial_scenes import RED_LIGHT, UNKNOWN, backdrop
from herbscope.vision.layouts import CONTENTS, GLASS
from herbscope.vision.segmenter import Segmenter

SIZE = SIDE, SIDE
RADIUS = np.hypot(*DISC.local(*SIZE))
FAINT_GLASS, MIDDLE = 0.15, Box(0.3, 0.3, 0.7, 0.7)


@dataclass(frozen=True)
class Bottom:
    pixels: np.ndarray
    contents: np.ndarray  # 0, 1 or UNKNOWN.
    is_vial: bool = True
    holds_some: bool = False  # Somewhere in what is UNKNOWN.


@dataclass(frozen=True)
class Stock:
    vials: list[list[Bottom]]  # Real ones, a list for each source and state.
    decoys: list[np.ndarray]  # What the segmenter is tempted by in photos of herbs.
    piles: list[np.ndarray]
    textures: list[np.ndarray]

    @classmethod
    def gather(cls, data: Path, segmenter: Segmenter) -> "Stock":
        vials: dict[tuple[Path, str], list[Bottom]] = {}
        for one in datasets.vial_photos(data, "train"):
            contents = np.where((RADIUS < 0.95) & (one.contents != "none"), UNKNOWN, 0)
            contents[(RADIUS < 0.55) & (one.contents == "full")] = 1
            bottom = Bottom(rectified(load_photo(one.path), one.outline)[0], contents, True, one.contents != "none")
            vials.setdefault((one.path.parent, one.contents), []).append(bottom)
        stock = cls(list(vials.values()), [], [], [])
        for herb in datasets.herb_photos(data, "train", "extra"):
            photo = load_photo(herb.path)
            stock.piles.append(resize(photo.pixels, SIZE))
            stock.textures.append(resize(photo.crop(MIDDLE.scaled(photo.width, photo.height)), (96, 96)))
            stock.decoys.extend(_inside(photo, box) for box in segmenter.blobs(photo, FAINT_GLASS))
        return stock


def _inside(photo: Photo, box: Box) -> np.ndarray:
    middle, upright = ((box.x1 + box.x2) / 2, (box.y1 + box.y2) / 2), box.height > box.width
    return rectified(photo, Ellipse(middle, (max(box.width, box.height), min(box.width, box.height)), 90 * upright))[0]


def _rendered(rng: Generator, stock: Stock, fill: Fill) -> Bottom:
    canvas = pick(rng, stock.piles).astype(np.float32) if rng.random() < 0.08 else backdrop(rng, [], SIZE)
    return Bottom(canvas, draw_vial(rng, canvas, DISC, False, fill))


def _real(rng: Generator, stock: Stock, fill: Fill) -> Bottom:
    """An empty one may be filled, which puts known powder among real rings and lamps."""
    bottom = pick(rng, pick(rng, stock.vials))
    canvas, contents, (x, y) = _recoloured(rng, bottom.pixels), bottom.contents, DISC.local(*SIZE)
    if not bottom.holds_some and rng.random() < 0.8:
        contents = fill(canvas, x, y, WHITE)
    if rng.random() < 0.2:
        glare(rng, canvas, x, y)
    return Bottom(canvas, contents, True, bottom.holds_some)


def _recoloured(rng: Generator, pixels: np.ndarray) -> np.ndarray:
    mixing = rng.dirichlet([1, 1, 1], 3) * rng.uniform(0.7, 1.4) if rng.random() < 0.5 else np.eye(3)
    return cv2.transform(pixels.astype(np.float32), mixing)


def any_bottom(rng: Generator, stock: Stock, fine_share: float = 0) -> Bottom:
    is_fine = fine_share and rng.random() < fine_share
    fill = partial(fine_powder, rng) if is_fine else partial(any_contents, rng, stock.textures)
    kind = rng.choice(["rendered", "real", "decoy", "pile"], p=[0.6, 0.26, 0.11, 0.03])
    if kind in ("decoy", "pile"):
        pixels = pick(rng, stock.decoys if kind == "decoy" else stock.piles)
        bottom = Bottom(_recoloured(rng, pixels), np.full(SIZE, UNKNOWN), is_vial=False)
    else:
        bottom = (_rendered if kind == "rendered" else _real)(rng, stock, fill)
    # The outline is never exact.
    matrix = cv2.getRotationMatrix2D(DISC.center, pick(rng, [0, 90, 180, rng.uniform(0, 360)]), rng.uniform(0.96, 1.06))
    matrix[:, 2] = matrix[:, 2] + rng.normal(0, 1.2, 2)
    canvas = warp(bottom.pixels, matrix, SIZE, cv2.BORDER_REPLICATE)
    contents = warp(bottom.contents.astype(np.float32), matrix, SIZE, cv2.BORDER_CONSTANT, cv2.INTER_NEAREST)
    if rng.random() < 0.2:  # Small in the photo, or tilted.
        small = round(SIDE * log_uniform(rng, 0.35, 1)), round(SIDE * log_uniform(rng, 0.35, 1))
        canvas = resize(resize(to_bytes(canvas), small), SIZE).astype(np.float32)
    pixels = photograph(rng, canvas, RED_LIGHT)
    if rng.random() < 0.15:  # Cut off by the frame.
        turns, depth = int(rng.integers(4)), int(rng.integers(1, SIDE // 4))
        np.rot90(pixels, turns)[:depth], np.rot90(contents, turns)[:depth] = 0, 0
    return Bottom(pixels, contents, bottom.is_vial, bottom.holds_some)


def bottom_loss(logits: Tensor, bottoms: list[Bottom]) -> Tensor:
    truth = torch.from_numpy(np.stack([one.contents for one in bottoms])).to(logits.device)
    is_vial, holds_some = torch.tensor([(one.is_vial, one.holds_some) for one in bottoms], device=logits.device).T
    said, known = logits[:, CONTENTS], (truth != UNKNOWN) & is_vial[:, None, None]
    entropy = (F.binary_cross_entropy_with_logits(said, truth, reduction="none") * known).mean()
    chance, wanted = said.sigmoid() * known, truth * known
    # Dice makes a pinch count as much as a heap.
    dice = 1 - (2 * (chance * wanted).sum(dim=(1, 2)) + 100) / ((chance + wanted).sum(dim=(1, 2)) + 100)
    somewhere = F.softplus(-said.flatten(1).topk(SIDE**2 // 20).values).mean(dim=1) * holds_some
    judged = F.binary_cross_entropy_with_logits(logits[:, GLASS, 0, 0], is_vial.float())
    return 2 * entropy + dice.mean() + 0.2 * somewhere.mean() + 0.3 * judged
