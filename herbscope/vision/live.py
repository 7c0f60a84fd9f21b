"""Boxes and names on live frames. They only guide the user: a capture is inspected anew."""

from dataclasses import replace
from functools import partial
from itertools import count

import cv2
import numpy as np

from herbscope.core.findings import Findings, Hint, Item, Task
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.threads import together
from herbscope.core.verdict import doubted
from herbscope.imaging.quality import judge
from herbscope.imaging.resizing import halved
from herbscope.vision.detector import boxes_of
from herbscope.vision.shipped import ShippedModels
from herbscope.vision.taught import Taught
from herbscope.vision.tracks import LiveNames

PREVIEW_SIDE, OUTLINE_SIDE = 480, 100
FRAMES_A_REFRESH, FRAMES_A_MOVING_LOOK = 6, 90
STILL = 14  # The most that a sensor's noise changes a pixel of the outline, in grey levels.


class Live:
    def __init__(self, models: ShippedModels, task: Task, taught: Taught | None) -> None:
        self.task, self.taught = task, taught
        self._models, self._names, self._frames = models, LiveNames(), count()
        self._hints: tuple[Hint, ...] = ()
        self._boxes: list[Box] = []
        self._outline = np.empty(0)  # Of the frame that the boxes were found in.

    def findings(self, photo: Photo) -> Findings:
        small = halved(photo, PREVIEW_SIDE)
        outline, frame = halved(small, OUTLINE_SIDE).pixels, next(self._frames)
        is_still = outline.shape == self._outline.shape and cv2.absdiff(outline, self._outline).max() <= STILL
        refresh = frame % FRAMES_A_REFRESH == 0
        if refresh or not is_still:
            find = partial(self._models.detector.find, small, self.task)
            self._hints, found = together(partial(judge, small.pixels), find) if refresh else (self._hints, find())
            self._boxes, self._outline = boxes_of(found), outline
        # On a moving tray the boxes waver, so every pile would seem to have changed all the time.
        look_again = refresh if is_still else frame % FRAMES_A_MOVING_LOOK == 0
        items = self._names.update(small, self._boxes, partial(self._name, photo), look_again)
        return Findings(self.task, photo.width, photo.height, items, hints=self._hints)

    def _name(self, photo: Photo, box: Box) -> Item:
        """Without the checks that `identified` needs."""
        taught = self.taught
        if taught and taught.quick and (opinion := self._models.quick.opinion(photo, box, taught)).is_likely:
            return doubted(opinion.item)
        return replace(doubted(self._models.namer(taught).each(photo, [box])[0]), flags=())
