"""A prescription held against photos of its tray."""

from dataclasses import dataclass
from enum import StrEnum

from herbscope.core.findings import Status, Verdict
from herbscope.core.prescription import Caution, Line, Prescription
from herbscope.core.signing import Ruling, SignOff


class State(StrEnum):
    SEEN = "seen"
    NOT_SEEN = "not_seen"
    CHECK_BY_EYE = "check_by_eye"


@dataclass(frozen=True)
class Extra:
    """Something on the tray that ticks off no line."""

    record: int
    item: int | None  # An index into that photo's items; None for a photo that shows no pile.
    box: tuple[int, int, int, int]
    name: str | None
    status: Status


@dataclass(frozen=True)
class Recheck:
    prescription: Prescription
    warnings: tuple[Caution, ...] = ()
    rules_version: str = ""
    photos: tuple[int, ...] = ()  # Record ids, retakes included.
    set_aside: tuple[int, ...] = ()  # Those that no longer count.
    unread: int = 0  # Photos that were given but could not be read.
    states: tuple[State, ...] = ()  # The model's, one for each line.
    extra: tuple[Extra, ...] = ()
    verdict: Verdict = Verdict.UNSURE
    ticked: tuple[int, ...] = ()  # The lines that a person has seen by eye, as indices.
    sign_off: SignOff | None = None

    @property
    def rows(self) -> list[tuple[Line, State, bool]]:
        """Each line, its state, and whether it is ticked by eye."""
        pairs = zip(self.prescription.lines, self.states, strict=True)
        return [(line, state, index in self.ticked) for index, (line, state) in enumerate(pairs)]

    @property
    def herbs(self) -> list[str]:
        return [line.name for line in self.prescription.lines if line.name]

    @property
    def counted_photos(self) -> list[int]:
        return [photo for photo in self.photos if photo not in self.set_aside]

    @property
    def open_lines(self) -> list[int]:
        """Those that neither the model nor a person has seen."""
        return [index for index, (_, state, ticked) in enumerate(self.rows) if state is not State.SEEN and not ticked]

    @property
    def grave_warnings(self) -> list[Caution]:
        return [warning for warning in self.warnings if warning.needs_reason]

    @property
    def needs_reason(self) -> bool:
        return bool(self.extra or self.grave_warnings)

    @property
    def needs_two(self) -> bool:
        return any(warning.needs_two for warning in self.warnings)

    @property
    def is_overruled(self) -> bool:
        """Whether a person decided against what the photos showed."""
        ruling = self.sign_off.ruling if self.sign_off else None
        missed = bool(self.counted_photos) and State.NOT_SEEN in self.states
        if ruling is Ruling.ACCEPTED:
            return missed or self.verdict is Verdict.MISMATCH
        return ruling is Ruling.REJECTED and self.verdict is Verdict.MATCH and not self.grave_warnings
