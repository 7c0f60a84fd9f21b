import errno
import itertools
import json
import os
import random
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from herbscope.core.errors import StationError, StorageError
from herbscope.core.site import Topic
from herbscope.records import database
from herbscope.station.safekeeping import Safekeeping


@pytest.fixture
def backup(site, tmp_path, cli):
    status, [summary] = cli("records", "backup", path := tmp_path / "备份 1.zip")
    assert (status, summary["backup"]) == (0, str(path))
    return path


def restore(site, source, **options):
    with site.open() as station:
        return Safekeeping(station).restore(source, "QC-09", **options)


def rewrite(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members)
    with zipfile.ZipFile(changed := path.with_name("changed.zip"), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return changed


def test_a_backup_restores_whole_into_an_empty_folder(site, other, backup):
    kept = restore(other, backup, reason="新电脑")
    assert (other.contents(), other.findings()) == (site.contents(), "")
    with other.open() as station:
        [logged] = station.register.history(Topic.RESTORE)
    assert (logged.operator, logged.reason, logged.value["head"]) == ("QC-09", "新电脑", str(kept.head))


def test_what_a_restore_replaces_can_be_restored(site, backup, cli):
    old = site.contents()
    site.add(b"third")
    new = site.contents()
    status, [summary] = cli("records", "restore", backup)
    assert (status, site.contents()) == (0, old)
    assert cli("records", "restore", summary["replaced"])[0] == 0
    assert (site.contents(), site.findings()) == (new, "")


def test_a_backup_is_one_moment_and_holds_up_no_writer(site, other, tmp_path):
    before, photos = site.contents(), iter([b"a", b"b", b"c"])
    with site.open() as station:
        keeping = Safekeeping(station, progress=lambda *_: site.add(*itertools.islice(photos, 1)))
        restore(other, keeping.back_up(tmp_path / "backup.zip").path)
    assert (other.contents(), other.findings(), len(site.contents()[0])) == (before, "", 5)


def test_lost_photos_and_changed_rows_are_reported_and_the_rest_is_kept(site, other, tmp_path, cli):
    site.file_of(b"first").unlink()
    site.tamper("UPDATE reviews SET note = 'x' WHERE id = 1")
    status, lines = cli("records", "backup", tmp_path / "backup.zip")
    assert (status, lines[-1]["findings"]) == (1, 2)
    restore(other, tmp_path / "backup.zip")
    assert other.findings().replace(str(other.home), "") == site.findings().replace(str(site.home), "")


def test_a_failed_backup_leaves_the_earlier_file(site, backup, cli):
    def full(done, total):
        if list(backup.parent.glob("*.partial")):
            raise OSError(errno.ENOSPC, "No space left on device")

    earlier, files = backup.read_bytes(), site.files()
    with site.open() as station, pytest.raises(StorageError, match="is full"):
        Safekeeping(station, progress=full).back_up(backup)
    for wrong in (site.home / "records.sqlite", backup.parent, backup.parent / "unplugged" / "backup.zip"):
        assert cli("records", "backup", wrong) == (1, [])
    assert site.files() == files
    site.tamper("DROP TABLE reviews")
    assert cli("records", "backup", backup) == (1, [])
    assert (backup.read_bytes(), list(backup.parent.glob("*.partial"))) == (earlier, [])


def test_a_bad_backup_is_refused_and_nothing_is_touched(site, backup, tmp_path):
    def manifest(**changes):
        return lambda held: held.update({"backup.json": json.dumps(json.loads(held["backup.json"]) | changes)})

    def refused(source, why="is damaged or is not"):
        with pytest.raises(StationError, match=why):
            Safekeeping(station).restore(source, "QC-01")

    files, photo = site.files(), site.file_of(b"first").relative_to(site.home).as_posix()
    (empty := tmp_path / "empty").mkdir()
    with site.open() as station:
        for change in (
            lambda held: held.pop("backup.json"),
            lambda held: held.pop(photo),
            lambda held: held.update({photo: b"other"}),
            lambda held: held.update({"records.sqlite": held["records.sqlite"].replace(b"QC-02", b"QC-03")}),
            lambda held: held.update({"settings.json": b""}),
            lambda held: held.update({"../outside": b"x"}),
            manifest(files={"records.sqlite": [], "../outside": []}),
            manifest(head=[3, "a" * 64]),
        ):
            refused(rewrite(backup, change))
        refused(rewrite(backup, manifest(herbscope_backup=2)), "newer HerbScope")
        for data in (b"", b"hello", backup.read_bytes()[:-30]):
            (tmp_path / "cut.zip").write_bytes(data)
            refused(tmp_path / "cut.zip")
        refused(tmp_path / "none.zip", "does not exist")
        refused(empty)
        (empty / "records.sqlite").touch()
        refused(empty)
    assert site.files() == files
    assert not list(tmp_path.rglob("outside"))


def test_a_flipped_bit_is_refused_or_harmless(site, other, backup):
    sound, rng, expected = backup.read_bytes(), random.Random(0), site.contents()
    restore(other, backup)
    with other.open() as station:
        for place in rng.sample(range(len(sound)), 25):
            backup.write_bytes(sound[:place] + bytes([sound[place] ^ 1 << rng.randrange(8)]) + sound[place + 1 :])
            with suppress(StationError):
                Safekeeping(station).restore(backup, "QC-01")
    assert (other.contents(), other.findings()) == (expected, "")


def test_a_backup_with_only_a_photo_damaged_can_be_insisted_on(site, other, backup):
    photo = site.file_of(b"first").relative_to(site.home).as_posix()
    restore(other, rewrite(backup, lambda held: held.pop(photo)), despite_lost_photos=True)
    assert "photo of record 1" in other.findings()


def test_the_data_of_a_newer_version_is_refused(site, other):
    site.tamper("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StationError, match=r"100% was written by a newer"):
        restore(other, site.home)


def test_only_an_administrator_restores_unless_the_database_is_unreadable(site, backup, cli, monkeypatch):
    expected = site.contents()
    with site.open() as station:
        station.staff.add("QC-01", "QC-01")
        station.staff.add("主任", "QC-01", administrator=True)
        station.staff.set_password("主任", "long enough", "主任")
    assert cli("records", "restore", backup) == cli("records", "restore", backup, "--operator", "主任") == (1, [])
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with site.open() as station, station.logbook.database.session() as session:
        session.connection().exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
        session.connection().exec_driver_sql("DELETE FROM library_looks")
        with pytest.raises(StorageError, match="locked"):
            restore(site, backup)
    (site.home / "records.sqlite").write_bytes(b"not a database" * 99)
    status, [summary] = cli("records", "restore", backup)
    assert (status, site.contents(), site.findings()) == (0, expected, "")
    assert Path(summary["replaced"], "records.sqlite").read_bytes() == b"not a database" * 99


def test_a_restore_is_refused_while_the_folder_is_open_elsewhere(site, backup):
    with site.open(), pytest.raises(StorageError, match="is in use"):
        restore(site, backup)
    with site.open() as station:
        library = station.library
        station.change_settings(camera_name="other")
        Safekeeping(station).restore(backup, "QC-01")
        assert (station.library is library, station.settings.camera_name) == (False, "一号台")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_at_any_step_of_a_restore_leaves_the_old_or_the_new(site, other, backup, tmp_path):
    def die_at(step):
        rename, steps = Path.rename, itertools.count()
        Path.rename = lambda *paths: os._exit(9) if next(steps) == step else rename(*paths)
        restore(other, backup)

    other.add(b"other")
    old, new, outcomes = other.contents(), site.contents(), []
    pristine = shutil.copytree(other.home, tmp_path / "pristine")
    for step in itertools.count():
        shutil.rmtree(other.home)
        shutil.copytree(pristine, other.home)
        if not (child := os.fork()):
            try:
                die_at(step)
            finally:
                os._exit(0)
        if not os.waitpid(child, 0)[1]:
            break
        outcomes.append(other.contents())
        assert other.findings() == ""
        assert step == 0 or type(other)(next(other.home.glob("replaced/*"))).contents() == old
    assert outcomes == [old] + [new] * 9


def test_a_full_disk_during_a_restore_leaves_the_old_or_the_new(site, other, backup, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    other.add(b"other")
    files, rename = other.files(), Path.rename
    with monkeypatch.context() as patch, pytest.raises(StorageError, match="is full"):
        patch.setattr(os, "fsync", full)
        restore(other, backup)
    assert other.files() == files
    with other.open() as station:
        with monkeypatch.context() as patch, pytest.raises(StorageError, match="not finished"):
            patch.setattr(Path, "rename", lambda old, new: (full if old.name == "photos" else rename)(old, new))
            Safekeeping(station).restore(backup, "QC-01")
        with pytest.raises(StorageError, match="not finished"):
            station.logbook.page(1)
    assert (other.contents(), other.findings()) == (site.contents(), "")
