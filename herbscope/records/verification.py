"""Finds rows and photos that were changed, added or removed behind the station's back."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from sqlalchemy import Connection, select
from sqlalchemy.orm import Session

from herbscope.core.errors import PhotoError, StationError
from herbscope.records.chain import HEAD_FILE, Head, digest_of, newest, read_head, stored_row
from herbscope.records.database import Database
from herbscope.records.listings import PART, PLACES_A_DAY, day_of, listing_of
from herbscope.records.photo_store import PhotoStore
from herbscope.records.rows import last_number, read_many
from herbscope.records.schema import SEALED, InspectionRow, ListingRow, ReferenceRow

Progress = Callable[[int, int], None]
OWNERS = {"inspections": "id", "cases": "id", "reviews": "inspection_id", "revisions": "case_id"}


def verify(
    database: Database,
    photos: PhotoStore,
    references: PhotoStore,
    printed: Sequence[Head] = (),
    progress: Progress = lambda done, total: None,
) -> Iterator[StationError]:
    """`printed` are heads from reports or backups, which the chain must still hold."""
    database.prepare()
    kept = read_head(database.path.parent)  # Before the snapshot, or another writer could put it ahead.
    if kept is None:
        yield StationError("{name} is missing or damaged.", name=Path(database.path).with_name(HEAD_FILE))
    with database.session() as session:
        connection = session.connection()
        if (damage := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()) != "ok":
            yield StationError("The database file is damaged ({cause}).", cause=damage)
        found = False
        for finding in _walk(connection, {"inspections": photos, "library_references": references}, progress):
            found = True
            yield finding
        for head in filter(None, (kept, *printed)):
            held = connection.exec_driver_sql("SELECT digest FROM seals WHERE id = ?", (head.number,)).scalar()
            if head.number and held != head.digest:
                found = True
                yield StationError("The chain once reached {head}, and no longer holds it.", head=head)
        if not found and not _is_listed_right(session):
            yield StationError("The search index differs from the records. Rebuild it: herbscope records reindex")


def _walk(connection: Connection, stores: dict[str, PhotoStore], progress: Progress) -> Iterator[StationError]:
    previous, total = Head(), newest(connection).number
    for number, table, row_id, digest in connection.exec_driver_sql("SELECT * FROM seals ORDER BY id"):
        follows = number == previous.number + 1
        if not follows:
            yield StationError("Seals {first} to {last} were removed.", first=previous.number + 1, last=number - 1)
        if (row := stored_row(connection, table, row_id) if table in SEALED else None) is None:
            yield StationError("Row {row} of {table} was removed.", row=row_id, table=table)
        elif follows and digest_of(previous.digest, table, row) != digest:
            if table in OWNERS:
                owner = row[OWNERS[table]]
                yield StationError("Record {id} was changed (row {row} of {table}).", id=owner, row=row_id, table=table)
            else:
                yield StationError("Row {row} of {table} was changed.", row=row_id, table=table)
        elif table in stores:
            yield from _check_photo(stores[table], table, row_id, str(row["photo_sha256"]))
        previous = Head(number, digest)
        if number % 50 == 0:
            progress(number, total)
    for table in SEALED:
        unsealed = f"SELECT id FROM {table} WHERE id NOT IN (SELECT row_id FROM seals WHERE table_name = ?)"
        for row_id in connection.exec_driver_sql(unsealed, (table,)).scalars():
            yield StationError("Row {row} of {table} has no seal: HerbScope did not write it.", row=row_id, table=table)


def _check_photo(store: PhotoStore, table: str, row_id: int, sha256: str) -> Iterator[StationError]:
    try:
        store.get(sha256)
    except PhotoError:
        name = store.path(sha256)
        if table == InspectionRow.__tablename__:
            yield PhotoError("The photo of record {id} is missing or has been changed: {name}", id=row_id, name=name)
        elif table == ReferenceRow.__tablename__:
            yield PhotoError("The photo of reference {id} is missing or has been changed: {name}", id=row_id, name=name)


def _is_listed_right(session: Session) -> bool:
    """A changed index could hide a record from every search."""
    for first in range(1, last_number(session) + 1, PART):
        query = select(ListingRow.__table__).where(ListingRow.record_id.between(first, first + PART - 1))
        stored = {row.record_id: row._asdict() for row in session.execute(query)}
        for number, record in read_many(session, range(first, first + PART)).items():
            listing = stored.get(number, {})
            if listing.pop("place", 0) // PLACES_A_DAY != day_of(record).toordinal() or listing != listing_of(record):
                return False
    return True
