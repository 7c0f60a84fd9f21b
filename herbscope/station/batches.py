"""Accepting a delivered batch, and refilling a drawer. Every step is saved at once."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, cast

from herbscope.core.batch import Batch, Defect, Sample, VialCount
from herbscope.core.case import Case, Kind
from herbscope.core.errors import StationError
from herbscope.core.search import UNFINISHED, Query
from herbscope.core.signing import Ruling, Signature, SignOff
from herbscope.core.spelling import fold
from herbscope.pharmacy import acceptance
from herbscope.pharmacy.acceptance import Objection
from herbscope.pharmacy.batch_fields import FieldReader, Texts, read_note
from herbscope.pharmacy.names import names_of
from herbscope.records.rows import as_json
from herbscope.station.foreign_limits import ForeignLimits
from herbscope.station.products import Products
from herbscope.station.rules import Rules
from herbscope.station.scales import Scales
from herbscope.station.station import Station

__all__ = ["BatchCase", "Batches", "Objection", "batch_json", "require_open"]

BatchCase = Case[Batch]
KINDS = Kind.BATCH, Kind.REFILL
RECENT = 50
LATE_PHOTO = "A photo arrived after the decision."
LATE_VIALS = "A result for its vials changed after the decision."
FIGURES = ("packages_to_open", "packages_missing", "foreign_mean", "foreign_rounded", "foreign_passes", "verdict")


def require_open(case: BatchCase, reason: str) -> None:
    if not case.is_open and not fold(reason):
        raise StationError("Record {id} is decided. Changing it takes a reason.", id=case.id)


def batch_json(case: BatchCase) -> dict[str, Any]:
    """Decimals are strings, which keeps the difference between a limit of 3 and one of 3.0."""
    heading = {"id": case.id, "kind": case.kind, "time": case.time.isoformat(timespec="seconds")}
    figures = {name: getattr(case.sheet, name) for name in FIGURES}
    return heading | {"operator": case.operator} | as_json(case.sheet) | as_json(figures)


class Batches:
    """Safe from any thread. Changing a decided batch takes a `reason` and withdraws its sign-off."""

    def __init__(self, station: Station) -> None:
        self.station = station
        self.limits, self.scales = ForeignLimits(station), Scales(station.register)

    def get(self, number: int) -> BatchCase:
        return self.station.casebook.get(number, Batch)

    def find(self, query: Query) -> Iterator[BatchCase]:
        return cast(Iterator[BatchCase], self.station.archive.find(query))

    def latest(self, query: Query, limit: int = RECENT) -> list[BatchCase]:
        return cast(list[BatchCase], self.station.archive.page(query, limit))

    def waiting(self) -> list[BatchCase]:
        """Unfinished or held, oldest first."""
        queries = (Query(kind=kind, verdict=state) for kind, state in product(KINDS, (UNFINISHED, Ruling.HELD)))
        return sorted((case for query in queries for case in self.find(query)), key=lambda case: case.id)

    def decided(self) -> list[BatchCase]:
        """The latest that were accepted or rejected, newest first."""
        wanted = product(KINDS, (Ruling.ACCEPTED, Ruling.REJECTED))
        cases = (case for kind, ruling in wanted for case in self.latest(Query(kind=kind, verdict=ruling)))
        return sorted(cases, key=lambda case: case.revisions[-1].time, reverse=True)

    def accepted_numbers(self, herb: str) -> list[str]:
        """The batch numbers to offer for a refill, newest first."""
        query = Query(kind=Kind.BATCH, herb=self.reader().herb_name(herb), verdict=Ruling.ACCEPTED)
        return list(dict.fromkeys(case.sheet.batch_number for case in self.latest(query)))

    def reader(self) -> FieldReader:
        own = [*self.station.library.counts(), *(product.name for product in Products(self.station).all())]
        names = names_of(Rules(self.station).current(), own)
        return FieldReader(names, self.station.archive.suppliers())

    def objections(self, case: BatchCase) -> list[Objection]:
        """Accepting past any of them takes a reason."""
        sheet = case.sheet
        source = self.find(Query(kind=Kind.BATCH, herb=sheet.herb, batch=sheet.batch_number)) if sheet.is_refill else ()
        return [*acceptance.objections_to_source(source), *acceptance.objections_to(case, self.limits.of(sheet.herb))]

    def begin(self, texts: Texts, operator: str, refill: bool = False) -> BatchCase:
        sheet = self.reader().filled(Batch("", "", is_refill=refill), texts)
        return self.station.casebook.begin([sheet], operator)[0]

    def fill_in(
        self, number: int, texts: Texts, operator: str, reason: str = "", defects: Collection[Defect] | None = None
    ) -> BatchCase:
        """Under another herb the photos are set aside, since their verdicts were about the first."""
        reader = self.reader()

        def filled(before: Batch) -> Batch:
            sheet = reader.filled(before, texts)
            if defects is not None:
                sheet = replace(sheet, defects=tuple(defect for defect in Defect if defect in defects))
            return sheet if sheet.herb == before.herb else self._with_limit(_set_aside(sheet, sheet.photos))

        return self._amend(number, filled, operator, reason)

    def add_sample(self, number: int, sample: Sample, operator: str, reason: str = "") -> BatchCase:
        """The photo is logged already, so it joins its batch whatever has become of that meanwhile."""

        def added(sheet: Batch) -> Batch:
            fits = sample.herb == sheet.herb and sample.package <= (sheet.packages or sample.package)
            return replace(sheet, samples=(*sheet.samples, replace(sample, set_aside=not fits)))

        return self._amend(number, added, operator, reason or ("" if self.get(number).is_open else LATE_PHOTO))

    def count_vials(self, number: int, count: VialCount, operator: str) -> BatchCase:
        """Adds a photo of vials, or follows its correction. Both are logged already, so neither is refused."""

        def counted(sheet: Batch) -> Batch:
            counts = {one.record: one for one in (*sheet.vial_counts, count)}
            return replace(sheet, vial_counts=tuple(counts.values()))

        return self._amend(number, counted, operator, "" if self.get(number).is_open else LATE_VIALS)

    def set_aside(self, number: int, records: Collection[int], operator: str, reason: str = "") -> BatchCase:
        def changed(sheet: Batch) -> Batch:
            if strangers := set(records).difference(sheet.photos):
                raise StationError("Record {photo} is not a photo of record {id}.", photo=min(strangers), id=number)
            return _set_aside(sheet, records)

        return self._amend(number, changed, operator, reason)

    def weigh(
        self, number: int, grams: Sequence[tuple[str, str]], operator: str, reason: str = "", afresh: bool = False
    ) -> BatchCase:
        """Adds parallel samples, each as its weight and that of its foreign matter."""
        added = tuple(acceptance.read_weighing(*pair) for pair in grams)

        def weighed(sheet: Batch) -> Batch:
            weighings = added if afresh else sheet.weighings + added
            if len(weighings) > acceptance.MOST_WEIGHINGS:
                raise StationError("A batch holds at most {limit} weighings.", limit=acceptance.MOST_WEIGHINGS)
            return self._with_limit(replace(sheet, weighings=weighings))

        return self._amend(number, weighed, operator, reason)

    def reopen(self, number: int, operator: str, reason: str) -> BatchCase:
        return self._amend(number, acceptance.unsigned, operator, reason)

    def decide(
        self, seen: BatchCase, ruling: Ruling, operator: str, reason: str = "", disposal: str = "", quantity: str = ""
    ) -> BatchCase:
        """`seen` is the batch as the signer saw it, and `quantity` the accepted part if that is not all."""
        sign_off = SignOff(ruling, Signature(operator), reason := read_note(reason))

        def decided(case: BatchCase) -> Batch:
            _require_unchanged(case, seen)
            require_open(case, reason)
            if ruling is Ruling.ACCEPTED and not fold(reason) and self.objections(case):
                raise StationError("Accepting takes a reason.")
            return acceptance.signed(case.sheet, sign_off, disposal, quantity)

        return self.station.casebook.amend(seen.id, Batch, decided, operator, reason)

    def countersign(self, seen: BatchCase, reviewer: str) -> BatchCase:
        def countersigned(case: BatchCase) -> Batch:
            _require_unchanged(case, seen)
            if case.is_open or not (sign_off := case.sheet.sign_off):
                raise StationError("Record {id} is not decided yet.", id=case.id)
            if sign_off.second:
                raise StationError("{name} has already countersigned.", name=sign_off.second.name)
            return replace(case.sheet, sign_off=replace(sign_off, second=Signature(reviewer)))

        return self.station.casebook.amend(seen.id, Batch, countersigned, reviewer)

    def _with_limit(self, sheet: Batch) -> Batch:
        return replace(sheet, foreign_limit=self.limits.of(sheet.herb) if sheet.weighings else None)

    def _amend(self, number: int, change: Callable[[Batch], Batch], operator: str, reason: str) -> BatchCase:
        def changed(case: BatchCase) -> Batch:
            sheet = change(case.sheet)
            if case.is_open or as_json(sheet) == as_json(case.sheet):
                return sheet
            require_open(case, reason)
            return acceptance.unsigned(sheet)

        return self.station.casebook.amend(number, Batch, changed, operator, read_note(reason))


def _set_aside(sheet: Batch, records: Collection[int]) -> Batch:
    samples = (replace(one, set_aside=True) if one.record in records else one for one in sheet.samples)
    return replace(sheet, samples=tuple(samples))


def _require_unchanged(case: BatchCase, seen: BatchCase) -> None:
    if len(case.revisions) != len(seen.revisions):
        raise StationError("Record {id} has changed meanwhile. Look at it again before you sign.", id=case.id)
