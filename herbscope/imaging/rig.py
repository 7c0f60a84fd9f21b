"""Measures the lamp and the camera on a photo of a known sample, wherever on the surface it lies."""

from dataclasses import dataclass
from enum import StrEnum

import cv2
import numpy as np

from herbscope.core.photo import Photo
from herbscope.imaging.resizing import resize
from herbscope.imaging.subject import cover_of

SIDE = 800
LEAST_COVER, MOST_COVER = 0.005, 0.5


class Aspect(StrEnum):
    PICTURE = "picture"  # Its size in pixels.
    BRIGHTNESS = "brightness"
    TINT = "tint"
    EVENNESS = "evenness"
    FOCUS = "focus"
    DISTANCE = "distance"
    SAMPLE = "sample"  # Its colour against the surface's, which a camera's own white balance cannot hide.


# Every measure is a logarithm, so these are roughly shares.
TOLERANCES = dict(zip(Aspect, (0, 0.15, 0.06, 0.12, 0.12, 0.12, 0.12), strict=True))
Reading = dict[str, list[float]]


@dataclass(frozen=True)
class Drift:
    aspect: Aspect
    amount: float

    @property
    def is_change(self) -> bool:
        return self.amount > TOLERANCES[self.aspect]


def read_rig(photo: Photo) -> Reading | None:
    """None unless something lies on a plain surface."""
    scale = SIDE / max(photo.width, photo.height)
    pixels = resize(photo.pixels, (max(round(photo.width * scale), 16), max(round(photo.height * scale), 16)))
    surface = np.median(pixels[::4, ::4], axis=(0, 1)).astype(np.float32).clip(8)
    covered = cv2.morphologyEx((cover_of(pixels, surface) > 0.5).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5))) > 0
    if not LEAST_COVER < covered.mean() < MOST_COVER:
        return None
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    sample = pixels[covered].mean(axis=0) + 8
    measures = {
        Aspect.PICTURE: np.log([photo.width, photo.height]),
        Aspect.BRIGHTNESS: np.log([surface.mean()]),
        Aspect.TINT: _hue(surface),
        Aspect.EVENNESS: _slope(grey, ~covered),
        Aspect.FOCUS: np.log([_edges(grey, covered, 0.7) / _edges(grey, covered, 2.5)]),
        Aspect.DISTANCE: np.log([covered.mean()]) / 2,
        Aspect.SAMPLE: _hue(sample / surface),
    }
    return {aspect: np.round(values.astype(float), 4).tolist() for aspect, values in measures.items()}


def drifts(standard: Reading, today: Reading) -> list[Drift]:
    return [Drift(one, round(float(np.abs(np.subtract(today[one], standard[one])).max()), 3)) for one in Aspect]


def _hue(colour: np.ndarray) -> np.ndarray:
    return np.log(colour[[0, 2]] / colour[1])


def _slope(grey: np.ndarray, bare: np.ndarray) -> np.ndarray:
    """How the surface's light falls off from edge to edge, down and across."""
    places = np.argwhere(bare)[::50]
    terms = np.column_stack([places / grey.shape, np.ones(len(places))])
    return np.linalg.lstsq(terms, np.log(grey[bare][::50] + 8))[0][:2]


def _edges(grey: np.ndarray, covered: np.ndarray, blur: float) -> float:
    soft = cv2.GaussianBlur(grey, (0, 0), blur)
    slopes = cv2.magnitude(cv2.Sobel(soft, cv2.CV_32F, 1, 0), cv2.Sobel(soft, cv2.CV_32F, 0, 1))
    return float(np.percentile(slopes[covered], 95)) + 1
