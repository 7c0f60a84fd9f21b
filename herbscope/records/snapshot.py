"""The data as it was at one moment, checked and listed. Both kinds of backup are made from it."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec

from herbscope.core.errors import PhotoError, StorageError
from herbscope.core.files import write_whole, writing
from herbscope.core.record import now
from herbscope.records.chain import Head, keep_head, read_head
from herbscope.records.database import Database, newer
from herbscope.records.folder import DATABASE_FILE, FILES, SETTINGS_FILE
from herbscope.records.photo_store import PhotoStore
from herbscope.records.raw import Progress, head_of, reading_raw
from herbscope.records.verification import STORES, Report, check_rows

FORMAT = 1
PART_BYTES = 2**18  # A whole number of SQLite pages, so that a page keeps its part from day to day.
LARGEST_MANIFEST = 200 * 10**6
PAGES_A_STEP = 1000
Digest = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]


@dataclass
class Manifest:
    herbscope_backup: int  # The format.
    time: Annotated[datetime, msgspec.Meta(tz=True)]
    head: Head
    findings: int  # What `verify` found in the rows when the backup was made.
    files: dict[str, list[Digest]] = field(default_factory=dict)  # The SHA-256 of each part.
    lost: set[Digest] = field(default_factory=set)  # Photos that were already missing or changed.

    @classmethod
    def parse(cls, data: bytes, source: Path) -> Manifest:
        if msgspec.json.decode(data)["herbscope_backup"] > FORMAT:
            raise newer(source)
        manifest = msgspec.json.decode(data, type=cls)
        if DATABASE_FILE not in manifest.files or not set(manifest.files) <= set(FILES):
            raise ValueError("it lists the wrong files")
        return manifest


@dataclass(frozen=True)
class Snapshot:
    home: Path  # The photos stay there, since they never change.
    folder: Path  # Copies of the other files.
    connection: sqlite3.Connection
    manifest: Manifest
    report: Report
    progress: Progress

    def files(self) -> list[str]:
        return [name for name in FILES if (self.folder / name).exists()]

    def parts(self, name: str) -> Iterator[bytes]:
        """Enters them in the manifest as they go by."""
        digests = self.manifest.files[name] = []
        with (self.folder / name).open("rb") as file:
            total = (self.folder / name).stat().st_size // PART_BYTES + 1
            for part in iter(partial(file.read, PART_BYTES), b""):
                self.progress(len(digests), total)
                digests.append(hashlib.sha256(part).hexdigest())
                yield part

    def photo(self, store: str, sha256: str) -> bytes | None:
        """A lost one is reported, and the backup goes on without it."""
        try:
            return PhotoStore(self.home / store).get(sha256)
        except PhotoError as error:
            self.manifest.lost.add(sha256)
            self.report(error)
            return None


@contextmanager
def taking_snapshot(database: Database, report: Report, progress: Progress) -> Iterator[Snapshot]:
    """Changed rows are reported and copied as they are. A broken database is refused."""
    home = database.path.parent
    database.prepare()
    with database.folder.in_use(), database.folder.scratch() as folder:
        kept = copy_files(home, folder, progress)
        with reading_raw(folder / DATABASE_FILE, progress, database.path) as connection:
            findings = count_findings(connection, home, kept, report, progress)
            manifest = Manifest(FORMAT, now(), head_of(connection), findings)
            keep_head(folder, manifest.head)
            yield Snapshot(home, folder, connection, manifest, report, progress)


def copy_files(home: Path, folder: Path, progress: Progress) -> Head | None:
    """Copies the database page by page within one snapshot, which holds up no writer. Returns the kept head."""
    if kept := read_head(home):
        keep_head(folder, kept)
    with writing(folder), suppress(FileNotFoundError):
        write_whole(folder / SETTINGS_FILE, (home / SETTINGS_FILE).read_bytes())
    with (
        reading_raw(home / DATABASE_FILE, progress) as source,
        closing(sqlite3.connect(folder / DATABASE_FILE)) as copy,
    ):
        source.backup(copy, pages=PAGES_A_STEP, progress=lambda _, left, total: progress(total - left, total))
    return kept


def count_findings(
    connection: sqlite3.Connection, home: Path, kept: Head | None, report: Report, progress: Progress
) -> int:
    count = 0
    for finding in check_rows(connection, home, kept, progress):
        if isinstance(finding, StorageError):
            raise finding
        report(finding)
        count += 1
    return count


def photos_of(connection: sqlite3.Connection, progress: Progress) -> Iterator[tuple[str, str]]:
    """The store and the SHA-256 of each photo that a row names, once, and of each activated model's weights."""
    valid = "typeof(named) = 'text' AND named GLOB '" + "[0-9a-f]" * 64 + "'"
    for table, (store, named) in STORES.items():
        photos = f"SELECT {named} AS named, count(*) OVER () FROM {table} WHERE {valid} GROUP BY named"
        for done, (sha256, total) in enumerate(connection.execute(photos)):
            progress(done, total)
            yield store, sha256
