"""SSD300 on VGG16 with a class for each herb, as Liu et al. use it. The layers are torchvision's."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torchvision.models.detection import ssd300_vgg16
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.ssd import SSD

from herbscope.vision.published.imagenet import Weights, started
from herbscope.vision.pyramid import Normalise

GRIDS = (38, 19, 10, 5, 3, 1)


class NamingSsd(nn.Module):
    """Gives batch × default box × (four offsets, background, each class), so that a whole batch is one tensor."""

    def __init__(self, ssd: SSD, side: int, grids: Sequence[int]) -> None:
        super().__init__()
        self.normalise, self.ssd, self._size = Normalise(), ssd, (side, side)
        frame = ImageList(torch.empty(1, 3, side, side), [self._size])
        self.default_boxes = ssd.anchor_generator(frame, [torch.empty(1, 1, grid, grid) for grid in grids])[0]

    def forward(self, images: Tensor) -> Tensor:
        maps = self.ssd.backbone(self.normalise(images))
        outputs = self.ssd.head([maps] if isinstance(maps, Tensor) else list(maps.values()))
        return torch.cat([outputs["bbox_regression"], outputs["cls_logits"]], dim=-1)

    def detections(self, output: Tensor) -> dict[str, Tensor]:
        """One photo's output, on the CPU, to `boxes`, `scores` and `labels` from 1, best first."""
        parts = {"bbox_regression": output[None, :, :4], "cls_logits": output[None, :, 4:]}
        return self.ssd.postprocess_detections(parts, [self.default_boxes], [self._size])[0]


def ssd300(classes: int, weights: Weights) -> NamingSsd:
    ssd = ssd300_vgg16(weights_backbone=None, num_classes=classes + 1, detections_per_img=100)
    vgg = nn.Sequential(
        *ssd.backbone.features, *ssd.backbone.extra[0][:-2]
    )  # Its 13 convolutions, as VGG numbers them.
    started(nn.ModuleDict({"features": vgg}), weights)
    return NamingSsd(ssd, 300, GRIDS)
