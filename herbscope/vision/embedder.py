"""Turns pictures of a pile into one vector: frozen DINOv2 features, then a learned projection."""

from pathlib import Path

import numpy as np
import safetensors.torch
import timm
import torch
from PIL import Image
from timm.layers import resample_abs_pos_embed
from torch import Tensor, nn

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.vision.backbone_store import Backbone, Progress
from herbscope.vision.pyramid import normalise
from herbscope.vision.runtime import Runtime
from herbscope.vision.weights import read_model

SIDE, PATCH = 224, 14
BATCH = 8
MARGIN, CLOSE_UP_SHARE = 0.04, 0.85


def close_up(box: Box) -> Box:
    """The middle of a pile, undistorted unless the pile is long and thin."""
    side = min(box.width, box.height) * 1.15
    width, height = (max(min(length * CLOSE_UP_SHARE, side), length / 2) for length in (box.width, box.height))
    x, y = (box.x1 + box.x2) / 2, (box.y1 + box.y2) / 2
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def view(photo: Photo, box: Box) -> np.ndarray:
    return np.asarray(Image.fromarray(photo.crop(box)).resize((SIDE, SIDE), Image.Resampling.BICUBIC, reducing_gap=3))


def pool(tokens: np.ndarray) -> np.ndarray:
    """The class token beside the mean patch token."""
    return np.concatenate([tokens[..., 0, :], tokens[..., 1:, :].mean(axis=-2, dtype=np.float32)], axis=-1)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


class Dino(nn.Module):
    """View × height × width × RGB bytes to view × token × feature."""

    def __init__(self, backbone: Backbone, progress: Progress) -> None:
        super().__init__()
        tensors = safetensors.torch.load(backbone.read(progress))
        tensors["pos_embed"] = resample_abs_pos_embed(tensors["pos_embed"], [SIDE // PATCH] * 2)
        with torch.device("meta"):  # Random starting weights would only be thrown away.
            self.vit = timm.create_model("vit_small_patch14_dinov2", img_size=SIDE, global_pool="")
        self.vit.load_state_dict(tensors, assign=True)
        self.eval()

    def forward(self, images: Tensor) -> Tensor:
        return self.vit(normalise(images))


class Embedder:
    def __init__(self, folder: Path, runtime: Runtime, progress: Progress) -> None:
        self.card, tensors = read_model(folder)
        self._runtime = runtime
        self._network = Dino(Backbone(**self.card.backbone), progress)
        self._centre, self._projection = (tensors[name].float().numpy() for name in ("centre", "projection"))

    def embed(self, photo: Photo, boxes: list[Box]) -> np.ndarray:
        """One unit vector a box."""
        features = np.empty((len(boxes), len(self._centre)), np.float32)
        for start in range(0, len(boxes), BATCH):
            views = np.stack([view(photo, box) for box in boxes[start : start + BATCH]])
            features[start : start + BATCH] = pool(self._runtime.run(self._network, views))
        return unit((features - self._centre) @ self._projection)
