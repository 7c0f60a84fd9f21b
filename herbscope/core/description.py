"""A record put into words. The report, the window and the command line all show this."""

from dataclasses import dataclass
from typing import NamedTuple


class Row(NamedTuple):
    cells: tuple[str, ...]  # A single cell spans the table.
    tone: str = ""  # "bad" or "unsure" where it needs attention; "heading" above a group of rows.


@dataclass(frozen=True)
class Section:
    title: str
    rows: list[Row]
    header: tuple[str, ...] = ()  # Without one, each row is a label and its value.
    widths: tuple[int, ...] = (30, 70)  # In per cent.


class Outcome(NamedTuple):
    label: str
    word: str
    tone: str


class Picture(NamedTuple):
    record: int
    label: str
    result: str = ""
    tone: str = "neutral"
    stamp: str = ""  # Written across it, if it no longer counts.


@dataclass(frozen=True)
class Description:
    title: str
    subject: str
    model: Outcome
    person: Outcome
    warning: str  # Why it must not be taken for a finished record.
    sections: list[Section]
    pictures: list[Picture]
    signatures: Section  # Each row has a role, a name and a time. The last two are empty until someone signs.
    appendix: list[Section]  # The audit trail and the versions.

    @property
    def tables(self) -> list[Section]:
        return [*self.sections, self.signatures, *self.appendix]
