"""The search index. It is derived from the records, and can be built again from them."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import count, product
from typing import Any

from sqlalchemy import func, insert, select, text
from sqlalchemy.orm import Session

from herbscope.core.batch import Batch
from herbscope.core.case import AnyCase, Kind
from herbscope.core.findings import Verdict
from herbscope.core.record import Decision, Record
from herbscope.core.search import UNFINISHED
from herbscope.core.spelling import fold
from herbscope.records.rows import last_number, read_many
from herbscope.records.schema import ListingRow

PLACES_A_DAY = 2**24
# Many records share each value of these, so every combination gets a term, and no search has long lists to intersect.
COMMON = ("kind", "herb", "supplier", "operator", "verdict")
RARE = ("batch", "prescription")
PART = 500
Facets = Mapping[str, Sequence[str]]
_folded = lru_cache(maxsize=4096)(fold)


def first_place(day: date) -> int:
    """Places run by day, then in the order of saving, so a span of days is a span of the index."""
    return day.toordinal() * PLACES_A_DAY


def _term(*values: str) -> str:
    return hashlib.blake2b("\n".join(values).encode(), digest_size=8).hexdigest()


def terms_of(facets: Facets) -> Iterator[str]:
    yield from (_term(*values) for values in product(*(("", *facets.get(name, ())) for name in COMMON)) if any(values))
    yield from (_term(name, value) for name in RARE for value in facets.get(name, ()))


def terms_wanted(wanted: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
    """The terms to look up, and the facets to check in what they find. A rare term leaves few records to check."""
    common = {name: fold(wanted[name]) for name in COMMON}
    if rare := [_term(name, value) for name in RARE if (value := fold(wanted[name]))]:
        return rare, {name: value for name, value in common.items() if value}
    return [_term(*common.values())] * any(common.values()), {}


def _facets(**values: Iterable[str | None]) -> dict[str, list[str]]:
    folded = {name: sorted({_folded(value or "") for value in set(given)} - {""}) for name, given in values.items()}
    return {name: kept for name, kept in folded.items() if kept}


def listing_of(record: Record | AnyCase) -> dict[str, Any]:
    """The columns of its row, but for the place."""
    supplier: str | None = None
    decision: str | None
    if isinstance(record, Record):
        kind, verdict = Kind.PHOTO, record.findings.verdict
        overruled = record.decision is Decision.REJECTED or record.is_edited
        decision = Decision.CORRECTED if record.is_edited else record.decision
        names = [one.name for one in record.findings.items] + [one.name for one in record.entries]
        facets = _facets(
            herb=[record.findings.expected, record.findings.yardstick.product, *names],
            operator=[record.origin.operator, *(review.operator for review in record.reviews)],
            verdict=[verdict, decision],
        )
    else:
        sheet = record.sheet
        kind, verdict, decision, overruled = record.kind, sheet.verdict, record.ruling, sheet.is_overruled
        signers = [one.name for one in sheet.sign_off.signatures] if sheet.sign_off else []
        operators = [revision.operator for revision in record.revisions] + signers
        facets = _facets(herb=sheet.herbs, operator=operators, verdict=[verdict, decision or UNFINISHED])
        if isinstance(sheet, Batch):
            supplier = sheet.supplier or None
            facets |= _facets(batch=[sheet.batch_number], supplier=[supplier])
        else:
            facets |= _facets(prescription=[sheet.prescription.number])
    return {
        "record_id": record.id,
        "kind": kind,
        "mismatch": verdict is Verdict.MISMATCH,
        "overruled": overruled,
        "decision": decision,
        "supplier": supplier,
        "facets": facets | _facets(kind=[kind]),
    }


def day_of(record: Record | AnyCase) -> date:
    return (record.origin if isinstance(record, Record) else record).time.date()


def enlist(session: Session, record: Record | AnyCase) -> None:
    """Lists a new record, or brings a changed one up to date."""
    if (row := session.scalar(select(ListingRow).where(ListingRow.record_id == record.id))) is None:
        _enlist_new(session, [record])
        return
    listing = listing_of(record)
    if row.facets != listing["facets"]:
        _write_terms(session, {row.place: row.facets}, "delete")
        _write_terms(session, {row.place: listing["facets"]})
    for column, value in listing.items():
        setattr(row, column, value)


def _enlist_new(session: Session, records: Sequence[Record | AnyCase]) -> None:
    places = {day: count(_last_place(session, day) + 1) for day in set(map(day_of, records))}
    rows: list[dict[str, Any]] = [listing_of(record) | {"place": next(places[day_of(record)])} for record in records]
    session.connection().execute(insert(ListingRow), rows)
    _write_terms(session, {row["place"]: row["facets"] for row in rows})


def _last_place(session: Session, day: date) -> int:
    first = first_place(day)
    that_day = ListingRow.place.between(first, first + PLACES_A_DAY - 1)
    return session.scalar(select(func.max(ListingRow.place)).where(that_day)) or first


def _write_terms(session: Session, places: Mapping[int, Facets], command: str | None = None) -> None:
    rows = [(command, place, " ".join(terms_of(facets))) for place, facets in places.items()]
    session.connection().exec_driver_sql(
        "INSERT INTO listing_terms (listing_terms, rowid, terms) VALUES (?, ?, ?)", rows
    )


def enlist_missing(session: Session) -> None:
    """The records past the last one listed: after a migration, all of them."""
    listed = session.scalar(select(func.max(ListingRow.record_id))) or 0
    for first in range(listed + 1, last_number(session) + 1, PART):
        if records := read_many(session, range(first, first + PART)):
            _enlist_new(session, [records[number] for number in sorted(records)])


def enlist_again(session: Session) -> None:
    session.execute(text("DELETE FROM listings"))
    session.execute(text("INSERT INTO listing_terms (listing_terms) VALUES ('delete-all')"))
    enlist_missing(session)
