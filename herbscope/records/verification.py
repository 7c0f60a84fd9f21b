"""Finds rows and photos that were changed, added or removed behind the station's back.

A finding is a StorageError if the database is broken, a PhotoError if a photo is lost, and else a plain StationError.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import cast

from sqlalchemy import func, select, text
from sqlalchemy.orm import Session

from herbscope.core.errors import PhotoError, StationError, StorageError
from herbscope.records.chain import Head, digest_of, read_head
from herbscope.records.database import Database, damaged
from herbscope.records.folder import DATABASE_FILE, HEAD_FILE, LIBRARY, PHOTOS
from herbscope.records.listings import PART, PLACES_A_DAY, day_of, listing_of, terms_of
from herbscope.records.photo_store import PhotoStore
from herbscope.records.raw import Progress, head_of, reading_raw, stoppable
from herbscope.records.rows import UNREADABLE, last_number, read_many
from herbscope.records.schema import SEALED, Base, ListingRow

OWNERS = {"inspections": "id", "cases": "id", "reviews": "inspection_id", "revisions": "case_id"}
# For the tables whose rows name a file: its store, and the SQL for its SHA-256.
STORES = {
    "inspections": (PHOTOS, "photo_sha256"),
    "library_references": (LIBRARY, "photo_sha256"),
    "site_changes": (LIBRARY, "iif(topic = 'model' AND json_valid(value), json_extract(value, '$.card.sha256'), NULL)"),
}
Found = Iterator[StationError]
Report = Callable[[StationError], None]


def verify(database: Database, printed: Sequence[Head], report: Report, progress: Progress) -> Head:
    """`printed` are heads from reports or backups, which the chain must still hold. Returns the head it checked."""
    home, head, sound = database.path.parent, Head(), True
    try:
        database.prepare()
        kept = read_head(home)  # Before the snapshot, or another writer could put it ahead.
        with database.folder.in_use(), reading_raw(database.path, progress) as connection:
            for finding in check_rows(connection, home, kept, progress, with_photos=True):
                sound = sound and isinstance(finding, PhotoError)
                report(finding)
            head = head_of(connection)
            for finding in check_heads(connection, printed):
                report(finding)
        with database.session() as session:
            if sound and not _is_listed_right(session, progress):
                report(StationError("The search index differs from the records. Rebuild it: herbscope records reindex"))
    except StorageError as error:
        report(error)
    return head


def check_rows(
    connection: sqlite3.Connection, home: Path, kept: Head | None, progress: Progress, with_photos: bool = False
) -> Found:
    if (damage := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        yield damaged(home / DATABASE_FILE, " ".join(damage.split()))
    whole = set()
    for name, table in Base.metadata.tables.items():
        if {row["name"] for row in connection.execute(f"PRAGMA table_info({name})")} >= set(table.columns.keys()):
            whole.add(name)
        else:
            yield StorageError("The table {table} or one of its columns was removed.", table=name)
    if "seals" not in whole:
        return
    yield from _walk(connection, whole, home if with_photos else None, progress)
    for name in (name for name in SEALED if name in whole):
        sealed = "id IN (SELECT row_id FROM seals WHERE table_name = ?)"
        unsealed = f"SELECT id FROM {name} GROUP BY id HAVING count(*) > 1 OR ({sealed}) IS NOT 1"
        for [row_id] in connection.execute(unsealed, (name,)):
            yield StationError("Row {row} of {table} has no seal: HerbScope did not write it.", row=row_id, table=name)
    if kept is None:
        yield StationError("{name} is missing or damaged.", name=home / HEAD_FILE)
    yield from check_heads(connection, [kept or Head()])


def check_heads(connection: sqlite3.Connection, heads: Sequence[Head]) -> Found:
    for head in heads:
        if not holds(connection, head):
            yield StationError("The chain once reached {head}, and no longer holds it.", head=head)


def holds(connection: sqlite3.Connection, head: Head) -> bool:
    seal = connection.execute("SELECT digest FROM seals WHERE id = ?", (head.number,)).fetchone()
    return not head.number or (seal is not None and str(seal[0]).startswith(head.digest))


def _walk(connection: sqlite3.Connection, whole: set[str], home: Path | None, progress: Progress) -> Found:
    previous, total = Head(), head_of(connection).number
    seals = "SELECT id, table_name, row_id, digest FROM seals WHERE typeof(id) = 'integer' ORDER BY id"
    for number, table, row_id, digest in connection.execute(seals):
        progress(previous.number, total)
        if not (follows := number <= previous.number + 1):
            yield StationError("Seals {first} to {last} were removed.", first=previous.number + 1, last=number - 1)
        if table not in SEALED or number <= previous.number:
            yield StationError("Row {row} of {table} was changed.", row=number, table="seals")
        elif table in whole:
            row = connection.execute(f"SELECT * FROM {table} WHERE id = ?", (row_id,)).fetchone()
            if row is None:
                yield StationError("Row {row} of {table} was removed.", row=row_id, table=table)
            elif follows and digest_of(previous.digest, table, dict(row)) != digest:
                yield _changed(table, row)
            elif home and table in STORES:
                yield from _check_file(connection, home, table, row_id)
        previous = Head(max(number, previous.number), digest)


def _changed(table: str, row: sqlite3.Row) -> StationError:
    if table not in OWNERS:
        return StationError("Row {row} of {table} was changed.", row=row["id"], table=table)
    owner = row[OWNERS[table]]
    return StationError("Record {id} was changed (row {row} of {table}).", id=owner, row=row["id"], table=table)


def _check_file(connection: sqlite3.Connection, home: Path, table: str, row_id: int) -> Found:
    folder, named = STORES[table]
    [sha256] = connection.execute(f"SELECT {named} FROM {table} WHERE id = ?", (row_id,)).fetchone()
    if sha256 is None or (store := PhotoStore(home / folder)).holds(str(sha256)):
        return
    name = store.path(str(sha256))
    if table == "inspections":
        yield PhotoError("The photo of record {id} is missing or has been changed: {name}", id=row_id, name=name)
    elif table == "library_references":
        yield PhotoError("The photo of reference {id} is missing or has been changed: {name}", id=row_id, name=name)
    else:
        yield PhotoError("The weights of an activated model are missing or have been changed: {name}", name=name)


def _is_listed_right(session: Session, progress: Progress) -> bool:
    """A changed index could hide a record from every search. Its terms are held to their count and their places."""
    last, listed, terms, places = last_number(session), 0, 0, 0
    for first in range(1, last + 1, PART):
        progress(first - 1, last)
        query = select(ListingRow.__table__).where(ListingRow.record_id.between(first, first + PART - 1))
        try:
            stored = {row.record_id: row._asdict() for row in session.execute(query)}
            for number, record in read_many(session, range(first, first + PART)).items():
                place = (listing := stored[number]).pop("place")
                if place // PLACES_A_DAY != day_of(record).toordinal() or listing != listing_of(record):
                    return False
                count = len(set(terms_of(listing["facets"])))
                listed, terms, places = listed + 1, terms + count, places + count * (place % PLACES_A_DAY)
        except UNREADABLE:
            return False
    session.execute(text("CREATE VIRTUAL TABLE IF NOT EXISTS temp.held USING fts5vocab(main, listing_terms, instance)"))
    with stoppable(cast(sqlite3.Connection, session.connection().connection.driver_connection), progress):
        held = tuple(session.execute(text(f"SELECT count(*), coalesce(sum(doc % {PLACES_A_DAY}), 0) FROM held")).one())
    return held == (terms, places) and listed == session.scalar(select(func.count()).select_from(ListingRow))
