"""YOLO: one text file a photo, with class numbers that a separate list names."""

import re
from collections.abc import Mapping
from pathlib import Path

import yaml

from herbscope.core.errors import PhotoError
from herbscope.core.geometry import Box
from herbscope.labelled import values
from herbscope.labelled.labels import OVERSHOOT, Annotation, Label

YAML_SUFFIXES = (".yaml", ".yml")

_NUMBERED_NAME = re.compile(r"(\d{1,9})(?:[:：.、,，] ?| )(\D.*)")


def may_list_names(path: Path) -> bool:
    return path.name.lower() == "classes.txt" or path.suffix.lower() in (".names", ".labels", *YAML_SUFFIXES)


def read_names(path: Path) -> dict[int, str] | None:
    """None for YAML of another kind."""
    listed = _yaml_names(path) if path.suffix.lower() in YAML_SUFFIXES else _text_names(path)
    if listed is None:
        return None
    # Exports that lost their names list the class numbers instead, and a number is no herb name.
    names = {key: values.tidy(name) for key, name in listed.items() if isinstance(name, str)}
    names = {key: values.herb_name(name, path) for key, name in names.items() if name and not name.isdecimal()}
    for name in names.values():
        if re.search("[,，、;；]", name):
            raise PhotoError('{name}: "{herb}" looks like several names; give each class one.', name=path, herb=name)
    return names


def _yaml_names(path: Path) -> dict[int, object] | None:
    data = values.read_limited(path, values.MAX_NAMES_MEGABYTES)
    try:
        document, tree = yaml.safe_load(data), yaml.compose(data, yaml.SafeLoader)
    except yaml.reader.ReaderError as error:
        raise values.not_utf8(path) from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise values.damaged(path, " ".join(str(error).split())) from error
    if not isinstance(document, dict) or "names" not in document:
        return None
    if "kpt_shape" in document:  # Key points would pass for a polygon.
        raise PhotoError("{name}: pose sets are not read; export boxes or polygons.", name=path)
    names = document["names"]
    if isinstance(names, list):
        names = dict(enumerate(names))
    if not isinstance(names, dict) or not all(str(key).isdecimal() for key in names):
        raise values.bad_field(path, "names")
    _refuse_repeated_numbers(tree, path)
    if str(document.get("nc", len(names))) != str(len(names)):
        raise PhotoError(
            '{name}: "nc" is {stated}, but {count} names are listed.',
            name=path,
            stated=document["nc"],
            count=len(names),
        )
    return {int(key): name for key, name in names.items()}


def _refuse_repeated_numbers(tree: yaml.MappingNode, path: Path) -> None:
    """Loading keeps the last of two equal keys without a word, which would rename a herb."""
    lists = [node for key, node in tree.value if key.value == "names"]
    if len(lists) != 1:
        raise values.bad_field(path, "names")
    seen = set()
    for key, _ in lists[0].value if isinstance(lists[0], yaml.MappingNode) else ():
        if key.value in seen:
            raise values.repeated_number(path, "names", key.value)
        seen.add(key.value)


def _text_names(path: Path) -> dict[int, object]:
    lines = [values.tidy(line) for line in values.read_lines(path, values.MAX_NAMES_MEGABYTES)]
    while lines and not lines[-1]:
        lines.pop()
    names: dict[int, object] = {}
    for position, line in enumerate(lines):
        numbered = _NUMBERED_NAME.fullmatch(line)
        # Programs differ on whether such lines count, and being one out gives every later herb another's name.
        if not line or line.startswith("#") or (numbered and int(numbered[1]) != position):
            raise PhotoError(
                "{name}: line {line} must hold the name of class {number} and nothing else.",
                name=path,
                line=position + 1,
                number=position,
            )
        names[position] = numbered[2] if numbered else line
    return names


def read_yolo(path: Path, names: Mapping[int, str]) -> Annotation:
    rows = enumerate((line.split() for line in values.read_lines(path, values.MAX_TEXT_MEGABYTES)), 1)
    labels = tuple(_label(row, names, f"{path}:{line}") for line, row in rows if row and not row[0].startswith("#"))
    return Annotation(path, labels=labels, relative=True)


def _label(row: list[str], names: Mapping[int, str], where: str) -> Label:
    if len(row) < 5 or len(row) % 2 == 0:
        raise PhotoError(
            "{name}: expected a class number, then 4 numbers for a box or x y pairs for a polygon, "
            "with spaces between them.",
            name=where,
        )
    number, coordinates = values.number(row[0], "class", where), values.numbers(row[1:], "x/y", where)
    if not number.is_integer() or int(number) not in names:
        raise values.unnamed_class(where, row[0])
    if not all(-OVERSHOOT <= value <= 1 + OVERSHOOT for value in coordinates):
        raise PhotoError("{name}: YOLO coordinates must be fractions of the photo, from 0 to 1.", name=where)
    if len(coordinates) > 4:
        outline = values.polygon(coordinates, "x/y", where)
        return Label(names[int(number)], Box.around(outline), outline)
    x, y, width, height = coordinates
    return Label(names[int(number)], Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2))
