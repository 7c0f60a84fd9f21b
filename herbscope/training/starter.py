"""Fits the embedder's projection and the starter library, and calibrates them on photos they have not seen."""

import logging
from dataclasses import dataclass

import numpy as np
from scipy.linalg import solve
from scipy.optimize import minimize

from herbscope.training.datasets import HerbPhoto
from herbscope.vision.embedder import unit
from herbscope.vision.library import References, chances, kernel

log = logging.getLogger(__name__)
DIMENSIONS, SHRINKAGE = 512, 0.5
RIDGE, MEAN_WEIGHT = 0.05, 0.4
FOLDS = 5
WELL_KNOWN_PHOTOS = 20
MOST_WRONGLY_IDENTIFIED = 0.002
LEAST_IDENTIFIED_SCORE, LEAST_SUGGESTED_SCORE = 0.95, 0.15
# These labels each cover more than one drug, or a controlled poison together with its processed form.
NEVER_IDENTIFIED = {"竹叶", "桂皮", "天南星", "半夏"}


@dataclass(frozen=True)
class Starter:
    centre: np.ndarray
    projection: np.ndarray
    references: References

    def evidence(self, features: np.ndarray) -> np.ndarray:
        """Photo × view × feature to photo × herb."""
        vectors = unit((features - self.centre) @ self.projection)
        return np.mean([self.references.evidence(vectors[:, view]) for view in range(vectors.shape[1])], axis=0)


@dataclass(frozen=True)
class Calibration:
    softmax: np.ndarray
    well_known: np.ndarray
    thresholds: dict[str, float]
    measured: dict[str, float]


def fit_starter(features: np.ndarray, labels: np.ndarray, herbs: int) -> Starter:
    """Whitening within each herb plays down what varies between its photos: light, dish and background."""
    member = np.eye(herbs, dtype=np.float32)[labels]
    views = features.reshape(-1, features.shape[2])
    centre = views.mean(axis=0)
    means = member.T @ features.mean(axis=1) / member.sum(axis=0).clip(1)[:, None]
    spread = (features - means[labels][:, None]).reshape(views.shape)
    variances, axes = np.linalg.eigh(spread.T @ spread / len(spread))
    whitening = axes / np.sqrt(variances + SHRINKAGE * variances.mean())
    white = (views - centre) @ whitening
    projection = whitening @ np.linalg.eigh(white.T @ white)[1][:, -DIMENSIONS:]
    vectors = unit((views - centre) @ projection)
    member = member.repeat(features.shape[1], axis=0)
    gram = kernel(vectors, vectors)
    gram[np.diag_indices_from(gram)] += RIDGE
    votes = solve(gram, member, assume_a="pos", overwrite_a=True)
    return Starter(centre, projection, References(vectors, votes, unit(member.T @ vectors + 1e-9) * MEAN_WEIGHT))


def _folds(photos: list[HerbPhoto]) -> np.ndarray:
    """A source of `extra` photos stays in one fold, so it plays a photographer whom the library has never seen."""
    sources = sorted({(photo.kind, photo.source) for photo in photos if photo.split == "extra"})
    folds = np.random.default_rng(0).integers(FOLDS, size=len(photos))
    for index, photo in enumerate(photos):
        if photo.split == "extra":
            folds[index] = sources.index((photo.kind, photo.source)) % FOLDS
    return folds


def calibrate(photos: list[HerbPhoto], features: np.ndarray, labels: np.ndarray, herbs: list[str]) -> Calibration:
    folds, rows = _folds(photos), np.arange(len(photos))
    evidence, absent = np.zeros((len(photos), len(herbs)), np.float32), np.zeros(len(photos), bool)
    for fold in range(FOLDS):
        log.info("Cross-validating, fold %d of %d", fold + 1, FOLDS)
        out = folds == fold
        evidence[out] = fit_starter(features[~out], labels[~out], len(herbs)).evidence(features[out])
        absent[out] = ~np.isin(labels[out], labels[~out])

    def surprise(softmax: np.ndarray) -> float:
        scores = chances(evidence.astype(float), softmax)
        return -np.log(np.where(absent, 1 - scores.sum(axis=1), scores[rows, labels]).clip(1e-6)).mean()

    softmax = minimize(surprise, [10, 4], method="Nelder-Mead").x
    best, score = evidence.argmax(axis=1), chances(evidence, softmax).max(axis=1)
    well_known = (np.bincount(labels) >= WELL_KNOWN_PHOTOS) & ~np.isin(herbs, list(NEVER_IDENTIFIED))
    stranger = np.array([photo.split == "extra" for photo in photos])
    own = np.array([photo.kind == "own" for photo in photos]) & ~absent
    risks = np.sort(np.where(well_known[best] & (best != labels), score, 0)[stranger])
    identified = max(float(risks[-1 - int(MOST_WRONGLY_IDENTIFIED * len(risks))]) + 1e-4, LEAST_IDENTIFIED_SCORE)
    rank = (evidence > evidence[rows, labels][:, None]).sum(axis=1)
    measured = {
        "31 herbs, cross-validated top-1": (rank[~stranger] == 0).mean(),
        "Unseen photographer, top-1": (rank[own] == 0).mean(),
        "Unseen photographer, top-5": (rank[own] < 5).mean(),
    }
    thresholds = {"identified": round(identified, 4), "suggested": LEAST_SUGGESTED_SCORE}
    return Calibration(softmax, well_known, thresholds, {name: round(float(one), 3) for name, one in measured.items()})
