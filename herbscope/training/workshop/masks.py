"""Masks, from the PNGs of Pascal VOC or from outlines."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from herbscope.core.errors import PhotoError
from herbscope.imaging.loader import list_photos, read_file
from herbscope.labelled import values
from herbscope.labelled.labels import Label
from herbscope.training.workshop.example import IGNORED

PHOTO_FOLDER, MASK_FOLDER, NAMES_FILE = "JPEGImages", "SegmentationClass", "class_names.txt"
SUBPIXEL_BITS = 4
Masked = tuple[tuple[str, ...], np.ndarray]  # The names present, and a mask with 1 for the first.


@dataclass(frozen=True)
class MaskedPhoto:
    path: Path
    mask_file: Path
    classes: Sequence[str]  # Without the background.

    def mask_in(self, width: int, height: int) -> Masked:
        try:
            image = Image.open(io.BytesIO(read_file(self.mask_file)), formats=["PNG"])
            if image.size != (width, height):
                raise PhotoError("{name}: the mask and its upright photo differ in size.", name=self.mask_file)
            numbers = np.asarray(image).astype(np.uint8)
        except (OSError, ValueError, SyntaxError) as error:
            raise values.damaged(self.mask_file, error) from error
        if image.mode not in ("1", "L", "P"):
            raise PhotoError(
                "{name}: a mask must be a palette or 8-bit grey PNG of class numbers.", name=self.mask_file
            )
        present = np.setdiff1d(np.flatnonzero(np.bincount(numbers.ravel())), [0, IGNORED])
        if image.mode == "L" and len(self.classes) == 1 and not present.size and numbers.any():  # White on black.
            return tuple(self.classes), numbers // IGNORED
        if present.size and present[-1] > len(self.classes):
            raise values.unnamed_class(self.mask_file, present[-1])
        renumbered = np.arange(256, dtype=np.uint8)
        renumbered[present] = np.arange(1, len(present) + 1)
        return tuple(self.classes[number - 1] for number in present.tolist()), renumbered[numbers]


def has_voc_masks(folder: Path) -> bool:
    return (folder / MASK_FOLDER).is_dir()


def read_voc_masks(folder: Path) -> tuple[list[MaskedPhoto], list[PhotoError]]:
    """The names file starts with the background, as Labelme's converter writes it."""
    lines = "\n".join(values.read_lines(folder / NAMES_FILE, values.MAX_NAMES_MEGABYTES)).rstrip().splitlines()
    classes = [values.herb_name(line, folder / NAMES_FILE) for line in lines][1:]
    masks = {path.stem: path for path in list_photos(folder / MASK_FOLDER)}
    photos = list_photos(folder / PHOTO_FOLDER)
    stems = {photo.stem for photo in photos}
    errors = [PhotoError("{name}: the photo has no mask.", name=photo) for photo in photos if photo.stem not in masks]
    errors += [PhotoError("{name}: the mask has no photo.", name=masks[stem]) for stem in masks if stem not in stems]
    return [MaskedPhoto(photo, masks[photo.stem], classes) for photo in photos if photo.stem in masks], errors


def filled(path: Path, labels: Sequence[Label], width: int, height: int) -> Masked:
    """Later outlines cover earlier ones."""
    names = tuple(dict.fromkeys(label.name for label in labels))
    mask = np.zeros((height, width), np.uint8)
    for label in labels:
        if label.polygon is None:
            raise PhotoError("{name}: this method needs polygons, circles or VOC masks.", name=path)
        corners = ((label.polygon - 0.5) * 2**SUBPIXEL_BITS).round().astype(np.int32)
        cv2.fillPoly(mask, [corners], names.index(label.name) + 1, shift=SUBPIXEL_BITS)
    return names, mask
