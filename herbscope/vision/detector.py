"""Finds piles and single pieces without knowing which herb they are."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torchvision.ops import box_area, nms

from herbscope.core.findings import Task
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.vision.networks import PIECE, PILE, Ssd
from herbscope.vision.pyramid import input_size, resize
from herbscope.vision.runtime import Runtime
from herbscope.vision.weights import read_model

SAME_OBJECT_IOU = 0.45
NESTED_SHARE = 0.8


@dataclass(frozen=True)
class Detection:
    box: Box
    score: float


class Detector:
    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.card, tensors = read_model(folder)
        self._runtime = runtime
        self._network = Ssd().eval()
        self._network.load_state_dict(tensors)

    def find(self, photo: Photo, task: Task) -> list[Detection]:
        """Best first."""
        size = input_size(photo.width, photo.height, self.card.preprocessing["area"])
        found = self.find_as_is(resize(photo.pixels, size), task, self.card.thresholds[task])
        return [Detection(one.box.scaled(photo.width / size[0], photo.height / size[1]), one.score) for one in found]

    def find_as_is(self, pixels: np.ndarray, task: Task, least_score: float) -> list[Detection]:
        """Without resizing: both sides are multiples of 32."""
        rows = self._runtime.run(self._network, pixels[None])[0][PILE if task is Task.PILES else PIECE].astype(float)
        rows[:, 0] = 1 / (1 + np.exp(-rows[:, 0]))
        rows[:, 1:] = rows[:, 1:].clip(0, pixels.shape[1::-1] * 2)
        kept = suppress(rows[rows[:, 0] >= least_score]).tolist()
        return [Detection(Box(*box), score) for score, *box in kept]


def suppress(rows: np.ndarray) -> np.ndarray:
    """Of rows of score and box, drops each that overlaps, holds or lies within a better one."""
    table = torch.from_numpy(rows)
    table = table[nms(table[:, 1:], table[:, 0], SAME_OBJECT_IOU)]
    boxes, areas = table[:, 1:], box_area(table[:, 1:])
    sides = torch.minimum(boxes[:, None, 2:], boxes[:, 2:]) - torch.maximum(boxes[:, None, :2], boxes[:, :2])
    nested = (sides.clamp(min=0).prod(dim=2) > NESTED_SHARE * torch.minimum(areas[:, None], areas)).numpy()
    kept: list[int] = []
    for index in range(len(table)):
        if not nested[index, kept].any():
            kept.append(index)
    return table.numpy()[kept]
