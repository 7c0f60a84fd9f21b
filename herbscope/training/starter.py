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
RIDGE, MEAN_WEIGHT = 0.05, 0.2
FOLDS = 5
WELL_KNOWN_PHOTOS = 20
LEAST_IDENTIFIED_SCORE, LEAST_SUGGESTED_SCORE = 0.95, 0.15
NEVER_IDENTIFIED = {
    *("竹叶", "桂皮"),  # Each label covers more than one drug.
    *("天南星", "半夏"),  # A controlled poison when raw, and the photos mix raw with processed.
    *("荆芥", "白矾"),  # Other chopped stalks and other white crystals pass for them.
}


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
    softmax: list[float]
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


def _folds(photos: list[HerbPhoto], labels: np.ndarray) -> np.ndarray:
    """A source of `extra` photos stays in one fold, so it plays a photographer whom the library has never seen.

    So do a herb's tray piles, which then meet the hardest case: a rig that the library knows only with other herbs.
    """
    sources = sorted({(photo.kind, photo.source) for photo in photos if photo.split == "extra"})
    folds = np.random.default_rng(0).integers(FOLDS, size=len(photos))
    for index, photo in enumerate(photos):
        if photo.split == "extra":
            folds[index] = sources.index((photo.kind, photo.source)) % FOLDS
        elif photo.kind == "tray":
            folds[index] = labels[index] % FOLDS
    return folds


def calibrate(photos: list[HerbPhoto], features: np.ndarray, labels: np.ndarray, herbs: list[str]) -> Calibration:
    folds, rows = _folds(photos, labels), np.arange(len(photos))
    evidence, absent = np.zeros((len(photos), len(herbs)), np.float32), np.zeros(len(photos), bool)
    for fold in range(FOLDS):
        log.info("Cross-validating, fold %d of %d", fold + 1, FOLDS)
        out = folds == fold
        evidence[out] = fit_starter(features[~out], labels[~out], len(herbs)).evidence(features[out])
        absent[out] = ~np.isin(labels[out], labels[~out])

    def surprise(softmax: list[float]) -> float:
        scores = chances(evidence, softmax)
        return -np.log(np.where(absent, 1 - scores.sum(axis=1), scores[rows, labels]).clip(1e-6)).mean()

    softmax = minimize(surprise, [6, 4, 4], method="Nelder-Mead", tol=1e-3).x.round(4).tolist()
    best, score = evidence.argmax(axis=1), chances(evidence, softmax).max(axis=1)
    tray = np.array([photo.kind == "tray" for photo in photos])
    stranger = np.array([photo.split == "extra" for photo in photos]) | tray
    own = np.array([photo.kind == "own" for photo in photos]) & ~absent
    # Tray piles are the same few pieces over and over, so they do not make a herb well known.
    well_known = np.bincount(labels[~tray], minlength=len(herbs)) >= WELL_KNOWN_PHOTOS
    well_known &= ~np.isin(herbs, list(NEVER_IDENTIFIED))
    identified = score[stranger & well_known[best] & (best != labels)].max(initial=LEAST_IDENTIFIED_SCORE) + 1e-5
    rank = (evidence > evidence[rows, labels][:, None]).sum(axis=1)
    measured = {
        "31 herbs, cross-validated top-1": (rank[~stranger] == 0).mean(),
        "Unseen photographer, top-1": (rank[own] == 0).mean(),
        "Unseen photographer, top-5": (rank[own] < 5).mean(),
    }
    thresholds = {"identified": round(float(identified), 5), "suggested": LEAST_SUGGESTED_SCORE}
    return Calibration(softmax, well_known, thresholds, {name: round(float(one), 3) for name, one in measured.items()})
