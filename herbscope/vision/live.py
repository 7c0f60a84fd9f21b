"""Keeps live frames quick: a pile that has not changed keeps its name, and few new ones are named a frame."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from herbscope.core.findings import Item, Status
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo

NEW_NAMES_A_FRAME = 2
GLIMPSE = (16, 16)
SAME_PICTURE = 6  # Mean difference, of 255.


def _glimpse(photo: Photo, box: Box) -> np.ndarray:
    return cv2.resize(photo.crop(box), GLIMPSE, interpolation=cv2.INTER_AREA).astype(np.int16)


class LiveNames:
    def __init__(self) -> None:
        self._named: list[tuple[Item, np.ndarray]] = []

    def update(self, photo: Photo, boxes: list[Box], name: Callable[[Box], Item]) -> tuple[Item, ...]:
        """An item that waits for its turn has no candidates yet."""
        unchanged = [
            (item, seen) for item, seen in self._named if np.abs(_glimpse(photo, item.box) - seen).mean() < SAME_PICTURE
        ]
        self._named, items, budget = [], [], NEW_NAMES_A_FRAME
        for box in boxes:
            known = next((pair for pair in unchanged if pair[0].box.iou(box) > 0.7), None)
            if known is None and budget:
                known, budget = (name(box), _glimpse(photo, box)), budget - 1
            if known:
                self._named.append(known)
            items.append(replace(known[0], box=box) if known else Item(box, Status.UNKNOWN, ()))
        return tuple(items)
