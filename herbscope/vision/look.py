"""How a pile looks, as numbers that can be stored and compared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

SHAPE_SIZE, SHADES_SIZE, SKETCH_SIZE, GRAIN_SIZE, TONE_SIZE = 512, 15, 256, 128, 3
KEPT_SPOTS = 8
COLOUR_SHARE, SPOT_COLOUR_SHARE, COLOUR_SHARPNESS = 0.3, 0.25, 60
TWIN_SHAPE, TWIN_SKETCH, TWIN_COLOUR = 0.85, 0.96, 0.8
ROWS_AT_ONCE = 512


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)


@dataclass(frozen=True, eq=False)
class Look:
    shape: np.ndarray  # A unit vector of the whole pile.
    shades: np.ndarray  # Its colours, as ratios to the surface's.
    sketch: np.ndarray  # A unit vector of how the pieces lie, for knowing the same photo again.
    spots: np.ndarray  # For places on it: a unit vector of the grain, then the tone.

    def to_bytes(self) -> bytes:
        """A few typical spots stand for all."""
        spots = np.resize(self.spots, (max(len(self.spots), KEPT_SPOTS), GRAIN_SIZE + TONE_SIZE))
        if len(spots) > KEPT_SPOTS:
            cv2.setRNGSeed(0)
            rounds = cv2.TERM_CRITERIA_MAX_ITER, 10, 0
            *_, spots = cv2.kmeans(np.float32(spots), KEPT_SPOTS, None, rounds, 1, cv2.KMEANS_PP_CENTERS)
            spots[:, :GRAIN_SIZE] = unit(spots[:, :GRAIN_SIZE])
        return np.concatenate([self.shape, self.shades, self.sketch, spots.ravel()]).astype("<f2").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Look":
        ends = np.cumsum([SHAPE_SIZE, SHADES_SIZE, SKETCH_SIZE])
        shape, shades, sketch, spots = np.split(np.frombuffer(data, "<f2").astype(np.float32), ends)
        return cls(shape, shades, sketch, spots.reshape(KEPT_SPOTS, GRAIN_SIZE + TONE_SIZE))

    @classmethod
    def checked(cls, data: bytes) -> "Look":
        """For bytes from elsewhere."""
        look = cls.from_bytes(data)
        if not np.isfinite(np.frombuffer(data, "<f2")).all() or abs(np.linalg.norm(look.shape) - 1) > 0.01:
            raise ValueError("a look is malformed")
        return look


def colour_closeness(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Row by row, from 0 to 1."""
    squares = np.square(first).sum(axis=1)[:, None] + np.square(second).sum(axis=1) - 2 * first @ second.T
    return np.exp(-COLOUR_SHARPNESS / first.shape[1] * squares.clip(0))


def similarity(
    shapes: np.ndarray, shades: np.ndarray, other_shapes: np.ndarray, other_shades: np.ndarray
) -> np.ndarray:
    """Pile by pile; 1 for the same look."""
    return blend(shapes @ other_shapes.T, colour_closeness(shades, other_shades))


def blend(shape: np.ndarray, colour: np.ndarray, colour_share: float = COLOUR_SHARE) -> np.ndarray:
    return (1 - colour_share) * shape + colour_share * colour


def spot_similarity(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    grain = first[:, :GRAIN_SIZE] @ second[:, :GRAIN_SIZE].T
    return blend(grain, colour_closeness(first[:, GRAIN_SIZE:], second[:, GRAIN_SIZE:]), SPOT_COLOUR_SHARE)


def stacked(looks: Sequence[Look]) -> tuple[np.ndarray, np.ndarray]:
    """The shapes and the shades."""
    shapes = np.array([look.shape for look in looks], np.float32).reshape(-1, SHAPE_SIZE)
    return shapes, np.array([look.shades for look in looks], np.float32).reshape(-1, SHADES_SIZE)


def twins(looks: Sequence[Look], first: int) -> Iterator[list[int]]:
    """For each look from `first` on, the others that show the same picture, even if resized or saved again."""
    shapes, shades = stacked(looks)
    for start in range(first, len(looks), ROWS_AT_ONCE):
        for index, row in enumerate(shapes[start : start + ROWS_AT_ONCE] @ shapes.T, start):
            near = np.flatnonzero(row > TWIN_SHAPE)
            near = near[colour_closeness(shades[[index]], shades[near])[0] > TWIN_COLOUR]
            yield [int(one) for one in near if one != index and looks[one].sketch @ looks[index].sketch > TWIN_SKETCH]
