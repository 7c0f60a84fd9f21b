"""Reads the photo collection that docs/training.md describes, with its splits."""

import csv
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from herbscope.core.geometry import Box, Ellipse

VIAL_LABELS = Path(__file__).with_name("vial_labels.json")
VALIDATION_TRAY_GROUPS = {"7", "14", "25", "34"}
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


def _voc(photo: Path, split: str) -> BoxedPhoto:
    objects = ElementTree.parse(photo.with_suffix(".xml")).findall("object")
    corners = ("xmin", "ymin", "xmax", "ymax")
    boxes = [Box(*(float(item.findtext(f"bndbox/{corner}", "")) for corner in corners)) for item in objects]
    return BoxedPhoto(photo, boxes, split, [item.findtext("name", "") for item in objects])


def trays(data: Path, split: str) -> list[BoxedPhoto]:
    photos = [
        _voc(data / "trays" / row["file"], "val" if row["group"] in VALIDATION_TRAY_GROUPS else row["split"])
        for row in _rows(data / "trays" / "index.csv")
    ]
    return [photo for photo in photos if photo.split == split]


def _split_by_name(photo: Path) -> str:
    """Seven in ten train. Mirrored and brightened copies follow their original."""
    original = re.sub(r"^(LR|lightup)_", "", photo.stem)
    return ("test", "test", "val", *["train"] * 7)[zlib.crc32(original.encode()) % 10]


def _coco(folder: Path, ignore: str = "") -> Iterator[BoxedPhoto]:
    coco = json.loads((folder / "annotations.json").read_bytes())
    wanted = {category["id"] for category in coco["categories"] if category["name"] != ignore}
    for image in coco["images"]:
        marks = [m for m in coco["annotations"] if m["image_id"] == image["id"] and m["category_id"] in wanted]
        boxes = [Box(x, y, x + width, y + height) for x, y, width, height in (mark["bbox"] for mark in marks)]
        polygons = [np.reshape(mark["segmentation"][0], (-1, 2)) for mark in marks if mark.get("segmentation")]
        path = folder / image["file_name"]
        yield BoxedPhoto(path, boxes, _split_by_name(path), polygons=polygons or None)


def _labelme(photo: Path) -> BoxedPhoto:
    polygons = [np.array(shape["points"]) for shape in json.loads(photo.with_suffix(".json").read_bytes())["shapes"]]
    return BoxedPhoto(photo, [Box.around(polygon) for polygon in polygons], _split_by_name(photo), polygons=polygons)


def piece_photos(data: Path, split: str) -> list[BoxedPhoto]:
    folder = data / "pieces"
    photos = [
        *_coco(folder / "jujubes", ignore="bad"),
        *_coco(folder / "nuts"),
        *(_labelme(path) for path in sorted(folder.glob("beans/*.jpg"))),
        *(_voc(path, _split_by_name(path)) for path in sorted(folder.glob("grid/*.jpg"))),
    ]
    return [photo for photo in photos if photo.split == split and photo.boxes]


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
