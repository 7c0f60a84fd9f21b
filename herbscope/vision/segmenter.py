"""Masks vial bottoms: one look at the whole photo, then a close look at each vial."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from herbscope.core.findings import Vial
from herbscope.core.geometry import Box, Ellipse, mask_iou, reading_order
from herbscope.core.photo import Photo
from herbscope.vision.networks import CONTENTS, GLASS, VialNet
from herbscope.vision.outline import fit_outline
from herbscope.vision.pyramid import input_size, resize
from herbscope.vision.runtime import Runtime
from herbscope.vision.weights import read_model

MAP_SIDE = 384
CLOSE_UP_MARGIN = 0.15
LEAST_AREA_SHARE = 0.004
MOST_VIALS = 30


@dataclass(frozen=True, eq=False)
class _Look:
    """Chances of glass and of contents over a region of the photo, with square pixels."""

    region: Box
    chances: np.ndarray


def _scale(region: Box) -> float:
    return max(region.width, region.height) / MAP_SIDE


def _map_size(region: Box) -> tuple[int, int]:
    return max(round(region.width / _scale(region)), 1), max(round(region.height / _scale(region)), 1)


class Segmenter:
    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.card, tensors = read_model(folder)
        self._runtime = runtime
        self._network = VialNet().eval()
        self._network.load_state_dict(tensors)

    def find(self, photo: Photo, glass: np.ndarray | None = None) -> tuple[Vial, ...]:
        """`glass` is another model's chance of glass over the whole photo. This one then finds only the contents."""
        if glass is None:
            overview = self._look(photo, photo.frame, self.card.preprocessing["overview_area"]).chances[..., GLASS]
        else:
            overview = cv2.resize(glass, _map_size(photo.frame))
        _, _, stats, _ = cv2.connectedComponentsWithStats((overview > 0.5).astype(np.uint8))
        vials: list[Vial] = []
        for x, y, width, height, area in sorted(stats[1:].tolist(), key=lambda blob: -blob[4])[:MOST_VIALS]:
            if area < LEAST_AREA_SHARE * overview.size:
                break
            blob = Box(x, y, x + width, y + height).scaled(_scale(photo.frame), _scale(photo.frame))
            region = Box(*blob.grown(CLOSE_UP_MARGIN).snapped(photo.width, photo.height))
            look = self._look(photo, region, self.card.preprocessing["close_up_area"])
            if glass is not None:
                part = region.scaled(glass.shape[1] / photo.width, glass.shape[0] / photo.height).cut_from(glass)
                look.chances[..., GLASS] = cv2.resize(part, _map_size(region))
            vial = self._measure(photo, look)
            if vial and not any(_same_vial(vial, other) for other in vials):
                vials.append(vial)
        return tuple(vials[index] for index in reading_order([vial.outline.box for vial in vials]))

    def _look(self, photo: Photo, region: Box, area: int) -> _Look:
        pixels = resize(photo.crop(region), input_size(round(region.width), round(region.height), area))
        # Averaging with the half-turned view steadies the edge.
        upright, turned = self._runtime.run(self._network, np.stack([pixels, pixels[::-1, ::-1]]))
        logits = (upright + turned[:, ::-1, ::-1]).transpose(1, 2, 0) / 2
        return _Look(region, 1 / (1 + np.exp(-cv2.resize(logits, _map_size(region)).clip(-30, 30))))

    def _measure(self, photo: Photo, look: _Look) -> Vial | None:
        glass, region, scale = look.chances[..., GLASS], look.region, _scale(look.region)
        _, labels = cv2.connectedComponents((glass > 0.5).astype(np.uint8))
        middle = labels[labels.shape[0] // 2, labels.shape[1] // 2]
        if not middle or not (fitted := fit_outline(labels == middle)):
            return None
        inside = fitted.mask(*glass.shape[::-1])
        limits = self.card.thresholds
        if mask_iou(inside, labels == middle) < limits["ellipse_iou"] or glass[inside].mean() < limits["confidence"]:
            return None
        outline = Ellipse(
            (region.x1 + fitted.center[0] * scale, region.y1 + fitted.center[1] * scale),
            (fitted.axes[0] * scale, fitted.axes[1] * scale),
            fitted.angle,
        )
        x1, y1, x2, y2 = outline.box
        return Vial(
            outline,
            area_px=round(np.count_nonzero(inside) * scale**2),
            contents_fraction=float((look.chances[..., CONTENTS][inside] > 0.5).mean()),
            cut_off=x1 < 0 or y1 < 0 or x2 > photo.width or y2 > photo.height,
        )


def _same_vial(first: Vial, second: Vial) -> bool:
    return bool(np.hypot(*np.subtract(first.outline.center, second.outline.center)) < second.outline.axes[1] / 2)
