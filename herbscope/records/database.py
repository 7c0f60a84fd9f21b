"""Opens the SQLite file safely for several processes, migrates it, and explains its failures."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from herbscope.core.errors import StorageError
from herbscope.core.files import disk_full, writing
from herbscope.records.chain import Head, keep_head, read_head, seal
from herbscope.records.schema import SEALED

LOCK_WAIT_SECONDS = 8.0


class Database:
    def __init__(self, path: Path, after_migration: Callable[[Session], None]) -> None:
        self.path, self._after_migration = path, after_migration
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        self._writer = self.engine.execution_options(write=True)
        self._migrated = False

    def prepare(self) -> None:
        """Creates or migrates the file, as its first use would."""
        with self.session():
            pass

    @contextmanager
    def session(self, write: bool = False) -> Iterator[Session]:
        """One transaction. When the block ends without an error, its new rows are sealed and on the disk."""
        try:
            if not self._migrated:
                self._migrate()
            with Session(self._writer if write else self.engine) as session:
                with session.begin():
                    new_rows = _new_rows(session)
                    yield session
                    session.flush()
                    head = seal(session.connection(), new_rows, read_head(self.path.parent)) if new_rows else None
                if head:
                    keep_head(self.path.parent, head)
        except DBAPIError as error:
            raise self._explain(error.orig) from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        # SQLite does not wait when two processes turn a new file to write-ahead logging at once.
        with writing(self.path), FileLock(self.path.with_suffix(".lock")):
            with self.engine.connect() as connection:
                current = MigrationContext.configure(connection).get_current_revision()
            if current is not None and current not in known:
                raise StorageError("{name} was written by a newer HerbScope. Install that version.", name=self.path)
            if current != known[0]:
                if read_head(self.path.parent) is None:
                    keep_head(self.path.parent, Head())
                with self._writer.begin() as connection, Session(connection) as session:
                    config.attributes["connection"] = connection
                    command.upgrade(config, "head")
                    self._after_migration(session)
                    session.flush()
        self._migrated = True

    def _explain(self, cause: BaseException | None) -> StorageError:
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return StorageError(
                "The database {name} is locked by another program. Close that program, then try again.", name=self.path
            )
        if code == sqlite3.SQLITE_FULL:
            return disk_full(self.path)
        return StorageError(
            "The database {name} cannot be used ({cause}). Check the disk and its free space, then try again.",
            name=self.path,
            cause=cause,
        )


def storable(name: str) -> str:
    """File names need not be text."""
    return name.encode(errors="backslashreplace").decode()


def _new_rows(session: Session) -> list[tuple[str, int]]:
    """Grows with each row to seal that this session inserts. One that another program slipped in is never sealed."""
    rows: list[tuple[str, int]] = []

    @event.listens_for(session, "pending_to_persistent")
    def note(_session: Session, row: Any) -> None:  # noqa: ANN401
        if row.__tablename__ in SEALED:
            rows.append((row.__tablename__, row.id))

    return rows


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")


def _begin(connection: Connection) -> None:
    # A writer takes its lock at once: a reader that tries to upgrade later fails without waiting.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("write") else "BEGIN")
