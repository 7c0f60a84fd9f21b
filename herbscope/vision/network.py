"""One of the station's own networks, before a device has loaded it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from herbscope.core.locations import RESOURCES

if TYPE_CHECKING:
    from torch import nn


class Architecture(StrEnum):
    SSD = "ssd"
    VIAL = "vial"
    CONTENTS = "contents"
    DINO = "dino"
    DINO_GLANCE = "dino-glance"
    QUICK = "quick"

    @property
    def graph(self) -> Path:
        """ONNX without the weights, which `python -m tools.graphs` writes from the torch module."""
        return RESOURCES / "graphs" / f"{self}.onnx"


@dataclass(frozen=True, eq=False)
class Network:
    architecture: Architecture
    weights: Callable[[], Mapping[str, np.ndarray]]  # Read when needed, so that a large model is in memory once.

    def module(self) -> "nn.Module":
        """For a GPU or for training. Importing torch takes seconds, so the CPU does without."""
        from herbscope.vision.networks import BUILDERS, loaded

        return loaded(BUILDERS[self.architecture](), self.weights())
