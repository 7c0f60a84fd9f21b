"""The frozen public backbone."""

import numpy as np
import safetensors.torch
import timm
import torch
from timm.layers import resample_abs_pos_embed
from torch import Tensor, nn

from herbscope.vision.backbone_store import Backbone, Progress
from herbscope.vision.pyramid import normalise

SIDE, PATCH = 224, 14
MIDDLE, LAST = 0, 1
BLOCKS = [7, 11]  # In the middle a token still describes its own spot; by the end it has blended with the rest.


def pool(tokens: np.ndarray) -> np.ndarray:
    """The class token beside the mean patch token."""
    return np.concatenate([tokens[..., 0, :], tokens[..., 1:, :].mean(axis=-2, dtype=np.float32)], axis=-1)


class Dino(nn.Module):
    """View × height × width × RGB bytes to view × (middle, last) × token × feature."""

    def __init__(self, backbone: Backbone, progress: Progress) -> None:
        super().__init__()
        tensors = safetensors.torch.load(backbone.read(progress))
        tensors["pos_embed"] = resample_abs_pos_embed(tensors["pos_embed"], [SIDE // PATCH] * 2)
        with torch.device("meta"):  # Random starting weights would only be thrown away.
            self.vit = timm.create_model("vit_small_patch14_dinov2", img_size=SIDE, dynamic_img_size=True)
        self.vit.load_state_dict(tensors, assign=True)
        self.eval()

    def forward(self, images: Tensor, blocks: list[int] = BLOCKS) -> Tensor:
        _, depths = self.vit.forward_intermediates(  # type: ignore[operator]
            normalise(images), blocks, return_prefix_tokens=True, norm=True, output_fmt="NLC"
        )
        return torch.stack([torch.cat([first, patches], dim=1) for patches, first in depths], dim=1)
