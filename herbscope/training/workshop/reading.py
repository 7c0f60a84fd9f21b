"""Decodes a labelled folder into examples, checking every file before any training starts."""

import hashlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from herbscope.core.card import Kind
from herbscope.core.errors import PhotoError, StationError
from herbscope.core.library import UNNAMED
from herbscope.core.progress import Listener, News, Stage
from herbscope.core.variety import View
from herbscope.imaging.loader import decode_photo, read_file
from herbscope.imaging.resizing import resize
from herbscope.labelled.folder import LabelledPhoto, read_folder
from herbscope.labelled.views import view_in
from herbscope.training.workshop.example import Example, refuse
from herbscope.training.workshop.masks import MaskedPhoto, filled, has_voc_masks, read_voc_masks
from herbscope.training.workshop.stated_splits import LEFT_OUT, StatedSplits

KEPT_SIDE = {Kind.CLASSIFY: 320, Kind.FUSE: 512, Kind.DETECT: 480, Kind.SEGMENT: 800}
MOST_GIGABYTES = 12  # Examples stay decoded in memory.
DECODERS = 4


def _view(photo: Path, folder: Path) -> View:
    return view_in(photo.relative_to(folder).parts[:-1])


def kind_of(folder: Path) -> Kind:
    """The job that the folder's labels are for."""
    if has_voc_masks(folder):
        return Kind.SEGMENT
    photos, errors = read_folder(folder)
    refuse(folder, errors)
    labels = [label for photo in photos for label in photo.labels]
    if all(label.polygon is not None for label in labels):
        return Kind.SEGMENT
    if all(label.box for label in labels):
        return Kind.DETECT
    return Kind.FUSE if {_view(photo.path, folder) for photo in photos} == {View.FRUIT, View.LEAF} else Kind.CLASSIFY


def reduced(pixels: np.ndarray, kind: Kind) -> np.ndarray:
    scale = min(KEPT_SIDE[kind] / max(pixels.shape[:2]), 1)
    return resize(pixels, (max(round(pixels.shape[1] * scale), 1), max(round(pixels.shape[0] * scale), 1)))


def _examples(labelled: LabelledPhoto | MaskedPhoto, kind: Kind) -> Iterator[Example]:
    data = read_file(labelled.path)
    photo = decode_photo(data, str(labelled.path))
    whole = Example(labelled.path, hashlib.sha256(data).hexdigest(), reduced(photo.pixels, kind), ())
    size = whole.pixels.shape[1::-1]
    if isinstance(labelled, MaskedPhoto):
        names, mask = labelled.mask_in(photo.width, photo.height)
        yield replace(whole, names=names, mask=cv2.resize(mask, size, interpolation=cv2.INTER_NEAREST_EXACT))
        return
    labels = labelled.labels_in(photo.width, photo.height)
    names, scale = tuple(label.name for label in labels), (size[0] / photo.width, size[1] / photo.height)
    if kind is Kind.SEGMENT:
        scaled = [label if label.polygon is None else replace(label, polygon=label.polygon * scale) for label in labels]
        names, mask = filled(labelled.path, scaled, *size)
        yield replace(whole, names=names, mask=mask)
    elif kind is Kind.DETECT:
        boxes = tuple(label.box.scaled(*scale) for label in labels if label.box)
        if len(boxes) < len(labels):
            raise PhotoError("{name}: this method needs a box around each herb.", name=labelled.path)
        if UNNAMED not in names:  # It would learn that herb as background.
            yield replace(whole, names=names, boxes=boxes)
    else:
        for label in (label for label in labels if label.name != UNNAMED):
            pixels = reduced(photo.crop(label.box), kind) if label.box else whole.pixels
            yield replace(whole, pixels=pixels, names=(label.name,), region=label.box)


def _refuse_too_many(folder: Path, photos: Sequence[LabelledPhoto | MaskedPhoto], kind: Kind) -> None:
    cropped = kind in (Kind.CLASSIFY, Kind.FUSE)
    count = sum(len(photo.labels) if cropped and isinstance(photo, LabelledPhoto) else 1 for photo in photos)
    if count > (most := MOST_GIGABYTES * 10**9 // (KEPT_SIDE[kind] ** 2 * 3) // 1000 * 1000):
        raise StationError("{name} holds {count} examples; the limit is {limit}.", name=folder, count=count, limit=most)


def read_examples(folder: Path, kind: Kind, tell: Listener = lambda news: None) -> list[Example]:
    """With the splits and groups that the folder states. For naming, each box is an example."""
    photos, errors = read_voc_masks(folder) if kind is Kind.SEGMENT and has_voc_masks(folder) else read_folder(folder)
    stated = StatedSplits(folder)
    wanted = [photo for photo in photos if stated.of(photo.path)[0] != LEFT_OUT]
    _refuse_too_many(folder, wanted, kind)

    def read(photo: LabelledPhoto | MaskedPhoto) -> list[Example]:
        split, group = stated.of(photo.path)
        try:
            return [
                replace(one, split=split, group=group, view=_view(photo.path, folder)) for one in _examples(photo, kind)
            ]
        except PhotoError as error:
            errors.append(error)
            return []

    examples = []
    with ThreadPoolExecutor(DECODERS) as decoders:
        for done, some in enumerate(decoders.map(read, wanted), 1):
            examples += some
            tell(News(Stage.READING, done, len(wanted)))
    refuse(folder, sorted([*errors, *stated.errors], key=str))
    if not any(example.names for example in examples):
        raise StationError("{name} holds no labelled photos.", name=folder)
    return examples
