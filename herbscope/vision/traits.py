"""Describes a fruit or a leaf. Varieties differ in fine things, so it reads the backbone at every depth."""

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.variety import View
from herbscope.imaging.patches import texture_patches
from herbscope.imaging.subject import isolate
from herbscope.vision.embedder import view
from herbscope.vision.layouts import PATCH, SIDE
from herbscope.vision.network import Network
from herbscope.vision.runtime import Runtime
from herbscope.vision.variety import Traits


def _groups(tokens: np.ndarray, cover: np.ndarray) -> np.ndarray:
    """Depth × token × feature to group × feature. `cover` says how far each pixel is on the subject."""
    weights = (cover * 255).astype(np.uint8) + np.float32(1e-3)
    share = cv2.resize(weights, (SIDE // PATCH,) * 2, interpolation=cv2.INTER_AREA).ravel()
    share, spots = share / share.sum(), tokens[:, 1:]
    mean = share @ spots
    return np.concatenate([tokens[:, 0], mean, np.sqrt(share @ np.square(spots - mean[:, None]))])


@dataclass(frozen=True)
class Describer:
    network: Network
    runtime: Runtime

    def traits(self, photo: Photo, box: Box, of: View) -> Mapping[View, Traits]:
        """A leaf also gives its texture."""
        subject = isolate(photo, box, SIDE)
        patches = [view(photo, patch) for patch in texture_patches(photo, box)] if of is View.LEAF else []
        turned = subject.mirrored()
        images = [subject.pixels, turned.pixels[::-1, ::-1], *patches]
        covers = [subject.cover, turned.cover[::-1, ::-1], *[np.ones_like(subject.cover)] * len(patches)]
        groups = np.array(list(map(_groups, self.runtime.run(self.network, np.stack(images)), covers)))
        views = {of: groups[:2]} | ({View.TEXTURE: groups[2:]} if patches else {})
        return {name: Traits(some.mean(axis=0), subject.shades) for name, some in views.items()}
