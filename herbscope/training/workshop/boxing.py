"""Boxing and naming each herb on a tray, with the loss of the original SSD."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.ops import box_iou

from herbscope.core.geometry import Box
from herbscope.training.loop import Step, send
from herbscope.training.painting import log_uniform, reframe, warp
from herbscope.training.workshop.augment import recoloured
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.job import Job
from herbscope.training.workshop.metrics import Found, Result, score_boxes
from herbscope.vision.published.inputs import stretched
from herbscope.vision.published.ssd300 import NamingSsd

NEGATIVES_A_POSITIVE = 3


def assigned(network: NamingSsd, boxes: Tensor, classes: Tensor) -> Tensor:
    """For each default box, four offsets and a class, which is 0 for the background."""
    targets = torch.zeros(len(network.default_boxes), 5)
    if len(boxes):
        matches = network.ssd.proposal_matcher(box_iou(boxes, network.default_boxes))
        taken = matches >= 0
        targets[taken, :4] = network.ssd.box_coder.encode_single(boxes[matches[taken]], network.default_boxes[taken])
        targets[taken, 4] = classes[matches[taken]].float()
    return targets


def multibox_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    """torchvision's loss for a whole batch at once; its own waits for the GPU several times a photo."""
    outputs, classes = outputs.float(), targets[..., 4].long()
    positive = classes > 0
    placing = F.smooth_l1_loss(outputs[..., :4], targets[..., :4], reduction="none").sum(dim=-1)
    naming = F.cross_entropy(outputs[..., 4:].transpose(1, 2), classes, reduction="none")
    hardness_rank = naming.detach().masked_fill(positive, -torch.inf).argsort(dim=1, descending=True).argsort(dim=1)
    hard = hardness_rank < NEGATIVES_A_POSITIVE * positive.sum(dim=1, keepdim=True)
    return ((placing * positive).sum() + (naming * (positive | hard)).sum()) / positive.sum().clamp(min=1)


class Boxing(Job):
    def prepared(self, example: Example) -> np.ndarray:
        return stretched(example.pixels, self.side)

    def varied(self, rng: Generator, example: Example) -> tuple[np.ndarray, Tensor, Tensor]:
        """Pixels, boxes and classes. A box stays if its middle does."""
        size = self.side, self.side
        matrix = reframe(rng, example.pixels.shape[1::-1], size, log_uniform(rng, 0.7, 1.3))
        corners = np.reshape(example.boxes, (-1, 2, 2)) @ matrix[:, :2].T + matrix[:, 2]
        kept = (np.abs(corners.mean(axis=1) - self.side / 2) < self.side / 2).all(axis=1)
        boxes = np.sort(corners[kept], axis=1).clip(0, self.side).reshape(-1, 4)
        classes = np.array([self.labels.index(name) + 1 for name in example.names], int)[kept]
        pixels = recoloured(rng, warp(example.pixels, matrix, size, cv2.BORDER_REPLICATE))
        return pixels, torch.from_numpy(boxes).float(), torch.from_numpy(classes)

    def loss(self, network: nn.Module, cases: Sequence[Example], chosen: Sequence[int], step: Step) -> Tensor:
        scenes = [self.varied(step.rng, cases[index]) for index in chosen]
        targets = torch.stack([assigned(cast(NamingSsd, network), boxes, classes) for _, boxes, classes in scenes])
        outputs = network(send(np.stack([pixels for pixels, _, _ in scenes]), step.device))
        return multibox_loss(outputs, send(targets, step.device))

    def answer(self, network: nn.Module, output: Tensor, example: Example) -> list[Found]:
        found, (height, width) = cast(NamingSsd, network).detections(output), example.pixels.shape[:2]
        return [
            Found(self.labels[number - 1], score, Box(*box).scaled(width / self.side, height / self.side))
            for number, score, box in zip(
                *(found[part].tolist() for part in ("labels", "scores", "boxes")), strict=True
            )
        ]

    def score(self, cases: Sequence[Example], answers: Sequence[list[Found]]) -> Result:
        return score_boxes(cases, answers, self.labels)
