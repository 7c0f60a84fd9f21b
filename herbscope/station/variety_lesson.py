"""Teaching a set of varieties: each fruit or leaf in a photo becomes a reference."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from herbscope.core.errors import LibraryError, PhotoError, StationError
from herbscope.core.library import Action, Reference
from herbscope.core.photo import Photo
from herbscope.core.variety import MOST_IN_A_SET, View
from herbscope.imaging.cutout import cut_out
from herbscope.imaging.loader import load_photo
from herbscope.labelled.layout import list_folder, splits_in
from herbscope.labelled.views import FOLDERS, view_in
from herbscope.station.lesson import Learned, Outcome, Steps, Teaching
from herbscope.station.variety_set import VarietySet, VarietySets, checked_name


class VarietyLesson(Teaching):
    def __init__(self, sets: VarietySets, name: str, operator: str) -> None:
        super().__init__(sets.library, operator)
        self._sets, self._name = sets, name
        self._found: list[Reference] = []

    @cached_property
    def _set(self) -> VarietySet:
        return self._sets.named(self._name, new=True)

    def from_folder(self, folder: Path, loose: View = View.FRUIT) -> Steps:
        """`loose` is what photos show that lie in neither a fruit nor a leaf subfolder."""
        self._check_rights()
        listing, names = list_folder(folder), list(self._set.counts())
        self._left_out += listing.errors
        if not (listing.photos or listing.errors):
            raise PhotoError("{name}: the folder holds no photos.", name=folder)
        _check_room(len(listing.photos))
        for done, path in enumerate(listing.photos, 1):
            with self._leaving_out():
                above = listing.folders_above(path)
                names.append(checked_name(_variety_in(above, path), dict.fromkeys(names)))
                self._add(names[-1], load_photo(path), view_in(above, loose), str(path))
            yield done, len(listing.photos)

    def from_files(self, variety: str, paths: Sequence[Path], view: View) -> Steps:
        self._check_rights()
        name = checked_name(variety, self._set.counts())
        for done, path in enumerate(paths, 1):
            with self._leaving_out():
                self._add(name, load_photo(path), view, str(path))
            yield done, len(paths)

    def from_shot(self, variety: str, photo: Photo, view: View, origin: str) -> Steps:
        self._check_rights()
        with self._leaving_out():
            self._add(checked_name(variety, self._set.counts()), photo, view, origin)
        yield 1, 1

    def _add(self, variety: str, photo: Photo, view: View, origin: str) -> None:
        if not (boxes := self.library.inspector().specimens(photo, view)):
            raise PhotoError("{name}: the photo shows no fruit or leaf, so it was not taught.", name=origin)
        for box in boxes:
            data, inside = cut_out(photo, box)
            self._found.append(Reference(variety, self._set.shelf.photos.put(data), inside, origin, view=view))
            self._set.traits(self._found[-1])

    def finish(self) -> Outcome:
        self._check_rights()
        held, good = self._set.references(), []
        seen = {(one.picture, one.view): one for one in held}
        taught = {(one.picture, one.view, one.herb) for one in held}
        warnings: dict[str, list[StationError]] = {one.herb: [] for one in self._found}
        for new in self._found:
            first = seen.setdefault((new.picture, new.view), new)
            if (new.picture, new.view, new.herb) in taught:
                warnings[new.herb].append(StationError("{name}: skipped, as it is taught already.", name=new.origin))
                continue
            if first.herb != new.herb:
                warnings[new.herb].append(_under_two(new, first))
            taught.add((new.picture, new.view, new.herb))
            good.append(new)
        _check_room(len(held) + len(good))
        change = self._set.shelf.change(Action.TAUGHT, self.operator, good) if good else None
        added = Counter(one.herb for one in good)
        return Outcome(
            change, [Learned(name, added[name], None, said) for name, said in warnings.items()], self._left_out
        )


def _variety_in(folders: Sequence[str], path: Path) -> str:
    """The first folder that names neither a view nor a split. A grade may well be called 1."""
    if not (named := [name for name in folders if name.casefold() not in FOLDERS]):
        raise PhotoError("{name}: put the photo in a subfolder that is named after its variety.", name=path)
    return next((name for name in named if not splits_in([name])), named[-1])


def _check_room(references: int) -> None:
    if references > MOST_IN_A_SET:
        raise LibraryError("A set holds at most {limit} references. Nothing was added.", limit=MOST_IN_A_SET)


def _under_two(new: Reference, first: Reference) -> StationError:
    return StationError(
        "{name}: the same photo is also taught as {other}, so it cannot tell the two apart.",
        name=new.origin,
        other=first.herb,
    )
