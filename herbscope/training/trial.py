"""What every measurement is given."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from herbscope.vision.inspector import Inspector


@dataclass
class Trial:
    data: Path
    work: Path
    models: Path
    split: str

    @cached_property
    def inspector(self) -> Inspector:
        return Inspector(self.models)

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(list(self.split.encode()))  # Training uses single numbers as seeds.
