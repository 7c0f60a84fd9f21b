"""From a photo to findings: find, then name. Each model loads when it is first needed."""

from functools import cached_property
from pathlib import Path

import numpy as np

from herbscope.core.card import DETECTOR, EMBEDDER, LIBRARY, SEGMENTER
from herbscope.core.findings import Findings, Item, Status, Task, Verdict
from herbscope.core.geometry import Box, reading_order
from herbscope.core.photo import Photo
from herbscope.core.verdict import doubted, verdict_of
from herbscope.imaging.quality import is_plain, judge
from herbscope.vision.backbone_store import Progress
from herbscope.vision.detector import Detector
from herbscope.vision.embedder import MARGIN, Embedder, close_up
from herbscope.vision.library import Library
from herbscope.vision.live import LiveNames
from herbscope.vision.runtime import Runtime
from herbscope.vision.segmenter import Segmenter

LONE_MARGIN = 0.35
LEAST_STRIP_SHARE = 0.15
CORNER_SHARE, LEAST_CORNER_SCORE = 0.42, 0.6


class Inspector:
    def __init__(self, models: Path, on_download: Progress = lambda done, total: None) -> None:
        self.runtime = Runtime()
        self._models = models
        self._on_download = on_download
        self._live = LiveNames()

    @cached_property
    def detector(self) -> Detector:
        return Detector(self._models / DETECTOR, self.runtime)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self._models / EMBEDDER, self.runtime, self._on_download)

    @cached_property
    def library(self) -> Library:
        return Library(self._models / LIBRARY)

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter(self._models / SEGMENTER, self.runtime)

    def warm_up(self) -> None:
        """Loads and runs every model, so that the first capture is as quick as the second."""
        blank = Photo.of(np.zeros((48, 64, 3), np.uint8))
        self.segmenter.find(blank)
        self.detector.find(blank, Task.PILES)
        self._name_each(blank, [blank.frame])

    def inspect(self, photo: Photo, task: Task, expected: str | None = None) -> Findings:
        hints = judge(photo.pixels)
        if task is Task.VIALS:
            vials, models = self.segmenter.find(photo), {SEGMENTER: self.segmenter.card.sha256}
            return Findings(task, photo.width, photo.height, (), vials, hints, models=models, device=self.runtime.name)
        boxes = self._find(photo, task)
        items = [self._name_lone(photo, boxes[0])] if len(boxes) == 1 else self._name_each(photo, boxes)
        items = [
            doubted(item) if hints or (task is Task.PILES and self._is_mixed(photo, item)) else item for item in items
        ]
        verdict = verdict_of(items, expected, self.library.card.labels) if expected else None
        if verdict is Verdict.MATCH and self._names_beside(photo, boxes) - {expected}:
            verdict = Verdict.UNSURE
        return Findings(
            task,
            photo.width,
            photo.height,
            tuple(items),
            hints=hints,
            expected=expected,
            verdict=verdict,
            models={part.card.id: part.card.sha256 for part in (self.detector, self.embedder, self.library)},
            device=self.runtime.name,
        )

    def preview(self, photo: Photo, task: Task) -> Findings:
        if task is Task.VIALS:
            return self.inspect(photo, task)
        items = self._live.update(photo, self._find(photo, task), lambda box: self._name_each(photo, [box])[0])
        # A preview skips the checks that `identified` needs.
        return Findings(task, photo.width, photo.height, tuple(map(doubted, items)), hints=judge(photo.pixels))

    def _find(self, photo: Photo, task: Task) -> list[Box]:
        boxes = [detection.box for detection in self.detector.find(photo, task)]
        return [boxes[index] for index in reading_order(boxes)]

    def _name_each(self, photo: Photo, boxes: list[Box]) -> list[Item]:
        vectors = self.embedder.embed(photo, [box.grown(MARGIN) for box in boxes])
        return [self.library.name(box, vector[None]) for box, vector in zip(boxes, vectors, strict=True)]

    def _name_lone(self, photo: Photo, box: Box) -> Item:
        """With no neighbour to get in the way, a pile is seen as the library's photos were: wide and close up."""
        return self.library.name(box, self.embedder.embed(photo, [box.grown(LONE_MARGIN), close_up(box)]))

    def _is_mixed(self, photo: Photo, item: Item) -> bool:
        """Whether a corner of an identified pile is in doubt, or looks like something else."""
        if item.status is not Status.IDENTIFIED:
            return False
        x1, y1, x2, y2 = item.box
        width, height = item.box.width * CORNER_SHARE, item.box.height * CORNER_SHARE
        corners = [Box(x, y, x + width, y + height) for x in (x1, x2 - width) for y in (y1, y2 - height)]
        best = [corner.candidates[0] for corner in self._name_each(photo, corners)]
        return any(one.name != item.name or one.score < LEAST_CORNER_SCORE for one in best)

    def _names_beside(self, photo: Photo, boxes: list[Box]) -> set[str]:
        """A second look beside the boxes, where a herb behind a straight edge can pass for background."""
        x1, y1, x2, y2 = whole = Box.around(np.reshape(boxes, (-1, 2)))
        x, y = whole.width / 2, whole.height / 2
        sides = Box(x1 - x, y1, x1, y2), Box(x2, y1, x2 + x, y2), Box(x1, y1 - y, x2, y1), Box(x1, y2, x2, y2 + y)
        strips = (Box(*side.snapped(photo.width, photo.height)) for side in sides)
        views = (close_up(strip) for strip in strips if strip.area > LEAST_STRIP_SHARE * whole.area)
        items = self._name_each(photo, [view for view in views if not is_plain(photo.crop(view))])
        return {item.name for item in items if item.name}
