"""Teaches the quick embedder to give the full one's shapes and grains."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from herbscope.core.threads import spread
from herbscope.imaging.loader import load_photo
from herbscope.imaging.subject import isolate
from herbscope.training.loop import Plan, Step, fit
from herbscope.training.pile_views import pile_views
from herbscope.training.schedules import warm_cosine
from herbscope.vision.embedder import Embedder, nearness
from herbscope.vision.layouts import LAST, MIDDLE, PATCH, QUICK_SHAPE_ROWS, SIDE
from herbscope.vision.networks import QuickNet, as_tensors
from herbscope.vision.published.imagenet import MOBILENET
from herbscope.vision.runtime import best_device

BATCH, RATE, STOCK_SIDE = 256, 3e-3, 288
CELLS, QUICK_CELLS = SIDE // PATCH, SIDE // 16
GRAIN_WEIGHT, KINSHIP_WEIGHT = 0.5, 20


def _stocked(path: Path) -> np.ndarray:
    photo = load_photo(path)
    return isolate(photo, photo.frame, STOCK_SIDE).pixels


def distil(embedder: Embedder, photos: list[Path], steps: int, seconds: float, checkpoint: Path) -> nn.Module:
    device = best_device()
    stock = torch.from_numpy(np.stack(spread(_stocked, photos))).to(device)
    teacher = embedder.network.module().to(device)
    arrays = {name: tensor.to(device) for name, tensor in as_tensors(embedder.arrays).items()}
    blur = F.normalize(torch.tensor(nearness(QUICK_CELLS), device=device), p=1)

    def projected(name: str, features: Tensor) -> Tensor:
        return (features - arrays[f"{name}.centre"]) @ arrays[f"{name}.matrix"]

    def wanted(tokens: Tensor) -> tuple[Tensor, Tensor]:
        last, grid = tokens[:, LAST], projected("grain", tokens[:, MIDDLE, 1:]).mT.unflatten(2, (CELLS, CELLS))
        shapes = projected("shape", torch.cat([last[:, 0], last[:, 1:].mean(dim=1)], dim=1))
        return shapes, F.interpolate(grid, QUICK_CELLS, mode="bilinear").flatten(2).mT

    def batch_loss(network: nn.Module, step: Step) -> Tensor:
        with torch.autocast(device, enabled=False):
            views = pile_views(stock, BATCH)
        with torch.no_grad(), torch.autocast(device, torch.float16, enabled=device == "cuda"):
            tokens = teacher(views)
        rows = network(views).float()
        with torch.autocast(device, enabled=False):
            shapes, grains = wanted(tokens.float())
            said = F.normalize(rows[:, :QUICK_SHAPE_ROWS].flatten(1))
            shapes = F.normalize(shapes[:, -said.shape[1] :])  # The directions in which piles differ most.
            grain_fit = F.cosine_similarity(blur @ rows[:, QUICK_SHAPE_ROWS:], blur @ grains, dim=2).mean()
            # A student blurs what it cannot tell, which would make all piles seem more alike than they are.
            kinship = F.mse_loss(said @ said.T, shapes @ shapes.T)
            return 1 - (said * shapes).sum(dim=1).mean() + GRAIN_WEIGHT * (1 - grain_fit) + KINSHIP_WEIGHT * kinship

    def optimiser(network: nn.Module) -> torch.optim.Optimizer:
        return torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.03, fused=True)

    torch.manual_seed(0)
    student = QuickNet()
    student.load_state_dict(as_tensors(MOBILENET.arrays(lambda done, total: None)), strict=False)
    plan = Plan(steps, optimiser, warm_cosine, review_steps=250, seconds=seconds, averaged=True, mixed_precision=True)
    return fit(student, batch_loss, plan, checkpoint)[0]
