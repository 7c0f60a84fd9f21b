"""The frozen backbone's view of the herb photos, cached because it takes most of an hour on a CPU."""

import hashlib
import io
from functools import partial
from pathlib import Path

import numpy as np

from herbscope.core.files import write_whole
from herbscope.core.geometry import Box
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.imaging.subject import isolate
from herbscope.training.datasets import HerbPhoto
from herbscope.training.herb_masks import MaskedPhoto, mask_herbs
from herbscope.training.materials import reduced
from herbscope.vision.backbone_store import Backbone
from herbscope.vision.embedder import Sight, close_up, view
from herbscope.vision.inspector import Inspector
from herbscope.vision.layouts import LAST, SIDE, pool
from herbscope.vision.network import Architecture, Network
from herbscope.vision.runtime import Runtime

DINOV2_SMALL = Backbone(
    repository="timm/vit_small_patch14_dinov2.lvd142m",
    revision="4610ca143709d58a633b6397a74412c2c3842454",
    file="model.safetensors",
    sha256="04d27f3400d059fc0cfd7d17dd1909a75bf3ea8fb3eeb48b97cb99e57ee20081",
    size=88240510,
)


def main_pile(finder: Inspector, one: HerbPhoto) -> tuple[Photo, Box]:
    """The one that the photo would teach."""
    photo = load_photo(one.path)
    return photo, [*finder.piles_by_size(photo), photo.frame][0]


class FeatureCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._runtime = Runtime()
        weights = partial(DINOV2_SMALL.arrays, lambda done, total: None)
        self._full, self._glancing = Network(Architecture.DINO, weights), Network(Architecture.DINO_GLANCE, weights)
        self._finder = Inspector(MODELS)

    def _tokens(self, pixels: np.ndarray, every_depth: bool = False) -> np.ndarray:
        path = self._folder / f"{hashlib.sha256(pixels.tobytes()).hexdigest()}{'.depths' * every_depth}.npy"
        if not path.exists():
            network = self._full if len(pixels) == SIDE else self._glancing
            encoded, tokens = io.BytesIO(), self._runtime.run(network, pixels[None])[0].astype(np.float16)
            np.save(encoded, tokens if every_depth else tokens[LAST])
            write_whole(path, encoded.getvalue())
        return np.load(path)

    def tokens(self, photo: Photo, box: Box) -> np.ndarray:
        return self._tokens(view(photo, box))

    def sight(self, photo: Photo, box: Box, side: int = SIDE) -> Sight:
        subject = isolate(photo, box, side)
        return Sight.of(subject, self._tokens(subject.pixels, every_depth=True).astype(np.float32))

    def masked(self, photos: list[HerbPhoto]) -> list[MaskedPhoto]:
        small, patches = [], []
        for photo in (load_photo(one.path) for one in photos):
            small.append(reduced(photo.pixels)[0])
            patches.append(self.tokens(photo, photo.frame)[1:])
        return mask_herbs(small, patches)

    def two_views(self, photos: list[HerbPhoto]) -> np.ndarray:
        """Photo × (whole photo, close-up of its herb) × feature."""
        features = []
        for one, masked in zip(photos, self.masked(photos), strict=True):
            photo = load_photo(one.path)
            pile = masked.box.scaled(photo.width / masked.mask.shape[1], photo.height / masked.mask.shape[0])
            features.append([pool(self.tokens(photo, box)) for box in (photo.frame, close_up(pile))])
        return np.array(features, np.float32)

    def main_piles(self, photos: list[HerbPhoto]) -> tuple[np.ndarray, np.ndarray]:
        """The features and the shades of the pile that each photo would teach."""
        subjects = (isolate(*main_pile(self._finder, one), SIDE) for one in photos)
        features, shades = zip(*((pool(self._tokens(one.pixels)), one.shades) for one in subjects), strict=True)
        return np.array(features, np.float32), np.array(shades, np.float32)

    def main_sight(self, one: HerbPhoto) -> Sight:
        return self.sight(*main_pile(self._finder, one))
