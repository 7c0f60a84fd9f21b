"""The small feature pyramid under both the detector and the segmenter."""

import math

import cv2
import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.ops import Conv2dNormActivation

BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"
STRIDES = (8, 16, 32, 64)
WIDTH = 64
MEAN, STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def input_size(width: int, height: int, area: float) -> tuple[int, int]:
    """Multiples of 32 near this area and shape. Stretching a little, not padding, keeps the frame's edge real."""
    aspect = min(max(width / height, 0.25), 4)
    return max(round(math.sqrt(area * aspect) / 32), 2) * 32, max(round(math.sqrt(area / aspect) / 32), 2) * 32


def resize(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    shrinking = size[0] < pixels.shape[1]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if shrinking else cv2.INTER_LINEAR)


def normalise(images: Tensor) -> Tensor:
    """Batch × height × width × RGB bytes to what ImageNet backbones expect."""
    mean, std = torch.tensor(MEAN, device=images.device), torch.tensor(STD, device=images.device)
    return ((images / 255 - mean) / std).permute(0, 3, 1, 2)


class Pyramid(nn.Module):
    """One map for each of `STRIDES`, finest first, each informed by the coarser ones and the whole picture."""

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        backbone = timm.create_model(BACKBONE, pretrained=pretrained)
        stages = list(backbone.get_submodule("blocks").children())
        self.stem = nn.Sequential(backbone.get_submodule("conv_stem"), backbone.get_submodule("bn1"), stages[0])
        self.stem.requires_grad_(False)  # Edges and colours need no tuning, and they cost the most.
        self.stages = nn.ModuleList([*stages[1:4], Conv2dNormActivation(128, 128, stride=2)])
        self.context = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(128, WIDTH, 1))
        self.lateral = nn.ModuleList(Conv2dNormActivation(width, WIDTH, 1) for width in (64, 96, 128, 128))
        self.blend = nn.ModuleList(Conv2dNormActivation(WIDTH, WIDTH) for _ in STRIDES)

    def train(self, mode: bool = True) -> "Pyramid":
        super().train(mode)
        self.stem.eval()
        return self

    def forward(self, images: Tensor) -> list[Tensor]:
        maps = [self.stem(normalise(images))]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        fused = [self.context(maps[-1])]
        for level in reversed(range(len(STRIDES))):
            lateral = self.lateral[level](maps[level + 1])
            fused.append(self.blend[level](lateral + F.interpolate(fused[-1], size=lateral.shape[2:])))
        return fused[:0:-1]
