"""Reads a database file as it is, whatever was done to it, in a way that can be stopped."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from herbscope.records.chain import Head
from herbscope.records.database import LOCK_WAIT_SECONDS, explain

# Called often with what is done and the total, which is 0 when it is not known. It stops the work by raising.
Progress = Callable[[int, int], None]
STEPS_A_CALL = 500_000


@contextmanager
def stoppable(connection: sqlite3.Connection, progress: Progress) -> Iterator[None]:
    """Lets `progress` end a long statement."""
    stops: list[BaseException] = []

    def must_stop() -> bool:
        try:
            progress(0, 0)
        except BaseException as stop:  # SQLite would swallow it.
            stops.append(stop)
        return bool(stops)

    connection.set_progress_handler(must_stop, STEPS_A_CALL)
    try:
        yield
    finally:
        connection.set_progress_handler(None, 0)
        if stops:
            raise stops[0] from None


@contextmanager
def reading_raw(path: Path, progress: Progress, original: Path | None = None) -> Iterator[sqlite3.Connection]:
    """One snapshot, however much others write meanwhile. Errors in a copy are told under its original's name."""
    try:
        connection = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        with closing(connection), stoppable(connection, progress):
            connection.row_factory = sqlite3.Row
            connection.text_factory = lambda data: data.decode(errors="backslashreplace")
            connection.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            yield connection
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise explain(error, original or path) from error


def head_of(connection: sqlite3.Connection) -> Head:
    newest = "SELECT id, CAST(digest AS TEXT) FROM seals WHERE typeof(id) = 'integer' ORDER BY id DESC LIMIT 1"
    return Head(*connection.execute(newest).fetchone() or ())
