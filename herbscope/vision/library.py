"""Names vectors by kernel ridge regression over the starter references, helped by each herb's mean."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from herbscope.core.findings import Candidate, Item
from herbscope.core.geometry import Box
from herbscope.core.verdict import status_of
from herbscope.vision.weights import read_model

CANDIDATES = 5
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


class Library:
    def __init__(self, folder: Path) -> None:
        self.card, tensors = read_model(folder)
        self._references = References(*(tensors[name].float().numpy() for name in ("vectors", "votes", "means")))
        self._calibration = self.card.preprocessing["calibration"]
        self._well_known = tensors["well_known"].numpy()

    def name(self, box: Box, views: np.ndarray) -> Item:
        """`views` are vectors of one pile."""
        scores = chances(self._references.evidence(views).mean(axis=0), self._calibration)
        best = np.argsort(-scores)[:CANDIDATES]
        candidates = tuple(Candidate(self.card.labels[index], float(scores[index])) for index in best)
        return Item(box, status_of(candidates[0].score, self._well_known[best[0]], self.card.thresholds), candidates)
