"""Model-labelled herb masks for photos that have only a name.

Patches that resemble the middle of their photo are mostly herb; those far from it, or the colour of a plain border,
mostly are not. One linear rule fitted to all photos at once averages out the cases where that guess is wrong.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from sklearn.linear_model import LogisticRegression

from herbscope.core.geometry import Box
from herbscope.training.cutouts import blobs, key_out, plain_border

GRID = 16
ALIKE, UNLIKE = 0.7, 0.3


@dataclass(frozen=True)
class MaskedPhoto:
    pixels: np.ndarray
    mask: np.ndarray
    bare: np.ndarray  # Surely not herb.
    keyed: bool  # The mask follows the herb's own edge, so it can be cut out.

    @property
    def box(self) -> Box:
        x, y, width, height = cv2.boundingRect(self.mask.astype(np.uint8))
        return Box(x, y, x + width, y + height)


def mask_herbs(photos: list[np.ndarray], patches: list[np.ndarray]) -> list[MaskedPhoto]:
    """`patches` are each photo's patch tokens."""
    keys = [key_out(pixels) if plain_border(pixels) else None for pixels in photos]
    rule = _fit_rule(patches, keys)
    masked = []
    for pixels, tokens, key in zip(photos, patches, keys, strict=True):
        chance = rule.predict_proba(tokens.astype(np.float32))[:, 1].reshape(GRID, GRID)
        smooth = cv2.resize(cv2.blur(chance, (3, 3)) / 2 + chance / 2, pixels.shape[1::-1])
        herb = smooth > 0.5
        keyed = key is not None and np.count_nonzero(key & herb) > 0.8 * np.count_nonzero(key)
        if key is not None and keyed:
            parts = [part for part in blobs(key, 0.01) if herb[part].mean() > 0.4]
        else:
            parts = blobs(herb, 0.25)
        mask = np.asarray(np.any(parts, axis=0)) if parts else np.ones_like(herb)
        masked.append(MaskedPhoto(pixels, mask, smooth < 0.15, bool(keyed)))
    return masked


def _fit_rule(patches: list[np.ndarray], keys: list[np.ndarray | None]) -> LogisticRegression:
    rng = np.random.default_rng(0)
    middle = np.zeros((GRID, GRID), bool)
    middle[6:11, 5:11] = True
    samples, labels = [], []
    for tokens, key in zip(patches, keys, strict=True):
        unit = tokens.astype(np.float32)
        unit /= np.linalg.norm(unit, axis=1, keepdims=True)
        bare = np.zeros(GRID * GRID, bool)
        if key is not None:
            bare = cv2.resize(key.astype(np.float32), (GRID, GRID), interpolation=cv2.INTER_AREA).ravel() < 0.02
        centre = unit[middle.ravel() & ~bare]
        if not len(centre):
            continue
        likeness = unit @ centre[(centre @ centre.T).sum(axis=1).argmax()]
        for label, chosen in ((1, (likeness > ALIKE) & ~bare), (0, (likeness < UNLIKE) | bare)):
            picked = rng.permutation(tokens[chosen])[: min(chosen.sum() // 4, 12)]
            samples.append(picked)
            labels += [label] * len(picked)
    return LogisticRegression(C=1e-3, max_iter=200).fit(np.concatenate(samples).astype(np.float32), labels)
