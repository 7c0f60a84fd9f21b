"""Writes a training set: upright JPEGs, each with a Pascal VOC file beside it."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from herbscope.core.errors import StorageError
from herbscope.core.files import write_whole, writing
from herbscope.core.photo import Photo
from herbscope.core.spelling import tidy
from herbscope.labelled.labels import Label, clipped, outside_photo
from herbscope.labelled.layout import folded, is_litter
from herbscope.labelled.values import herb_name
from herbscope.labelled.voc import voc_xml

JPEG_QUALITY = 95
MAX_STEM_CHARACTERS = 58  # At 4 bytes each, this leaves room for a number and a suffix in a name of 255 bytes.

_NOT_IN_FILE_NAMES = re.compile('[<>:"/\\\\|?*\x00-\x1f\ud800-\udfff\ufffe\uffff]|^[.]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Sample:
    """Boxes are in the pixels of the upright original. Without labels, the photo is a background."""

    stem: str
    photo: Photo
    labels: Sequence[Label]


def write_training_set(folder: Path, samples: Iterable[Sample]) -> int:
    """Writes one sample at a time and returns how many. After a failure the folder is empty, ready for a retry."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if not all(is_litter(entry.name) for entry in folder.iterdir()):
            raise StorageError("{name} is not empty. Choose a new or empty folder for the training set.", name=folder)
    uses: Counter[str] = Counter()
    written: list[Path] = []
    try:
        for sample in samples:
            stem = _unused(_portable(sample.stem), uses)
            height, width = sample.photo.pixels.shape[:2]
            xml = voc_xml(f"{stem}.jpg", width, height, [_in_pixels(label, sample) for label in sample.labels])
            for suffix, data in ((".jpg", _jpeg(sample.photo)), (".xml", xml)):
                written.append(folder / f"{stem}{suffix}")
                write_whole(written[-1], data)
    except BaseException:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise
    return len(written) // 2


def _portable(stem: str) -> str:
    stem = _NOT_IN_FILE_NAMES.sub("_", tidy(stem))[:MAX_STEM_CHARACTERS].strip() or "photo"
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem


def _unused(stem: str, uses: Counter[str]) -> str:
    key, name = folded(stem), stem
    while uses[folded(name)]:
        uses[key] += 1
        name = f"{stem}-{uses[key]}"
    uses[folded(name)] = 1
    return name


def _in_pixels(label: Label, sample: Sample) -> Label:
    name, photo = herb_name(label.name, sample.stem), sample.photo
    if label.box is None:
        return Label(name, None)
    if (inside := clipped(label.box, photo.width, photo.height)) is None:
        raise outside_photo(sample.stem, name, photo.width, photo.height)
    return Label(name, inside.scaled(*photo.reduction))


def _jpeg(photo: Photo) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(photo.pixels).save(buffer, "JPEG", quality=JPEG_QUALITY, subsampling=0)
    return buffer.getvalue()
