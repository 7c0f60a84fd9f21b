"""The frozen public backbone."""

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from herbscope.vision.layouts import BLOCKS, PATCH, SIDE
from herbscope.vision.pyramid import Normalise

PUBLISHED_CELLS = 37


def _resampling(old: int, new: int) -> Tensor:
    """The matrix that resizes one axis of the position table."""
    return F.interpolate(torch.eye(old)[None, None], (new, old), mode="bicubic", antialias=True)[0, 0]


class Dino(nn.Module):
    """View × side × side × RGB bytes to view × each of `BLOCKS` × token × feature."""

    resampling: Tensor

    def __init__(self, side: int = SIDE) -> None:
        super().__init__()
        with torch.device("meta"):  # Random starting weights would only be thrown away.
            vit = timm.create_model("vit_small_patch14_dinov2", dynamic_img_size=True)
        self.cls_token, self.pos_embed = vit.get_parameter("cls_token"), vit.get_parameter("pos_embed")
        self.patch_embed, self.blocks, self.norm = map(vit.get_submodule, ("patch_embed", "blocks", "norm"))
        self.normalise, cells = Normalise(), SIDE // PATCH
        resampling = _resampling(cells, side // PATCH) @ _resampling(PUBLISHED_CELLS, cells)
        self.register_buffer("resampling", resampling, persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        table = self.pos_embed[0, 1:].reshape(PUBLISHED_CELLS, PUBLISHED_CELLS, -1).permute(2, 0, 1)
        places = (self.resampling @ table @ self.resampling.T).flatten(1).T
        patches = self.patch_embed(self.normalise(images)).flatten(1, 2) + places
        first = self.cls_token + self.pos_embed[:, :1]
        tokens, depths = torch.cat([first.expand(images.shape[0], -1, -1), patches], dim=1), []
        for number, block in enumerate(self.blocks.children()):
            tokens = block(tokens)
            if number in BLOCKS:
                depths.append(self.norm(tokens))
        return torch.stack(depths, dim=1)
