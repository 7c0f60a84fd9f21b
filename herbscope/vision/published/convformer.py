"""ConvFormer (Ye et al., 2023): a stem, three two-branch blocks and a PoolFormer stage, on HSI colours."""

import math
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.ops import Conv2dNormActivation

WIDTHS = (64, 128, 256, 512)
LARGE_KERNEL = 7


def hsi(images: Tensor) -> Tensor:
    """RGB bytes to hue, saturation and intensity, each from 0 to 1."""
    colours = images / 255
    red, green, blue = colours.unbind(-1)
    intensity = colours.mean(dim=-1)
    saturation = (intensity - colours.amin(dim=-1)) / intensity.clamp(min=1e-6)
    # The same angle as the textbook's arccosine, but defined for greys too.
    hue = torch.atan2(math.sqrt(3) * (green - blue), 2 * red - green - blue) / math.tau % 1
    return torch.stack([hue, saturation, intensity], dim=-1)


class TwoBranchBlock(nn.Module):
    """The paper's TCB: squeeze-and-excitation with depthwise convolutions, added to a large kernel."""

    def __init__(self, before: int, width: int) -> None:
        super().__init__()
        self.reduce = Conv2dNormActivation(before, width, stride=2)
        self.gate = nn.Sequential(
            nn.AdaptiveAvgPool2d(3),
            nn.Conv2d(width, width, 3, padding=1, groups=width),
            nn.ReLU(),
            nn.Conv2d(width, width, 3, groups=width),
            nn.Sigmoid(),
        )
        self.spatial = nn.Sequential(
            Conv2dNormActivation(width, width, LARGE_KERNEL, groups=width),
            Conv2dNormActivation(width, width, 1, activation_layer=None),
        )

    def forward(self, maps: Tensor) -> Tensor:
        maps = self.reduce(maps)
        return F.relu(maps * self.gate(maps) + self.spatial(maps))


class PoolFormer(nn.Module):
    """A transformer block whose attention is replaced by pooling across channels."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.pool = nn.AvgPool1d(3, stride=1, padding=1, count_include_pad=False)
        self.mlp = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        normed = self.norm(tokens)
        tokens = tokens + self.pool(normed) - normed
        return tokens + self.mlp(tokens)


class ConvFormer(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()
        self.stem = Conv2dNormActivation(3, WIDTHS[0], stride=2)
        self.blocks = nn.Sequential(*(TwoBranchBlock(*widths) for widths in pairwise(WIDTHS)))
        self.shortcut = nn.Sequential(
            nn.AvgPool2d(2 ** len(self.blocks), ceil_mode=True),
            Conv2dNormActivation(WIDTHS[0], WIDTHS[-1], 1, activation_layer=None),
        )
        self.poolformer = nn.Sequential(PoolFormer(WIDTHS[-1]), nn.LayerNorm(WIDTHS[-1]))
        self.head = nn.Linear(WIDTHS[-1], classes)

    def forward(self, images: Tensor) -> Tensor:
        stem = self.stem(hsi(images).permute(0, 3, 1, 2) * 2 - 1)
        tokens = (self.blocks(stem) + self.shortcut(stem)).flatten(2).transpose(1, 2)
        return self.head(self.poolformer(tokens).mean(dim=1))
