"""Seals each stored row into one hash chain, so that a changed or removed row shows."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection

from herbscope.core.errors import StorageError
from herbscope.core.files import write_whole

log = logging.getLogger(__name__)
HEAD_FILE = "records.head"


class Head(NamedTuple):
    """The newest seal. A copy lies beside the database, or rows cut from the end would leave no trace."""

    number: int = 0
    digest: str = ""

    def __str__(self) -> str:
        return f"{self.number}:{self.digest}"

    @classmethod
    def parse(cls, text: str) -> "Head":
        number, digest = text.strip().split(":")
        return cls(int(number), digest)


def read_head(home: Path) -> Head | None:
    try:
        return Head.parse((home / HEAD_FILE).read_text(encoding="ascii"))
    except (OSError, ValueError):
        return None


def keep_head(home: Path, head: Head) -> None:
    """The rows are saved by now, so a failure here must not say otherwise. The copy may lag behind."""
    try:
        write_whole(home / HEAD_FILE, str(head).encode())
    except StorageError as error:
        log.warning("%s", error)


def digest_of(previous: str, table: str, row: Mapping[Any, Any]) -> str:
    """A stored format. Empty columns are left out, so that a later schema can add some."""
    values = {column: value for column, value in row.items() if value is not None}
    return hashlib.sha256(json.dumps([previous, table, values], sort_keys=True, default=repr).encode()).hexdigest()


def newest(connection: Connection) -> Head:
    return Head(*connection.exec_driver_sql("SELECT id, digest FROM seals ORDER BY id DESC LIMIT 1").first() or ())


def stored_row(connection: Connection, table: str, row_id: int) -> Mapping[Any, Any] | None:
    return connection.exec_driver_sql(f"SELECT * FROM {table} WHERE id = ?", (row_id,)).mappings().first()


def seal(connection: Connection, rows: Iterable[tuple[str, int]], kept: Head | None = None) -> Head:
    """`rows` are tables and ids. Going on from a kept head that is further on leaves the gap for all to see."""
    head = max(newest(connection), kept or Head(), key=lambda one: one.number)
    for table, row_id in rows:
        head = Head(head.number + 1, digest_of(head.digest, table, stored_row(connection, table, row_id) or {}))
        connection.exec_driver_sql("INSERT INTO seals VALUES (?, ?, ?, ?)", (head.number, table, row_id, head.digest))
    return head
