"""Verifies the records, backs them up and restores them."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path

from herbscope.core.errors import StationError, StorageError
from herbscope.core.files import writing
from herbscope.core.record import now
from herbscope.core.site import Topic
from herbscope.records.backup_file import write_backup
from herbscope.records.chain import Head, read_head
from herbscope.records.daily import Daily
from herbscope.records.database import is_damage, storable
from herbscope.records.folder import CONTENTS, REPLACED
from herbscope.records.logbook import Logbook
from herbscope.records.raw import Progress
from herbscope.records.register import Register
from herbscope.records.rows import UNREADABLE
from herbscope.records.snapshot import taking_snapshot
from herbscope.records.unpacking import unpack
from herbscope.records.verification import Report, verify
from herbscope.station.settings import Settings
from herbscope.station.station import Station


@dataclass(frozen=True)
class Kept:
    """A backup that was made, or the data that a restore replaced."""

    path: Path
    head: Head  # Of the backup.


class Safekeeping:
    """`report` gets each finding as it is made, and `progress` stops the work by raising."""

    def __init__(
        self, station: Station, report: Report = lambda finding: None, progress: Progress = lambda done, total: None
    ) -> None:
        self._station, self._database = station, station.logbook.database
        self._report, self._progress = report, progress

    def verify(self, printed: Sequence[str] = ()) -> Head:
        return verify(self._database, [_head(text) for text in printed], self._report, self._progress)

    def back_up(self, path: Path) -> Kept:
        _require_folder(path.parent)
        with writing(path):
            if path.exists() and not path.is_file():
                raise StationError("{name} is a folder. Give the name of a file.", name=path)
        if any(path.resolve().is_relative_to(self._station.home.resolve() / name) for name in CONTENTS):
            raise _inside(path)
        with taking_snapshot(self._database, self._report, self._progress) as snapshot:
            write_backup(snapshot, path)
        return Kept(path, snapshot.manifest.head)

    def prepare_daily(self, folder: Path) -> str:
        """Returns the value for the setting."""
        _require_folder(folder)
        if folder.resolve().is_relative_to(self._station.home.resolve()):
            raise _inside(folder)
        Daily(folder).create()
        return str(folder.absolute())

    def back_up_daily(self) -> Kept:
        if not (folder := self._station.settings.backup_folder):
            raise StationError("No folder has been chosen for the daily backup.")
        (daily := Daily(Path(folder))).require()
        with taking_snapshot(self._database, self._report, self._progress) as snapshot:
            return Kept(daily.add(snapshot), snapshot.manifest.head)

    def last_daily(self) -> datetime | None:
        folder = self._station.settings.backup_folder
        return next((manifest.time for _, manifest in Daily(Path(folder)).manifests()), None) if folder else None

    def has_accounts(self) -> bool:
        """False if the database is too damaged to say who may restore. A lock or a failing disk raises instead."""
        try:
            self._station.staff.roster()
        except StorageError as error:
            if not is_damage(error.__cause__):
                raise
            return False
        except UNREADABLE:
            return False
        return True

    def restore(self, source: Path, operator: str, reason: str = "", despite_lost_photos: bool = False) -> Kept:
        station, folder = self._station, self._database.folder
        if self.has_accounts():
            station.staff.require_administrator(operator)
        with folder.alone():  # Now too, so that nobody waits for a refusal.
            pass
        with writing(station.home), folder.scratch() as scratch:
            (new := scratch / "new").mkdir()
            head = unpack(source, new, despite_lost_photos, self._report, self._progress)
            if daily := station.settings.backup_folder:  # An old backup must not turn the daily one off.
                replace(Settings.read(new), backup_folder=daily).write(new)
            with folder.alone():
                keep_as = self._unused_name()
                entry = {
                    "source": storable(str(source.absolute())),
                    "head": str(head),
                    "replaced_head": str(read_head(station.home) or ""),
                    "replaced": f"{REPLACED}/{keep_as}",
                }
                with closing(Logbook(new).database) as database:
                    Register(database).change(Topic.RESTORE, lambda _: {now().isoformat(): entry}, operator, reason)
                self._database.disconnect()
                kept = folder.exchange(new, keep_as)
                station.reload()
        return Kept(kept, head)

    def _unused_name(self) -> str:
        names = (f"{now():%Y-%m-%d}-{number}" for number in count(1))
        return next(name for name in names if not (self._station.home / REPLACED / name).exists())


def _head(text: str) -> Head:
    try:
        return Head.parse(text)
    except ValueError as error:
        raise StationError(
            "“{text}” is not a chain head. Write its number, a colon and at least 8 digits.", text=text[:80]
        ) from error


def _require_folder(folder: Path) -> None:
    """It is never made, since a missing one may be an unplugged drive."""
    with writing(folder):
        if not folder.is_dir():
            raise StationError("The folder {name} does not exist.", name=folder)


def _inside(path: Path) -> StationError:
    return StationError("{name} is part of the data folder. Keep backups on another disk.", name=path)
