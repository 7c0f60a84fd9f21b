"""The site's own library: what it holds now, and the changes that need no new photo."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from herbscope.core.card import EMBEDDER, LIBRARY, ModelCard
from herbscope.core.errors import LibraryError, PhotoError
from herbscope.core.library import LONGEST_NAME, Action, Change, Reference, TaughtHerb
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.imaging.loader import decode_photo
from herbscope.pharmacy.catalogue import standard_name
from herbscope.records.library_file import write_library
from herbscope.records.shelf import Shelf
from herbscope.station.quick_looks import QuickLooks
from herbscope.station.staff import Staff
from herbscope.vision.look import Look
from herbscope.vision.survey import survey
from herbscope.vision.taught import Rule, Taught

if TYPE_CHECKING:
    from herbscope.vision.inspector import Inspector

log = logging.getLogger(__name__)


class Library:
    """`ready`, `picture`, `names`, `counts` and `shelf` are safe from any thread; the rest is the models'."""

    def __init__(self, shelf: Shelf, staff: Staff, inspector: Callable[[], Inspector]) -> None:
        self.shelf, self.staff = shelf, staff
        self.inspector = inspector
        self._taught: Taught | None = None
        self.quick_looks = QuickLooks(shelf, lambda: inspector().quick, self.photo)
        self._lock = threading.Lock()
        self._counts: tuple[int, Counter[str]] = 0, Counter()

    @cached_property
    def embedder(self) -> str:
        return ModelCard.read(MODELS / EMBEDDER).sha256

    @property
    def names(self) -> Collection[str]:
        """The taught herbs when the library was last read."""
        return self._taught.herbs if self._taught else ()

    def counts(self) -> Counter[str]:
        """The number of references of each taught herb. It needs no model."""
        if self.shelf.version() != self._counts[0]:
            version, references, _ = self.shelf.moves_since(0)
            self._counts = version, Counter(one.herb for one in references)
        return self._counts[1]

    def current(self) -> Taught:
        """Follows every change at once, also one made by another process."""
        self._taught = taught = self._taught or Taught(Rule.of(ModelCard.read(MODELS / LIBRARY)))
        if self.shelf.version() != taught.version:
            version, came, gone = self.shelf.moves_since(taught.version)
            held = {one.id: (one, look) for one, look in zip(taught.references, taught.looks, strict=True)}
            stored = self.shelf.looks(self.embedder, {one.picture for one in came})
            for one in came:
                try:
                    held[one.id] = (
                        one,
                        Look.from_bytes(stored[one.picture]) if one.picture in stored else self.look(one),
                    )
                except PhotoError as error:  # One lost file must not stop the counter.
                    log.warning("A reference of %s is not in use. %s", one.herb, error)
            self._taught = Taught(taught.rule, [pair for key, pair in sorted(held.items()) if key not in gone], version)
        return self._taught

    def ready(self) -> Taught:
        """For naming without an expected herb."""
        with self._lock:
            self.quick_looks.add_to(taught := self.current())
            return taught

    def look(self, reference: Reference) -> Look:
        """Computed from the reference's photo, once for each embedder."""
        if not (stored := self.shelf.looks(self.embedder, [reference.picture])):
            stored[reference.picture] = self.inspector().look(self.photo(reference), reference.box).to_bytes()
            self.shelf.keep_looks(self.embedder, stored)
        return Look.from_bytes(stored[reference.picture])

    def photo(self, reference: Reference) -> Photo:
        return decode_photo(self.shelf.photos.get(reference.photo_sha256), reference.origin)

    def picture(self, reference: Reference) -> np.ndarray | None:
        """None if its file has been lost; naming goes on without it."""
        try:
            return self.photo(reference).crop(reference.box.grown(0.04))
        except PhotoError:
            return None

    def survey(self, herbs: Collection[str] | None = None) -> list[TaughtHerb]:
        return survey(self.current(), herbs)

    def herb_name(self, written: str) -> str:
        name = standard_name(written, self.current().herbs)
        if not 0 < len(name) <= LONGEST_NAME:
            raise LibraryError(
                "“{name}” cannot be taught: a name has 1 to {limit} characters.", name=name[:80], limit=LONGEST_NAME
            )
        return name

    def require_administrator(self, operator: str) -> None:
        if not self.staff.roster().may_change(operator):
            raise LibraryError(
                "Only an administrator with a password may change the library. {name} is signed in.", name=operator
            )

    def undo(self, operator: str) -> Change:
        self.require_administrator(operator)
        return self.shelf.undo(operator)

    def remove(self, herb: str, operator: str, ids: Collection[int] | None = None) -> Change:
        """The whole herb, or some of its references."""
        self.require_administrator(operator)
        references = [one for one in self._references_of(herb) if ids is None or one.id in ids]
        if unknown := set(ids or ()) - {one.id for one in references}:
            raise LibraryError("{herb} has no reference {id}.", herb=herb, id=min(unknown))
        return self.shelf.change(Action.REMOVED, operator, remove=references)

    def rename(self, herb: str, new_name: str, operator: str) -> Change:
        """Renaming to a taught herb merges the two."""
        self.require_administrator(operator)
        references, name = self._references_of(herb), self.herb_name(new_name)
        if name == references[0].herb:
            raise LibraryError("That is already the name of {herb}.", herb=name)
        return self.shelf.change(Action.RENAMED, operator, [replace(one, herb=name) for one in references], references)

    def export(self, path: Path) -> Taught:
        taught = self.current()
        if not taught.references:
            raise LibraryError("Nothing has been taught yet, so there is nothing to export.")
        looks = {one.picture: look.to_bytes() for one, look in zip(taught.references, taught.looks, strict=True)}
        write_library(path, taught.references, self.shelf.photos.get, self.embedder, looks)
        return taught

    def _references_of(self, written: str) -> list[Reference]:
        taught = self.current()
        name = standard_name(written, taught.herbs)
        if not (references := [one for one in taught.references if one.herb == name]):
            raise LibraryError("{herb} has not been taught.", herb=name)
        return references
