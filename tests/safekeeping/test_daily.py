import random
import shutil
from datetime import timedelta

import pytest

from herbscope.core.errors import StationError, StorageError
from herbscope.core.record import now
from herbscope.records import daily, snapshot
from herbscope.station.safekeeping import Safekeeping


@pytest.fixture
def drive(site, tmp_path, cli):
    (folder := tmp_path / "U 盘").mkdir()
    assert cli("records", "daily", "--folder", folder)[0] == 0
    return folder


def back_up(site, **options):
    with site.open() as station:
        return Safekeeping(station, **options).back_up_daily().path


def restore(site, source):
    with site.open() as station:
        Safekeeping(station).restore(source, "QC-01")


def written(folder):
    return {path: path.stat().st_ino for path in folder.rglob("*") if path.is_file() and path.name != "lock"}


def test_only_what_is_new_is_copied(site, other, drive):
    with site.open() as station:
        station.library.shelf.keep_looks("model", {"picture": random.Random(0).randbytes(4 * 10**6)})
    back_up(site)
    before = written(drive)
    site.add(b"third")
    back_up(site)
    new = [path for path, number in written(drive).items() if before.get(path) != number]
    assert [path.read_bytes() for path in new if "photos" in path.parts] == [b"third"]
    assert sum(path.stat().st_size for path in new) < 10**6
    restore(other, drive)
    assert (other.contents(), other.findings()) == (site.contents(), "")


def test_the_last_days_are_kept_and_each_restores(site, other, drive, monkeypatch):
    monkeypatch.setattr(daily, "DAYS_KEPT", 3)
    days = []
    for day in (1, 2, 3, 3):
        monkeypatch.setattr(snapshot, "now", lambda day=day: now() + timedelta(day))
        site.add(bytes(len(days) + 1))
        days.append((back_up(site), site.contents()))
    assert daily.Daily(drive).listed() == [days[index][0] for index in (0, 1, 3)]
    assert len(list(drive.glob("*/parts/*/*"))) == 3 + 3 + 1  # Databases, heads, and the same settings.
    restore(other, days[0][0])
    assert other.contents() == days[0][1]


@pytest.mark.parametrize("accident", ["changed row", "dropped table", "other records"])
def test_damaged_or_different_data_never_displaces_the_backup(site, drive, accident):
    before = written(drive)
    if accident == "other records":
        for name in ("records.sqlite", "records.head"):
            (site.home / name).unlink()
        site.add(b"other")
    else:
        site.tamper("UPDATE reviews SET note = 'x'" if accident == "changed row" else "DROP TABLE cases")
    with pytest.raises(StorageError):
        back_up(site)
    assert written(drive) == before
    restore(site, drive)
    assert (back_up(site).is_file(), site.findings()) == (True, "")


def test_it_goes_on_after_an_older_day_is_restored_and_keeps_the_newer(site, drive, monkeypatch):
    [first] = daily.Daily(drive).listed()
    site.add(b"third")
    monkeypatch.setattr(snapshot, "now", lambda: now() - timedelta(1))  # Another day, with the clock set back too.
    second = back_up(site)
    restore(site, first)
    third = back_up(site)
    assert daily.Daily(drive).listed() == [first, second, third]


def test_an_unplugged_drive_is_not_made_anew(site, drive, cli):
    def unplug(done, total):
        if (drive / daily.NAME / "lock").exists():
            shutil.rmtree(drive / daily.NAME)

    site.add(b"third")
    (drive / daily.NAME / "lock").unlink(missing_ok=True)
    for options in ({"progress": unplug}, {}):
        with pytest.raises(StorageError, match="is not there"):
            back_up(site, **options)
        assert list(drive.iterdir()) == []
    assert cli("records", "daily", "--folder", drive / "absent") == (1, [])
    assert cli("records", "daily", "--folder", site.home) == (1, [])


def test_decay_in_the_backup_is_refused_then_mended(site, other, drive, monkeypatch):
    monkeypatch.setattr(daily, "DAYS_TO_READ_BACK", 1)
    for path in (next(drive.glob("*/photos/*/*")), next(drive.glob("*/parts/*/*"))):
        path.write_bytes(bytes(path.stat().st_size))
        with pytest.raises(StationError, match="is damaged"):
            restore(other, drive)
        back_up(site)
    site.file_of(b"first").unlink()
    found = []
    back_up(site, report=found.append)
    restore(site, drive)
    assert (len(found), site.findings()) == (1, "")
