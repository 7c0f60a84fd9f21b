"""FCN on ResNet-50 with DCNv2 (Wang and Chen, 2022), and the library segmenters that the paper compares it with."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision import models
from torchvision.ops import Conv2dNormActivation

from herbscope.vision.published.imagenet import Weights, started
from herbscope.vision.pyramid import Normalise

DECODER_WIDTH = 512


class Deformable(nn.Module):
    """DCNv2: each tap of a 3 × 3 convolution learns an offset and a weight. It starts as the plain convolution.

    torchvision's `deform_conv2d` gives the same numbers, but trains several times slower on a CPU.
    """

    taps: Tensor

    def __init__(self, plain: nn.Conv2d) -> None:
        super().__init__()
        self.weight, self._stride, reach = plain.weight, plain.stride[0], plain.dilation[0]
        self.steering = nn.Conv2d(plain.in_channels, 3 * 9, 3, self._stride, reach, reach)
        for tensor in self.steering.parameters():
            nn.init.zeros_(tensor)
        self.register_buffer("taps", torch.cartesian_prod(*[torch.tensor([-1.0, 0, 1]) * reach] * 2), persistent=False)

    def forward(self, maps: Tensor) -> Tensor:
        # Half precision cannot hold a position on the map.
        offsets, strengths = self.steering(maps).float().split([2 * 9, 9], dim=1)
        down, across = (offsets.unflatten(1, (9, 2)) + self.taps[..., None, None]).unbind(2)
        rows, columns = (torch.arange(length, device=maps.device) * self._stride + 0.5 for length in down.shape[2:])
        places = torch.stack([(columns + across) / maps.shape[3], (rows[:, None] + down) / maps.shape[2]], dim=-1)
        read = F.grid_sample(maps.float(), places.flatten(1, 2) * 2 - 1, align_corners=False).unflatten(2, (9, -1))
        weighed = read.to(maps.dtype) * (2 * strengths.sigmoid()).to(maps.dtype)[:, None]
        moved = self.weight.flatten(1) @ weighed.flatten(1, 2).flatten(2)
        return moved.unflatten(2, down.shape[2:]).contiguous(memory_format=torch.channels_last)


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
