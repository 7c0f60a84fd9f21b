"""A named set of varieties or grades, with references, versions and undo like the herbs' library."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping

from herbscope.core.errors import LibraryError, PhotoError
from herbscope.core.library import LONGEST_NAME, Action, Change, Reference
from herbscope.core.spelling import tidy
from herbscope.core.variety import View
from herbscope.station.library import Library
from herbscope.vision.variety import Traits, Varieties

log = logging.getLogger(__name__)
TRAITS_VERSION = 1  # Raise it when `vision/traits.py` describes a photo differently.


def checked_name(written: str, known: Iterable[str]) -> str:
    """A name that is there already keeps its spelling. The catalogue has no say: 松贝 is a grade, not an alias."""
    if not 0 < len(name := tidy(written)) <= LONGEST_NAME:
        raise LibraryError(
            "“{name}” cannot be taught: a name has 1 to {limit} characters.", name=name[:80], limit=LONGEST_NAME
        )
    return next((one for one in known if tidy(one).casefold() == name.casefold()), name)


class VarietySet:
    """`current` and `traits` belong to the models' thread; the rest is safe from any."""

    def __init__(self, library: Library, name: str) -> None:
        self.library, self.name, self.shelf = library, name, library.shelf.of_set(name)
        self._judged: tuple[int, Varieties] = 0, Varieties([])

    def references(self) -> list[Reference]:
        return self.shelf.moves_since(0)[1]

    def counts(self) -> dict[str, Counter[View | None]]:
        counts: dict[str, Counter[View | None]] = {}
        for one in self.references():
            counts.setdefault(one.herb, Counter())[one.view] += 1
        return dict(sorted(counts.items()))

    def current(self) -> tuple[int, Varieties]:
        """With its version. It follows every change at once, also one made by another process."""
        if self.shelf.version() != self._judged[0]:
            version, references, _ = self.shelf.moves_since(0)
            stored = {view: self.shelf.looks(self._key(view), {one.picture for one in references}) for view in View}
            taught = []
            for one in sorted(references, key=lambda one: one.id):
                try:
                    taught.append((one.herb, self._traits(one, stored)))
                except PhotoError as error:  # One lost file must not stop the bench.
                    log.warning("A reference of %s is not in use. %s", one.herb, error)
            self._judged = version, Varieties(taught)
        return self._judged

    def traits(self, reference: Reference) -> Mapping[View, Traits]:
        """Computed from the reference's photo, once for each embedder."""
        return self._traits(reference, {view: self.shelf.looks(self._key(view), [reference.picture]) for view in View})

    def _traits(self, reference: Reference, stored: Mapping[View, dict[str, bytes]]) -> Mapping[View, Traits]:
        views = (View.LEAF, View.TEXTURE) if reference.view is View.LEAF else (View.FRUIT,)
        if not all(reference.picture in stored[view] for view in views):
            describer = self.library.inspector().describer
            for view, traits in describer.traits(self.library.photo(reference), reference.box, views[0]).items():
                stored[view][reference.picture] = traits.to_bytes()
                self.shelf.keep_looks(self._key(view), {reference.picture: traits.to_bytes()})
        return {view: Traits.from_bytes(stored[view][reference.picture]) for view in views}

    def _key(self, view: View) -> str:
        return f"{self.library.embedder} {view} {TRAITS_VERSION}"

    def remove(self, variety: str | None, operator: str) -> Change:
        """None removes them all."""
        self.library.require_administrator(operator)
        name = variety and checked_name(variety, self.counts())
        if not (references := [one for one in self.references() if name in (None, one.herb)]):
            raise LibraryError("{herb} has not been taught.", herb=name or self.name)
        return self.shelf.change(Action.REMOVED, operator, remove=references)

    def undo(self, operator: str) -> Change:
        self.library.require_administrator(operator)
        return self.shelf.undo(operator)


class VarietySets:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._opened: dict[str, VarietySet] = {}

    def names(self) -> list[str]:
        """Also of the emptied sets, whose last change can still be undone."""
        return self.library.shelf.sets()

    def named(self, written: str, new: bool = False) -> VarietySet:
        name = checked_name(written, names := self.names())
        if not (new or name in names):
            raise LibraryError("There is no set {name}. Teach it first.", name=name)
        return self._opened.setdefault(name, VarietySet(self.library, name))
