"""Measures verifying, backing up and restoring made-up records: python -m benchmarks.large_backup RECORDS

RECORDS is a multiple of 5,000. The photos are all one small file, so the figures are those of the database.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from resource import RUSAGE_SELF, getrusage

from benchmarks.kills import saves
from benchmarks.many_records import build
from herbscope.core.errors import StationError
from herbscope.records.chain import seal
from herbscope.station.safekeeping import Safekeeping
from herbscope.station.station import Station

SAVES_A_DAY = 500


def fill(station: Station, size: int) -> None:
    build(station.logbook, size)
    with station.logbook.database.session(write=True) as session:
        run = (connection := session.connection()).exec_driver_sql
        run("DROP TRIGGER inspections_no_update")
        run("UPDATE inspections SET photo_sha256 = ?", (station.logbook.photos.put(b"photo"),))
        for table in ("inspections", "cases", "revisions"):
            seal(connection, ((table, row) for row in run(f"SELECT id FROM {table}").scalars()))


def measure(name: str, home: Path, work: Callable[[Station], object]) -> None:
    """In a process of its own, so that its peak memory is its own."""

    def run() -> None:
        with closing(Station(home)) as station:
            work(station)
        print(f"{name}: {time.process_time():.1f} s of CPU, {getrusage(RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")

    (process := get_context("fork").Process(target=run)).start()
    process.join()


def _fail(finding: StationError) -> None:
    raise RuntimeError(finding)


def _daily(station: Station) -> None:
    keeping = Safekeeping(station, _fail)
    station.change_settings(backup_folder=keeping.prepare_daily(station.home.parent))
    keeping.back_up_daily()


def main(folder: Path, size: int) -> None:
    home, file = folder / "data", folder / "backup.zip"
    measure("Making the records", home, lambda station: fill(station, size))
    measure("Verify", home, lambda station: Safekeeping(station, _fail).verify())
    measure("Backup to a file", home, lambda station: Safekeeping(station, _fail).back_up(file))
    measure("Restore", folder / "empty", lambda station: Safekeeping(station, _fail).restore(file, "QC-01"))
    measure("First daily backup", home, _daily)
    before = set(folder.glob("*/parts/*/*"))
    measure("A day's work", home, lambda station: list(islice(saves(station, random.Random(0)), SAVES_A_DAY)))
    measure("Next daily backup", home, _daily)
    copied = sum(part.stat().st_size for part in set(folder.glob("*/parts/*/*")) - before)
    print(f"Copied {copied / 1e6:.1f} MB of a database of {(home / 'records.sqlite').stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name), int(sys.argv[1]))
