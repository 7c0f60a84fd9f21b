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

MOST_BOXES = 300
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

    def find(self, photo: Photo, task: Task, least_score: float | None = None) -> list[Detection]:
        """Best first. `least_score` replaces the card's threshold, for precision-recall curves."""
        rows = np.concatenate([self._scan(photo, task, area) for area in self.card.preprocessing["areas"][task]])
        rows = rows[rows[:, 0] >= (self.card.thresholds[task] if least_score is None else least_score)]
        return [Detection(Box(*row[1:]), row[0]) for row in suppress(rows)[:MOST_BOXES].tolist()]

    def _scan(self, photo: Photo, task: Task, area: int) -> np.ndarray:
        size = input_size(photo.width, photo.height, area)
        output = self._runtime.run(self._network, resize(photo.pixels, size)[None])[0]
        rows = output[PILE if task is Task.PILES else PIECE]
        boxes = (rows[:, 1:] / (size * 2)).clip(0, 1) * ((photo.width, photo.height) * 2)
        return np.column_stack([1 / (1 + np.exp(-rows[:, 0].astype(float))), boxes])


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
