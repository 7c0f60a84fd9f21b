"""How the detector and the segmenter are trained."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from herbscope.training import tray_scenes, vial_scenes
from herbscope.training.loop import BatchLoss, fit
from herbscope.training.materials import Materials
from herbscope.training.painting import pick
from herbscope.training.ssd_loss import ssd_loss
from herbscope.vision.networks import Ssd, VialNet

BATCH = 12
FINISHING_RATE = 6e-4
TRAY_SIZES = [(320, 256), (320, 256), (256, 320), (288, 288), (384, 224), (256, 256)]
VIAL_SIZES = [(192, 192), (192, 192), (224, 160), (160, 224), (256, 192)]


def _batch(images: list[np.ndarray], device: torch.device) -> Tensor:
    return torch.from_numpy(np.stack(images)).to(device)


def finishing_steps(steps: int) -> int:
    return steps // 5


def train_detector(materials: Materials, steps: int, checkpoint: Path) -> nn.Module:
    """The published tray boxes run from tight to several times the pile, so a last stage trains on even ones."""

    def stage(source: Materials, mix: Mapping[str, float]) -> BatchLoss:
        def batch_loss(network: nn.Module, rng: Generator, device: torch.device) -> Tensor:
            size = pick(rng, TRAY_SIZES)
            scenes = [tray_scenes.any_scene(rng, source, size, mix=mix) for _ in range(BATCH)]
            return ssd_loss(network(_batch([scene.pixels for scene in scenes], device)), scenes)

        return batch_loss

    torch.manual_seed(0)
    network = fit(Ssd(pretrained=True), stage(materials, tray_scenes.USUAL_MIX), steps, checkpoint)
    finishing = stage(replace(materials, trays=materials.even_trays), tray_scenes.FINISHING_MIX)
    return fit(network, finishing, finishing_steps(steps), checkpoint.with_suffix(".finishing.pt"), FINISHING_RATE)


def train_segmenter(data: Path, materials: Materials, steps: int, checkpoint: Path) -> nn.Module:
    real = vial_scenes.real_vials(data)

    def batch_loss(network: nn.Module, rng: Generator, device: torch.device) -> Tensor:
        size = pick(rng, VIAL_SIZES)
        scenes = [vial_scenes.any_scene(rng, materials, real, size) for _ in range(BATCH)]
        return vial_scenes.vial_loss(network(_batch([scene.pixels for scene in scenes], device)), scenes)

    torch.manual_seed(0)
    return fit(VialNet(pretrained=True), batch_loss, steps, checkpoint)
