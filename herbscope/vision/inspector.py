"""From a photo to findings: find, then name."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

import numpy as np

from herbscope.core.card import ADAPTED, HERBS, VIALS
from herbscope.core.findings import Findings, Hint, Item, Task, Verdict
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.threads import together
from herbscope.core.variety import View
from herbscope.core.verdict import doubted, is_quick, verdict_of
from herbscope.imaging.quality import is_blank, judge
from herbscope.imaging.strays import strays
from herbscope.imaging.subject import subject_of
from herbscope.vision.adopted import Adopted, weighed
from herbscope.vision.contents import Gauge
from herbscope.vision.counter import find_pieces
from herbscope.vision.detector import MOST_BOXES, Detection, Detector, boxes_of
from herbscope.vision.embedder import Embedder
from herbscope.vision.live import Live
from herbscope.vision.look import Look
from herbscope.vision.pieces import name_pieces
from herbscope.vision.quick import QuickEmbedder
from herbscope.vision.segmenter import Segmenter
from herbscope.vision.shipped import ShippedModels
from herbscope.vision.starter import Starter
from herbscope.vision.taught import Taught

SURE_PIECE, MOST_FRUITS = 0.7, 12
MOST_STRAYS = 4  # One is enough to stop a match.


class Inspector(ShippedModels):
    adopted: Callable[[str], Adopted | None] = staticmethod(lambda role: None)  # The active trained model of a role.
    _live: Live | None = None

    def inspect(self, photo: Photo, task: Task, expected: str | None = None, taught: Taught | None = None) -> Findings:
        model = self._model_for(task)
        if task is Task.VIALS:
            return self.inspect_vials(photo, model or self.segmenter)
        if is_quick(task, expected):
            return self._identify(photo, taught, model)
        hints = self.hints(photo)
        found = find_pieces(self.detector, photo) if task is Task.PIECES else self.detector.find(photo, task)
        boxes, namer = boxes_of(found), self.namer(taught, expected)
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

    def hints(self, photo: Photo) -> tuple[Hint, ...]:
        return judge(photo.pixels)

    def _identify(self, photo: Photo, taught: Taught | None, model: Adopted | None) -> Findings:
        def name() -> tuple[list[Detection], list[Item]]:
            found = self.detector.find(photo, Task.PILES)
            return found, _named_with(model, photo, boxes_of(found), partial(self._quickly, taught), taught)

        hints, named = together(partial(self.hints, photo), name)
        found, items = named
        quick = self.quick if taught and taught.quick else None
        return self._findings(photo, Task.PILES, items, hints + _crowding(found), taught, model, quick)

    def _quickly(self, taught: Taught | None, photo: Photo, boxes: list[Box]) -> list[Item]:
        namer = self.namer(taught)
        return self.quick.piles(photo, boxes, taught, namer) if taught and taught.quick else namer.piles(photo, boxes)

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
        hints, found = together(partial(self.hints, photo), partial(self.detector.find, photo, Task.PILES))
        namer, model = self.namer(taught, prescribed=prescribed), self._model_for(Task.PILES)
        items = _named_with(model, photo, boxes_of(found), namer.prescribed_piles, taught)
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
        if not self._live or (self._live.task, self._live.taught) != (task, taught):
            self._live = Live(self, task, taught)
        return self._live.findings(photo)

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
        return boxes_of(whole) if len(whole) > 1 and found[0].score > SURE_PIECE else [subject]

    def look(self, photo: Photo, box: Box) -> Look:
        return self.embedder.look(self.embedder.sights(photo, [box])[0])


def _crowding(found: list[Detection]) -> tuple[Hint, ...]:
    return (Hint.TOO_MANY,) * (len(found) > MOST_BOXES)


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
