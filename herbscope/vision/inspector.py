"""From a photo to findings: find, then name. Each model loads when it is first needed."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from herbscope.core.card import ADAPTED, DETECTOR, EMBEDDER, GAUGE, HERBS, LIBRARY, QUICK, SEGMENTER, VIALS
from herbscope.core.findings import Findings, Hint, Item, Status, Task, Verdict
from herbscope.core.geometry import Box, Ellipse, reading_order
from herbscope.core.photo import Photo
from herbscope.core.threads import spread, together
from herbscope.core.variety import View
from herbscope.core.verdict import doubted, verdict_of
from herbscope.imaging.quality import is_blank, judge
from herbscope.imaging.resizing import halved
from herbscope.imaging.strays import strays
from herbscope.imaging.subject import subject_of
from herbscope.vision.adopted import Adopted, weighed
from herbscope.vision.backbone_store import Progress
from herbscope.vision.contents import Gauge
from herbscope.vision.counter import find_pieces
from herbscope.vision.detector import Detection, Detector
from herbscope.vision.embedder import Embedder
from herbscope.vision.live import LiveNames
from herbscope.vision.look import Look
from herbscope.vision.namer import Namer
from herbscope.vision.pieces import name_pieces
from herbscope.vision.quick import QuickEmbedder
from herbscope.vision.runtime import Runtime
from herbscope.vision.segmenter import Segmenter
from herbscope.vision.starter import Starter
from herbscope.vision.taught import Rule, Taught
from herbscope.vision.traits import Describer
from herbscope.vision.weights import read_model

MOST_BOXES = 400  # Room above the 300 pieces that the docs promise.
SURE_PIECE, MOST_FRUITS = 0.7, 12
PREVIEW_SIDE = 480
FRAMES_A_JUDGEMENT = 5  # A preview's hints only guide the user; a capture is judged anew.
MOST_STRAYS = 4  # One is enough to stop a match.


class Inspector:
    def __init__(
        self, models: Path, on_download: Progress = lambda done, total: None, runtime: Runtime | None = None
    ) -> None:
        self.runtime = runtime or Runtime()
        self._models = models
        self._on_download = on_download
        self._live = LiveNames()
        self.adopted: Callable[[str], Adopted | None] = lambda role: None  # The active trained model of a role.

    @cached_property
    def detector(self) -> Detector:
        return Detector(self._models / DETECTOR, self.runtime)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self._models / EMBEDDER, self.runtime, self._on_download)

    @cached_property
    def quick(self) -> QuickEmbedder:
        return QuickEmbedder(self._models / QUICK, self.runtime)

    @cached_property
    def starter(self) -> Starter:
        return Starter(self._models / LIBRARY)

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter(*read_model(self._models / SEGMENTER), self.runtime)

    @cached_property
    def gauge(self) -> Gauge:
        return Gauge(self._models / GAUGE, self.runtime)

    @cached_property
    def describer(self) -> Describer:
        return Describer(self.embedder.network, self.runtime)

    def warm_up(self) -> None:
        """Loads and runs every model, so that the first capture is as quick as the second."""
        blank = Photo.of(np.zeros((48, 64, 3), np.uint8))
        self.segmenter.outlines(blank)
        self.gauge.measure(blank, Ellipse((32, 24), (40, 40), 0))
        self.detector.find(blank, Task.PILES)
        self.quick.look(blank, blank.frame)
        self.namer(None).each(blank, [blank.frame])

    def namer(self, taught: Taught | None, expected: str | None = None, prescribed: Collection[str] = ()) -> Namer:
        return Namer(self.embedder, self.starter, taught or Taught(Rule.of(self.starter.card)), expected, prescribed)

    def inspect(self, photo: Photo, task: Task, expected: str | None = None, taught: Taught | None = None) -> Findings:
        model = self._model_for(task)
        if task is Task.VIALS:
            return self.inspect_vials(photo, model or self.segmenter)
        if task is Task.PILES and not expected:
            return self._identify(photo, taught, model)
        hints = judge(photo.pixels)
        found = find_pieces(self.detector, photo) if task is Task.PIECES else self.detector.find(photo, task)
        boxes, namer = _in_reading_order(found), self.namer(taught, expected)
        if task is Task.PIECES and boxes:
            items = name_pieces(self.embedder, namer, photo, boxes)
        else:
            items = _named_with(model, photo, boxes, namer.piles, taught)
        findings = self._findings(photo, task, items, hints := hints + _crowding(found), taught, model)
        known = {*self.starter.card.labels, *(taught.herbs if taught else ())}
        verdict = verdict_of(findings.items, expected, known) if expected else None
        if verdict is Verdict.MATCH and namer.names_beside(photo, [item.box for item in items]) - {expected}:
            verdict, hints = Verdict.UNSURE, (*hints, Hint.BESIDE)
        return replace(findings, hints=hints, expected=expected, verdict=verdict)

    def _identify(self, photo: Photo, taught: Taught | None, model: Adopted | None) -> Findings:
        """No `match` hangs on it, so the quick embedder goes first."""
        hints, found = self._overview(photo, Task.PILES)
        items = _named_with(model, photo, _in_reading_order(found), partial(self._quickly, taught), taught)
        quick = self.quick if taught and taught.quick else None
        return self._findings(photo, Task.PILES, items, hints + _crowding(found), taught, model, quick)

    def _overview(self, photo: Photo, task: Task) -> tuple[tuple[Hint, ...], list[Detection]]:
        return together(partial(judge, photo.pixels), partial(self.detector.find, photo, task))

    def _quickly(self, taught: Taught | None, photo: Photo, boxes: list[Box]) -> list[Item]:
        glances = spread(partial(self.plain_to_see, taught, photo), boxes)
        items = {item.box: item for item in glances if item and item.status is Status.IDENTIFIED}
        if rest := [box for box in boxes if box not in items]:
            namer = self.namer(taught)
            namer.suspects = {item.box for item in glances if item and item.flags}
            items |= zip(rest, namer.piles(photo, rest, has_neighbours=len(boxes) > 1), strict=True)
        return [items[box] for box in boxes]

    def plain_to_see(self, taught: Taught | None, photo: Photo, box: Box) -> Item | None:
        return self.quick.judged(box, self.quick.look(photo, box), taught) if taught and taught.quick else None

    def inspect_vials(self, photo: Photo, outliner: Adopted) -> Findings:
        """A segmenter that the site has adapted knows its vials better than the gauge does."""
        is_adapted = outliner.card.method == ADAPTED
        measured = [self.gauge.measure(photo, outline) for outline in outliner.outlines(photo)]
        vials = tuple(vial for vial, looks_like_one in measured if looks_like_one or is_adapted)
        # A light box or a dark field around the vials is no fault.
        shown = Box.around(np.reshape([vial.outline.box for vial in vials], (-1, 2))) if vials else photo.frame
        hints, models = judge(photo.crop(shown)), checksums(outliner, self.gauge)
        if hints:  # Such a photo can hide the contents.
            vials = tuple(replace(vial, empty=None) if vial.empty else vial for vial in vials)
        return Findings(
            Task.VIALS, photo.width, photo.height, (), vials, hints, models=models, device=self.runtime.name
        )

    def inspect_tray(self, photo: Photo, prescribed: Collection[str], taught: Taught) -> Findings:
        """A missed pile could be an extra herb, so whatever lies outside the boxes becomes an item too."""
        hints, found, model = judge(photo.pixels), self.detector.find(photo, Task.PILES), self._model_for(Task.PILES)
        namer = self.namer(taught, prescribed=prescribed)
        items = _named_with(model, photo, _in_reading_order(found), namer.prescribed_piles, taught)
        items += map(doubted, namer.each(photo, strays(photo, [item.box for item in items])[:MOST_STRAYS]))
        return self._findings(photo, Task.PILES, items, hints + _crowding(found), taught, model)

    def name_pile(self, photo: Photo, box: Box, taught: Taught) -> Item:
        """As if the detector had found this box and no other."""
        items = _named_with(self._model_for(Task.PILES), photo, [box], partial(self._quickly, taught), taught)
        return next(item for item in items if item.box == box)

    def _model_for(self, task: Task) -> Adopted | None:
        """No method learns single pieces."""
        return None if task is Task.PIECES else self.adopted(VIALS if task is Task.VIALS else HERBS)

    def _findings(
        self,
        photo: Photo,
        task: Task,
        items: list[Item],
        hints: tuple[Hint, ...],
        taught: Taught | None,
        *others: Adopted | QuickEmbedder | None,
    ) -> Findings:
        return Findings(
            task,
            photo.width,
            photo.height,
            tuple(map(doubted, items) if hints else items),
            hints=hints,
            models=checksums(self.detector, self.embedder, self.starter, *others),
            device=self.runtime.name,
            library_version=taught.version if taught else 0,
        )

    def preview(self, photo: Photo, task: Task, taught: Taught | None = None) -> Findings:
        """Without a published method's model, because that would take seconds a frame."""
        if task is Task.VIALS:
            model = self._model_for(task)
            return self.inspect_vials(photo, model if isinstance(model, Segmenter) else self.segmenter)
        if self._live.subject != (task, taught):
            self._live = LiveNames((task, taught))
        small = halved(photo, PREVIEW_SIDE)
        if self._live.frames % FRAMES_A_JUDGEMENT:
            found = self.detector.find(small, task)
        else:
            self._live.hints, found = self._overview(small, task)

        def name(box: Box) -> Item:
            """A preview skips the checks that `identified` needs."""
            item = self.plain_to_see(taught, photo, box) or self.namer(taught).each(photo, [box])[0]
            return replace(doubted(item), flags=())

        items = self._live.update(photo, _in_reading_order(found), name)
        return Findings(task, photo.width, photo.height, items, hints=self._live.hints)

    def piles_by_size(self, photo: Photo) -> list[Box]:
        """Largest first. In a tight close-up the detector may see only pieces, which then count as one pile."""
        piles = sorted((one.box for one in self.detector.find(photo, Task.PILES)), key=lambda box: -box.area)
        if piles or not (
            pieces := [one.box for one in self.detector.find(photo, Task.PIECES) if one.score > SURE_PIECE]
        ):
            return piles
        return [Box.around(np.reshape(pieces, (-1, 2)))]

    def specimens(self, photo: Photo, view: View) -> list[Box]:
        """The fruits that lie on a plain surface, each by itself; otherwise the one thing that the photo shows."""
        if is_blank(photo.crop((subject := subject_of(photo)) or photo.frame)):
            return []
        if subject is None or view is View.LEAF:
            return [subject or photo.frame]
        found = self.detector.find(photo, Task.PIECES)
        whole = [one for one in found if one.box.area > found[0].box.area / 4][:MOST_FRUITS]
        return _in_reading_order(whole) if len(whole) > 1 and found[0].score > SURE_PIECE else [subject]

    def look(self, photo: Photo, box: Box) -> Look:
        return self.embedder.look(self.embedder.sights(photo, [box])[0])


def _crowding(found: list[Detection]) -> tuple[Hint, ...]:
    return (Hint.TOO_MANY,) * (len(found) > MOST_BOXES)


def _in_reading_order(found: list[Detection]) -> list[Box]:
    boxes = [detection.box for detection in found[:MOST_BOXES]]
    return [boxes[index] for index in reading_order(boxes)]


def _named_with(
    model: Adopted | None,
    photo: Photo,
    boxes: list[Box],
    name: Callable[[Photo, list[Box]], list[Item]],
    taught: Taught | None,
) -> list[Item]:
    if model is None:
        return name(photo, boxes)
    chances = model.piles(photo, boxes)
    items = name(photo, boxes) + [doubted(name(photo, [box])[0]) for box in chances if box not in boxes]
    return [weighed(item, chances[item.box], taught.herbs if taught else ()) for item in items]


def checksums(*models: Detector | Embedder | QuickEmbedder | Starter | Gauge | Adopted | None) -> dict[str, str]:
    return {model.card.id: model.card.sha256 for model in models if model}
