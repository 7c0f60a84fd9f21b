"""COCO: one JSON file for many photos."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from herbscope.core.errors import PhotoError
from herbscope.core.geometry import Box
from herbscope.labelled import values
from herbscope.labelled.labels import Annotation, Label

Record = dict[str, Any]


def is_coco(document: Record) -> bool:
    """Caption files also have images and annotations, but no boxes."""
    marks = document.get("annotations")
    has_boxes = isinstance(marks, list) and any(isinstance(mark, dict) and "bbox" in mark for mark in marks)
    return has_boxes or document.keys() >= {"images", "annotations", "categories"}


def coco_annotations(document: Record, path: Path) -> list[Annotation]:
    """One for each image. A bad entry costs only its own image."""
    images = _by_id(document, "images", path)
    categories = _by_id(document, "categories", path)
    marks = defaultdict(list)
    for mark in values.records(document, "annotations", path):
        marks[_id(mark.get("image_id"))].append(mark)
    found = [_annotation(image, marks[key], categories, path) for key, image in images.items()]
    strays = tuple(
        PhotoError("{name}: there are boxes for image {number}, which the file does not list.", name=path, number=key)
        for key in marks
        if key not in images
    )
    return [*found, Annotation(path, errors=strays)] if strays else found


def _id(value: object) -> str:
    """1, 1.0 and "1" are the same id."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _by_id(document: Record, field: str, path: Path) -> dict[str, Record]:
    records = values.records(document, field, path)
    if any(record.get("id") is None for record in records):
        raise values.bad_field(path, f"{field}.id")
    for key, count in Counter(_id(record["id"]) for record in records).items():
        if count > 1:
            raise values.repeated_number(path, field, key)
    return {_id(record["id"]): record for record in records}


def _annotation(image: Record, marks: list[Record], categories: dict[str, Record], path: Path) -> Annotation:
    photo_name = image.get("file_name")
    if not isinstance(photo_name, str) or not photo_name.strip():
        return Annotation(path, errors=(values.bad_field(f"{path} ({image['id']})", "file_name"),))
    where = f"{path} ({photo_name})"
    try:
        labels = tuple(_label(mark, categories, where) for mark in marks if mark.get("iscrowd") not in (1, "1"))
        return Annotation(path, photo_name, labels, values.stated_size(image.get("width"), image.get("height"), where))
    except PhotoError as error:
        return Annotation(path, photo_name, errors=(error,))


def _label(mark: Record, categories: dict[str, Record], where: str) -> Label:
    category = _id(mark.get("category_id"))
    if category not in categories:
        raise values.unnamed_class(where, category)
    name = values.herb_name(categories[category].get("name"), where)
    parts = mark.get("segmentation")
    # A run-length mask, or a piece in several parts, is not one outline.
    whole = isinstance(parts, list) and len(parts) == 1 and isinstance(parts[0], list) and len(parts[0]) >= 6
    outline = values.polygon(mark["segmentation"][0], "segmentation", where) if whole else None
    if outline is not None and not mark.get("bbox"):
        return Label(name, Box.around(outline), outline)
    bbox = values.numbers(mark.get("bbox"), "bbox", where)
    if len(bbox) != 4:
        raise values.bad_field(where, "bbox")
    x, y, width, height = bbox
    return Label(name, Box(x, y, x + width, y + height), outline)
