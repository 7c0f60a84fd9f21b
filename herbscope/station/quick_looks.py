"""The quick embedder's looks of the references. They only save time, so the counter works without them."""

import logging
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from herbscope.core.errors import PhotoError, StorageError
from herbscope.core.library import Reference
from herbscope.core.photo import Photo
from herbscope.core.threads import spread
from herbscope.records.shelf import Shelf
from herbscope.vision.look import Look
from herbscope.vision.taught import Rule, Taught

if TYPE_CHECKING:
    from herbscope.vision.quick import QuickEmbedder

log = logging.getLogger(__name__)
AT_ONCE = 64  # About a second's work.


class QuickLooks:
    def __init__(
        self, shelf: Shelf, embedder: Callable[[], QuickEmbedder], photo: Callable[[Reference], Photo]
    ) -> None:
        self._shelf, self._embedder, self._photo = shelf, embedder, photo
        self._known: dict[str, Look] = {}
        self._given_up: Taught | None = None

    def compute(self, references: Sequence[Reference]) -> None:
        quick = self._embedder()
        looks = dict(spread(lambda one: (one.picture, quick.look(self._photo(one), one.box).to_bytes()), references))
        self._shelf.keep_looks(quick.card.sha256, looks)
        self._known |= {key: Look.from_bytes(data) for key, data in looks.items()}

    def add_to(self, taught: Taught) -> None:
        """Only when every reference has its look. An older or imported library gains some with each call."""
        if taught.quick or not taught.references or taught is self._given_up:
            return
        card, known = self._embedder().card, self._known
        wanted = {one.picture: one for one in taught.references if one.picture not in known}
        try:
            known |= {key: Look.from_bytes(data) for key, data in self._shelf.looks(card.sha256, wanted).items()}
            self.compute([one for key, one in wanted.items() if key not in known][:AT_ONCE])
        except (PhotoError, StorageError) as error:
            self._given_up = taught
            log.warning("Naming is slower than it could be. %s", error)
        if wanted.keys() <= known.keys():
            taught.quick = Taught(Rule.of(card), [(one, known[one.picture]) for one in taught.references])
