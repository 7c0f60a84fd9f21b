"""Outlines vial bottoms: one look at the whole photo, then a close look at each vial."""

from collections.abc import Callable

import cv2
import numpy as np

from herbscope.core.card import ModelCard
from herbscope.core.geometry import Box, Ellipse, mask_iou, reading_order
from herbscope.core.photo import Photo
from herbscope.imaging.resizing import input_size, resize
from herbscope.vision.adopted import Adopted
from herbscope.vision.layouts import GLASS, sigmoid
from herbscope.vision.network import Architecture, Network
from herbscope.vision.outline import fit_outline
from herbscope.vision.runtime import Runtime
from herbscope.vision.weights import Arrays

MAP_SIDE = 384
CLOSE_UP_MARGIN = 0.15
LEAST_AREA_SHARE = 0.004
MOST_VIALS = 30
LEAST_CONFIDENCE, LEAST_ELLIPSE_IOU = 0.85, 0.88
Glass = Callable[[Box], np.ndarray]  # The chance of glass over a region of the photo, at the region's `_map_size`.


def _scale(region: Box) -> float:
    return max(region.width, region.height) / MAP_SIDE


def _map_size(region: Box) -> tuple[int, int]:
    return max(round(region.width / _scale(region)), 1), max(round(region.height / _scale(region)), 1)


class Segmenter(Adopted):
    """The shipped one, or one that a site has adapted."""

    def __init__(self, card: ModelCard, arrays: Arrays, runtime: Runtime) -> None:
        self.card, self._runtime = card, runtime
        self.network = Network(Architecture.VIAL, lambda: arrays)

    def blobs(self, photo: Photo, least_chance: float = 0.5) -> list[Box]:
        return _blobs(self._look(photo, photo.frame, "overview_area") > least_chance, photo)

    def outlines(self, photo: Photo) -> list[Ellipse]:
        return _outlines(photo, self.blobs(photo), lambda region: self._look(photo, region, "close_up_area"))

    def _look(self, photo: Photo, region: Box, area: str) -> np.ndarray:
        size = input_size(round(region.width), round(region.height), self.card.preprocessing[area])
        pixels = resize(photo.crop(region), size)
        # Averaging with the half-turned view steadies the edge.
        upright, turned = self._runtime.run(self.network, np.stack([pixels, pixels[::-1, ::-1]]))[:, GLASS]
        return sigmoid(cv2.resize((upright + turned[::-1, ::-1]) / 2, _map_size(region)))


def outlines_in(photo: Photo, glass: np.ndarray) -> list[Ellipse]:
    """`glass` is another network's chance of glass over the whole photo, at any size."""

    def part(region: Box) -> np.ndarray:
        stored = region.scaled(glass.shape[1] / photo.width, glass.shape[0] / photo.height)
        return cv2.resize(stored.cut_from(glass), _map_size(region))

    return _outlines(photo, _blobs(part(photo.frame) > 0.5, photo), part)


def close_up(photo: Photo, blob: Box) -> Box:
    return Box(*blob.grown(CLOSE_UP_MARGIN).snapped(photo.width, photo.height))


def _blobs(mask: np.ndarray, photo: Photo) -> list[Box]:
    """Largest first."""
    _, _, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return [
        Box(x, y, x + width, y + height).scaled(_scale(photo.frame), _scale(photo.frame))
        for x, y, width, height, area in sorted(stats[1:].tolist(), key=lambda blob: -blob[4])[:MOST_VIALS]
        if area >= LEAST_AREA_SHARE * mask.size
    ]


def _outlines(photo: Photo, blobs: list[Box], glass: Glass) -> list[Ellipse]:
    found: list[Ellipse] = []
    for region in (close_up(photo, blob) for blob in blobs):
        outline = _fitted(glass(region), region)
        if outline and not any(outline.is_same_vial(other) for other in found):
            found.append(outline)
    return [found[index] for index in reading_order([outline.box for outline in found])]


def _fitted(glass: np.ndarray, region: Box) -> Ellipse | None:
    _, labels = cv2.connectedComponents((glass > 0.5).astype(np.uint8))
    middle = labels[labels.shape[0] // 2, labels.shape[1] // 2]
    if not middle or not (fitted := fit_outline(labels == middle)):
        return None
    inside = fitted.mask(*glass.shape[::-1])
    if mask_iou(inside, labels == middle) < LEAST_ELLIPSE_IOU or glass[inside].mean() < LEAST_CONFIDENCE:
        return None
    return fitted.scaled(_scale(region)).moved(region.x1, region.y1)
