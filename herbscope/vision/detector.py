"""Finds piles and single pieces without knowing which herb they are."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from herbscope.core.findings import Task
from herbscope.core.geometry import Box, reading_order
from herbscope.core.photo import Photo
from herbscope.imaging.resizing import input_size, resize
from herbscope.vision.layouts import PIECE, PILE, sigmoid
from herbscope.vision.network import Architecture, Network
from herbscope.vision.runtime import Runtime
from herbscope.vision.weights import read_model

SAME_OBJECT_IOU = 0.45
NESTED_SHARE = 0.8
MOST_BOXES = 400  # Room above the 300 pieces that the docs promise.


@dataclass(frozen=True)
class Detection:
    box: Box
    score: float


class Detector:
    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.card, arrays = read_model(folder)
        self._runtime, self._network = runtime, Network(Architecture.SSD, lambda: arrays)

    def find(self, photo: Photo, task: Task) -> list[Detection]:
        """Best first."""
        size = input_size(photo.width, photo.height, self.card.preprocessing["area"])
        found = self.find_as_is(resize(photo.pixels, size), task, self.card.thresholds[task])
        return [Detection(one.box.scaled(photo.width / size[0], photo.height / size[1]), one.score) for one in found]

    def find_as_is(self, pixels: np.ndarray, task: Task, least_score: float) -> list[Detection]:
        """Without resizing: both sides are multiples of 32."""
        rows = self._runtime.run(self._network, pixels[None])[0][PILE if task is Task.PILES else PIECE].astype(float)
        rows[:, 0] = sigmoid(rows[:, 0])
        rows[:, 1:] = rows[:, 1:].clip(0, pixels.shape[1::-1] * 2)
        kept = suppress(rows[rows[:, 0] >= least_score]).tolist()
        return [Detection(Box(*box), score) for score, *box in kept]


def boxes_of(found: list[Detection]) -> list[Box]:
    """The best ones, in reading order."""
    boxes = [detection.box for detection in found[:MOST_BOXES]]
    return [boxes[index] for index in reading_order(boxes)]


def suppress(rows: np.ndarray) -> np.ndarray:
    """Of rows of score and box, drops each that overlaps, holds or lies within a better one."""
    order = np.argsort(-rows[:, 0], kind="stable")
    rows = rows[order]
    rows = rows[_unbeaten(rows[:, 1:], lambda shared, own, others: shared > SAME_OBJECT_IOU * (own + others - shared))]
    return rows[_unbeaten(rows[:, 1:], lambda shared, own, others: shared > NESTED_SHARE * np.minimum(own, others))]


def _unbeaten(boxes: np.ndarray, is_same: Callable[[np.ndarray, float, np.ndarray], np.ndarray]) -> list[int]:
    """`is_same` is given the shared areas, the better box's area and those of the others."""
    areas, left, kept = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1), np.arange(len(boxes)), []
    while len(left):
        best, left = left[0], left[1:]
        kept.append(int(best))
        inside = boxes[left].reshape(-1, 2, 2).clip(boxes[best, :2], boxes[best, 2:])
        left = left[~is_same((inside[:, 1] - inside[:, 0]).prod(axis=1), areas[best], areas[left])]
    return kept
