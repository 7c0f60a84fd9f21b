"""From a photo to findings: find, then name. Each model loads when it is first needed."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from herbscope.core.card import DETECTOR, EMBEDDER, LIBRARY, SEGMENTER
from herbscope.core.findings import Findings, Hint, Item, Task, Verdict
from herbscope.core.geometry import Box, reading_order
from herbscope.core.photo import Photo
from herbscope.core.verdict import doubted, verdict_of
from herbscope.imaging.quality import judge
from herbscope.imaging.strays import strays
from herbscope.vision.backbone_store import Progress
from herbscope.vision.counter import find_pieces
from herbscope.vision.detector import Detection, Detector
from herbscope.vision.embedder import Embedder
from herbscope.vision.live import LiveNames
from herbscope.vision.look import Look
from herbscope.vision.namer import Namer
from herbscope.vision.pieces import name_pieces
from herbscope.vision.runtime import Runtime
from herbscope.vision.segmenter import Segmenter
from herbscope.vision.starter import Starter
from herbscope.vision.taught import Rule, Taught

MOST_BOXES = 400  # Room above the 300 pieces that the docs promise.
MOST_STRAYS = 4  # One is enough to stop a match.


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
    def starter(self) -> Starter:
        return Starter(self._models / LIBRARY)

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter(self._models / SEGMENTER, self.runtime)

    def warm_up(self) -> None:
        """Loads and runs every model, so that the first capture is as quick as the second."""
        blank = Photo.of(np.zeros((48, 64, 3), np.uint8))
        self.segmenter.find(blank)
        self.detector.find(blank, Task.PILES)
        self.namer(None).each(blank, [blank.frame])

    def namer(self, taught: Taught | None, expected: str | None = None, prescribed: Collection[str] = ()) -> Namer:
        return Namer(self.embedder, self.starter, taught or Taught(Rule.of(self.starter.card)), expected, prescribed)

    def inspect(self, photo: Photo, task: Task, expected: str | None = None, taught: Taught | None = None) -> Findings:
        hints = judge(photo.pixels)
        if task is Task.VIALS:
            vials, models = self.segmenter.find(photo), {SEGMENTER: self.segmenter.card.sha256}
            return Findings(task, photo.width, photo.height, (), vials, hints, models=models, device=self.runtime.name)
        found = find_pieces(self.detector, photo) if task is Task.PIECES else self.detector.find(photo, task)
        hints += (Hint.TOO_MANY,) * (len(found) > MOST_BOXES)
        boxes, namer = _in_reading_order(found), self.namer(taught, expected)
        if task is Task.PIECES and boxes:
            items = name_pieces(self.embedder, namer, photo, boxes)
        else:
            items = namer.piles(photo, boxes)
        items = list(map(doubted, items)) if hints else items
        known = {*self.starter.card.labels, *(taught.herbs if taught else ())}
        verdict = verdict_of(items, expected, known) if expected else None
        if verdict is Verdict.MATCH and namer.names_beside(photo, boxes) - {expected}:
            verdict, hints = Verdict.UNSURE, (*hints, Hint.BESIDE)
        return replace(self._findings(photo, task, items, hints, taught), expected=expected, verdict=verdict)

    def inspect_tray(self, photo: Photo, prescribed: Collection[str], taught: Taught) -> Findings:
        """A missed pile could be an extra herb, so whatever lies outside the boxes becomes an item too."""
        hints, found = judge(photo.pixels), self.detector.find(photo, Task.PILES)
        boxes, namer = _in_reading_order(found), self.namer(taught, prescribed=prescribed)
        items = namer.prescribed_piles(photo, boxes)
        items += map(doubted, namer.each(photo, strays(photo, boxes)[:MOST_STRAYS]))
        hints += (Hint.TOO_MANY,) * (len(found) > MOST_BOXES)
        return self._findings(photo, Task.PILES, list(map(doubted, items)) if hints else items, hints, taught)

    def _findings(
        self, photo: Photo, task: Task, items: list[Item], hints: tuple[Hint, ...], taught: Taught | None
    ) -> Findings:
        return Findings(
            task,
            photo.width,
            photo.height,
            tuple(items),
            hints=hints,
            models={part.card.id: part.card.sha256 for part in (self.detector, self.embedder, self.starter)},
            device=self.runtime.name,
            library_version=taught.version if taught else 0,
        )

    def preview(self, photo: Photo, task: Task, taught: Taught | None = None) -> Findings:
        if task is Task.VIALS:
            return self.inspect(photo, task)
        if self._live.subject != (task, taught):
            self._live = LiveNames((task, taught))
        boxes, namer = _in_reading_order(self.detector.find(photo, task)), self.namer(taught)
        # A preview skips the checks that `identified` needs.
        items = self._live.update(photo, boxes, lambda box: replace(doubted(namer.each(photo, [box])[0]), flags=()))
        return Findings(task, photo.width, photo.height, items, hints=judge(photo.pixels))

    def piles_by_size(self, photo: Photo) -> list[Box]:
        """Largest first. In a tight close-up the detector may see only pieces, which then count as one pile."""
        piles = sorted((one.box for one in self.detector.find(photo, Task.PILES)), key=lambda box: -box.area)
        if piles or not (pieces := [one.box for one in self.detector.find(photo, Task.PIECES) if one.score > 0.7]):
            return piles
        return [Box.around(np.reshape(pieces, (-1, 2)))]

    def look(self, photo: Photo, box: Box) -> Look:
        return self.embedder.look(self.embedder.sights(photo, [box])[0])


def _in_reading_order(found: list[Detection]) -> list[Box]:
    boxes = [detection.box for detection in found[:MOST_BOXES]]
    return [boxes[index] for index in reading_order(boxes)]
