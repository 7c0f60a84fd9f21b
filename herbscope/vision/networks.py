"""The station's own networks in torch. All take batch × height × width × RGB bytes."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.ops import Conv2dNormActivation

from herbscope.vision.dino import Dino
from herbscope.vision.layouts import GLANCE, QUICK_SHAPE_ROWS
from herbscope.vision.look import GRAIN_SIZE
from herbscope.vision.network import Architecture
from herbscope.vision.pyramid import STRIDES, WIDTH, Normalise, Pyramid

QUICK_BACKBONE = "mobilenetv3_large_100"
DEFAULT_BOX_STRIDES = 4
FINE = 16


def default_boxes(height: int, width: int, device: torch.device | None = None) -> list[Tensor]:
    """For each map, one square box a cell, as x1, y1, x2, y2."""
    levels = []
    for stride in STRIDES:
        rows, columns = (height + stride - 1) // stride, (width + stride - 1) // stride
        down, across = (torch.arange(count, device=device) + 0.5 for count in (rows, columns))
        y, x = torch.meshgrid(down * height / rows, across * width / columns, indexing="ij")
        centres = torch.stack([x, y], dim=-1).reshape(-1, 2)
        half = stride * DEFAULT_BOX_STRIDES / 2
        levels.append(torch.cat([centres - half, centres + half], dim=1))
    return levels


class Ssd(nn.Module):
    """A single-shot detector. Piles and pieces have separate outputs, because a lone piece is both."""

    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        self.pyramid = Pyramid(pretrained)
        self.heads = nn.ModuleList(self._head() for _ in STRIDES)

    @staticmethod
    def _head() -> nn.Module:
        output = nn.Conv2d(WIDTH, 2 * 5, 1)
        nn.init.normal_(output.weight, std=0.01)
        output.bias = nn.Parameter(torch.tensor([-4.0, 0, 0, 0, 0] * 2))  # Most default boxes hold nothing.
        return nn.Sequential(Conv2dNormActivation(WIDTH, WIDTH), output)

    def forward(self, images: Tensor) -> Tensor:
        """Batch × (pile, piece) × default box × (score logit, x1, y1, x2, y2)."""
        maps = self.pyramid(images)
        raw = torch.cat([head(level).flatten(2) for head, level in zip(self.heads, maps, strict=True)], dim=2)
        raw = raw.unflatten(1, (2, 5)).transpose(2, 3)
        defaults = torch.cat(default_boxes(images.shape[1], images.shape[2], raw.device))
        centres, halves = (defaults[:, :2] + defaults[:, 2:]) / 2, (defaults[:, 2:] - defaults[:, :2]) / 2
        reach = raw[..., 1:].clamp(max=4).exp()
        return torch.cat([raw[..., :1], centres - reach[..., :2] * halves, centres + reach[..., 2:] * halves], dim=-1)


class VialNet(nn.Module):
    def __init__(self, pretrained: bool = False) -> None:
        super().__init__()
        self.pyramid = Pyramid(pretrained)
        self.head = nn.Sequential(Conv2dNormActivation(WIDTH, WIDTH), nn.Conv2d(WIDTH, 2 * 4, 1), nn.PixelShuffle(2))

    def forward(self, images: Tensor) -> Tensor:
        """Batch × (glass, contents) × height × width logits."""
        return F.interpolate(self.head(self.pyramid(images)[0]), size=images.shape[1:3], mode="bilinear")


class ContentsNet(nn.Module):
    """Looks at one rectified bottom. A branch at half resolution keeps the single grains that the pyramid loses."""

    def __init__(self) -> None:
        super().__init__()
        self.pyramid = Pyramid(pretrained=False)
        self.fine = nn.Sequential(Conv2dNormActivation(3, FINE, 4, 2, 1), Conv2dNormActivation(FINE, FINE))
        self.coarse = Conv2dNormActivation(WIDTH, FINE)
        self.head = nn.Sequential(
            Conv2dNormActivation(2 * FINE, FINE), nn.Conv2d(FINE, 4, 3, padding=1), nn.PixelShuffle(2)
        )
        self.judge = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(WIDTH, 1, 1))

    def forward(self, images: Tensor) -> Tensor:
        """Batch × (glass, contents) × height × width logits. The first is one number: whether it is a vial at all."""
        maps, fine = self.pyramid(images), self.fine(self.pyramid.normalise(images))
        coarse = F.interpolate(self.coarse(maps[0]), size=fine.shape[2:], mode="bilinear")
        contents = self.head(torch.cat([fine, coarse], dim=1))
        return torch.cat([self.judge(maps[1]).expand_as(contents), contents], dim=1)


class QuickNet(nn.Module):
    """A frozen ImageNet network with a twentieth of DINOv2's work, and projections to a shape and grains."""

    def __init__(self) -> None:
        super().__init__()
        backbone = timm.create_model(QUICK_BACKBONE)
        self.normalise = Normalise()
        self.conv_stem, self.bn1, self.blocks = map(backbone.get_submodule, ("conv_stem", "bn1", "blocks"))
        self.shape, self.grain = nn.Linear(960, QUICK_SHAPE_ROWS * GRAIN_SIZE), nn.Linear(112 + 160, GRAIN_SIZE)

    def features(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """Of each whole view, and of each place on a grid."""
        maps = [self.bn1(self.conv_stem(self.normalise(images)))]
        for stage in self.blocks.children():
            maps.append(stage(maps[-1]))
        grid = torch.cat([maps[-3], F.interpolate(maps[-2], scale_factor=2, mode="bilinear")], dim=1)
        return maps[-1].mean(dim=(2, 3)), grid.flatten(2).transpose(1, 2)

    def forward(self, images: Tensor) -> Tensor:
        whole, grid = self.features(images)
        return torch.cat([self.shape(whole).unflatten(1, (QUICK_SHAPE_ROWS, GRAIN_SIZE)), self.grain(grid)], dim=1)


BUILDERS: dict[Architecture, Callable[[], nn.Module]] = {
    Architecture.SSD: Ssd,
    Architecture.VIAL: VialNet,
    Architecture.CONTENTS: ContentsNet,
    Architecture.DINO: Dino,
    Architecture.DINO_GLANCE: partial(Dino, GLANCE),
    Architecture.QUICK: QuickNet,
}


def as_tensors(arrays: Mapping[str, np.ndarray]) -> dict[str, Tensor]:
    return {name: torch.tensor(array) for name, array in arrays.items()}


def loaded(module: nn.Module, arrays: Mapping[str, np.ndarray]) -> nn.Module:
    module.load_state_dict(as_tensors(arrays), assign=True)
    return module.float().eval()
