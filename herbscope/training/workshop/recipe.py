"""How a method is trained."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.optim import Optimizer

from herbscope.training.loop import Plan, Schedule
from herbscope.training.workshop.augment import crop_and_flip
from herbscope.training.workshop.splits import Shares


def adam(weights: Iterable[Tensor], rate: float) -> Optimizer:
    return torch.optim.Adam(weights, rate, fused=True)


def sgd(weights: Iterable[Tensor], rate: float) -> Optimizer:
    return torch.optim.SGD(weights, rate, momentum=0.9, weight_decay=5e-4, foreach=True)


@dataclass(frozen=True)
class Recipe:
    side: int
    shares: Shares
    optimiser: Callable[[Iterable[Tensor], float], Optimizer]
    rate: float
    batch: int
    schedule: Schedule
    epochs: int = 0
    steps: int = 0  # Counts if no epochs are given, because some papers count iterations.
    repeats: int = 1  # How often an epoch shows each example.
    patience: float = math.inf
    most_reviews: int = 100
    augment: Callable[[Generator, np.ndarray, int], np.ndarray] = crop_and_flip  # For a classifier.

    def epoch_steps(self, examples: int) -> int:
        return math.ceil(examples * self.repeats / self.batch)

    def batch_at(self, step: int, examples: int, seed: int) -> list[int]:
        """Each epoch has its own order, and wraps round so that every batch is full."""
        epoch, place = divmod(step - 1, self.epoch_steps(examples))
        order = np.random.default_rng([epoch, seed, 1]).permutation(examples)
        return order.take(range(place * self.batch, (place + 1) * self.batch), mode="wrap").tolist()

    def plan(self, examples: int, seed: int, seconds: float) -> Plan:
        epoch_steps = self.epoch_steps(examples)
        epochs = self.epochs or math.ceil(self.steps / epoch_steps)
        return Plan(
            epochs * epoch_steps,
            lambda network: self.optimiser([one for one in network.parameters() if one.requires_grad], self.rate),
            self.schedule,
            review_steps=math.ceil(epochs / self.most_reviews) * epoch_steps,
            patience=self.patience,
            seconds=seconds,
            mixed_precision=True,
            seed=seed,
        )
