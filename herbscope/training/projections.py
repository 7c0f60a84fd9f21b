"""Fits the embedder's projections and its jujube rule. No tray photo is used, so their herbs stay strangers."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from herbscope.vision.embedder import Projection, Sight
from herbscope.vision.look import GRAIN_SIZE, SHAPE_SIZE, unit
from herbscope.vision.pieces import blemish_clues

SHRINKAGE = 0.5
BETWEEN_PHOTOS = 0.5


def scatter(deviations: np.ndarray) -> np.ndarray:
    rows = deviations.reshape(-1, deviations.shape[-1])
    return rows.T @ rows / len(rows)


def herb_means(features: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """For each row, the mean of the rows with its label."""
    member = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    return (member.T @ features / member.sum(axis=0).clip(1)[:, None])[labels]


def whitening(samples: np.ndarray, nuisance: np.ndarray, size: int, shrinkage: float = SHRINKAGE) -> Projection:
    """Plays down the directions of the `nuisance` scatter, and keeps those in which the samples then vary most."""
    centre = samples.mean(axis=0)
    variances, axes = np.linalg.eigh(nuisance)
    white = axes / np.sqrt(variances + shrinkage * variances.mean())
    return Projection(centre, white @ np.linalg.eigh(scatter((samples - centre) @ white))[1][:, -size:])


def fit_shape(views: np.ndarray, labels: np.ndarray, varied: np.ndarray, size: int = SHAPE_SIZE) -> Projection:
    """Photo × view × feature, the last view being the isolated pile. Framing must not count, the photographer may."""
    photos = views.mean(axis=1)
    nuisance = scatter(views - photos[:, None]) + BETWEEN_PHOTOS * scatter(
        (photos - herb_means(photos, labels))[varied]
    )
    return whitening(views[:, -1], nuisance, size)


def fit_grain(piles: list[np.ndarray]) -> Projection:
    """Each is spot × feature. What differs from spot to spot on one clean pile must not count."""
    spots = np.concatenate(piles)
    scale = spots.std(axis=0)
    nuisance = scatter(np.concatenate([grains - grains.mean(axis=0) for grains in piles]) / scale)
    return whitening(spots / scale, nuisance, GRAIN_SIZE, shrinkage=0.3).of_unscaled(scale)


def fit_jujubes(sights: list[Sight], blemished: list[bool], shape: Projection) -> dict[str, np.ndarray]:
    clues = np.array([blemish_clues(sight)[:-1] for sight in sights])
    centre, scale = clues.mean(axis=0), clues.std(axis=0)
    judge = LogisticRegression(alpha=100, max_iter=500).fit((clues - centre) / scale, blemished)
    weights = judge.coef_[0] / scale
    return {
        "jujube": unit(shape(np.array([sight.features for sight in sights])).mean(axis=0)),
        "blemish": np.append(weights, judge.intercept_[0] - centre @ weights),
    }
