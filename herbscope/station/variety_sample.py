"""Names a sample of fruit and leaves within a set, and logs it as one record."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from herbscope.core.card import variety_role
from herbscope.core.errors import LibraryError, PhotoError
from herbscope.core.photo import Photo
from herbscope.core.record import Origin
from herbscope.core.variety import View
from herbscope.imaging.loader import decode_photo
from herbscope.imaging.sheet import contact_sheet
from herbscope.labelled.views import view_in
from herbscope.station.inputs import expand, read_input
from herbscope.station.station import Inspection, Station
from herbscope.station.variety_set import VarietySet

MOST_PHOTOS = 12


class Shot(NamedTuple):
    data: bytes
    photo: Photo
    view: View
    name: str

    @property
    def thumbnail(self) -> np.ndarray:
        step = max(self.photo.pixels.shape[:2]) // 128 + 1
        return self.photo.pixels[::step, ::step]

    @classmethod
    def of(cls, data: bytes, view: View, name: str) -> Shot:
        return cls(data, decode_photo(data, name), view, name)


def read_sample(path: Path, loose: View = View.FRUIT) -> list[Shot]:
    """A photo, or a folder with fruit and leaf subfolders."""
    if len(paths := list(expand([path]))) > MOST_PHOTOS:
        raise PhotoError(
            "{name} holds {count} photos, and one sample has at most {limit}. Give each photo as a sample of its own.",
            name=path,
            count=len(paths),
            limit=MOST_PHOTOS,
        )
    return [Shot.of(read_input(one), view_in(one.absolute().parts[-2:-1], loose), str(one)) for one in paths]


def identify_sample(station: Station, varieties: VarietySet, shots: Sequence[Shot], origin: Origin) -> Inspection:
    """Belongs to the models' thread. A single photo is stored as it is, and several side by side."""
    version, taught = varieties.current()
    if len(taught.names) < 2:
        raise LibraryError("The set {name} needs two or more varieties. Teach them first.", name=varieties.name)
    if not (usable := [shot for shot in shots if shot.view in taught.judges]):
        raise _untaught_view(shots[0], varieties.name)
    data, picture, places = usable[0].data, usable[0].photo, [usable[0].photo.frame]
    if len(usable) > 1:
        data, picture, places = contact_sheet([shot.photo for shot in usable])
    placed = [(shot.photo, shot.view, place) for shot, place in zip(usable, places, strict=True)]
    model = station.adoptions.model(variety_role(varieties.name))
    inspector = station.inspector
    from herbscope.vision.sample import inspect_sample  # It needs torch, which the inspector has loaded.

    findings = inspect_sample(inspector, placed, picture.frame, taught, model)
    findings = replace(findings, variety_set=varieties.name, library_version=version)
    return Inspection(station.logbook.add(data, origin, findings), lambda: picture)


def _untaught_view(shot: Shot, name: str) -> PhotoError:
    if shot.view is View.LEAF:
        return PhotoError("{name} is given as a leaf, and the set {set} knows only fruit.", name=shot.name, set=name)
    return PhotoError("{name} is given as fruit, and the set {set} knows only leaves.", name=shot.name, set=name)


class Slots:
    """The fruit photo and the leaf photo of the sample in hand. A photo for a filled slot begins the next sample."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self.shots: dict[View, Shot] = {}

    def put(self, set_name: str, view: View, data: bytes, origin: Origin) -> Inspection:
        """Belongs to the models' thread. The photo stays in its slot also if it cannot be logged yet."""
        shot = Shot.of(data, view_in(Path(origin.name).parts[-2:-1], view), origin.name)
        is_next = shot.view in self.shots and self.shots[shot.view].data != data
        self.shots = ({} if is_next else self.shots) | {shot.view: shot}
        shots = [self.shots[one] for one in sorted(self.shots)]
        origin = replace(origin, name=" + ".join(dict.fromkeys(one.name for one in shots)))
        return identify_sample(self._station, self._station.varieties.named(set_name), shots, origin)
