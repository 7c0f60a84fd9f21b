"""Library networks with a new last layer: alone, as in Han et al. (2023), or as the branches of Meng et al."""

from collections.abc import Sequence
from typing import cast

import timm
import torch
from torch import Tensor, nn
from torchvision import models

from herbscope.core.variety import View
from herbscope.vision.published.imagenet import Weights, started
from herbscope.vision.pyramid import Normalise


def body(name: str, weights: Weights, pooling: str = "avg") -> tuple[nn.Module, int]:
    """A network without its last layer, and how many numbers it gives."""
    if name == "alexnet":
        network = models.alexnet()
        return nn.Sequential(network.features, network.avgpool, nn.Flatten(), network.classifier[:-1]), 4096
    if name == "googlenet":
        network = models.googlenet(aux_logits=False, init_weights=False)
        network.fc = nn.Identity()
        return network, 1024
    network = timm.create_model(name, num_classes=0, global_pool=pooling)
    return started(network, weights), cast(int, network.head_hidden_size)


class Classifier(nn.Module):
    def __init__(self, classes: int, weights: Weights, name: str, pooling: str = "avg", dropout: float = 0) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.body, width = body(name, weights, pooling)
        self.head = nn.Sequential(nn.Dropout(dropout), nn.Linear(width, classes))

    def forward(self, images: Tensor) -> Tensor:
        return self.head(self.body(self.normalise(images)))


class Fusion(nn.Module):
    """Takes batch × view × height × width × RGB. Leaf and texture are added, then joined to fruit."""

    def __init__(self, classes: int, weights: Weights, name: str, views: Sequence[str]) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.branches = nn.ModuleDict()
        for view in views:
            self.branches[view], width = body(name, weights)
        self.head = nn.Linear(width * len({view == View.FRUIT for view in views}), classes)

    def forward(self, images: Tensor) -> Tensor:
        features = {
            view: branch(self.normalise(batch))
            for (view, branch), batch in zip(self.branches.items(), images.unbind(1), strict=True)
        }
        fruit = [features.pop(View.FRUIT)] if View.FRUIT in features else []
        leaf = [torch.stack(list(features.values())).sum(dim=0)] if features else []
        return self.head(torch.cat(fruit + leaf, dim=1))
