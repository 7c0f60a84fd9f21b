"""Adds and reads the records of photos. Nothing here changes or removes one."""

from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from herbscope import __version__
from herbscope.core.errors import StationError
from herbscope.core.findings import Findings
from herbscope.core.record import Origin, Record, Review
from herbscope.records.database import Database, storable
from herbscope.records.folder import DATABASE_FILE, PHOTOS
from herbscope.records.listings import enlist, enlist_missing
from herbscope.records.photo_store import PhotoStore
from herbscope.records.rows import last_number, record_of, row_of
from herbscope.records.schema import InspectionRow, ReviewRow


class Logbook:
    def __init__(self, home: Path) -> None:
        self.database = Database(home / DATABASE_FILE, after_migration=enlist_missing)
        self.photos = PhotoStore(home / PHOTOS)

    def add(self, photo: bytes, origin: Origin, findings: Findings) -> Record:
        # The photo goes first, so a kill can leave a spare photo but never a record without one.
        sha256 = self.photos.put(photo)
        with self.database.session(write=True) as session:
            row = InspectionRow(
                id=last_number(session) + 1,
                time=origin.time.isoformat(),
                operator=origin.operator,
                source=origin.source,
                source_name=storable(origin.name),
                photo_sha256=sha256,
                findings=findings.to_json(),
                program_version=__version__,
                reviews=[],
            )
            session.add(row)
            enlist(session, record := record_of(row))
            return record

    def review(self, record_id: int, review: Review) -> Record:
        with self.database.session(write=True) as session:
            row = _row(session, record_id)
            review = record_of(row).checked(review)
            row.reviews.append(ReviewRow(**review.to_json() | {"time": review.time.isoformat()}))
            enlist(session, record := record_of(row))
            return record

    def get(self, record_id: int) -> Record:
        with self.database.session() as session:
            return record_of(_row(session, record_id))

    def page(self, limit: int, before: int | None = None, only_reviewed: bool = False) -> list[Record]:
        """Newest first, starting below the id `before`."""
        query = select(InspectionRow).order_by(InspectionRow.id.desc()).limit(limit)
        if before is not None:
            query = query.where(InspectionRow.id < before)
        if only_reviewed:
            query = query.where(InspectionRow.reviews.any())
        with self.database.session() as session:
            return [record_of(row) for row in session.scalars(query)]

    def close(self) -> None:
        self.database.close()


def _row(session: Session, record_id: int) -> InspectionRow:
    if not isinstance(row := row_of(session, record_id), InspectionRow):
        raise StationError("Record {id} is not a photo.", id=record_id)
    return row
