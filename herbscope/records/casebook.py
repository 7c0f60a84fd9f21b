"""Stores prescriptions and batches. A change is a new revision, so the earlier value always stays."""

from collections.abc import Callable, Sequence
from typing import cast

from sqlalchemy.orm import Session

from herbscope import __version__
from herbscope.core.case import AnySheet, Case, kind_of
from herbscope.core.errors import StationError
from herbscope.core.recheck import Recheck
from herbscope.core.record import now
from herbscope.records.database import Database
from herbscope.records.listings import enlist
from herbscope.records.rows import as_json, case_of, last_number, row_of
from herbscope.records.schema import CaseRow, RevisionRow


class Casebook:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin[Sheet: AnySheet](self, sheets: Sequence[Sheet], operator: str) -> list[Case[Sheet]]:
        """All of them or none."""
        with self._database.session(write=True) as session:
            cases = []
            for number, sheet in enumerate(sheets, last_number(session) + 1):
                session.add(row := CaseRow(id=number, kind=kind_of(sheet), program_version=__version__, revisions=[]))
                cases.append(cast(Case[Sheet], _revise(session, row, as_json(sheet), operator, "")))
            return cases

    def get[Sheet: AnySheet](self, number: int, kind: type[Sheet]) -> Case[Sheet]:
        with self._database.session() as session:
            return _case(session, number, kind)[1]

    def amend[Sheet: AnySheet](
        self, number: int, kind: type[Sheet], change: Callable[[Case[Sheet]], Sheet], operator: str, reason: str = ""
    ) -> Case[Sheet]:
        """`change` gets the case as it is now, under the write lock. If it raises, nothing is stored."""
        with self._database.session(write=True) as session:
            row, case = _case(session, number, kind)
            before, after = as_json(case.sheet), as_json(change(case))
            changes = {name: value for name, value in after.items() if value != before[name]}
            return cast(Case[Sheet], _revise(session, row, changes, operator, reason)) if changes else case


def _case[Sheet: AnySheet](session: Session, number: int, kind: type[Sheet]) -> tuple[CaseRow, Case[Sheet]]:
    row = row_of(session, number)
    if isinstance(row, CaseRow) and isinstance((case := case_of(row)).sheet, kind):
        return row, cast(Case[Sheet], case)
    if kind is Recheck:
        raise StationError("Record {id} is not a prescription.", id=number)
    raise StationError("Record {id} is not a batch.", id=number)


def _revise(session: Session, row: CaseRow, changes: dict[str, object], operator: str, reason: str) -> object:
    row.revisions.append(RevisionRow(time=now().isoformat(), operator=operator, reason=reason, changes=changes))
    enlist(session, case := case_of(row))
    return case
