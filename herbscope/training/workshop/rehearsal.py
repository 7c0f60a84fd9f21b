"""Runs each published method once with random weights, which shows that an installation has all its parts."""

from pathlib import Path

import numpy as np

from herbscope.core.methods import PUBLISHED
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.methods import METHODS
from herbscope.training.workshop.trained import job_for
from herbscope.vision.runtime import best_device

LABELS = ["first", "second"]


def rehearse(pixels: np.ndarray) -> None:
    """SSD300 ends in torchvision's NMS, and FCN-DCN has the deformable convolutions."""
    example = Example(Path(), "", pixels, (), leaf=Example(Path(), "", pixels, ()))
    for method in (METHODS[name] for name in PUBLISHED):
        network = method.build(len(LABELS), None).eval().to(best_device())
        job_for(method, LABELS).answers(network, [example])
