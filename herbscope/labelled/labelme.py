"""Labelme: one JSON file a photo."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from herbscope.core.errors import PhotoError
from herbscope.core.geometry import Box, Ellipse
from herbscope.labelled import values
from herbscope.labelled.labels import Annotation, Label

POINTS_NEEDED = {"rectangle": 2, "circle": 2, "polygon": 3}
NOT_OBJECTS = ("__ignore__", "_background_")


def is_labelme(document: dict[str, Any]) -> bool:
    return "shapes" in document


def labelme_annotation(document: dict[str, Any], path: Path) -> Annotation:
    labels, errors = [], []
    for position, shape in enumerate(values.records(document, "shapes", path), 1):
        name, kind = values.herb_name(shape.get("label"), path), str(shape.get("shape_type") or "polygon")
        if name in NOT_OBJECTS:
            continue
        if kind in POINTS_NEEDED:
            labels.append(_label(name, kind, shape.get("points"), path))
        else:
            errors.append(
                PhotoError(
                    '{name}: shape {number} ({herb}) is a "{kind}"; only rectangles, polygons and circles are read.',
                    name=path,
                    number=position,
                    herb=name,
                    kind=kind,
                )
            )
    size = values.stated_size(document.get("imageWidth"), document.get("imageHeight"), path)
    return Annotation(path, str(document.get("imagePath") or ""), tuple(labels), size, errors=tuple(errors))


def _label(name: str, kind: str, pairs: object, path: Path) -> Label:
    rows = [values.numbers(pair, "points", path) for pair in pairs] if isinstance(pairs, list) else []
    if len(rows) < POINTS_NEEDED[kind] or any(len(row) != 2 for row in rows):
        raise values.bad_field(path, "points")
    points = np.array(rows)
    if kind == "circle":
        (x, y), radius = rows[0], math.dist(rows[0], rows[1])
        outline = Ellipse((x, y), (2 * radius, 2 * radius), 0).outline()
        return Label(name, Box(x - radius, y - radius, x + radius, y + radius), outline)
    return Label(name, Box.around(points), points if kind == "polygon" else None)
