"""Stores the taught library. Every change, even an undo, is a new version, so a record's version keeps its meaning."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from sqlalchemy import ColumnElement, func, insert, select
from sqlalchemy.orm import Session

from herbscope.core.errors import LibraryError
from herbscope.core.geometry import Box
from herbscope.core.library import Action, Change, Reference
from herbscope.core.record import now
from herbscope.core.variety import View
from herbscope.records.database import Database, storable
from herbscope.records.folder import LIBRARY
from herbscope.records.photo_store import PhotoStore
from herbscope.records.schema import ChangeRow, LookRow, ReferenceRow

KEYS_A_QUERY = 900  # SQLite limits the parameters of one statement.


class Shelf:
    def __init__(self, home: Path, database: Database, variety_set: str | None = None) -> None:
        self._home, self._database, self._set = home, database, variety_set
        self._own = ChangeRow.variety_set == variety_set
        self.photos = PhotoStore(home / LIBRARY)

    def of_set(self, name: str) -> Shelf:
        return Shelf(self._home, self._database, name)

    def sets(self) -> list[str]:
        with self._database.session() as session:
            return sorted(filter(None, session.scalars(select(ChangeRow.variety_set).distinct())))

    def version(self) -> int:
        """0 until something is taught."""
        with self._database.session() as session:
            return _version(session, self._own)

    def moves_since(self, version: int) -> tuple[int, list[Reference], set[int]]:
        """The newest version, the references that have come since `version`, and the ids of those that have gone."""
        with self._database.session() as session:
            came, gone = _replay(session, self._own, version)
            return _version(session, self._own), _references(session, came), gone

    def references(self, ids: Collection[int]) -> list[Reference]:
        """Also those that have been removed, which old records still show."""
        with self._database.session() as session:
            return _references(session, ids)

    def change(
        self, action: Action, operator: str, add: Sequence[Reference] = (), remove: Sequence[Reference] = ()
    ) -> Change:
        with self._database.session(write=True) as session:
            if remove and not {one.id for one in remove} <= _replay(session, self._own, 0)[0]:
                raise LibraryError("The library has just been changed elsewhere. Look at it again.")
            rows = [
                ReferenceRow(
                    herb=one.herb,
                    photo_sha256=one.photo_sha256,
                    box=one.box,
                    origin=storable(one.origin),
                    view=one.view,
                )
                for one in add
            ]
            session.add_all(rows)
            session.flush()
            herbs = list(dict.fromkeys(one.herb for one in (*remove, *add)))
            row = ChangeRow(herbs=herbs, added=[one.id for one in rows], removed=[one.id for one in remove])
            return self._append(session, row, action, operator)

    def undo(self, operator: str) -> Change:
        """Takes back the newest change that still stands."""
        with self._database.session(write=True) as session:
            if (last := _last_standing(session, self._own)) is None:
                raise LibraryError("There is no change to undo.")
            row = ChangeRow(herbs=last.herbs, added=last.removed, removed=last.added, undoes=last.id)
            return self._append(session, row, Action.UNDONE, operator)

    def _append(self, session: Session, row: ChangeRow, action: Action, operator: str) -> Change:
        row.time, row.operator, row.action, row.variety_set = now().isoformat(), operator, action, self._set
        session.add(row)
        session.flush()
        return _change(row)

    def undoable(self) -> Change | None:
        with self._database.session() as session:
            return _change(last) if (last := _last_standing(session, self._own)) else None

    def history(self) -> list[Change]:
        """Newest first."""
        with self._database.session() as session:
            rows = session.scalars(select(ChangeRow).where(self._own).order_by(ChangeRow.id.desc()))
            return [_change(row) for row in rows]

    def looks(self, embedder: str, pictures: Collection[str]) -> dict[str, bytes]:
        query = select(LookRow.picture, LookRow.data).where(LookRow.embedder == embedder)
        with self._database.session() as session:
            pages = (session.execute(query.where(LookRow.picture.in_(keys))) for keys in _in_parts(pictures))
            return {picture: data for page in pages for picture, data in page}

    def keep_looks(self, embedder: str, looks: Mapping[str, bytes]) -> None:
        rows = [{"picture": picture, "embedder": embedder, "data": data} for picture, data in looks.items()]
        if rows:
            with self._database.session(write=True) as session:
                session.execute(insert(LookRow).prefix_with("OR IGNORE"), rows)


def _in_parts(keys: Collection[object]) -> Iterator[list[object]]:
    listed = list(keys)
    return (listed[start : start + KEYS_A_QUERY] for start in range(0, len(listed), KEYS_A_QUERY))


def _version(session: Session, own: ColumnElement[bool]) -> int:
    return session.scalar(select(func.max(ChangeRow.id)).where(own)) or 0


def _replay(session: Session, own: ColumnElement[bool], since: int) -> tuple[set[int], set[int]]:
    came: set[int] = set()
    gone: set[int] = set()
    query = select(ChangeRow.added, ChangeRow.removed).where(own, ChangeRow.id > since).order_by(ChangeRow.id)
    for added, removed in session.execute(query):
        came.update(added)
        came.difference_update(removed)
        gone.update(removed)
    return came, gone - came


def _references(session: Session, ids: Collection[int]) -> list[Reference]:
    query = select(ReferenceRow.__table__)
    rows = (row for keys in _in_parts(ids) for row in session.execute(query.where(ReferenceRow.id.in_(keys))))
    return [
        Reference(row.herb, row.photo_sha256, Box(*row.box), row.origin, row.id, row.view and View(row.view))
        for row in rows
    ]


def _last_standing(session: Session, own: ColumnElement[bool]) -> ChangeRow | None:
    undone = select(ChangeRow.undoes).where(ChangeRow.undoes.is_not(None))
    standing = select(ChangeRow).where(own, ChangeRow.undoes.is_(None), ChangeRow.id.not_in(undone))
    return session.scalar(standing.order_by(ChangeRow.id.desc()).limit(1))


def _change(row: ChangeRow) -> Change:
    time, counts = datetime.fromisoformat(row.time), (len(row.added), len(row.removed))
    return Change(row.id, time, row.operator, Action(row.action), tuple(row.herbs), *counts, row.undoes)
