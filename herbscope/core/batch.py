"""The acceptance of a delivered batch, and its short form, a drawer refill."""

from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_EVEN, Decimal
from enum import StrEnum
from fractions import Fraction
from itertools import islice
from math import ceil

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
    herb: str = ""  # What it was checked against.
    photo_sha256: str = ""
    mm_per_pixel: float | None = None  # None if no scale fitted the photo.


@dataclass(frozen=True)
class VialCount:
    """What one photo of the batch's vials shows, after its corrections."""

    record: int
    product: str
    vials: int
    passed: int
    failed: int  # Out of tolerance, or empty.
    doubtful: int


@dataclass(frozen=True)
class Weighing:
    sample_grams: Decimal
    foreign_grams: Decimal

    @property
    def per_cent(self) -> Decimal:
        return _mean_per_cent((self,))


def _mean_per_cent(weighings: tuple[Weighing, ...]) -> Decimal:
    """Added up as fractions, so that thirds cannot tip a mean that lies exactly on a half."""
    shares = (Fraction(one.foreign_grams) / Fraction(one.sample_grams) for one in weighings)
    mean = 100 * sum(shares, Fraction()) / len(weighings)
    return Decimal(mean.numerator) / mean.denominator


def _verdict_of(verdicts: set[Verdict]) -> Verdict:
    if Verdict.MISMATCH in verdicts:
        return Verdict.MISMATCH
    return Verdict.MATCH if verdicts == {Verdict.MATCH} else Verdict.UNSURE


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
    vial_counts: tuple[VialCount, ...] = ()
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
    def counted_samples(self) -> list[Sample]:
        return [sample for sample in self.samples if not sample.set_aside]

    @property
    def package_verdicts(self) -> dict[int, Verdict]:
        """For each package that has a photo that counts, in order."""
        seen: dict[int, set[Verdict]] = {}
        for sample in self.counted_samples:
            seen.setdefault(sample.package, set()).add(sample.verdict)
        return {package: _verdict_of(verdicts) for package, verdicts in sorted(seen.items())}

    @property
    def packages_to_open(self) -> int | None:
        """Chinese Pharmacopoeia, general chapter 0211, rounded up."""
        count = self.packages
        if count is None or self.precious or count < 5:
            return count
        return max(5, ceil(Fraction(5 * min(count, 1000) + max(count - 1000, 0), 100)))

    @property
    def packages_missing(self) -> int:
        return max((self.packages_to_open or 1) - len(self.package_verdicts), 0)

    def next_packages(self, wanted: int) -> list[int]:
        """The lowest numbers that have no photo yet, as far as the batch has such packages."""
        done = self.package_verdicts
        last = 1 if self.is_refill else self.packages or len(done) + wanted
        return list(islice((number for number in range(1, last + 1) if number not in done), wanted))

    @property
    def verdict(self) -> Verdict:
        """A match needs every package that is to be opened."""
        missing = {Verdict.UNSURE} if self.packages_missing else set()
        return _verdict_of({*self.package_verdicts.values(), *missing})

    @property
    def foreign_mean(self) -> Decimal | None:
        """In per cent by weight, over the parallel samples."""
        return _mean_per_cent(self.weighings) if self.weighings else None

    @property
    def foreign_rounded(self) -> Decimal | None:
        """Half to even, to the limit's own decimals: 3.4 passes "3" and fails "3.0"."""
        if self.foreign_mean is None or self.foreign_limit is None:
            return None
        return self.foreign_mean.quantize(self.foreign_limit, ROUND_HALF_EVEN)

    @property
    def foreign_passes(self) -> bool | None:
        if self.foreign_rounded is None or self.foreign_limit is None:
            return None
        return self.foreign_rounded <= self.foreign_limit

    @property
    def is_overruled(self) -> bool:
        """A batch of the right herb may be rejected for much else, so only the other way round counts."""
        return bool(self.sign_off and self.sign_off.ruling is Ruling.ACCEPTED and self.verdict is Verdict.MISMATCH)
