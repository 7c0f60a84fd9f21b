"""Imports a delivery list, leaving out the rows that are on record already."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from herbscope.core.batch import Batch
from herbscope.core.case import Kind
from herbscope.core.search import Query
from herbscope.core.signing import Ruling
from herbscope.core.spelling import fold
from herbscope.pharmacy.delivery import read_delivery
from herbscope.records.rows import as_json
from herbscope.station.batches import BatchCase, Batches
from herbscope.tables.reading import read_rows

LATEST_OF_A_HERB = 10


def import_delivery(batches: Batches, path: Path, operator: str, supplier: str = "") -> list[tuple[BatchCase, bool]]:
    """For each row its batch, and whether that is new. All rows or none."""
    sheets = read_delivery(read_rows(path), batches.reader(), {"supplier": supplier})
    known = list(_on_record(batches, sheets))
    unknown = [sheet for sheet, case in zip(sheets, known, strict=True) if case is None]
    begun = iter(batches.station.casebook.begin(unknown, operator))
    return [(case, False) if case else (next(begun), True) for case in known]


def _on_record(batches: Batches, sheets: Sequence[Batch]) -> Iterator[BatchCase | None]:
    """A record answers for one row, and is known by what it was begun with as well as by what it says now."""
    cases: list[BatchCase] = []
    for number in {sheet.batch_number for sheet in sheets}:
        cases += batches.find(Query(kind=Kind.BATCH, batch=number))
    for herb in {sheet.herb for sheet in sheets}:  # Its batch number may have been corrected since.
        cases += batches.latest(Query(kind=Kind.BATCH, herb=herb), LATEST_OF_A_HERB)
    unclaimed = {case.id: case for case in cases if case.ruling is not Ruling.CANCELLED}
    numbers = defaultdict(list)
    for case in sorted(unclaimed.values(), key=lambda case: case.id):
        for fields in (case.revisions[0].changes, as_json(case.sheet)):
            numbers[_identity(fields)].append(case.id)
    for sheet in sheets:
        yield next((unclaimed.pop(one) for one in numbers[_identity(as_json(sheet))] if one in unclaimed), None)


def _identity(fields: dict[str, Any]) -> tuple[object, ...]:
    texts = (fields[name] or "" for name in ("herb", "batch_number", "specification", "supplier", "arrived"))
    return *map(fold, texts), float(fields["quantity"] or 0)
