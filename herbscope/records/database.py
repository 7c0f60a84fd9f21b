"""Opens the SQLite file safely for several processes, migrates it, and explains its failures."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from herbscope.core.errors import StorageError
from herbscope.core.files import disk_full, writing
from herbscope.records.chain import Head, keep_head, newest, read_head, seal
from herbscope.records.folder import Folder
from herbscope.records.schema import SEALED

LOCK_WAIT_SECONDS = 8.0
MANGLED = UnicodeDecodeError, CommandError  # SQLite's complaint quotes a damaged schema; Alembic finds no one version.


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
        self.folder = Folder(path.parent)
        if path.parent.is_dir():
            with suppress(StorageError):  # The first session tries again, and says so.
                self.folder.open()

    def prepare(self) -> None:
        """Creates or migrates the file, as its first use would."""
        with self.session():
            pass

    @contextmanager
    def session(self, write: bool = False) -> Iterator[Session]:
        """One transaction. When the block ends without an error, its new rows are sealed and on the disk."""
        try:
            with self.folder.in_use(), Session(self._writer if write else self.engine) as session:
                if not self._migrated:
                    self._migrate()
                with session.begin():
                    new_rows = _new_rows(session)
                    yield session
                    session.flush()
                    head = seal(session.connection(), new_rows, read_head(self.path.parent)) if new_rows else None
                if head:
                    keep_head(self.path.parent, head)
        except DBAPIError as error:
            raise explain(error.orig, self.path) from error.orig
        except MANGLED as error:
            if not self._migrated:
                raise explain(error, self.path) from error
            raise

    def disconnect(self) -> None:
        """The next session opens the file anew."""
        self.engine.dispose()
        self._migrated = False

    def close(self) -> None:
        self.disconnect()
        self.folder.close()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        # SQLite does not wait when two processes turn a new file to write-ahead logging at once.
        with writing(self.path), FileLock(self.path.with_suffix(".lock")):
            with self.engine.connect() as connection:
                current = MigrationContext.configure(connection).get_current_revision()
            if current is not None and current not in known:
                raise newer(self.path) if str(current).isdecimal() else CommandError(f"its version is {current!r}")
            if current != known[0]:
                keep_head(self.path.parent, Head())
                with self._writer.begin() as connection, Session(connection) as session:
                    config.attributes["connection"] = connection
                    command.upgrade(config, "head")
                    self._after_migration(session)
                    session.flush()
                    head = newest(connection)
                keep_head(self.path.parent, head)
        self._migrated = True


def is_damage(cause: BaseException | None) -> bool:
    """As against a lock, a full disk or a missing permission, which pass."""
    codes = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
    return isinstance(cause, MANGLED) or _code(cause) in codes


def explain(cause: BaseException | None, path: Path) -> StorageError:
    if _code(cause) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StorageError(
            "The database {name} is locked by another program. Close that program, then try again.", name=path
        )
    if _code(cause) == sqlite3.SQLITE_FULL:
        return disk_full(path)
    if is_damage(cause):
        return damaged(path, cause)
    return StorageError(
        "The database {name} cannot be used ({cause}). Check the disk and its free space, then try again.",
        name=path,
        cause=cause,
    )


def newer(path: Path) -> StorageError:
    return StorageError("{name} was written by a newer HerbScope. Install that version.", name=path)


def damaged(path: Path, cause: object) -> StorageError:
    return StorageError("The database {name} is damaged ({cause}). Restore a backup.", name=path, cause=cause)


def _code(cause: BaseException | None) -> int:
    return (getattr(cause, "sqlite_errorcode", None) or 0) & 0xFF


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
