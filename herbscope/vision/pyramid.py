"""The small feature pyramid under both the detector and the segmenter."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.ops import Conv2dNormActivation

BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"
STRIDES = (8, 16, 32, 64)
WIDTH = 64
MEAN, STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


class Normalise(nn.Module):
    """Batch × height × width × RGB bytes to what ImageNet backbones expect. Its constants stay on the device."""

    mean: Tensor
    std: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(MEAN)[:, None, None] * 255, persistent=False)
        self.register_buffer("std", torch.tensor(STD)[:, None, None] * 255, persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        return (images.permute(0, 3, 1, 2) - self.mean) / self.std


class Pyramid(nn.Module):
    """One map for each of `STRIDES`, finest first, each informed by the coarser ones and the whole picture."""

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        backbone = timm.create_model(BACKBONE, pretrained=pretrained)
        stages = list(backbone.get_submodule("blocks").children())
        self.normalise = Normalise()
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
        maps = [self.stem(self.normalise(images))]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        fused = [self.context(maps[-1])]
        for level in reversed(range(len(STRIDES))):
            lateral = self.lateral[level](maps[level + 1])
            fused.append(self.blend[level](lateral + F.interpolate(fused[-1], size=lateral.shape[2:])))
        return fused[:0:-1]
