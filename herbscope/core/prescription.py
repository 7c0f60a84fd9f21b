"""A prescription as it was read, and the warnings that it raises. It never holds a patient's details."""

from dataclasses import dataclass, field
from enum import StrEnum


class Doubt(StrEnum):
    UNKNOWN = "unknown"
    AMBIGUOUS = "ambiguous"
    SHARED_DOSE = "shared_dose"  # A combined name without 各: the dose may be for each herb or for all.
    UNCLEAR_DOSE = "unclear_dose"


@dataclass(frozen=True)
class Line:
    written: str
    name: str | None  # None while it is unknown or ambiguous.
    grams: float | None = None  # Of a range, the top.
    amount: str = ""  # Where grams do not say it all: 3枚, 9-15g, 适量.
    notes: tuple[str, ...] = ()  # 先煎, 后下.
    doubt: Doubt | None = None
    options: tuple[str, ...] = ()  # Names to offer. None of them is ever taken unasked.


@dataclass(frozen=True)
class Prescription:
    lines: tuple[Line, ...]
    number: str = ""
    title: str = ""
    doses: int | None = None


class Concern(StrEnum):
    INCOMPATIBLE = "incompatible"
    TOXIC = "toxic"
    DOSE = "dose"
    DUPLICATE = "duplicate"
    NAME = "name"
    LOOK_ALIKE = "look_alike"


@dataclass(frozen=True)
class Caution:
    """A warning. Its English template is also the key of its translation."""

    kind: Concern
    herbs: tuple[str, ...]
    template: str
    details: dict[str, str] = field(default_factory=dict)
    chinese: str = ""  # Set where the data, not the program, has the wording.
    needs_reason: bool = True
    needs_two: bool = False  # The dispenser and the reviewer both sign.

    @property
    def text(self) -> str:
        return self.template.format(**self.details)
