"""Giving each pixel a class."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional as F

from herbscope.training.loop import Step, send
from herbscope.training.painting import log_uniform, reframe, warp
from herbscope.training.workshop.augment import relit
from herbscope.training.workshop.example import IGNORED, Example
from herbscope.training.workshop.job import Job
from herbscope.training.workshop.metrics import Result, score_masks
from herbscope.vision.published.inputs import denoised_grey


class Masking(Job):
    def prepared(self, example: Example) -> np.ndarray:
        return denoised_grey(example.pixels, self.side)

    def varied(self, rng: Generator, example: Example) -> tuple[np.ndarray, np.ndarray]:
        size = self.side, self.side
        matrix = reframe(rng, size, size, log_uniform(rng, 0.75, 1.33))
        mask = cv2.resize(example.numbered_mask(self.labels), size, interpolation=cv2.INTER_NEAREST_EXACT)
        return (
            relit(rng, warp(self.prepared(example), matrix, size, cv2.BORDER_REPLICATE)),
            warp(mask, matrix, size, cv2.BORDER_REPLICATE, cv2.INTER_NEAREST),
        )

    def loss(self, network: nn.Module, cases: Sequence[Example], chosen: Sequence[int], step: Step) -> Tensor:
        scenes = [self.varied(step.rng, cases[index]) for index in chosen]
        images, masks = (send(np.stack(part), step.device) for part in zip(*scenes, strict=True))
        return F.cross_entropy(network(images), masks.long(), ignore_index=IGNORED, reduction="none").mean()

    def answer(self, network: nn.Module, output: Tensor, example: Example) -> np.ndarray:
        logits = F.interpolate(output[None], size=example.pixels.shape[:2], mode="bilinear")[0]
        return logits.max(dim=0).indices.byte().numpy()

    def score(self, cases: Sequence[Example], answers: Sequence[np.ndarray]) -> Result:
        return score_masks(cases, answers, self.labels)
