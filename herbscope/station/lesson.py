"""Teaching: gathers references step by step, then adds the good ones to the library as one change."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from herbscope.core.errors import LibraryError, PhotoError, StationError
from herbscope.core.geometry import Box
from herbscope.core.library import MOST_REFERENCES, UNNAMED, Action, Change, Reference, TaughtHerb, too_many_references
from herbscope.core.photo import Photo
from herbscope.core.record import Entry, Record
from herbscope.imaging.cutout import cut_out
from herbscope.imaging.loader import decode_photo
from herbscope.imaging.quality import is_blank
from herbscope.labelled.folder import Label, LabelledPhoto, read_folder
from herbscope.records.library_file import LibraryFile
from herbscope.station.inputs import expand, read_input
from herbscope.station.library import Library
from herbscope.vision.look import Look, twins

Steps = Iterator[tuple[int, int]]  # How many are done, of how many. Other work can run between two steps.
MOST_OF_ONE_HERB_IN_A_RECORD = 12


@dataclass(frozen=True)
class Learned:
    herb: str
    added: int
    now: TaughtHerb | None
    warnings: list[StationError]


@dataclass(frozen=True)
class Outcome:
    change: Change | None  # None if the library is as it was.
    herbs: list[Learned]
    left_out: list[StationError]

    @property
    def remarks(self) -> list[StationError]:
        return [*self.left_out, *(warning for herb in self.herbs for warning in herb.warnings)]


def teachable(record: Record) -> list[Entry]:
    """What a person has confirmed or named. A flagged pile or piece needs to be named on its own."""
    seen: Counter[str | None] = Counter()
    entries = []
    for entry in record.entries if record.findings.shows_herbs else ():
        if entry.vouched_name and (entry.corrected or not (entry.found and entry.found.flags)):
            seen[entry.name] += 1
            entries += [entry] if seen[entry.name] <= MOST_OF_ONE_HERB_IN_A_RECORD else []
    return entries


class Teaching(ABC):
    """Nothing changes before `finish`. A stopped lesson leaves its looks behind, so a second try is quick."""

    def __init__(self, library: Library, operator: str) -> None:
        self.library, self.operator = library, operator
        self._left_out: list[StationError] = []

    @abstractmethod
    def finish(self) -> Outcome: ...

    def _check_rights(self) -> None:
        """Before the work, so that nobody waits for a refusal, and after it, as the accounts may have changed."""
        self.library.require_administrator(self.operator)

    @contextmanager
    def _leaving_out(self) -> Iterator[None]:
        try:
            yield
        except (PhotoError, LibraryError) as error:
            self._left_out.append(error.with_traceback(None))


class Lesson(Teaching):
    def __init__(self, library: Library, operator: str) -> None:
        super().__init__(library, operator)
        self._action = Action.TAUGHT
        self._found: list[tuple[Reference, Look]] = []
        self._one_of_several: set[Reference] = set()

    def from_folder(self, folder: Path) -> Steps:
        self._check_rights()
        photos, errors = read_folder(folder)
        self._left_out += errors if photos or errors else [PhotoError("{name}: no photo has a box.", name=folder)]
        yield from self._from_photos(photos)

    def from_files(self, herb: str, paths: Iterable[Path]) -> Steps:
        self._check_rights()
        label = Label(self.library.herb_name(herb), None)
        yield from self._from_photos([LabelledPhoto(path, (label,)) for path in expand(paths)])

    def from_shot(self, herb: str, photo: Photo, origin: str) -> Steps:
        self._check_rights()
        with self._leaving_out():
            self._from_labels(photo, [Label(herb, None)], origin)
        yield 1, 1

    def from_record(self, record: Record, photo: Photo) -> Steps:
        self._check_rights()
        if not (entries := teachable(record)):
            raise LibraryError("Confirm or correct record {id} first: only what a person says is taught.", id=record.id)
        for done, entry in enumerate(entries, 1):
            with self._leaving_out():
                self._add(entry.name or "", photo, [entry.box], f"#{record.id}/{entry.index + 1}")
            yield done, len(entries)

    def from_library_file(self, path: Path) -> Steps:
        self._check_rights()
        self._action = Action.IMPORTED
        shelf, embedder = self.library.shelf, self.library.embedder
        with closing(LibraryFile(path)) as file:
            for done, reference in enumerate(file.references, 1):
                shelf.photos.put(file.photo(reference))
                with file.reading():
                    same_embedder = file.embedder == embedder
                    look = Look.checked(file.look(reference)) if same_embedder else self.library.look(reference)
                self._found.append((replace(reference, herb=self.library.herb_name(reference.herb)), look))
                yield done, len(file.references)
        shelf.keep_looks(embedder, {reference.picture: look.to_bytes() for reference, look in self._found})

    def _from_photos(self, photos: Sequence[LabelledPhoto]) -> Steps:
        if sum(len(one.labels) for one in photos) > MOST_REFERENCES:
            raise too_many_references()
        for done, labelled in enumerate(photos, 1):
            with self._leaving_out():
                photo = decode_photo(read_input(labelled.path), str(labelled.path))
                self._from_labels(photo, labelled.labels_in(photo.width, photo.height), str(labelled.path))
            yield done, len(photos)

    def _from_labels(self, photo: Photo, labels: list[Label], origin: str) -> None:
        for number, label in enumerate(labels, 1):
            with self._leaving_out():
                boxes = [label.box] if label.box else self.library.inspector().piles_by_size(photo)
                self._add(label.name, photo, boxes, f"{origin} [{number}]" if len(labels) > 1 else origin)

    def _add(self, written: str, photo: Photo, boxes: list[Box], origin: str) -> None:
        if written == UNNAMED:
            raise PhotoError("{name}: nobody has named this box.", name=origin)
        herb = self.library.herb_name(written)
        if not boxes or is_blank(photo.crop(boxes[0])):
            raise PhotoError("{name}: no herb was found in the photo, so it was not taught.", name=origin)
        data, inside = cut_out(photo, boxes[0])
        reference = Reference(herb, self.library.shelf.photos.put(data), inside, origin)
        self._found.append((reference, self.library.look(reference)))
        self.library.quick_looks.compute([reference])
        if len(boxes) > 1:
            self._one_of_several.add(reference)

    def finish(self) -> Outcome:
        self._check_rights()
        held = self.library.current()
        warnings: dict[str, list[StationError]] = {reference.herb: [] for reference, _ in self._found}
        references = [*held.references, *(reference for reference, _ in self._found)]
        first_new, good = len(held.references), []
        for index, same in enumerate(twins([*held.looks, *(look for _, look in self._found)], first_new), first_new):
            new = references[index]
            if rival := next((references[other] for other in same if references[other].herb != new.herb), None):
                self._left_out.append(_under_two_herbs(new, rival))
            elif same and same[0] < index:
                warnings[new.herb].append(_seen_before(new, references[same[0]]))
            else:
                good.append(new)
                warnings[new.herb] += [_only_the_largest(new)] if new in self._one_of_several else []
        if first_new + len(good) > MOST_REFERENCES:
            raise too_many_references()
        change = self.library.shelf.change(self._action, self.operator, good) if good else None
        herbs = {herb.name: herb for herb in self.library.survey(warnings)}
        added, old = Counter(one.herb for one in good), {one.id for one in held.references}
        learned = [
            Learned(name, added[name], herbs.get(name), said + (_doubts(herbs[name], old) if added[name] else []))
            for name, said in warnings.items()
        ]
        return Outcome(change, learned, self._left_out)


def _under_two_herbs(new: Reference, rival: Reference) -> StationError:
    return PhotoError(
        "{name}: not taught as {herb}, because the same photo is also given as {other} ({origin}).",
        name=new.origin,
        herb=new.herb,
        other=rival.herb,
        origin=rival.origin,
    )


def _seen_before(new: Reference, old: Reference) -> StationError:
    return StationError(
        "{name}: skipped as a duplicate of {origin}. Rearrange the pieces between shots.",
        name=new.origin,
        origin=old.origin,
    )


def _only_the_largest(new: Reference) -> StationError:
    return StationError("{name}: the photo has several piles, and only the largest was taught.", name=new.origin)


def _suspect(new: Reference, other: str) -> StationError:
    names = {"name": new.origin, "herb": new.herb, "other": other}
    if other:
        return StationError("{name}: taught as {herb}, but it looks like {other}. Check its label.", **names)
    return StationError(
        "{name}: taught as {herb}, but it is unlike that herb's other photos. Check its label.", **names
    )


def _doubts(herb: TaughtHerb, old: set[int]) -> list[StationError]:
    suspects = (one for one in herb.references if one.id in herb.suspects and one.id not in old)
    return [_suspect(one, herb.suspects[one.id]) for one in suspects] + [
        StationError("{herb} cannot be told apart from {other}, so neither is identified.", herb=herb.name, other=other)
        for other in herb.confused_with
    ]
