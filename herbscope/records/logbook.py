"""Adds and reads records. Nothing here changes or removes one."""

from datetime import datetime
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from herbscope import __version__
from herbscope.core.errors import StationError
from herbscope.core.findings import Findings
from herbscope.core.geometry import Box
from herbscope.core.record import Decision, Origin, Record, Review, Source
from herbscope.records.database import Database, storable
from herbscope.records.photo_store import PhotoStore
from herbscope.records.schema import InspectionRow, ReviewRow


class Logbook:
    def __init__(self, home: Path) -> None:
        self.database = Database(home / "records.sqlite")
        self.photos = PhotoStore(home / "photos")

    def add(self, photo: bytes, origin: Origin, findings: Findings) -> Record:
        # The photo goes first, so a kill can leave a spare photo but never a record without one.
        sha256 = self.photos.put(photo)
        with self.database.session(write=True) as session:
            row = InspectionRow(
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
            session.flush()
            return _record(row)

    def review(self, record_id: int, review: Review) -> Record:
        with self.database.session(write=True) as session:
            row = _row(session, record_id)
            review = _record(row).checked(review)
            row.reviews.append(ReviewRow(**vars(review) | {"time": review.time.isoformat()}))
            return _record(row)

    def get(self, record_id: int) -> Record:
        with self.database.session() as session:
            return _record(_row(session, record_id))

    def page(self, limit: int, before: int | None = None, only_reviewed: bool = False) -> list[Record]:
        """Newest first, starting below the id `before`."""
        query = select(InspectionRow).order_by(InspectionRow.id.desc()).limit(limit)
        if before is not None:
            query = query.where(InspectionRow.id < before)
        if only_reviewed:
            query = query.where(InspectionRow.reviews.any())
        with self.database.session() as session:
            return [_record(row) for row in session.scalars(query)]

    def close(self) -> None:
        self.database.engine.dispose()


def _row(session: Session, record_id: int) -> InspectionRow:
    if not 0 < record_id < 2**63 or (row := session.get(InspectionRow, record_id)) is None:
        raise StationError("There is no record {id}.", id=record_id)
    return row


def _review(row: ReviewRow) -> Review:
    time, box = datetime.fromisoformat(row.time), Box(*row.box) if row.box else None
    return Review(Decision(row.decision), row.operator, row.item, row.name, row.note, time, box)


def _record(row: InspectionRow) -> Record:
    origin = Origin(Source(row.source), row.source_name, row.operator, datetime.fromisoformat(row.time))
    reviews = tuple(map(_review, row.reviews))
    return Record(row.id, origin, row.photo_sha256, Findings.from_json(row.findings), reviews)
