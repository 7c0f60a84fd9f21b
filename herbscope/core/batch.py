"""The acceptance of a delivered batch, and its short form, a drawer refill."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from herbscope.core.findings import Verdict
from herbscope.core.signing import Ruling, SignOff


class Defect(StrEnum):
    MOULD = "mould"  # 霉烂
    SPOILED = "spoiled"  # 变质
    INSECTS = "insects"  # 虫蛀
    ADULTERATED = "adulterated"  # 掺杂
    DYED = "dyed"  # 染色
    WEIGHTED = "weighted"  # 增重


@dataclass(frozen=True)
class Sample:
    """One photo of an opened package."""

    package: int
    record: int
    verdict: Verdict
    pieces: int | None = None  # None for a photo of a pile.
    odd: int = 0
    blemished: int = 0
    lengths_mm: tuple[float, ...] = ()
    widths_mm: tuple[float, ...] = ()
    set_aside: bool = False  # Retaken: it stays in the record and no longer counts.


@dataclass(frozen=True)
class Weighing:
    sample_grams: Decimal
    foreign_grams: Decimal


@dataclass(frozen=True)
class Batch:
    herb: str
    batch_number: str
    is_refill: bool = False
    drawer: str = ""
    specification: str = ""
    origin: str = ""
    made: date | None = None
    manufacturer: str = ""
    supplier: str = ""
    approval_number: str = ""
    arrived: date | None = None
    quantity: Decimal | None = None
    accepted_quantity: Decimal | None = None
    unit: str = ""
    packages: int | None = None
    precious: bool = False
    samples: tuple[Sample, ...] = ()
    weighings: tuple[Weighing, ...] = ()
    foreign_limit: Decimal | None = None  # In per cent. Its decimals say how the mean is rounded.
    defects: tuple[Defect, ...] = ()
    note: str = ""
    disposal: str = ""
    sign_off: SignOff | None = None

    @property
    def herbs(self) -> list[str]:
        return [self.herb]

    @property
    def photos(self) -> tuple[int, ...]:
        return tuple(sample.record for sample in self.samples)

    @property
    def verdict(self) -> Verdict:
        verdicts = {sample.verdict for sample in self.samples if not sample.set_aside}
        if Verdict.MISMATCH in verdicts:
            return Verdict.MISMATCH
        return Verdict.MATCH if verdicts == {Verdict.MATCH} else Verdict.UNSURE

    @property
    def is_overruled(self) -> bool:
        """A batch of the right herb may be rejected for much else, so only the other way round counts."""
        return bool(self.sign_off and self.sign_off.ruling is Ruling.ACCEPTED and self.verdict is Verdict.MISMATCH)
