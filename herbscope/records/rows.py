"""Reads photo records and cases from their rows."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from herbscope.core.batch import Batch
from herbscope.core.case import AnyCase, Case, Kind, Revision
from herbscope.core.errors import StationError
from herbscope.core.findings import Findings
from herbscope.core.geometry import Box
from herbscope.core.recheck import Recheck
from herbscope.core.record import Decision, Origin, Record, Review, Source
from herbscope.core.vial import Vial
from herbscope.records.schema import CaseRow, InspectionRow, ReviewRow

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, StationError)  # What a row changed by hand can raise.


def last_number(session: Session) -> int:
    return max(session.scalar(select(func.max(table.id))) or 0 for table in (InspectionRow, CaseRow))


def row_of(session: Session, number: int) -> InspectionRow | CaseRow:
    if not 0 < number < 2**63 or not (row := session.get(InspectionRow, number) or session.get(CaseRow, number)):
        raise StationError("There is no record {id}.", id=number)
    return row


def read(row: InspectionRow | CaseRow) -> Record | AnyCase:
    return record_of(row) if isinstance(row, InspectionRow) else case_of(row)


def read_many(session: Session, numbers: Collection[int]) -> dict[int, Record | AnyCase]:
    try:
        photos = session.scalars(select(InspectionRow).where(InspectionRow.id.in_(numbers)))
        cases = session.scalars(select(CaseRow).where(CaseRow.id.in_(numbers)))
        return {row.id: record_of(row) for row in photos} | {row.id: case_of(row) for row in cases}
    except UNREADABLE as error:
        raise StationError("A stored record is damaged. Verify the records to find it.") from error


def record_of(row: InspectionRow) -> Record:
    origin = Origin(Source(row.source), row.source_name, row.operator, datetime.fromisoformat(row.time))
    reviews = tuple(map(_review, row.reviews))
    return Record(row.id, origin, row.photo_sha256, Findings.from_json(row.findings), reviews)


def _review(row: ReviewRow) -> Review:
    time, box = datetime.fromisoformat(row.time), Box(*row.box) if row.box else None
    vial = Vial.from_json(row.vial) if row.vial else None
    return Review(Decision(row.decision), row.operator, row.item, row.name, row.note, time, box, vial)


def case_of(row: CaseRow) -> AnyCase:
    fields: dict[str, Any] = {}
    revisions = []
    for one in row.revisions:
        earlier = {name: fields[name] for name in one.changes if name in fields}
        revisions.append(Revision(datetime.fromisoformat(one.time), one.operator, one.reason, one.changes, earlier))
        fields |= one.changes
    sheet = msgspec.convert(fields, Recheck) if row.kind == Kind.PRESCRIPTION else msgspec.convert(fields, Batch)
    return Case(row.id, sheet, tuple(revisions))


def as_json(value: object) -> Any:  # noqa: ANN401
    """As it reads back from a JSON column, so that it can be compared with what is stored."""
    return msgspec.json.decode(msgspec.json.encode(value))
