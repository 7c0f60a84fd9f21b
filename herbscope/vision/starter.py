"""The shipped library: kernel ridge regression over public photos, helped by each herb's mean."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from herbscope.core.card import ModelCard
from herbscope.vision.weights import Arrays, read_model

KERNEL_SHARPNESS = 3


def kernel(vectors: np.ndarray, references: np.ndarray) -> np.ndarray:
    return np.exp(KERNEL_SHARPNESS * (vectors @ references.T - 1))


def chances(evidence: np.ndarray, calibration: Sequence[float]) -> np.ndarray:
    """A softmax with one more outcome, "none of these". Strong evidence flattens out, as look-alikes have it too."""
    slope, bend, none = calibration
    logits = slope * np.arcsinh(bend * evidence.astype(float))
    return np.exp(logits - np.logaddexp(np.logaddexp.reduce(logits, axis=-1, keepdims=True), none))


@dataclass(frozen=True)
class References:
    vectors: np.ndarray  # Reference × feature.
    votes: np.ndarray  # Reference × herb.
    means: np.ndarray  # Herb × feature. They let a herb with two photos compete with one that has a hundred.

    def evidence(self, vectors: np.ndarray) -> np.ndarray:
        return kernel(vectors, self.vectors) @ self.votes + vectors @ self.means.T


class Starter:
    def __init__(self, folder: Path) -> None:
        self.card, self._folder = ModelCard.read(folder), folder
        self._calibration = self.card.preprocessing["calibration"]

    @cached_property
    def _arrays(self) -> Arrays:
        """A tray of taught herbs seldom needs them."""
        return {name: array.astype(np.float32) for name, array in read_model(self._folder)[1].items()}

    @cached_property
    def references(self) -> References:
        return References(*(self._arrays[name] for name in ("vectors", "votes", "means")))

    def chances(self, views: np.ndarray) -> dict[str, float]:
        """`views` are vectors of one pile."""
        scores = chances(self.references.evidence(views).mean(axis=0), self._calibration)
        return dict(zip(self.card.labels, scores.tolist(), strict=True))

    def backs(self, herb: str, chance: float) -> bool:
        """A herb that it has seen only a few times is never more than suggested."""
        is_likely = chance >= self.card.thresholds["identified"]
        return is_likely and bool(self._arrays["well_known"][self.card.labels.index(herb)])
