"""The station, asked the same questions as a method."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from herbscope.core.card import Kind
from herbscope.core.findings import Item, Status, Task
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.variety import View
from herbscope.imaging.cutout import cut_out
from herbscope.imaging.loader import decode_photo, load_photo
from herbscope.training.teaching import Pile, library_of
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.metrics import OTHER, Found
from herbscope.vision.adopted import Adopted
from herbscope.vision.inspector import Inspector
from herbscope.vision.sample import inspect_sample, seen_in
from herbscope.vision.taught import Rule, Taught
from herbscope.vision.variety import Varieties

Answer = Found | list[Found] | np.ndarray


@dataclass(frozen=True)
class Rival:
    inspector: Inspector
    kind: Kind
    taught: Taught | Varieties | None
    model: Adopted | None = None
    label_of: Callable[[str], str] = str  # From the station's name for a herb to the examples'.

    @classmethod
    def taught_by(cls, inspector: Inspector, kind: Kind, lessons: Sequence[Example]) -> "Rival":
        """In a library that is not kept. The segmenter is used as shipped."""
        if kind is Kind.SEGMENT:
            return cls(inspector, kind, None)
        parts = [part for example in lessons for part in (example, example.leaf) if part]
        once = {(example.path, example.region): example for example in parts}.values()
        if kind is Kind.FUSE:
            seen = [(one.names[0], seen_in(inspector, load_photo(one.path), one.view)) for one in once]
            return cls(inspector, kind, Varieties([(name, one.traits) for name, some in seen for one in some]))
        piles = [pile for example in once for pile in _piles(inspector, example)]
        return cls(inspector, kind, library_of(Rule.of(inspector.starter.card), piles))

    def answer(self, example: Example, load: Callable[[Path], Photo] = load_photo) -> Answer:
        self.inspector.adopted = lambda role: self.model
        photo, (height, width) = load(example.path), example.pixels.shape[:2]
        if isinstance(self.taught, Varieties):
            views = [(photo, View.FRUIT), *([(load(example.leaf.path), View.LEAF)] if example.leaf else [])]
            placed = [(one, view, one.frame) for one, view in views if view in self.taught.judges]
            items = inspect_sample(self.inspector, placed, photo.frame, self.taught, self.model).items
            return self._found(items[0]) if items else Found(OTHER, 0)
        if self.taught is None:
            vials = self.inspector.inspect(Photo.of(example.pixels), Task.VIALS).vials
            masks = [vial.outline.mask(width, height) for vial in vials]
            return np.logical_or.reduce([np.zeros((height, width), bool), *masks]).astype(np.uint8)
        if self.kind is Kind.DETECT:
            items = self.inspector.inspect(photo, Task.PILES, taught=self.taught).items
            scale = width / photo.width, height / photo.height
            return [self._found(item)._replace(box=item.box.scaled(*scale)) for item in items]
        return self._found(self.inspector.name_pile(photo, _main_box(self.inspector, example, photo), self.taught))

    def timed(self, example: Example) -> Callable[[], Answer]:
        """One answer, from photos that are decoded only the first time."""
        decoded = cache(load_photo)
        return lambda: self.answer(example, decoded)

    def _found(self, item: Item) -> Found:
        best = item.candidates[0]
        return Found(self.label_of(best.name), best.score, identified=item.status is Status.IDENTIFIED)


def _main_box(inspector: Inspector, example: Example, photo: Photo) -> Box:
    return example.region or next(iter(inspector.piles_by_size(photo)), photo.frame)


def _piles(inspector: Inspector, example: Example) -> list[Pile]:
    photo, (height, width) = load_photo(example.path), example.pixels.shape[:2]
    boxes = [box.scaled(photo.width / width, photo.height / height) for box in example.boxes]
    piles = []
    for name, box in zip(example.names, boxes or [_main_box(inspector, example, photo)], strict=True):
        data, inside = cut_out(photo, box)
        piles.append(Pile(name, example.group or example.digest, inspector.look(decode_photo(data, name), inside)))
    return piles
