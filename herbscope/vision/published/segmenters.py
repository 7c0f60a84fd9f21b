"""FCN on ResNet-50 with DCNv2 (Wang and Chen, 2022), and the library segmenters that the paper compares it with."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision import models
from torchvision.ops import Conv2dNormActivation, deform_conv2d

from herbscope.vision.published.imagenet import Normalise, Weights, started

DECODER_WIDTH = 512


class Deformable(nn.Module):
    """DCNv2: each tap of a 3 × 3 convolution learns an offset and a weight. It starts as the plain convolution."""

    def __init__(self, plain: nn.Conv2d) -> None:
        super().__init__()
        self.weight = plain.weight
        self._layout: dict = {"stride": plain.stride, "padding": plain.padding, "dilation": plain.dilation}
        self.steering = nn.Conv2d(plain.in_channels, 3 * 9, 3, **self._layout)
        for tensor in self.steering.parameters():
            nn.init.zeros_(tensor)

    def forward(self, maps: Tensor) -> Tensor:
        offsets, strengths = self.steering(maps).float().split([2 * 9, 9], dim=1)
        with torch.autocast("cuda", enabled=False):  # Half precision cannot hold a position on the map.
            moved = deform_conv2d(maps.float(), offsets, self.weight, mask=2 * strengths.sigmoid(), **self._layout)
        return moved.to(maps.dtype, memory_format=torch.channels_last)


class FcnDcn(nn.Module):
    """Gives batch × (background, each class) × height × width logits."""

    def __init__(self, classes: int, weights: Weights) -> None:
        super().__init__()
        resnet = models.resnet50(replace_stride_with_dilation=[False, True, True])
        width, resnet.fc = resnet.fc.in_features, nn.Identity()
        started(resnet, weights)
        for block in (*resnet.layer2, *resnet.layer3, *resnet.layer4):
            block.conv2 = Deformable(block.conv2)
        self.normalise = Normalise()
        self.encoder = nn.Sequential(*list(resnet.children())[:-2])
        self.decoder = nn.Sequential(
            Conv2dNormActivation(width, DECODER_WIDTH), Conv2dNormActivation(DECODER_WIDTH, DECODER_WIDTH)
        )
        self.fuse = Conv2dNormActivation(width + DECODER_WIDTH, DECODER_WIDTH)
        self.head = nn.Sequential(nn.Dropout2d(0.1), nn.Conv2d(DECODER_WIDTH, classes + 1, 1))

    def forward(self, images: Tensor) -> Tensor:
        deepest = self.encoder(self.normalise(images))
        logits = self.head(self.fuse(torch.cat([deepest, self.decoder(deepest)], dim=1)))
        return F.interpolate(logits.float(), size=images.shape[1:3], mode="bilinear")


class PlainFcn(nn.Module):
    def __init__(self, classes: int, weights: Weights) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.network = models.segmentation.fcn_resnet50(weights_backbone=None, num_classes=classes + 1)
        started(self.network.backbone, weights)

    def forward(self, images: Tensor) -> Tensor:
        return self.network(self.normalise(images))["out"]


class LibrarySegmenter(nn.Module):
    """One of segmentation-models-pytorch on ResNet-50. These need sides that are multiples of 32."""

    def __init__(self, classes: int, weights: Weights, name: str) -> None:
        import segmentation_models_pytorch  # Slow to import, and only these baselines need it.

        super().__init__()
        self.normalise = Normalise()
        whole_encoder = {"encoder_depth": 5} if name == "pspnet" else {}  # The library's PSPNet stops at stage 3.
        self.network = segmentation_models_pytorch.create_model(name, "resnet50", None, 3, classes + 1, **whole_encoder)
        if whole_encoder:
            self.network.encoder.make_dilated(8)
        started(self.network.encoder, weights)

    def forward(self, images: Tensor) -> Tensor:
        height, width = images.shape[1:3]
        padded = F.pad(self.normalise(images), (0, -width % 32, 0, -height % 32))
        return self.network(padded)[..., :height, :width]
