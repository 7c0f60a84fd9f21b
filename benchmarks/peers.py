"""Times HerbScope and the papers' stock networks in turn on the CPU: python -m benchmarks.peers TRAY_PHOTO VIAL_PHOTO

The peers have random weights, which take the same time. The SSD's score threshold keeps its post-processing short.
"""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import nn
from torchvision import models

from herbscope.core.findings import Task
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.training.teaching import Pile, library_of
from herbscope.vision.inspector import Inspector
from herbscope.vision.pyramid import resize
from herbscope.vision.runtime import CPU
from herbscope.vision.taught import Rule

ROUNDS = 5


def peer(network: nn.Module, photo: Photo, side: int) -> Callable[[], object]:
    network.eval()
    return lambda: network(
        torch.from_numpy(resize(photo.pixels, (side, side))).permute(2, 0, 1)[None].contiguous() / 255
    )


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    with torch.inference_mode():
        work()
    return (time.perf_counter() - start) * 1000


def main(tray: Photo, vial: Photo) -> None:
    inspector = Inspector(MODELS)
    inspector.runtime.device = CPU
    ssd = peer(models.detection.ssd300_vgg16(weights_backbone=None, score_thresh=0.99), tray, 300)
    fcn = peer(models.segmentation.fcn_resnet50(weights_backbone=None), vial, 500)
    piles = [Pile(str(box), "", inspector.look(tray, box)) for box in inspector.piles_by_size(tray)]
    taught = library_of(Rule.of(inspector.starter.card), piles)
    races: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
        "Tray to boxes, against SSD300-VGG16": (lambda: inspector.detector.find(tray, Task.PILES), ssd),
        "Tray to names, against SSD300-VGG16": (lambda: inspector.inspect(tray, Task.PILES, taught=taught), ssd),
        "Vial mask, against FCN-ResNet50": (lambda: inspector.inspect(vial, Task.VIALS), fcn),
    }
    for name, runners in races.items():
        rounds = [[milliseconds(runner) for runner in runners] for _ in range(ROUNDS + 1)][1:]  # The first warms up.
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        print(f"{name}: {ours:.0f} ms against {theirs:.0f} ms, {theirs / ours:.1f}× as fast")


if __name__ == "__main__":
    main(*(load_photo(Path(name)) for name in sys.argv[1:3]))
