"""What the records can be searched by, and what they add up to."""

from dataclasses import dataclass
from datetime import date

from herbscope.core.case import Kind
from herbscope.core.findings import Verdict
from herbscope.core.record import Decision
from herbscope.core.signing import Ruling

UNFINISHED = "unfinished"
VERDICTS = (*Verdict, *Ruling, UNFINISHED, Decision.CONFIRMED, Decision.CORRECTED)


@dataclass(frozen=True)
class Query:
    """A record must meet all that is given. Texts are whole values, compared without case, spaces or width."""

    first_day: date | None = None
    last_day: date | None = None
    kind: Kind | None = None
    herb: str = ""
    batch: str = ""
    supplier: str = ""
    prescription: str = ""
    operator: str = ""  # Anyone who made, changed or signed it.
    verdict: str = ""  # One of VERDICTS: the model's or a person's.


@dataclass(frozen=True)
class Tally:
    """The records of one kind on one day."""

    day: date
    kind: Kind
    records: int
    mismatches: int
    decided: int  # By a person.
    overruled: int


@dataclass(frozen=True)
class SupplierTally:
    supplier: str
    decided: int  # Batches accepted or rejected.
    rejected: int


@dataclass(frozen=True)
class Overview:
    days: list[Tally]  # Oldest first.
    suppliers: list[SupplierTally]  # Most rejections first.
