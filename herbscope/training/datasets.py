"""Reads the photo collection that docs/training.md describes, with its splits."""

import csv
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from herbscope.core.geometry import Box, Ellipse
from herbscope.labelled.coco import coco_annotations
from herbscope.labelled.labelme import labelme_annotation
from herbscope.labelled.labels import Annotation, Label
from herbscope.labelled.values import bad_field, read_json
from herbscope.labelled.voc import read_voc

VIAL_LABELS = Path(__file__).with_name("vial_labels.json")
VALIDATION_TRAY_GROUPS = {"7", "14", "25", "34"}
LIBRARY_SPLITS = "train", "extra", "val"
MEASURE_ONLY_VIALS = {"glass-mouth", "dishes"}  # Their licences forbid training.


@dataclass(frozen=True)
class HerbPhoto:
    path: Path
    herb: str
    source: str
    kind: str
    split: str


@dataclass(frozen=True)
class BoxedPhoto:
    path: Path
    boxes: list[Box]
    split: str
    names: list[str] | None = None
    polygons: list[np.ndarray] | None = None
    group: str = ""  # Photos of one group show the same pieces, rearranged.

    @property
    def named_boxes(self) -> list[tuple[str, Box]]:
        return list(zip(self.names or [], self.boxes, strict=True))

    @property
    def complete(self) -> bool:
        """Whether every piece is marked. The sweets among the nuts are not."""
        return self.path.parent.name != "nuts"


@dataclass(frozen=True)
class VialPhoto:
    path: Path
    outline: Ellipse
    contents: str  # "none", "full" or "unknown"
    split: str


def _rows(index: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(index.read_text(encoding="utf-8-sig").splitlines()))


def herb_photos(data: Path, *splits: str) -> list[HerbPhoto]:
    return [
        HerbPhoto(data / "herbs" / row["file"], row["herb"], row["source"], row["kind"], row["split"])
        for row in _rows(data / "herbs" / "index.csv")
        if row["split"] in splits
    ]


def _boxes(labels: Sequence[Label]) -> list[Box]:
    return [label.box for label in labels if label.box]


def _outlined(photo: Path, labels: Sequence[Label]) -> BoxedPhoto:
    polygons = [label.polygon for label in labels if label.polygon is not None]
    return BoxedPhoto(photo, _boxes(labels), _split_by_name(photo), polygons=polygons or None)


def _labels(annotation: Annotation | None, path: Path) -> tuple[Label, ...]:
    """Training stops at a flaw rather than leave a piece unmarked."""
    if annotation is None:
        raise bad_field(path, "annotation")
    if annotation.errors:
        raise annotation.errors[0]
    return annotation.labels


def _voc(photo: Path, split: str, group: str = "") -> BoxedPhoto:
    path = photo.with_suffix(".xml")
    labels = _labels(read_voc(path), path)
    return BoxedPhoto(photo, _boxes(labels), split, [label.name for label in labels], group=group)


def trays(data: Path, split: str) -> list[BoxedPhoto]:
    photos = [
        _voc(
            data / "trays" / row["file"],
            "val" if row["group"] in VALIDATION_TRAY_GROUPS else row["split"],
            row["group"],
        )
        for row in _rows(data / "trays" / "index.csv")
    ]
    return [photo for photo in photos if photo.split == split]


def _split_by_name(photo: Path) -> str:
    """Seven in ten train. Mirrored and brightened copies follow their original."""
    original = re.sub(r"^(LR|lightup)_", "", photo.stem)
    return ("test", "test", "val", *["train"] * 7)[zlib.crc32(original.encode()) % 10]


def _coco(folder: Path, ignore: str = "") -> Iterator[BoxedPhoto]:
    path = folder / "annotations.json"
    for annotation in coco_annotations(read_json(path), path):
        wanted = [label for label in _labels(annotation, path) if label.name != ignore]
        yield _outlined(folder / annotation.photo_name, wanted)


def _labelme(photo: Path) -> BoxedPhoto:
    path = photo.with_suffix(".json")
    return _outlined(photo, _labels(labelme_annotation(read_json(path), path), path))


def piece_photos(data: Path, split: str) -> list[BoxedPhoto]:
    folder = data / "pieces"
    photos = [
        *_coco(folder / "jujubes", ignore="bad"),
        *_coco(folder / "nuts"),
        *(_labelme(path) for path in sorted(folder.glob("beans/*.jpg"))),
        *(_voc(path, _split_by_name(path)) for path in sorted(folder.glob("grid/*.jpg"))),
    ]
    return [photo for photo in photos if photo.split == split and photo.boxes]


def jujubes(data: Path, *splits: str) -> list[tuple[BoxedPhoto, list[bool]]]:
    """With, for each jujube, whether a blemish is marked on it."""
    folder = data / "pieces" / "jujubes"
    return [
        (photo, [any(box.iou(blemish) > 0 for blemish in flaws.boxes) for box in photo.boxes])
        for photo, flaws in zip(_coco(folder, ignore="bad"), _coco(folder, ignore="jujube"), strict=True)
        if photo.split in splits
    ]


def vial_photos(data: Path, split: str) -> list[VialPhoto]:
    photos = []
    for name, label in json.loads(VIAL_LABELS.read_bytes())["labels"].items():
        path = data / "vials" / name
        source = path.parent.name
        held_out = source == "amber" and _split_by_name(path) == "test"
        outline = Ellipse(tuple(label["center"]), tuple(label["axes"]), label["angle"])
        its_split = "test" if source in MEASURE_ONLY_VIALS else "val" if held_out else "train"
        photos.append(VialPhoto(path, outline, label["contents"], its_split))
    return [photo for photo in photos if photo.split == split]
