"""Sets a pile apart from the surface it lies on, so that neither the lamp nor a loose box changes how it looks."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.resizing import thinned

SURROUND = 0.15
STUDY_SIDE = 160
UNSEEN_SURFACE = np.full(3, 200, np.float32)
LEAST_CONTRAST, FULL_CONTRAST = 0.14, 0.24
DIMMEST_PAPER, MOST_GRAIN = 205, 0.03
SHADE_LEVELS = (0.1, 0.3, 0.5, 0.7, 0.9)
# Shadows and glints make the ends of the spread the least steady, and a lamp's tint the redness.
SHADE_WEIGHTS = np.outer((0.7, 1.1, 1.2, 1.1, 0.7), (1.4, 0.8, 1.2)).astype(np.float32)
SKETCH_SIDE = 16
# From log RGB to lightness, redness and yellowness. Lightness counts least, because shadows change it too.
_OPPONENTS = np.array([[1 / 6, 1 / 6, 1 / 6], [2, -2, 0], [0, 1, -1]], np.float32)
_CONTRAST_WEIGHTS = np.square([[0.7, 0.8, 1]])
_LEVELS = np.arange(256, dtype=np.float32)[:, None, None]


def _resized(pixels: np.ndarray, width: float, height: float) -> np.ndarray:
    size = max(round(width), 1), max(round(height), 1)
    step = max(pixels.shape[1] // (3 * size[0]), 1)
    way = cv2.INTER_AREA if size[0] < pixels.shape[1] else cv2.INTER_CUBIC
    return cv2.resize(thinned(pixels, step), size, interpolation=way)


def _log_ratios(pixels: np.ndarray, surface: np.ndarray) -> np.ndarray:
    return np.log((pixels / surface + 0.04) / 1.04)


def _tones(pixels: np.ndarray, surface: np.ndarray) -> np.ndarray:
    """Colour as a ratio to the surface's, which cancels the lamp's colour and the exposure."""
    if surface.ndim == 1:  # With one colour for the whole surface, a table saves most of the logarithms.
        return cv2.transform(cv2.LUT(pixels, _log_ratios(_LEVELS, surface)), _OPPONENTS)
    return cv2.transform(_log_ratios(pixels, surface), _OPPONENTS)


def _cover(tones: np.ndarray) -> np.ndarray:
    contrast = np.sqrt(cv2.transform(np.square(cv2.blur(tones, (3, 3))), _CONTRAST_WEIGHTS))
    return ((contrast - LEAST_CONTRAST) / (FULL_CONTRAST - LEAST_CONTRAST)).clip(0, 1)


def cover_of(pixels: np.ndarray, surface: np.ndarray) -> np.ndarray:
    """For each pixel, from 0 where it has the surface's colour to 1 where something lies on it."""
    return _cover(_tones(pixels, surface))


@dataclass(frozen=True, eq=False)
class Subject:
    pixels: np.ndarray  # A square with the pile in its middle, undistorted.
    tones: np.ndarray
    cover: np.ndarray  # For each pixel, from 0 on the bare surface to 1 on the pile.

    def mirrored(self) -> "Subject":
        """Along its diagonal."""
        return Subject(*(np.ascontiguousarray(one.swapaxes(0, 1)) for one in (self.pixels, self.tones, self.cover)))

    @cached_property
    def shades(self) -> np.ndarray:
        """The pile's spread of lightness, redness and yellowness."""
        tones, cover = self.tones[::3, ::3].reshape(-1, 3), self.cover[::3, ::3].ravel()
        levels = []
        for channel in tones.T:
            below = np.cumsum(cover[order := channel.argsort()] + 1e-6, dtype=float)
            wanted = np.multiply(SHADE_LEVELS, below[-1])
            places = below.searchsorted(wanted)
            levels.append(channel[order[places]])
        return (np.transpose(levels) * SHADE_WEIGHTS).ravel()

    @property
    def sketch(self) -> np.ndarray:
        """Where its edges lie, which only the same arrangement of pieces shares."""
        grey = _resized(self.pixels, SKETCH_SIDE, SKETCH_SIDE).mean(axis=2, dtype=np.float32)
        return (grey - cv2.blur(grey, (3, 3))).ravel()


def isolate(photo: Photo, box: Box, side: int) -> Subject:
    box = Box(*box.scaled(*photo.reduction).snapped(*photo.pixels.shape[1::-1]))
    surface = _surface(photo.pixels, box)
    pile = box.cut_from(photo.pixels)
    if surface is not None:
        pile = _tight_box(pile, surface).cut_from(pile)
    scale = side * (1 if surface is None else 0.94) / max(pile.shape[:2])
    # A long pile is stretched a little, or it would be lost in the square.
    height, width = (max(length * scale, min(length * scale * 1.33, side * 0.6)) for length in pile.shape[:2])
    pile = _resized(pile, *((side, side) if surface is None else (width, height)))
    tones = _tones(pile, UNSEEN_SURFACE if surface is None else surface)
    # The floor keeps a white herb on white paper from vanishing.
    cover = np.ones(pile.shape[:2], np.float32) if surface is None else _cover(tones).clip(0.01)
    top, left = (side - pile.shape[0]) // 2, (side - pile.shape[1]) // 2
    rim = top, side - top - pile.shape[0], left, side - left - pile.shape[1]
    pixels = pile
    if surface is not None:
        pixels = _in_white_light(cv2.copyMakeBorder(pile, *rim, cv2.BORDER_CONSTANT, value=surface.tolist()), surface)
    return Subject(pixels, *(cv2.copyMakeBorder(one, *rim, cv2.BORDER_CONSTANT) for one in (tones, cover)))


def subject_of(photo: Photo) -> Box | None:
    """The box around all that lies on a smooth surface, or None if the photo shows no such surface."""
    if (surface := _surface(photo.pixels, photo.frame.scaled(*photo.reduction))) is None:
        return None
    x, y = photo.reduction
    return Box(*_tight_box(photo.pixels, surface, 0.005).scaled(1 / x, 1 / y).snapped(photo.width, photo.height))


def cover_in(photo: Photo, box: Box) -> np.ndarray:
    """A small map of the box, as `cover_of` gives it."""
    study, surface = _study(photo.crop(box)), _surface(photo.pixels, box.scaled(*photo.reduction))
    return np.ones(study.shape[:2], np.float32) if surface is None else cover_of(study, surface)


def _in_white_light(pixels: np.ndarray, surface: np.ndarray) -> np.ndarray:
    """A dark or strongly coloured surface is not paper, and says nothing about the lamp."""
    paper = np.interp(surface.max(), (50, 70), (0, 1)) * np.interp(surface.min() / surface.max(), (0.4, 0.5), (0, 1))
    return cv2.transform(pixels, np.diag((max(surface.max(), DIMMEST_PAPER) / surface) ** paper))


def _study(pixels: np.ndarray) -> np.ndarray:
    scale = STUDY_SIDE / max(pixels.shape[:2])
    return _resized(pixels, max(pixels.shape[1] * scale, 16), max(pixels.shape[0] * scale, 16))


def _surface(pixels: np.ndarray, box: Box) -> np.ndarray | None:
    """The colour around the box, if that is a smooth surface and not more of the herb."""
    study = _study(box.grown(SURROUND).cut_from(pixels))
    colour = np.median(_rim(study), axis=0).astype(np.float32).clip(24)
    lightness = np.log(cv2.transform(study.astype(np.float32), np.ones((1, 3)) / colour.sum()) + 0.3)
    grain = np.abs(lightness - cv2.blur(lightness, (11, 11)))
    return colour if np.median(_rim(grain)) < MOST_GRAIN else None


def _rim(study: np.ndarray) -> np.ndarray:
    strips = study[:6], study[-6:], study[6:-6, :6], study[6:-6, -6:]
    return np.concatenate([strip.reshape(-1, *study.shape[2:]) for strip in strips])


def _tight_box(pile: np.ndarray, surface: np.ndarray, least_cover: float = 0.06) -> Box:
    cover = cover_of(_study(pile), surface)
    if cover.mean() < least_cover:
        return Box(0, 0, pile.shape[1], pile.shape[0])
    shares = (np.cumsum(cover.sum(axis=axis)) / cover.sum() for axis in (0, 1))
    (x1, x2), (y1, y2) = ((np.searchsorted(share, (0.002, 0.998)) + np.array([-2, 3])) / len(share) for share in shares)
    return Box(x1, y1, x2, y2).scaled(pile.shape[1], pile.shape[0])
