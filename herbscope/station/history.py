"""Searches the records of every kind, and exports what a search finds."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, cast

from herbscope.core.batch import Batch
from herbscope.core.case import AnyCase, Case, Kind
from herbscope.core.errors import StationError
from herbscope.core.locations import RESOURCES
from herbscope.core.recheck import Recheck
from herbscope.core.record import Record
from herbscope.core.search import Overview, Query
from herbscope.pharmacy.names import herb_name
from herbscope.station.batches import batch_json
from herbscope.station.describing.spreadsheet import COLUMNS, cells_of
from herbscope.station.language import Language
from herbscope.station.recheck_wording import recheck_json
from herbscope.station.rules import Rules
from herbscope.station.station import Station
from herbscope.tables.writing import Cell, write_table


def record_json(record: Record | AnyCase) -> dict[str, Any]:
    if isinstance(record, Record):
        return {"id": record.id, "kind": Kind.PHOTO} | record.to_json()
    if isinstance(record.sheet, Recheck):
        return recheck_json(cast(Case[Recheck], record))
    return batch_json(cast(Case[Batch], record))


def trail_json(record: Record | AnyCase) -> list[dict[str, Any]]:
    """Oldest first: a photo's reviews, or a case's revisions with the values that they replaced."""
    if isinstance(record, Record):
        return [review.to_json() for review in record.reviews]
    return [vars(one) | {"time": one.time.isoformat(timespec="seconds")} for one in record.revisions]


class History:
    def __init__(self, station: Station) -> None:
        self._station = station

    def page(self, query: Query, limit: int, after: int | None = None) -> list[Record | AnyCase]:
        return self._station.archive.page(self._standard(query), limit, after)

    def find(self, query: Query, limit: int | None = None) -> Iterator[Record | AnyCase]:
        return islice(self._station.archive.find(self._standard(query)), limit and min(limit, sys.maxsize))

    def overview(self, first_day: date | None, last_day: date | None) -> Overview:
        _check_span(first_day, last_day)
        return self._station.archive.overview(first_day, last_day)

    def export(
        self,
        query: Query,
        path: Path,
        tr: Language,
        limit: int | None = None,
        on_row: Callable[[int], None] = lambda _: None,
    ) -> int:
        """A row a record. If `on_row` raises, no file is left. Returns the number of rows."""

        def rows() -> Iterator[list[Cell]]:
            for count, record in enumerate(self.find(query, limit)):
                on_row(count)
                yield cells_of(record, tr)

        # In the data folder, the suffix is enough: nothing there is an XLSX or CSV file.
        if path.resolve().is_relative_to(RESOURCES):
            raise StationError("{name} is among HerbScope's own files. Choose another folder.", name=path)
        return write_table(path, [tr(label) for label in COLUMNS.values()], rows())

    def _standard(self, query: Query) -> Query:
        _check_span(query.first_day, query.last_day)
        if not query.herb:
            return query
        herb = herb_name(query.herb, Rules(self._station).current(), self._station.library.counts())
        return replace(query, herb=herb or query.herb)


def _check_span(first: date | None, last: date | None) -> None:
    if first and last and first > last:
        raise StationError("The first day, {first}, is after the last day, {last}.", first=first, last=last)
