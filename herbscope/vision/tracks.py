"""Keeps live names quick and steady: a pile keeps its name while it stays, and few are looked at anew a frame."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from herbscope.core.findings import Candidate, Item, Status
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.verdict import status_of
from herbscope.imaging.resizing import resize

LOOKS_A_FRAME = 2
GLIMPSE, WAVER = (16, 16), 2  # The second is in the first's pixels.
SAME_PLACE = 0.5
SAME_PICTURE, SAME_PILE = 0.035, 0.15  # Mean difference between glimpses, as a share of their brightness.
MEMORY = 0.7  # The weight of earlier looks, so that one odd frame cannot change a name.
FRAMES_REMEMBERED = 5


def _glimpse(photo: Photo, box: Box) -> np.ndarray:
    small = cv2.resize(photo.crop(box), GLIMPSE, interpolation=cv2.INTER_AREA).astype(np.float32)
    return small / (small.mean() + 1)  # A camera's exposure drifts.


@dataclass(frozen=True, eq=False)
class Track:
    item: Item  # With the box of the last look.
    glimpse: np.ndarray
    missed: int = 0

    def change(self, photo: Photo, box: Box) -> float:
        """Small if the picture has stayed where it was, or has moved along with the box."""
        old = self.item.box
        if (stayed := float(np.abs(_glimpse(photo, old) - self.glimpse).mean())) <= SAME_PICTURE:
            return stayed
        # A moving pile's box wavers, so the old picture is looked for around the new middle, at its old size.
        x, y = photo.reduction
        middle = (box.x1 + box.x2) / 2 * x, (box.y1 + box.y2) / 2 * y
        size = tuple(max(round(side * (1 + 2 * WAVER / GLIMPSE[0])), 1) for side in (old.width * x, old.height * y))
        around = resize(cv2.getRectSubPix(photo.pixels, size, middle), (GLIMPSE[0] + 2 * WAVER,) * 2)
        places = sliding_window_view(around.astype(np.float32), self.glimpse.shape).reshape(-1, self.glimpse.size)
        moved = np.abs(places / (places.mean(axis=1, keepdims=True) + 1) - self.glimpse.ravel()).mean(axis=1)
        return min(stayed, float(moved.min()))


class LiveNames:
    def __init__(self) -> None:
        self._tracks: list[Track] = []

    def update(
        self, photo: Photo, boxes: list[Box], name: Callable[[Box], Item], look_again: bool = True
    ) -> tuple[Item, ...]:
        """An item that waits for its turn has no candidates yet."""
        free, tracks, changes = list(self._tracks), {}, np.full(len(boxes), np.inf)
        for index, box in enumerate(boxes):
            track = max(free, key=lambda one: one.item.box.iou(box), default=None)
            if track and track.item.box.iou(box) > SAME_PLACE:
                free.remove(track)
                if (change := track.change(photo, box)) < SAME_PILE:
                    tracks[index], changes[index] = replace(track, missed=0), change
        for index in np.argsort(-changes, kind="stable")[:LOOKS_A_FRAME].tolist():
            if index not in tracks or (look_again and changes[index] > SAME_PICTURE):
                item = _blended(tracks[index].item, name(boxes[index])) if index in tracks else name(boxes[index])
                tracks[index] = Track(item, _glimpse(photo, item.box))
        lost = [replace(track, missed=track.missed + 1) for track in free if track.missed < FRAMES_REMEMBERED]
        self._tracks = [*tracks.values(), *lost]
        return tuple(
            replace(tracks[index].item, box=box) if index in tracks else Item(box, Status.UNKNOWN, ())
            for index, box in enumerate(boxes)
        )


def _blended(old: Item, new: Item) -> Item:
    scores: Counter[str] = Counter()
    for item, weight in ((old, MEMORY), (new, 1 - MEMORY)):
        scores.update({one.name: one.score * weight for one in item.candidates})
    candidates = tuple(Candidate(*pair) for pair in scores.most_common(len(new.candidates)))
    return Item(new.box, status_of(candidates[0].score, backed=False), candidates)
