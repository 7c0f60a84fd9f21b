"""Bytes, names and numbers from annotation files, checked the same way for every format."""

import json
import math
import re
from pathlib import Path
from typing import Any

import numpy as np

from herbscope.core.errors import PhotoError
from herbscope.core.spelling import tidy
from herbscope.imaging.loader import read_file
from herbscope.labelled.labels import Size

MAX_JSON_MEGABYTES = 500  # COCO's own 118,000 photos take 470.
MAX_TEXT_MEGABYTES = 20
MAX_NAMES_MEGABYTES = 1

_GARBLED = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffd-\uffff]|^[? ]+$")


def read_limited(path: Path, megabytes: int) -> bytes:
    if path.is_file() and path.stat().st_size > megabytes * 10**6:
        raise PhotoError("{name}: the file is too large (the limit is {limit} MB).", name=path, limit=megabytes)
    return read_file(path)


def read_document(path: Path, megabytes: int) -> bytes:
    if data := read_limited(path, megabytes):
        return data
    raise PhotoError("{name}: the file is empty.", name=path)


def read_lines(path: Path, megabytes: int) -> list[str]:
    try:
        return read_limited(path, megabytes).decode("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise not_utf8(path) from error


def read_json(path: Path) -> dict[str, Any]:
    """Empty for JSON that is not an object, and so no annotation."""
    try:
        document = json.loads(read_document(path, MAX_JSON_MEGABYTES))
    except UnicodeDecodeError as error:
        raise not_utf8(path) from error
    except (ValueError, RecursionError) as error:
        raise damaged(path, error) from error
    return document if isinstance(document, dict) else {}


def not_utf8(path: Path) -> PhotoError:
    return PhotoError("{name}: the text is not UTF-8; save it as UTF-8.", name=path)


def damaged(path: Path, cause: object) -> PhotoError:
    return PhotoError("{name}: the annotation file is damaged ({cause}).", name=path, cause=cause)


def bad_field(where: Path | str, field: str) -> PhotoError:
    return PhotoError('{name}: "{field}" is missing or malformed.', name=where, field=field)


def repeated_number(path: Path, field: str, number: object) -> PhotoError:
    return PhotoError('{name}: "{field}" uses the number {number} twice.', name=path, field=field, number=number)


def unnamed_class(where: Path | str, number: object) -> PhotoError:
    return PhotoError("{name}: class {number} has no herb name.", name=where, number=number)


def records(parent: dict[str, Any], field: str, where: Path | str) -> list[dict[str, Any]]:
    found = parent.get(field)
    if not isinstance(found, list) or not all(isinstance(record, dict) for record in found):
        raise bad_field(where, field)
    return found


def herb_name(value: object, where: Path | str) -> str:
    name = tidy(value) if isinstance(value, str) else ""
    if not name:
        raise PhotoError("{name}: a label has no herb name.", name=where)
    if _GARBLED.search(" ".join(str(value).split())):  # Tidying would hide the signs.
        raise PhotoError(
            "{name}: the herb name was garbled by a wrong text encoding; type it again.",
            name=str(where).encode(errors="replace").decode(),
        )
    return name


def number(value: object, field: str, where: Path | str) -> float:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise bad_field(where, field)
    try:
        found = float(value)
    except (ValueError, OverflowError):
        found = math.nan
    if not math.isfinite(found):
        raise PhotoError(
            '{name}: {field} is "{value}", not a number such as 12 or 0.5.',
            name=where,
            field=field,
            value=str(value)[:40],
        )
    return found


def numbers(values: object, field: str, where: Path | str) -> list[float]:
    if not isinstance(values, list):
        raise bad_field(where, field)
    return [number(value, field, where) for value in values]


def polygon(flat: object, field: str, where: Path | str) -> np.ndarray:
    """Points from x, y, x, y and so on."""
    values = numbers(flat, field, where)
    if len(values) < 6 or len(values) % 2:
        raise bad_field(where, field)
    return np.reshape(values, (-1, 2))


def stated_size(width: object, height: object, where: Path | str) -> Size | None:
    """Labelling programs leave the size out, or write 0, when they do not know it."""
    if not width or not height:
        return None
    size = number(width, "width", where), number(height, "height", where)
    return size if min(size) > 0 else None
