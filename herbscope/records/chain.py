"""Seals each stored row into one hash chain, so that a changed or removed row shows."""

import hashlib
import json
import logging
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock
from sqlalchemy import Connection

from herbscope.core.errors import StorageError
from herbscope.core.files import write_whole, writing
from herbscope.records.folder import HEAD_FILE

log = logging.getLogger(__name__)


class Head(NamedTuple):
    """The newest seal. A copy lies beside the database, or rows cut from the end would leave no trace."""

    number: int = 0
    digest: str = ""

    def __str__(self) -> str:
        return f"{self.number}:{self.digest}"

    @classmethod
    def parse(cls, text: str) -> Head:
        """The digest may be cut to its first 8 digits or more, as someone would type it from paper."""
        if not (match := re.fullmatch(r"0:|([0-9]{1,15}):([0-9a-f]{8,64})", "".join(text.lower().split()))):
            raise ValueError(f"{text[:80]!r} is not a head")
        return cls(int(match[1] or 0), match[2] or "")


def read_head(home: Path) -> Head | None:
    with suppress(OSError), _guard(home):
        return _read(home)
    return None


def keep_head(home: Path, head: Head) -> None:
    """It never goes back. The rows are saved by now, so a failure here must not say otherwise."""
    try:
        with writing(home / HEAD_FILE), _guard(home):
            if (kept := _read(home)) is None or kept.number < head.number:
                write_whole(home / HEAD_FILE, str(head).encode())
    except StorageError as error:
        log.warning("%s", error)


def _guard(home: Path) -> FileLock:
    """Readers take it too, because Windows cannot replace a file that is being read."""
    return FileLock(home / f"{HEAD_FILE}.lock", poll_interval=0.002)


def _read(home: Path) -> Head | None:
    try:
        head = Head.parse((home / HEAD_FILE).read_text(encoding="ascii"))
    except OSError, ValueError:
        return None
    return head if len(head.digest) in (0, 64) else None


def digest_of(previous: str, table: str, row: Mapping[Any, Any]) -> str:
    """A stored format. Empty columns are left out, so that a later schema can add some."""
    values = {column: value for column, value in row.items() if value is not None}
    return hashlib.sha256(json.dumps([previous, table, values], sort_keys=True, default=repr).encode()).hexdigest()


def newest(connection: Connection) -> Head:
    return Head(*connection.exec_driver_sql("SELECT id, digest FROM seals ORDER BY id DESC LIMIT 1").first() or ())


def stored_row(connection: Connection, table: str, row_id: int) -> Mapping[Any, Any] | None:
    return connection.exec_driver_sql(f"SELECT * FROM {table} WHERE id = ?", (row_id,)).mappings().first()


def seal(connection: Connection, rows: Iterable[tuple[str, int]], kept: Head | None = None) -> Head:
    """`rows` are tables and ids. Going on from the kept head keeps a cut or rewritten end in sight."""
    head = max(kept or Head(), newest(connection), key=lambda one: one.number)
    for table, row_id in rows:
        head = Head(head.number + 1, digest_of(head.digest, table, stored_row(connection, table, row_id) or {}))
        connection.exec_driver_sql("INSERT INTO seals VALUES (?, ?, ?, ?)", (head.number, table, row_id, head.digest))
    return head
