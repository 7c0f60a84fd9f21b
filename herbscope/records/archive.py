"""Finds records of every kind, and adds them up."""

from collections.abc import Iterator
from datetime import date
from itertools import starmap

from sqlalchemy import Integer, column, exists, func, select, table
from sqlalchemy.orm import Session

from herbscope.core.case import AnyCase, Kind
from herbscope.core.record import Record
from herbscope.core.search import Overview, Query, SupplierTally, Tally
from herbscope.core.signing import Ruling
from herbscope.records.chain import Head, newest
from herbscope.records.database import Database
from herbscope.records.listings import COMMON, PLACES_A_DAY, RARE, enlist_again, first_place, terms_wanted
from herbscope.records.rows import read, read_many, row_of
from herbscope.records.schema import ListingRow

PAGE = 200
_TERMS = table("listing_terms", column("rowid"), column("listing_terms"))


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, number: int) -> Record | AnyCase:
        with self._database.session() as session:
            return read(row_of(session, number))

    def page(self, query: Query, limit: int, after: int | None = None) -> list[Record | AnyCase]:
        """Newest first, going on below the record numbered `after`."""
        first, last = _places(query.first_day, query.last_day)
        with self._database.session() as session:
            if after is not None:
                last = (session.scalar(select(ListingRow.place).where(ListingRow.record_id == after)) or 0) - 1
            numbers = _numbers(session, query, first, last, limit)
            records = read_many(session, numbers)
        return [records[number] for number in numbers if number in records]

    def find(self, query: Query) -> Iterator[Record | AnyCase]:
        """Newest first, read a page at a time."""
        after = None
        while page := self.page(query, PAGE, after):
            yield from page
            after = page[-1].id

    def suppliers(self) -> list[str]:
        query = select(ListingRow.supplier).where(ListingRow.supplier > "").distinct()
        with self._database.session() as session:
            return [name for name in session.scalars(query) if name]

    def overview(self, first_day: date | None = None, last_day: date | None = None) -> Overview:
        within = ListingRow.place.between(*_places(first_day, last_day))
        day = ListingRow.place // PLACES_A_DAY
        sums = func.sum(ListingRow.mismatch, type_=Integer), func.count(ListingRow.decision)
        days = select(day, ListingRow.kind, func.count(), *sums, func.sum(ListingRow.overruled, type_=Integer))
        rejected = func.count().filter(ListingRow.decision == Ruling.REJECTED)
        suppliers = (
            select(ListingRow.supplier, func.count(), rejected)
            .where(within, ListingRow.supplier > "", ListingRow.kind == Kind.BATCH)
            .where(ListingRow.decision.in_((Ruling.ACCEPTED, Ruling.REJECTED)))
            .group_by(ListingRow.supplier)
            .order_by(rejected.desc(), func.count().desc())
        )
        with self._database.session() as session:
            rows = session.execute(days.where(within).group_by(day, ListingRow.kind).order_by(day))
            tallies = [Tally(date.fromordinal(ordinal), Kind(kind), *counts) for ordinal, kind, *counts in rows]
            return Overview(tallies, list(starmap(SupplierTally, session.execute(suppliers))))

    def head(self) -> Head:
        """Printed on reports, so that paper can show that the end of the chain was cut off."""
        with self._database.session() as session:
            return newest(session.connection())

    def reindex(self) -> None:
        with self._database.session(write=True) as session:
            enlist_again(session)


def _places(first_day: date | None, last_day: date | None) -> tuple[int, int]:
    return first_place(first_day or date.min), first_place(last_day or date.max) + PLACES_A_DAY - 1


def _numbers(session: Session, query: Query, first: int, last: int, limit: int) -> list[int]:
    numbers, place = select(ListingRow.record_id), ListingRow.place.expression
    terms, facets = terms_wanted({name: getattr(query, name) or "" for name in (*COMMON, *RARE)})
    for name, value in facets.items():
        held = func.json_each(ListingRow.facets, f"$.{name}").table_valued("value")
        numbers = numbers.where(exists().select_from(held).where(held.c.value == value))
    if terms:
        place = _TERMS.c.rowid
        numbers = numbers.join_from(_TERMS, ListingRow, ListingRow.place == place)
        numbers = numbers.where(_TERMS.c.listing_terms.match(" ".join(terms)))
    return list(session.scalars(numbers.where(place.between(first, last)).order_by(place.desc()).limit(limit)))
