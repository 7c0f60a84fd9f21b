"""A logged inspection, and what people said about it afterwards."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any

from herbscope.core.errors import StationError
from herbscope.core.findings import Findings, Item
from herbscope.core.geometry import Box
from herbscope.core.vial import Vial


def now() -> datetime:
    return datetime.now().astimezone()


class Source(StrEnum):
    FILE = "file"
    CAMERA = "camera"
    VIDEO = "video"
    CLIPBOARD = "clipboard"
    SAMPLE = "sample"


class Decision(StrEnum):
    CONFIRMED = "confirmed"  # Everything, as it stood on screen.
    CORRECTED = "corrected"  # One item gets a name, or None for "not a herb".
    REJECTED = "rejected"  # The result as a whole is wrong.
    ADDED = "added"  # A new item, with a box and a name.
    MOVED = "moved"  # One item gets another box.
    DELETED = "deleted"


@dataclass(frozen=True)
class Origin:
    source: Source
    name: str  # The file's path or the camera's name.
    operator: str
    time: datetime = field(default_factory=now)


@dataclass(frozen=True)
class Review:
    decision: Decision
    operator: str
    item: int | None = None  # An index into the findings' items; added items count on from there.
    name: str | None = None
    note: str = ""
    time: datetime = field(default_factory=now)
    box: Box | None = None
    vial: Vial | None = None  # As measured within the person's outline. `item` then counts vials.

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"time": self.time.isoformat(timespec="seconds"), "vial": self.vial and self.vial.to_json()}


@dataclass(frozen=True)
class Entry:
    """An item as it stands after its reviews."""

    index: int
    box: Box
    name: str | None
    found: Item | None  # What the model said, unless a person added the box.
    corrected: bool = False  # A person gave the name, or None for "not a herb".
    confirmed: bool = False

    @property
    def vouched_name(self) -> str | None:
        return self.name if self.corrected or self.confirmed else None

    @property
    def is_herb(self) -> bool:
        return self.name is not None or not self.corrected


def entries_of(findings: Findings) -> list[Entry]:
    return [Entry(index, item.box, item.name, item) for index, item in enumerate(findings.items)]


@dataclass(frozen=True)
class Record:
    id: int
    origin: Origin
    photo_sha256: str
    findings: Findings
    reviews: tuple[Review, ...] = ()

    @property
    def decision(self) -> Decision | None:
        return self.reviews[-1].decision if self.reviews else None

    @property
    def is_edited(self) -> bool:
        return any(review.item is not None for review in self.reviews)

    @cached_property
    def entries(self) -> list[Entry]:
        entries = dict(enumerate(entries_of(self.findings)))
        for review in (one for one in self.reviews if not one.vial):
            index = review.item
            if index is None:
                confirmed = review.decision is Decision.CONFIRMED
                entries = {key: replace(entry, confirmed=confirmed) for key, entry in entries.items()}
            elif review.decision is Decision.DELETED:
                del entries[index]
            elif review.box is None:
                entries[index] = replace(entries[index], name=review.name, corrected=True)
            elif review.decision is Decision.ADDED:
                entries[index] = Entry(index, review.box, review.name, None, corrected=True)
            else:  # The box may now hold something other than what was confirmed.
                entries[index] = replace(entries[index], box=review.box, confirmed=False)
        return list(entries.values())

    @cached_property
    def vials(self) -> dict[int, Vial]:
        """As they stand after their reviews, by index."""
        vials = dict(enumerate(self.findings.vials))
        for review in self.reviews:
            if review.vial and review.item is not None:
                vials[review.item] = review.vial
                if review.decision is Decision.DELETED:
                    del vials[review.item]
        return vials

    def vial(self, index: int) -> Vial:
        if index not in self.vials:
            raise StationError("Record {id} has no vial {number}.", id=self.id, number=index + 1)
        return self.vials[index]

    def is_outlined(self, index: int) -> bool:
        """Whether a person placed this vial's outline."""
        return any(review.vial and review.item == index for review in self.reviews)

    def checked(self, review: Review) -> Review:
        """The review as it is stored: its box inside the photo, and an added item with the next free index."""
        if review.box:
            box = Box(*review.box.snapped(self.findings.width, self.findings.height))
            if not box.iou(review.box):
                raise StationError("The box is empty or lies outside the photo.")
            review = replace(review, box=box)
        if review.decision is Decision.ADDED:
            added = sum(one.decision is Decision.ADDED for one in self.reviews)
            return replace(review, item=len(self.findings.vials if review.vial else self.findings.items) + added)
        if review.vial and review.item is not None:
            self.vial(review.item)
        elif review.item is not None and all(entry.index != review.item for entry in self.entries):
            raise StationError("Record {id} has no box {number}.", id=self.id, number=review.item + 1)
        return review

    def to_json(self) -> dict[str, Any]:
        corrected = [{"number": index + 1} | vial.to_json() for index, vial in self.vials.items()]
        return {
            "id": self.id,
            "time": self.origin.time.isoformat(timespec="seconds"),
            "operator": self.origin.operator,
            "source": self.origin.source,
            "photo": self.origin.name,
            "photo_sha256": self.photo_sha256,
            **self.findings.to_json(),
            **({"corrected_vials": corrected} if any(review.vial for review in self.reviews) else {}),
            "reviews": [review.to_json() for review in self.reviews],
        }
