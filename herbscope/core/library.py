"""What a site has taught: reference photos, the changes that made the library, and how ready each herb is."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from herbscope.core.errors import LibraryError
from herbscope.core.geometry import Box
from herbscope.core.variety import View

LONGEST_NAME = 40
ENOUGH_REFERENCES, MOST_REFERENCES = 3, 60_000
UNNAMED = "unnamed"  # In a training set, a box that nobody has named. It is never taught.


def too_many_references() -> LibraryError:
    return LibraryError("A library holds at most {limit} references. Nothing was added.", limit=MOST_REFERENCES)


@dataclass(frozen=True)
class Reference:
    herb: str
    photo_sha256: str  # A cut-out of the pile with some surface around it.
    box: Box  # The pile, in whole pixels of that cut-out.
    origin: str  # The file, camera or record that it came from.
    id: int = 0  # Given when it is stored.
    view: View | None = None  # Of a variety, whose name is then in `herb`.

    @property
    def picture(self) -> str:
        """Equal for references that show the very same pixels."""
        return f"{self.photo_sha256} {' '.join(str(round(edge)) for edge in self.box)}"


class Action(StrEnum):
    TAUGHT = "taught"
    IMPORTED = "imported"
    REMOVED = "removed"
    RENAMED = "renamed"
    UNDONE = "undone"


@dataclass(frozen=True)
class Change:
    version: int
    time: datetime
    operator: str
    action: Action
    herbs: tuple[str, ...]
    added: int
    removed: int
    undoes: int | None = None

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"time": self.time.isoformat(timespec="seconds")}


class Readiness(StrEnum):
    READY = "ready"
    FEW = "few_references"
    VARIED = "varied"  # Its references do not recognise each other.
    CONFUSED = "confused"


@dataclass(frozen=True)
class TaughtHerb:
    name: str
    references: tuple[Reference, ...]
    readiness: Readiness
    confused_with: tuple[str, ...]
    suspects: dict[
        int, str
    ]  # A reference's id, and the other herb that it looks like, or "" if it is just unlike its own.

    def to_json(self) -> dict[str, Any]:
        return {
            "herb": self.name,
            "readiness": self.readiness,
            "confused_with": self.confused_with,
            "references": [
                {
                    "id": one.id,
                    "origin": one.origin,
                    "suspect": one.id in self.suspects,
                    "looks_like": self.suspects.get(one.id) or None,
                }
                for one in self.references
            ],
        }
