"""Describes a fruit or a leaf. Varieties differ in fine things, so it reads the backbone at every depth."""

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.variety import View
from herbscope.imaging.patches import texture_patches
from herbscope.imaging.subject import Subject, isolate
from herbscope.vision.dino import PATCH, SIDE, Dino
from herbscope.vision.embedder import view
from herbscope.vision.runtime import Runtime
from herbscope.vision.variety import Traits

BLOCKS = [2, 5, 7, 9, 11]


class Depths(nn.Module):
    """Takes RGB and, as a fourth byte, how far each pixel is on the subject. Gives view × group × feature."""

    def __init__(self, dino: Dino) -> None:
        super().__init__()
        self.dino = dino

    def forward(self, images: Tensor) -> Tensor:
        tokens = self.dino(images[..., :3], BLOCKS)
        cover = nn.functional.avg_pool2d(images[:, None, ..., 3].float() + 1e-3, PATCH).flatten(2)[..., None]
        share, spots = cover / cover.sum(dim=2, keepdim=True), tokens[:, :, 1:]
        mean = (spots * share).sum(dim=2)
        spread = ((spots - mean[:, :, None]).square() * share).sum(dim=2).sqrt()
        return torch.cat([tokens[:, :, 0], mean, spread], dim=1)


@dataclass(frozen=True)
class Describer:
    network: Depths
    runtime: Runtime

    def traits(self, photo: Photo, box: Box, of: View) -> Mapping[View, Traits]:
        """A leaf also gives its texture."""
        subject = isolate(photo, box, SIDE)
        patches = [view(photo, patch) for patch in texture_patches(photo, box)] if of is View.LEAF else []
        images = [_covered(subject), _covered(subject.mirrored())[::-1, ::-1]]
        images += [cv2.cvtColor(patch, cv2.COLOR_RGB2RGBA) for patch in patches]
        groups = self.runtime.run(self.network, np.stack(images))
        views = {of: groups[:2]} | ({View.TEXTURE: groups[2:]} if patches else {})
        return {name: Traits(some.mean(axis=0), subject.shades) for name, some in views.items()}


def _covered(subject: Subject) -> np.ndarray:
    return np.dstack([subject.pixels, (subject.cover * 255).astype(np.uint8)])
