"""Inspect a photo and log it, review a record, and look records up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from herbscope.core.card import ADAPTED, HERBS, SHIPPED, VIALS, Kind, ModelCard, variety_role
from herbscope.core.errors import StationError
from herbscope.core.findings import Findings, Task
from herbscope.core.loading import importing_torch
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.core.record import Origin, Record, Review
from herbscope.core.spelling import tidy
from herbscope.core.verdict import is_quick
from herbscope.imaging.annotate import save_annotated
from herbscope.imaging.loader import WORKING_SIDE, decode_photo
from herbscope.imaging.marks import Mark, record_marks
from herbscope.pharmacy.catalogue import standard_name
from herbscope.records.archive import Archive
from herbscope.records.casebook import Casebook
from herbscope.records.logbook import Logbook
from herbscope.records.register import Register
from herbscope.records.shelf import Shelf
from herbscope.station.adoptions import Adoptions
from herbscope.station.library import Library
from herbscope.station.settings import Settings, data_home
from herbscope.station.staff import Staff
from herbscope.station.variety_set import VarietySets
from herbscope.vision.backbone_store import Progress

if TYPE_CHECKING:
    from herbscope.vision.adopted import Adopted
    from herbscope.vision.inspector import Inspector

PAGE = 200
TRAY_SIDE = 1600  # Enough to name piles by; the trays that the figures come from have about this size.


@dataclass(frozen=True)
class Examined:
    """A photo that the models have seen, and that is not logged yet."""

    data: bytes
    findings: Findings
    photo: Callable[[], Photo]


@dataclass(frozen=True)
class Inspection:
    """Its pictures are decoded when they are first wanted, which on the command line is seldom."""

    record: Record
    read_photo: Callable[[], Photo]
    read_references: Callable[[], dict[int, np.ndarray]] = dict

    @property
    def photo(self) -> Photo:
        return self.read_photo()

    @property
    def references(self) -> dict[int, np.ndarray]:
        """Pictures of the taught references that the items name, by id."""
        return self.read_references()

    @property
    def marks(self) -> list[Mark]:
        return record_marks(self.record)

    def save_annotated(self, path: Path) -> None:
        save_annotated(self.photo, self.marks, path)


Inspect = Callable[[bytes, Origin], Inspection]  # Runs on the models' thread, and logs the photo.


class Station:
    """Methods that use the models belong to one thread; the rest are safe from any."""

    def __init__(self, home: Path | None = None, on_download: Progress = lambda done, total: None) -> None:
        self.home = home or data_home()
        self.logbook = Logbook(self.home)  # First, because it finishes a restore that was cut short.
        self.settings = Settings.read(self.home)
        database = self.logbook.database
        self.archive, self.casebook, self.register = Archive(database), Casebook(database), Register(database)
        self.staff = Staff(self.register)
        self.library = Library(Shelf(self.home, database), self.staff, lambda: self.inspector)
        self.varieties = VarietySets(self.library)
        self.adoptions = Adoptions(self.register, self.library.shelf.photos, self.staff, self.serve)
        self.on_download = on_download

    @cached_property
    def inspector(self) -> Inspector:
        from herbscope.vision.inspector import Inspector  # The records and the cards do not wait for it.

        inspector = Inspector(MODELS, self.on_download)
        inspector.adopted = self.adoptions.model
        return inspector

    def serve(self, card: ModelCard, weights: bytes) -> Adopted:
        runtime = self.inspector.runtime
        if card.method == ADAPTED:
            from herbscope.vision.segmenter import Segmenter
            from herbscope.vision.weights import checked

            return Segmenter(card, checked(weights, card.sha256), runtime)
        with importing_torch():
            from herbscope.training.workshop.serving import Served

        return Served(card, weights, runtime, lambda label: self.name_of(card, label))

    def name_of(self, card: ModelCard, label: str) -> str:
        """What the station calls a trained model's label."""
        return (
            tidy(label) if card.task == Kind.FUSE else standard_name(label, self.library.names or self.library.counts())
        )

    def role_of(self, card: ModelCard, variety_set: str | None) -> str:
        if card.id in SHIPPED:
            raise StationError("{name} is one of the station's own models, which are always at work.", name=card.id)
        if (card.task == Kind.FUSE) != bool(variety_set):
            raise StationError("A fruit-and-leaf model needs the name of a variety set, and no other model takes one.")
        if variety_set is None:
            return VIALS if card.task == Kind.SEGMENT else HERBS
        if len(self.untaught_labels(card, variety_set)) == len(card.labels):
            raise StationError("{name} knows none of the varieties of {set}.", name=card.id, set=variety_set)
        return variety_role(self.varieties.named(variety_set).name)

    def untaught_labels(self, card: ModelCard, variety_set: str | None) -> list[str]:
        """No references back these, so a trained model can only suggest them."""
        taught = self.varieties.named(variety_set).counts() if variety_set else self.library.counts()
        names = () if card.task == Kind.SEGMENT else (self.name_of(card, label) for label in card.labels)
        return [name for name in names if name not in taught]

    def device(self) -> tuple[str, str | None]:
        """What the models run on, or "" before they are loaded, and why the GPU was given up, if it was."""
        if "inspector" not in vars(self):
            return "", None
        return self.inspector.runtime.name, self.inspector.runtime.gpu_failure

    def warm_up(self) -> None:
        self.inspector.warm_up()
        self.library.ready()
        for role in self.adoptions.active():
            self.adoptions.model(role)

    def inspect(self, data: bytes, origin: Origin, task: Task, expected: str = "") -> Inspection:
        """Returns only once the record and the photo are on the disk."""
        return self.log(self.examine(data, origin.name, task, expected), origin)

    def examine(self, data: bytes, name: str, task: Task, expected: str = "") -> Examined:
        """Once the first has loaded the models, several may run at a time."""
        is_plain = is_quick(task, expected)
        photo = decode_photo(data, name, TRAY_SIDE if is_plain else WORKING_SIDE)
        taught = None if task is Task.VIALS else self.library.ready() if is_plain else self.library.current()
        findings = self.inspector.inspect(photo, task, standard_name(expected, self.library.names) or None, taught)
        is_whole = not is_plain or photo.reduction == (1, 1)
        return Examined(data, findings, (lambda: photo) if is_whole else cache(partial(decode_photo, data, name)))

    def log(self, examined: Examined, origin: Origin) -> Inspection:
        record = self.logbook.add(examined.data, origin, examined.findings)
        return Inspection(record, examined.photo, self._references_in(record))

    def preview(self, photo: Photo, task: Task) -> Findings:
        """A quick look at a live frame, which is not logged."""
        return self.inspector.preview(photo, task, None if task is Task.VIALS else self.library.ready())

    def review(self, record_id: int, review: Review) -> Record:
        is_variety = review.name and self.logbook.get(record_id).findings.task is Task.VARIETY
        name = tidy(review.name or "") if is_variety else standard_name(review.name or "", self.library.names)
        return self.logbook.review(record_id, replace(review, name=name or None))

    def reopen(self, record_id: int) -> Inspection:
        photo = self.photo_of(record := self.logbook.get(record_id))
        return Inspection(record, lambda: photo, self._references_in(record))

    def photo_of(self, record: Record) -> Photo:
        return decode_photo(self.logbook.photos.get(record.photo_sha256), record.origin.name)

    def _references_in(self, record: Record) -> Callable[[], dict[int, np.ndarray]]:
        @cache
        def read() -> dict[int, np.ndarray]:
            wanted = {item.reference for item in record.findings.items if item.reference}
            pictures = {one.id: self.library.picture(one) for one in self.library.shelf.references(wanted)}
            return {key: picture for key, picture in pictures.items() if picture is not None}

        return read

    def records(self, before: int | None = None, only_reviewed: bool = False) -> Iterator[Record]:
        """Newest first, read a page at a time."""
        while page := self.logbook.page(PAGE, before, only_reviewed):
            yield from page
            before = page[-1].id

    def change_settings(self, **changes: str) -> None:
        self.settings = replace(self.settings, **changes)

    def save_settings(self) -> None:
        self.settings.write(self.home)

    def reload(self) -> None:
        """After a restore, the same version of the library can mean other references."""
        self.settings = Settings.read(self.home)
        self.library = Library(self.library.shelf, self.staff, lambda: self.inspector)
        self.varieties = VarietySets(self.library)

    def close(self) -> None:
        self.logbook.close()
