"""What differs between naming, boxing and masking: the input, the loss and the answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from herbscope.training.loop import Step, send
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.methods import Method
from herbscope.training.workshop.metrics import Result

ANSWERED_PIXELS = 32 * 224**2  # In one batch.


class Job(ABC):
    def __init__(self, method: Method, labels: Sequence[str]) -> None:
        self.method, self.labels, self.side = method, labels, method.recipe.side

    def cases(self, examples: Sequence[Example]) -> list[Example]:
        """What the network is asked about, from the examples of one split."""
        return list(examples)

    @abstractmethod
    def prepared(self, example: Example) -> np.ndarray:
        """The network's input, with nothing random."""

    @abstractmethod
    def loss(self, network: nn.Module, cases: Sequence[Example], chosen: Sequence[int], step: Step) -> Tensor:
        """On the chosen training cases, augmented."""

    @abstractmethod
    def answer(self, network: nn.Module, output: Tensor, example: Example) -> Any:  # noqa: ANN401
        """What one case's output means, in the form that `score` takes."""

    @abstractmethod
    def score(self, cases: Sequence[Example], answers: Sequence[Any]) -> Result: ...

    @torch.inference_mode()
    def answers(self, network: nn.Module, cases: Sequence[Example]) -> list[Any]:
        device = next(network.parameters(), torch.empty(0)).device
        answers, batch = [], max(ANSWERED_PIXELS // self.side**2, 1)
        for start in range(0, len(cases), batch):
            some = cases[start : start + batch]
            outputs = network(send(np.stack([self.prepared(case) for case in some]), device)).cpu()
            answers += [self.answer(network, output, case) for output, case in zip(outputs, some, strict=True)]
        return answers

    def measure(self, network: nn.Module, cases: Sequence[Example]) -> Result:
        return self.score(cases, self.answers(network, cases))
