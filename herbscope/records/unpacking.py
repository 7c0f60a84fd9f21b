"""Turns a backup of any kind into a checked data folder, apart from the one in use."""

import hashlib
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import zip_longest
from pathlib import Path

from herbscope.core.errors import PhotoError, StationError, StorageError
from herbscope.core.files import replacing
from herbscope.records.backup_file import BackupFile
from herbscope.records.chain import Head, read_head
from herbscope.records.daily import Daily, Day
from herbscope.records.database import is_damage, newer
from herbscope.records.folder import DATABASE_FILE
from herbscope.records.logbook import Logbook
from herbscope.records.photo_store import PhotoStore
from herbscope.records.raw import Progress, head_of, reading_raw
from herbscope.records.snapshot import copy_files, count_findings, photos_of
from herbscope.records.verification import Report


class DataFolder:
    """What a restore replaced, or a folder from another disk. It has no manifest, so it is taken as it is."""

    manifest = None

    def __init__(self, home: Path) -> None:
        self.home = home

    def photo(self, store: str, sha256: str) -> bytes:
        return PhotoStore(self.home / store).path(sha256).read_bytes()


Backup = BackupFile | Day | DataFolder


def unpack(source: Path, target: Path, despite_lost_photos: bool, report: Report, progress: Progress) -> Head:
    """Reports what was wrong before the backup was made, and refuses what has gone wrong since."""
    with ExitStack() as stack:
        with _reading(source):
            backup = _open(source, stack)
        if isinstance(backup, DataFolder):
            copy_files(backup.home, target, progress)
        else:
            _copy_parts(backup, source, target, progress)
        with _using_copy(source):
            with reading_raw(target / DATABASE_FILE, progress) as connection:
                connection.execute("SELECT id FROM inspections LIMIT 0")  # Or an empty file would pass for a new one.
            with closing(Logbook(target).database) as database:
                database.prepare()
            with reading_raw(target / DATABASE_FILE, progress) as connection:
                findings = count_findings(connection, source, read_head(target), report, progress)
                head = head_of(connection)
                if backup.manifest and (findings > backup.manifest.findings or head != backup.manifest.head):
                    raise _refusal(source, "its records were changed")
                for store, sha256 in photos_of(connection, progress):
                    try:
                        PhotoStore(target / store).put(_photo(backup, store, sha256))
                    except PhotoError as error:
                        if backup.manifest and sha256 not in backup.manifest.lost and not despite_lost_photos:
                            raise _refusal(source, error) from error
                        report(error)
    return head


def _open(source: Path, stack: ExitStack) -> Backup:
    if not source.exists():
        raise StationError("{name}: the file does not exist.", name=source)
    if source.name == DATABASE_FILE:
        source = source.parent
    if (source / DATABASE_FILE).is_file():
        return DataFolder(source)
    if source.is_dir():
        if not (days := Daily(source).listed()):
            raise ValueError("the folder holds no backup")
        return Day(days[-1])
    if source.suffix == ".json" and not zipfile.is_zipfile(source):
        return Day(source)
    return BackupFile(stack.enter_context(zipfile.ZipFile(source)), source)


def _copy_parts(backup: BackupFile | Day, source: Path, target: Path, progress: Progress) -> None:
    def checked(name: str, digests: list[str]) -> Iterator[bytes]:
        with _reading(source):
            for digest, part in zip_longest(digests, backup.parts(name)):
                if hashlib.sha256(part or b"").hexdigest() != digest:
                    raise ValueError(f"{name} has a wrong checksum")
                yield part

    for name, digests in backup.manifest.files.items():
        with replacing(target / name) as file:
            for done, part in enumerate(checked(name, digests)):
                progress(done, len(digests))
                file.write(part)


def _photo(backup: Backup, store: str, sha256: str) -> bytes:
    try:
        if hashlib.sha256(photo := backup.photo(store, sha256)).hexdigest() != sha256:
            raise ValueError(sha256)
    except Exception as error:
        raise PhotoError("The stored photo {name} is missing or has been changed.", name=f"{store}/{sha256}") from error
    return photo


def _refusal(source: Path, cause: object) -> StationError:
    return StationError(
        "{name} is damaged or is not a HerbScope backup ({cause}). Nothing was restored.", name=source, cause=cause
    )


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    try:
        yield
    except StationError:
        raise
    except Exception as error:  # Damage shows as errors of ZIP, zlib, JSON, and of every wrong type.
        raise _refusal(source, error) from error


@contextmanager
def _using_copy(source: Path) -> Iterator[None]:
    """What is wrong with the unpacked database is the backup's fault, and is told under its name."""
    try:
        yield
    except StorageError as error:
        if error.template == newer(source).template:
            raise newer(source) from error
        if error.__cause__ is None or is_damage(error.__cause__):
            raise _refusal(source, error.details.get("cause", error)) from error
        raise
