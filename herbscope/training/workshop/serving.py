"""A trained model at work in the station: it sees a photo as it saw its examples."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor

from herbscope.core.card import Kind, ModelCard
from herbscope.core.geometry import Box, Ellipse
from herbscope.core.photo import Photo
from herbscope.core.variety import View
from herbscope.training.workshop.example import BACKGROUND, Example
from herbscope.training.workshop.metrics import SAME_BOX_IOU, SHOWN_SCORE, Found
from herbscope.training.workshop.reading import reduced
from herbscope.training.workshop.trained import built
from herbscope.vision.adopted import Adopted, Chances
from herbscope.vision.runtime import Runtime
from herbscope.vision.segmenter import outlines_in

PHOTO_MARGIN = 0.25  # A model that learned from whole photos expects some surface around a pile.
APART_IOU = 0.05


class Served(Adopted):
    def __init__(self, card: ModelCard, weights: bytes, runtime: Runtime, spell: Callable[[str], str]) -> None:
        """`spell` gives the station's name for a label."""
        self.card, self._runtime, self._spell = card, runtime, spell
        self._job, self._network = built(card, weights)

    def _example(self, pixels: np.ndarray) -> Example:
        return Example(Path(), "", reduced(pixels, Kind(self.card.task)), ())

    def _output(self, example: Example) -> Tensor:
        return torch.from_numpy(self._runtime.run(self._network, self._job.prepared(example)[None])[0])

    def _chances(self, scores: dict[str, float]) -> Chances:
        """Two labels can be spellings of one herb."""
        chances: Chances = {}
        for label in self.card.labels:
            name = self._spell(label)
            chances[name] = chances.get(name, 0) + scores.get(label, 0)
        total = max(sum(chances.values()), 1)
        return {name: chance / total for name, chance in chances.items()}

    def _named(self, example: Example) -> Chances:
        return self._chances(dict(zip(self.card.labels, self._output(example).softmax(dim=0).tolist(), strict=True)))

    def piles(self, photo: Photo, boxes: list[Box]) -> dict[Box, Chances]:
        if self.card.task == Kind.DETECT:
            return self._detected(photo, boxes)
        margin = 0 if self.card.preprocessing.get("boxed") else PHOTO_MARGIN
        return {box: self._named(self._example(photo.crop(box.grown(margin)))) for box in boxes}

    def _detected(self, photo: Photo, boxes: list[Box]) -> dict[Box, Chances]:
        """The station's boxes all stay, because a detector with a list overlooks every other herb."""
        example, boxes = self._example(photo.pixels), list(boxes)
        scale = photo.width / example.pixels.shape[1], photo.height / example.pixels.shape[0]
        answer: list[Found] = self._job.answer(self._network, self._output(example), example)
        found = [(one, cast(Box, one.box).scaled(*scale)) for one in answer]
        for one, place in found:
            if one.score >= SHOWN_SCORE and place.area and all(place.iou(box) < APART_IOU for box in boxes):
                boxes.append(place)
        return {
            box: self._chances({one.name: one.score for one, place in found[::-1] if place.iou(box) >= SAME_BOX_IOU})
            for box in boxes
        }

    def outlines(self, photo: Photo) -> list[Ellipse]:
        return outlines_in(photo, 1 - self._output(self._example(photo.pixels)).softmax(dim=0)[BACKGROUND].numpy())

    def variety(self, fruit: np.ndarray | None, leaf: np.ndarray | None) -> Chances:
        if any((fruit if view == View.FRUIT else leaf) is None for view in self._job.method.views):
            return {}
        given = [self._example(pixels) for pixels in (fruit, leaf) if pixels is not None]
        return self._named(replace(given[0], leaf=given[-1]))
