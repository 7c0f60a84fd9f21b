"""Tells annotation files from unrelated ones and reads each in its format."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from herbscope.core.errors import PhotoError
from herbscope.labelled import coco, labelme, values, voc, yolo
from herbscope.labelled.labels import Annotation
from herbscope.labelled.layout import Listing, holds_annotations, is_wrapper
from herbscope.labelled.matching import Key, PhotoIndex

Found = tuple[Annotation, list[Path]]  # With the photos that it may be about.

_ANNOTATION_FILE_NAME = re.compile(r"annotation|coco|instances|标注", re.IGNORECASE)
_ANNOTATION_CONTENT = re.compile(rb'<annotation\b|"(shapes|images|annotations|categories)"\s*:')
_NAMES_CONTENT = re.compile(rb"^\W*names\b", re.MULTILINE)
_YOLO_ROW = re.compile(rb"^\D{0,3}\d[\d.]*([^\w.\r\n]+([01]?\.\d[\de-]*|[01](?![\d.]))){4}", re.MULTILINE)


class AnnotationReader:
    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._photos = PhotoIndex(listing)
        self._names: dict[Key, tuple[Path, dict[int, str] | PhotoError]] = {}
        for file in filter(yolo.may_list_names, listing.other_files):
            self._add_names(file)

    def __iter__(self) -> Iterator[Found]:
        readers = {".xml": self._xml, ".json": self._json, ".txt": self._text}
        for file in self._listing.other_files:
            if (read := readers.get(file.suffix.lower())) and not yolo.may_list_names(file):
                try:
                    yield from read(file)
                except PhotoError as error:
                    yield Annotation(file, errors=(error,)), self._photos.namesakes(file)

    def _xml(self, file: Path) -> Iterator[Found]:
        try:
            annotation = voc.read_voc(file)
        except PhotoError:
            if self._meant_as_annotation(file):
                raise
            return
        if annotation:
            # Renaming a set leaves <filename> stale, so that it may now name a photo of another herb.
            photos = self._photos.namesakes(file)
            yield (annotation if photos else replace(annotation, photo_name="")), photos

    def _json(self, file: Path) -> Iterator[Found]:
        try:
            document = values.read_json(file)
        except PhotoError:
            if self._meant_as_annotation(file):
                raise
            return
        if coco.is_coco(document):
            for entry in coco.coco_annotations(document, file):
                yield entry, self._photos.at_stated_path(entry) or self._photos.near_stated_path(entry)
        elif labelme.is_labelme(document):
            annotation = labelme.labelme_annotation(document, file)
            photos = self._photos.namesakes(file)
            if not photos and Path(annotation.photo_name.replace("\\", "/")).stem == file.stem:
                photos = self._photos.at_stated_path(annotation)
            yield (annotation if photos else replace(annotation, photo_name="")), photos

    def _text(self, file: Path) -> Iterator[Found]:
        photos, names = self._photos.namesakes(file), self._names_for(file)
        expected = photos and (names is not None or self._among_annotations(file))
        if not expected and not _YOLO_ROW.search(_head(file)):
            return
        if names is None:
            raise PhotoError(
                "{name}: the YOLO class numbers have no names. Put data.yaml or classes.txt in the folder.",
                name=file.parent,
            )
        if isinstance(names, PhotoError):
            yield Annotation(file, errors=(names,)), photos
        else:
            yield yolo.read_yolo(file, names), photos

    def _meant_as_annotation(self, file: Path) -> bool:
        """For a file that does not parse: an unrelated one is ignored, however broken."""
        return bool(
            self._photos.namesakes(file)
            or (self._among_annotations(file) and (is_wrapper(file.stem) or file.suffix.lower() == ".xml"))
            or _ANNOTATION_FILE_NAME.search(file.stem)
            or _ANNOTATION_CONTENT.search(_head(file))
        )

    def _among_annotations(self, file: Path) -> bool:
        return any(map(holds_annotations, self._listing.folders_above(file)))

    def _add_names(self, file: Path) -> None:
        names: dict[int, str] | PhotoError | None
        try:
            names = yolo.read_names(file)
        except PhotoError as error:
            is_yaml = file.suffix.lower() in yolo.YAML_SUFFIXES
            names = error if not is_yaml or is_wrapper(file.stem) or _NAMES_CONTENT.search(_head(file)) else None
        if names is None:
            return
        key = self._photos.place_of(file)
        first_file, first = self._names.setdefault(key, (file, names))
        if isinstance(first, dict) and names != first:
            if isinstance(names, dict):
                names = PhotoError(
                    "{first} and {second} name the classes differently; remove the wrong one.",
                    first=first_file,
                    second=file,
                )
            self._names[key] = file, names

    def _names_for(self, file: Path) -> dict[int, str] | PhotoError | None:
        key = self._photos.place_of(file)
        nearest_first = (key[:depth] for depth in range(len(key), -1, -1))
        return next((self._names[above][1] for above in nearest_first if above in self._names), None)


def _head(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(4096)
    except OSError:
        return b""
