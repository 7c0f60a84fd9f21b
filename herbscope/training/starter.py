"""Fits the starter library with its projection, and calibrates it on photos that it has not seen."""

import logging
from dataclasses import dataclass

import numpy as np
from scipy.linalg import solve
from scipy.optimize import minimize

from herbscope.training.datasets import HerbPhoto
from herbscope.training.projections import herb_means, scatter, whitening
from herbscope.vision.embedder import Projection
from herbscope.vision.look import unit
from herbscope.vision.starter import References, chances, kernel

log = logging.getLogger(__name__)
DIMENSIONS, SHRINKAGE = 512, 1
RIDGE, MEAN_WEIGHT = 0.05, 0.25
FOLDS = 5
WELL_KNOWN_PHOTOS = 20
LEAST_IDENTIFIED_SCORE = 0.95
NEVER_IDENTIFIED = {
    *("竹叶", "桂皮"),  # Each label covers more than one drug.
    *("天南星", "半夏"),  # A controlled poison when raw, and the photos mix raw with processed.
    *("荆芥", "白矾"),  # Other chopped stalks and other white crystals pass for them.
}


@dataclass(frozen=True)
class Fitted:
    projection: Projection
    references: References

    def evidence(self, features: np.ndarray) -> np.ndarray:
        """Photo × view × feature to photo × herb."""
        vectors = self.projection(features)
        return np.mean([self.references.evidence(vectors[:, view]) for view in range(vectors.shape[1])], axis=0)


@dataclass(frozen=True)
class Calibration:
    softmax: list[float]
    well_known: np.ndarray
    identified: float
    measured: dict[str, float]


def fit_starter(features: np.ndarray, labels: np.ndarray, herbs: int) -> Fitted:
    """Whitening within each herb plays down what varies between its photos: light, dish and background."""
    member = np.eye(herbs, dtype=np.float32)[labels]
    views = features.reshape(-1, features.shape[2])
    # The few herbs with a hundred photos must not decide alone what counts as variation.
    weights = (member.sum(axis=0)[labels] ** -0.25)[:, None, None]
    spread = scatter((features - herb_means(features.mean(axis=1), labels)[:, None]) * weights)
    projection = whitening(views, spread, DIMENSIONS, SHRINKAGE)
    vectors = projection(views)
    member = member.repeat(features.shape[1], axis=0)
    gram = kernel(vectors, vectors)
    gram[np.diag_indices_from(gram)] += RIDGE
    votes = solve(gram, member, assume_a="pos", overwrite_a=True)
    return Fitted(projection, References(vectors, votes, unit(member.T @ vectors + 1e-9) * MEAN_WEIGHT))


def _folds(photos: list[HerbPhoto]) -> np.ndarray:
    """A source of `extra` photos stays in one fold, so it plays a photographer whom the library has never seen."""
    sources = sorted({(photo.kind, photo.source) for photo in photos if photo.split == "extra"})
    folds = np.random.default_rng(0).integers(FOLDS, size=len(photos))
    for index, photo in enumerate(photos):
        if photo.split == "extra":
            folds[index] = sources.index((photo.kind, photo.source)) % FOLDS
    return folds


def calibrate(
    photos: list[HerbPhoto],
    features: np.ndarray,
    labels: np.ndarray,
    herbs: list[str],
    piles: tuple[np.ndarray, list[str]],
) -> Calibration:
    """`piles` are the features and the names of tray piles, which the library never learns from."""
    folds = _folds(photos)
    evidence, absent = np.zeros((len(photos), len(herbs)), np.float32), np.zeros(len(photos), bool)
    for fold in range(FOLDS):
        log.info("Cross-validating, fold %d of %d", fold + 1, FOLDS)
        out = folds == fold
        fitted = fit_starter(features[~out], labels[~out], len(herbs))
        evidence[out], absent[out] = fitted.evidence(features[out]), ~np.isin(labels[out], labels[~out])
    well_known = np.bincount(labels, minlength=len(herbs)) >= WELL_KNOWN_PHOTOS
    well_known &= ~np.isin(herbs, list(NEVER_IDENTIFIED))
    stranger = np.array([photo.split == "extra" for photo in photos] + [True] * len(piles[1]))
    evidence, absent = (
        np.vstack([evidence, fitted.evidence(piles[0][:, None])]),
        np.append(absent, ~np.isin(piles[1], herbs)),
    )
    labels = np.append(labels, [herbs.index(name) if name in herbs else -1 for name in piles[1]])
    rows = np.arange(len(labels))

    def surprise(softmax: list[float]) -> float:
        scores = chances(evidence, softmax)
        return -np.log(np.where(absent, 1 - scores.sum(axis=1), scores[rows, labels]).clip(1e-6)).mean()

    softmax = minimize(surprise, [6, 4, 4], method="Nelder-Mead", tol=1e-3).x.round(4).tolist()
    best, score = evidence.argmax(axis=1), chances(evidence, softmax).max(axis=1)
    wrong = stranger & well_known[best] & (best != labels)
    identified = round(float(score[wrong].max(initial=LEAST_IDENTIFIED_SCORE)) + 1e-5, 5)
    measured = {"31 herbs, cross-validated top-1": round(float((best == labels)[~stranger].mean()), 3)}
    log.info("Top-1 for unseen sources: %.3f", (best == labels)[stranger].mean())
    return Calibration(softmax, well_known, identified, measured)
