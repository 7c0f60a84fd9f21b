"""Makes endless views of piles from a stock of herb photos, a batch at a time and on the training device."""

import math

import torch
from torch import Tensor
from torch.nn import functional as F

from herbscope.vision.layouts import SIDE

ON_PAPER, MIXED, BLURRED = 0.3, 0.25, 0.25


def _between(low: float, high: float, like: Tensor, channels: int = 1) -> Tensor:
    return torch.empty(len(like), channels, 1, 1, device=like.device).uniform_(low, high)


def _noise(like: Tensor, cells: int) -> Tensor:
    return F.interpolate(torch.randn(len(like), 1, cells, cells, device=like.device), SIDE, mode="bicubic")


def _framed(photos: Tensor, least: float, most: float) -> Tensor:
    """Turned, and from near or far. Beyond its edge a photo repeats, so that its pieces can be small and many."""
    turn, reach = _between(0, 2 * math.pi, photos), _between(math.log(least), math.log(most), photos).exp()
    cos, sin, flip = turn.cos() * reach, turn.sin() * reach, _between(-1, 1, photos).sign()
    rows = [cos * flip, -sin, _between(-0.2, 0.2, photos), sin * flip, cos, _between(-0.2, 0.2, photos)]
    grid = F.affine_grid(torch.cat(rows, dim=1).reshape(-1, 2, 3), [len(photos), 3, SIDE, SIDE], align_corners=False)
    return F.grid_sample(photos, grid, padding_mode="reflection", align_corners=False)


def _on_paper(piles: Tensor) -> Tensor:
    """With a ragged edge, gaps and a shadow."""
    line = torch.linspace(-1, 1, SIDE, device=piles.device)
    radius = torch.hypot(line * _between(1, 1.3, piles), line[:, None] * _between(1, 1.3, piles))
    gaps = _noise(piles, 5) * 0.12 + _noise(piles, 11) * _between(0, 0.3, piles)
    cover = ((_between(0.7, 1.05, piles) - radius + gaps) * 50).clamp(0, 1)
    shadow = F.avg_pool2d(cover, 9, 1, 4).roll((3, 2), (2, 3)) * _between(0, 0.5, piles)
    paper = _between(0.76, 0.97, piles) * (1 + _noise(piles, 3) * 0.015) * (1 - shadow)
    return torch.lerp(paper.expand_as(piles), piles, cover)


def _relit(views: Tensor) -> Tensor:
    grey = views.mean(dim=1, keepdim=True)
    views = torch.lerp(grey, views, _between(0.6, 1.3, views)) * _between(0.92, 1.08, views, 3)
    return (views * _between(0.75, 1.15, views)).clamp(1e-3, 1) ** _between(0.75, 1.4, views)


def pile_views(stock: Tensor, count: int) -> Tensor:
    """Both are photo × height × width × RGB bytes."""
    photos = stock[torch.randint(len(stock), (count,), device=stock.device)].permute(0, 3, 1, 2) / 255
    middles = photos[..., (edge := photos.shape[2] // 6) : -edge, edge:-edge]
    whole, heaps = _relit(_framed(photos, 0.55, 1.35)), _relit(_framed(middles, 0.7, 3))
    guests = (_noise(heaps, 3) * 20).clamp(0, 1) * (_between(0, 1, heaps) < MIXED)
    heaps = torch.lerp(heaps, heaps.roll(1, 0), guests)
    chance = _between(0, 1, heaps)
    views = torch.where(chance < ON_PAPER, _on_paper(heaps), torch.where(chance < ON_PAPER + 0.1, heaps, whole))
    soft = F.interpolate(F.avg_pool2d(views, 2), SIDE, mode="bicubic")
    views = torch.where(_between(0, 1, views) < BLURRED, soft, views)
    views += torch.randn_like(views) * _between(0, 0.015, views)
    return (views.clamp(0, 1) * 255).to(torch.uint8).permute(0, 2, 3, 1)
