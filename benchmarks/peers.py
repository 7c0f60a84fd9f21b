"""The papers' stock networks, with random weights, which take the same time.

As a script it is the plain loop that a user would write: python -m benchmarks.peers PHOTO...
"""

import sys
from collections.abc import Callable, Sequence

import numpy as np
import torch
from PIL import Image
from torch import nn
from torchvision import models
from torchvision.transforms.v2 import functional as F

Peer = Callable[[Sequence[np.ndarray]], object]


def _running(network: nn.Module, side: int, device: str) -> Peer:
    network.eval().to(device)

    @torch.inference_mode()
    def run(photos: Sequence[np.ndarray]) -> object:
        small = [F.resize(torch.tensor(one, device=device).permute(2, 0, 1), [side, side]) for one in photos]
        answer = network(torch.stack(small).contiguous() / 255)
        return [one["boxes"].cpu() for one in answer] if isinstance(answer, list) else answer

    return run


def ssd300(device: str = "cpu") -> Peer:
    """Its score threshold keeps its post-processing short, as trained weights would."""
    network = models.detection.ssd300_vgg16(weights_backbone=None, num_classes=16, score_thresh=0.99)
    return _running(network, 300, device)


def densenet201() -> Peer:
    return _running(models.densenet201(), 224, "cpu")


def fcn_resnet50() -> Peer:
    return _running(models.segmentation.fcn_resnet50(weights_backbone=None, num_classes=2), 500, "cpu")


if __name__ == "__main__":
    detect = ssd300()
    for name in sys.argv[1:]:
        detect([np.asarray(Image.open(name).convert("RGB"))])
