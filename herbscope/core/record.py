"""A logged inspection, and what people said about it afterwards."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from herbscope.core.findings import Findings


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
    item: int | None = None  # An index into the findings' items.
    name: str | None = None
    note: str = ""
    time: datetime = field(default_factory=now)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"time": self.time.isoformat(timespec="seconds")}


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
    def corrections(self) -> dict[int, str | None]:
        """The latest name that a person gave to each corrected item."""
        return {review.item: review.name for review in self.reviews if review.item is not None}

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "time": self.origin.time.isoformat(timespec="seconds"),
            "operator": self.origin.operator,
            "source": self.origin.source,
            "photo": self.origin.name,
            "photo_sha256": self.photo_sha256,
            **self.findings.to_json(),
            "reviews": [review.to_json() for review in self.reviews],
        }
