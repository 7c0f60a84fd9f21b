"""What the models found in one photo, in the upright photo's pixels."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from herbscope.core.geometry import Box
from herbscope.core.variety import Specimen, View
from herbscope.core.vial import Vial, Yardstick


class Task(StrEnum):
    PILES = "piles"
    PIECES = "pieces"
    VIALS = "vials"
    VARIETY = "variety"


class Status(StrEnum):
    IDENTIFIED = "identified"
    SUGGESTED = "suggested"
    UNKNOWN = "unknown"


class Verdict(StrEnum):
    MATCH = "match"
    MISMATCH = "mismatch"
    UNSURE = "unsure"


class Hint(StrEnum):
    BLURRED = "blurred"
    DARK = "dark"
    BURNT_OUT = "burnt_out"
    TOO_MANY = "too_many"
    BESIDE = "beside"


class Flag(StrEnum):
    MIXED = "mixed"  # Part of the pile looks like something else.
    ODD = "odd"  # The piece is unlike the others.
    BLEMISHED = "blemished"


@dataclass(frozen=True)
class Candidate:
    name: str
    score: float


def _listed(candidates: Sequence[Candidate]) -> list[dict[str, Any]]:
    return [{"name": one.name, "score": round(one.score, 4)} for one in candidates]


@dataclass(frozen=True)
class Item:
    box: Box
    status: Status
    candidates: tuple[Candidate, ...]
    flags: tuple[Flag, ...] = ()
    reference: int | None = None  # The id of the nearest taught reference of the first candidate.
    taught: bool = False  # Whether the taught references back that candidate.

    @property
    def name(self) -> str | None:
        """The name worth showing, if any."""
        return None if self.status is Status.UNKNOWN else self.candidates[0].name

    def to_json(self) -> dict[str, Any]:
        return {
            "box": [round(edge) for edge in self.box],
            "status": self.status,
            "candidates": _listed(self.candidates),
            "flags": list(self.flags),
            "reference": self.reference,
            "taught": self.taught,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Item":
        candidates = tuple(Candidate(**one) for one in data["candidates"])
        flags = tuple(map(Flag, data.get("flags", ())))
        box, status = Box(*data["box"]), Status(data["status"])
        return cls(box, status, candidates, flags, data.get("reference"), data.get("taught", False))


@dataclass(frozen=True)
class Findings:
    task: Task
    width: int
    height: int
    items: tuple[Item, ...] = ()
    vials: tuple[Vial, ...] = ()
    hints: tuple[Hint, ...] = ()
    expected: str | None = None
    verdict: Verdict | None = None
    models: dict[str, str] = field(default_factory=dict)  # Model id to checksum.
    device: str = "CPU"
    library_version: int = 0  # 0 is the starter library alone.
    variety_set: str | None = None  # A sample of this set is one item.
    specimens: tuple[Specimen, ...] = ()
    views: dict[View, tuple[Candidate, ...]] = field(default_factory=dict)  # What each said by itself.
    yardstick: Yardstick = field(default_factory=Yardstick)

    @property
    def shows_herbs(self) -> bool:
        return self.task in (Task.PILES, Task.PIECES)

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"task": self.task, "width": self.width, "height": self.height}
        if self.task is Task.VIALS:
            data |= {"vials": [vial.to_json() for vial in self.vials], "yardstick": self.yardstick.to_json()}
        else:
            data["items"] = [item.to_json() for item in self.items]
            data |= {"count": len(self.items), "library_version": self.library_version}
        if self.task is Task.VARIETY:
            views = {view: _listed(candidates) for view, candidates in self.views.items()}
            data |= {"set": self.variety_set, "views": views, "specimens": list(map(asdict, self.specimens))}
        if self.verdict:
            data |= {"expected": self.expected, "verdict": self.verdict}
        return data | {"hints": list(self.hints), "models": self.models, "device": self.device}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Findings":
        return cls(
            Task(data["task"]),
            data["width"],
            data["height"],
            tuple(map(Item.from_json, data.get("items", ()))),
            tuple(map(Vial.from_json, data.get("vials", ()))),
            tuple(map(Hint, data["hints"])),
            data.get("expected"),
            Verdict(data["verdict"]) if "verdict" in data else None,
            data["models"],
            data["device"],
            data.get("library_version", 0),
            data.get("set"),
            tuple(map(Specimen.from_json, data.get("specimens", ()))),
            {View(view): tuple(Candidate(**one) for one in said) for view, said in data.get("views", {}).items()},
            Yardstick.from_json(data["yardstick"]) if "yardstick" in data else Yardstick(),
        )
