"""Finds the photo that an annotation is about. Several candidates are an error, never a choice."""

import posixpath
from collections import defaultdict
from pathlib import Path, PureWindowsPath

from herbscope.core.errors import PhotoError
from herbscope.labelled.labels import Annotation
from herbscope.labelled.layout import Listing, folded, place, splits_in

Key = tuple[str, ...]


class PhotoIndex:
    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._by_stem: dict[Key, list[Path]] = defaultdict(list)
        self._by_name: dict[Key, list[Path]] = defaultdict(list)
        self._by_ending: dict[tuple[Key, Key], list[Path]] = defaultdict(list)
        for photo in listing.photos:
            folders = self.place_of(photo)
            key = (*folders, folded(photo.name))
            self._by_stem[(*folders, folded(photo.stem))].append(photo)
            self._by_name[key].append(photo)
            for start in range(len(key)):
                for end in range(start + 1, len(key)):
                    self._by_ending[key[:start], key[end:]].append(photo)

    def place_of(self, file: Path) -> Key:
        return place(self._listing.folders_above(file))

    def namesakes(self, file: Path) -> list[Path]:
        """The photos that 1.xml or 1.jpg.xml may be about."""
        key = (*self.place_of(file), folded(file.stem))
        return self._by_stem.get(key) or self._by_name.get(key, [])

    def at_stated_path(self, annotation: Annotation) -> list[Path]:
        above = "/".join(self._listing.folders_above(annotation.source))
        *folders, name = posixpath.normpath(posixpath.join(above, annotation.photo_name.replace("\\", "/"))).split("/")
        return self._by_name.get((*place(folders), folded(name)), [])

    def near_stated_path(self, annotation: Annotation) -> list[Path]:
        """A stated path may start on another computer, or leave out the first folders."""
        stated = PureWindowsPath(annotation.photo_name)
        base, ending = self.place_of(annotation.source), (*place(stated.parent.parts), folded(stated.name))
        for start in range(len(ending)):
            if found := self._by_name.get(base + ending[start:]):
                return found
        # instances_val.json is about val/1.jpg, and never about train/1.jpg.
        wanted = splits_in([annotation.source.stem])
        return [
            photo
            for photo in self._by_ending.get((base, ending), [])
            if not wanted or not (splits := splits_in(self.place_of(photo)[len(base) :])) or splits & wanted
        ]


def only_photo(annotation: Annotation, candidates: list[Path]) -> Path:
    source, stated = annotation.source, PureWindowsPath(annotation.photo_name)
    if not candidates:
        raise PhotoError(
            "{name}: its photo {photo} is missing.", name=source, photo=annotation.photo_name or f"{source.stem}.*"
        )
    for fits in (
        lambda photo: photo == source.parent.joinpath(*stated.parts),
        lambda photo: photo.parent == source.parent,
        lambda photo: photo.name == stated.name,
    ):
        candidates = list(filter(fits, candidates)) or candidates
    if len(candidates) > 1:
        raise PhotoError(
            "{name}: it could be about {first} or {second}; rename one of them.",
            name=source,
            first=candidates[0],
            second=candidates[1],
        )
    return candidates[0]
