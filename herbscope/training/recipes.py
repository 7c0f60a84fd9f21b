"""How the detector and the vial networks are trained."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from herbscope.training import bottom_scenes, tray_scenes, vial_scenes
from herbscope.training.loop import BatchLoss, Plan, Step, fit
from herbscope.training.materials import Materials
from herbscope.training.painting import pick
from herbscope.training.schedules import warm_cosine
from herbscope.training.ssd_loss import ssd_loss
from herbscope.vision.networks import ContentsNet, Ssd, VialNet
from herbscope.vision.segmenter import Segmenter

BATCH = 12
RATE, FINISHING_RATE = 2e-3, 6e-4
FINE_SHARE = 0.27
TRAY_SIZES = [(320, 256), (320, 256), (256, 320), (288, 288), (384, 224), (256, 256)]
VIAL_SIZES = [(192, 192), (192, 192), (224, 160), (160, 224), (256, 192)]


def _batch(images: list[np.ndarray], device: torch.device) -> Tensor:
    return torch.from_numpy(np.stack(images)).to(device)


def station_plan(steps: int, rate: float = RATE) -> Plan:
    """The pretrained stages learn more slowly than the new layers."""

    def optimiser(network: nn.Module) -> torch.optim.Optimizer:
        named = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
        groups = [
            {"params": [weight for name, weight in named if (".stages." in name) == pretrained], "lr": rate * share}
            for pretrained, share in ((True, 0.3), (False, 1))
        ]
        return torch.optim.AdamW(groups, weight_decay=0.02, fused=True)

    return Plan(steps, optimiser, warm_cosine, averaged=True)


def finishing_steps(steps: int) -> int:
    return steps // 5


def train_detector(materials: Materials, steps: int, checkpoint: Path) -> nn.Module:
    """The published tray boxes run from tight to several times the pile, so a last stage trains on even ones."""

    def stage(source: Materials, mix: Mapping[str, float]) -> BatchLoss:
        def batch_loss(network: nn.Module, step: Step) -> Tensor:
            size = pick(step.rng, TRAY_SIZES)
            scenes = [tray_scenes.any_scene(step.rng, source, size, mix=mix) for _ in range(BATCH)]
            return ssd_loss(network(_batch([scene.pixels for scene in scenes], step.device)), scenes)

        return batch_loss

    torch.manual_seed(0)
    network, _ = fit(Ssd(pretrained=True), stage(materials, tray_scenes.USUAL_MIX), station_plan(steps), checkpoint)
    finishing = stage(replace(materials, trays=materials.even_trays), tray_scenes.FINISHING_MIX)
    plan = station_plan(finishing_steps(steps), FINISHING_RATE)
    return fit(network, finishing, plan, checkpoint.with_suffix(".finishing.safetensors"))[0]


def train_segmenter(data: Path, materials: Materials, steps: int, checkpoint: Path) -> nn.Module:
    real = vial_scenes.real_vials(data)

    def batch_loss(network: nn.Module, step: Step) -> Tensor:
        size = pick(step.rng, VIAL_SIZES)
        scenes = [vial_scenes.any_scene(step.rng, materials, real, size) for _ in range(BATCH)]
        return vial_scenes.vial_loss(network(_batch([scene.pixels for scene in scenes], step.device)), scenes)

    torch.manual_seed(0)
    return fit(VialNet(pretrained=True), batch_loss, station_plan(steps), checkpoint)[0]


def train_contents(data: Path, segmenter: Segmenter, steps: int, checkpoint: Path) -> nn.Module:
    """Grain tells powder from glare most easily, so powder without any comes in a second stage."""
    stock = bottom_scenes.Stock.gather(data, segmenter)

    def stage(fine_share: float) -> BatchLoss:
        def batch_loss(network: nn.Module, step: Step) -> Tensor:
            bottoms = [bottom_scenes.any_bottom(step.rng, stock, fine_share) for _ in range(BATCH)]
            return bottom_scenes.bottom_loss(network(_batch([one.pixels for one in bottoms], step.device)), bottoms)

        return batch_loss

    torch.manual_seed(0)
    start = ContentsNet()
    start.pyramid.load_state_dict(segmenter.network.module().get_submodule("pyramid").state_dict())
    network, _ = fit(start, stage(0), station_plan(steps), checkpoint)
    plan = replace(station_plan(steps // 2), seed=1)
    return fit(network, stage(FINE_SHARE), plan, checkpoint.with_suffix(".fine.safetensors"))[0]
