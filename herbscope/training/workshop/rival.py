"""The station's own models, taught the training photos and asked the same questions as a method."""

from collections.abc import Sequence

import numpy as np

from herbscope.core.findings import Task
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.cutout import cut_out
from herbscope.imaging.loader import decode_photo, load_photo
from herbscope.training.teaching import Pile, library_of
from herbscope.training.workshop.example import Example, Kind
from herbscope.training.workshop.metrics import OTHER, Found
from herbscope.vision.inspector import Inspector
from herbscope.vision.taught import Rule


class Rival:
    """The station knows no leaves, so of a pair it sees the fruit. Its segmenter is used as shipped."""

    def __init__(self, inspector: Inspector, kind: Kind, lessons: Sequence[Example]) -> None:
        self._inspector, self._kind = inspector, kind
        if kind is not Kind.SEGMENT:
            once = {(example.path, example.region): example for example in lessons}.values()
            piles = [pile for example in once for pile in self._piles(example)]
            self._taught = library_of(Rule.of(inspector.starter.card), piles)

    def _main_box(self, example: Example, photo: Photo) -> Box:
        return example.region or next(iter(self._inspector.piles_by_size(photo)), photo.frame)

    def _piles(self, example: Example) -> list[Pile]:
        photo, (height, width) = load_photo(example.path), example.pixels.shape[:2]
        boxes = [box.scaled(photo.width / width, photo.height / height) for box in example.boxes]
        piles = []
        for name, box in zip(example.names, boxes or [self._main_box(example, photo)], strict=True):
            data, inside = cut_out(photo, box)
            look = self._inspector.look(decode_photo(data, name), inside)
            piles.append(Pile(name, example.group or example.digest, look))
        return piles

    def answer(self, example: Example, photo: Photo) -> Found | list[Found] | np.ndarray:
        height, width = example.pixels.shape[:2]
        if self._kind is Kind.SEGMENT:
            masks = [
                vial.outline.mask(width, height) for vial in self._inspector.segmenter.find(Photo.of(example.pixels))
            ]
            return np.logical_or.reduce([np.zeros((height, width), bool), *masks]).astype(np.uint8)
        if self._kind is Kind.DETECT:
            items = self._inspector.inspect(photo, Task.PILES, taught=self._taught).items
            scale = width / photo.width, height / photo.height
            return [Found(item.candidates[0].name, item.candidates[0].score, item.box.scaled(*scale)) for item in items]
        item = self._inspector.namer(self._taught).each(photo, [self._main_box(example, photo)])[0]
        return Found(item.candidates[0].name, item.candidates[0].score) if item.candidates else Found(OTHER, 0)
