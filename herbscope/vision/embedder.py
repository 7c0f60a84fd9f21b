"""Turns pictures of a pile into numbers: frozen DINOv2 features, then learned projections."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.threads import spread
from herbscope.imaging.subject import Subject, isolate
from herbscope.vision.backbone_store import Backbone, Progress
from herbscope.vision.layouts import LAST, MIDDLE, SIDE, pool
from herbscope.vision.look import Look, unit
from herbscope.vision.network import Architecture, Network
from herbscope.vision.runtime import Runtime
from herbscope.vision.weights import read_model

PIXELS_A_BATCH = 8 * SIDE**2
MARGIN, CLOSE_UP_SHARE = 0.04, 0.85
SPOT_BLUR, SPOT_COVER = 0.8, 0.6


def close_up(box: Box) -> Box:
    """The middle of a pile, undistorted unless the pile is long and thin."""
    side = min(box.width, box.height) * 1.15
    width, height = (max(min(length * CLOSE_UP_SHARE, side), length / 2) for length in (box.width, box.height))
    x, y = (box.x1 + box.x2) / 2, (box.y1 + box.y2) / 2
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def view(photo: Photo, box: Box) -> np.ndarray:
    return np.asarray(Image.fromarray(photo.crop(box)).resize((SIDE, SIDE), Image.Resampling.BICUBIC, reducing_gap=3))


@cache
def _nearness(cells: int) -> np.ndarray:
    """Between the places of a square grid."""
    places = np.indices((cells, cells), np.float32).reshape(2, -1).T
    return np.exp(-np.square(places[:, None] - places).sum(axis=2) / (2 * SPOT_BLUR**2)).round(12)


def spots_on(subject: Subject, grid: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The features and the tone of each spot on the pile, averaged with its neighbours but not the bare surface."""
    cells = math.isqrt(len(grid))
    cover, tones = (
        cv2.resize(one, (cells, cells), interpolation=cv2.INTER_AREA).reshape(cells**2, -1)
        for one in (subject.cover, subject.tones * cv2.merge([subject.cover] * 3))
    )
    weights = _nearness(cells)[cover[:, 0] >= SPOT_COVER * cover.max()]
    weights /= weights @ cover
    return weights @ (grid * cover), weights @ tones


@dataclass(frozen=True, eq=False)
class Sight:
    """What the backbone saw of a pile, before any learned projection."""

    features: np.ndarray
    surface_features: np.ndarray  # From the middle of the backbone, where blemishes show.
    shades: np.ndarray
    sketch: np.ndarray
    grains: np.ndarray  # Spot × feature.
    tones: np.ndarray  # Spot × tone.

    @classmethod
    def of(cls, subject: Subject, tokens: np.ndarray) -> "Sight":
        grains, tones = spots_on(subject, tokens[MIDDLE, 1:])
        return cls(pool(tokens[LAST]), pool(tokens[MIDDLE]), subject.shades, subject.sketch, grains, tones)


@dataclass(frozen=True, eq=False)
class Projection:
    centre: np.ndarray
    matrix: np.ndarray

    def __call__(self, features: np.ndarray) -> np.ndarray:
        return unit((features - self.centre) @ self.matrix)

    def of_unscaled(self, scale: np.ndarray) -> "Projection":
        """For one that was fitted to features divided by `scale`."""
        return Projection(self.centre * scale, self.matrix / scale[:, None])


def look_of(sight: Sight, shape: Projection, grain: Projection) -> Look:
    return Look(shape(sight.features), sight.shades, unit(sight.sketch), np.hstack([grain(sight.grains), sight.tones]))


class Embedder:
    """`for_starter` plays down all that differs between photographers; a look keeps what one counter can rely on."""

    def __init__(self, folder: Path, runtime: Runtime, progress: Progress) -> None:
        self.card, arrays = read_model(folder)
        self.arrays = {name: array.astype(np.float32) for name, array in arrays.items()}
        self._runtime, weights = runtime, partial(Backbone(**self.card.backbone).arrays, progress)
        self.network, self._glancing = Network(Architecture.DINO, weights), Network(Architecture.DINO_GLANCE, weights)
        self.for_starter, self._shape, self._grain = (
            Projection(self.arrays[f"{name}.centre"], self.arrays[f"{name}.matrix"])
            for name in ("starter", "shape", "grain")
        )

    def features(self, photo: Photo, boxes: list[Box]) -> np.ndarray:
        """Of each box just as it is."""
        batches = (self._run([view(photo, box) for box in some]) for some in _batches(boxes, SIDE))
        return np.array([pool(tokens[LAST]) for batch in batches for tokens in batch])

    def sights(self, photo: Photo, boxes: list[Box], side: int = SIDE) -> list[Sight]:
        sights: list[Sight] = []
        for some in _batches(boxes, side):
            subjects = spread(partial(isolate, photo, side=side), some)
            sights += map(Sight.of, subjects, self._run([subject.pixels for subject in subjects]))
        return sights

    def look(self, sight: Sight) -> Look:
        return look_of(sight, self._shape, self._grain)

    def closer_look(self, photo: Photo, box: Box, first: Sight) -> Look:
        """With a mirrored view as well, which evens out the luck of how the pieces lie."""
        subject = isolate(photo, box, SIDE).mirrored()
        one, other = self.look(first), self.look(Sight.of(subject, self._run([subject.pixels])[0]))
        return replace(one, shape=unit(one.shape + other.shape), spots=np.vstack([one.spots, other.spots]))

    def _run(self, views: list[np.ndarray]) -> np.ndarray:
        return self._runtime.run(self.network if len(views[0]) == SIDE else self._glancing, np.stack(views))


def _batches(boxes: list[Box], side: int) -> Iterator[list[Box]]:
    size = PIXELS_A_BATCH // side**2
    return (boxes[start : start + size] for start in range(0, len(boxes), size))
