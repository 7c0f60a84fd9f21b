"""A record that people work on over time. Its sheet is what all its revisions add up to."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from herbscope.core.batch import Batch
from herbscope.core.recheck import Recheck
from herbscope.core.signing import Ruling

type AnySheet = Recheck | Batch


class Kind(StrEnum):
    PHOTO = "photo"
    PRESCRIPTION = "prescription"
    BATCH = "batch"
    REFILL = "refill"


def kind_of(sheet: AnySheet) -> Kind:
    if isinstance(sheet, Recheck):
        return Kind.PRESCRIPTION
    return Kind.REFILL if sheet.is_refill else Kind.BATCH


@dataclass(frozen=True)
class Revision:
    time: datetime
    operator: str
    reason: str
    changes: dict[str, Any]  # The sheet's fields that changed, as JSON.
    earlier: dict[str, Any]  # What they held before; empty for the first revision.


@dataclass(frozen=True)
class Case[Sheet: AnySheet]:
    id: int  # Cases and photos share one run of record numbers.
    sheet: Sheet
    revisions: tuple[Revision, ...]

    @property
    def kind(self) -> Kind:
        return kind_of(self.sheet)

    @property
    def time(self) -> datetime:
        return self.revisions[0].time

    @property
    def operator(self) -> str:
        return self.revisions[0].operator

    @property
    def ruling(self) -> Ruling | None:
        return self.sheet.sign_off.ruling if self.sheet.sign_off else None

    @property
    def is_open(self) -> bool:
        return self.ruling in (None, Ruling.HELD)


AnyCase = Case[AnySheet]
