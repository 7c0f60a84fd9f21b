import errno
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from herbscope.core.errors import PhotoError, StorageError
from herbscope.core.findings import Candidate, Findings, Item, Status, Task
from herbscope.core.geometry import Box
from herbscope.core.record import Decision, Origin, Review, Source
from herbscope.records import database
from herbscope.records.logbook import Logbook
from herbscope.records.schema import Base
from herbscope.station.settings import Settings

FINDINGS = Findings(Task.PILES, 9, 9, (Item(Box(1, 2, 3, 4), Status.SUGGESTED, (Candidate("甘草", 0.5),)),))
ORIGIN = Origin(Source.FILE, "甘草'; DROP TABLE reviews;--.jpg", "QC-01")
WRITER = """
import os, sys
from pathlib import Path
from herbscope.core.findings import Findings, Task
from herbscope.core.record import Origin, Source
from herbscope.records.logbook import Logbook
logbook = Logbook(Path(sys.argv[1]))
for _ in range(int(sys.argv[2])):
    print(logbook.add(os.urandom(20000), Origin(Source.FILE, "a", "b"), Findings(Task.PILES, 1, 1)).id, flush=True)
"""


@pytest.fixture
def logbook(home):
    with closing(Logbook(home)) as opened:
        yield opened


@pytest.fixture
def sql(logbook):
    logbook.add(b"first", ORIGIN, FINDINGS)
    with closing(sqlite3.connect(logbook.database.path, isolation_level=None)) as connection:
        yield connection


def writer(home, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, home, str(count)], stdout=subprocess.PIPE, text=True)


def test_a_record_comes_back_whole(logbook):
    record = logbook.get(logbook.add(b"photo", ORIGIN, FINDINGS).id)
    assert (record.origin, record.findings) == (ORIGIN, FINDINGS)
    assert record.origin.time.utcoffset() is not None
    assert logbook.photos.get(record.photo_sha256) == b"photo"


def test_corrections_append_and_leave_the_findings_alone(logbook, sql):
    reviews = [Review(Decision.CORRECTED, "QC-02", 0, name) for name in ("黄芪", "红芪")]
    for review in reviews:
        logbook.review(1, review)
    record = logbook.get(1)
    assert (list(record.reviews), record.corrections, record.findings) == (reviews, {0: "红芪"}, FINDINGS)
    for change in ("UPDATE inspections SET operator = 'x'", "DELETE FROM inspections", "DELETE FROM reviews"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            sql.execute(change)


def test_the_migrations_build_the_schema(logbook):
    with logbook.database.session() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Base.metadata) == []


def test_a_newer_database_is_refused(home, sql):
    sql.execute("UPDATE alembic_version SET version_num = '9999'")
    with closing(Logbook(home)) as other, pytest.raises(StorageError, match="newer HerbScope"):
        other.page(1)


def test_a_locked_database_says_so_can_be_read_and_takes_a_retry(home, sql, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    sql.execute("BEGIN IMMEDIATE")
    with closing(Logbook(home)) as other:
        with pytest.raises(StorageError, match="locked by another program"):
            other.add(b"second", ORIGIN, FINDINGS)
        assert len(other.page(9)) == 1
        sql.execute("ROLLBACK")
        assert other.add(b"second", ORIGIN, FINDINGS).id == 2


def test_a_full_disk_leaves_no_record_and_no_half_photo(logbook, sql, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(StorageError, match="is full"):
            logbook.add(b"second", ORIGIN, FINDINGS)
    assert len([path for path in logbook.photos.folder.rglob("*") if path.is_file()]) == 1
    assert logbook.add(b"second", ORIGIN, FINDINGS).id == 2


def test_a_full_database_says_so(logbook, sql):
    event.listen(logbook.database.engine, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count = 1"))
    with pytest.raises(StorageError, match="is full"):
        logbook.review(1, Review(Decision.REJECTED, "QC-01", note="x" * 100_000))
    assert logbook.get(1).reviews == ()


def test_a_changed_photo_is_noticed_and_mended_by_the_original(logbook, sql):
    sha256 = logbook.get(1).photo_sha256
    logbook.photos.path(sha256).write_bytes(b"other")
    with pytest.raises(PhotoError, match="has been changed"):
        logbook.photos.get(sha256)
    assert logbook.photos.get(logbook.photos.put(b"first")) == b"first"


def test_records_reported_as_saved_survive_kills(home, logbook):
    rng, reported = random.Random(0), []
    for _ in range(5):
        with writer(home, 10_000) as process:
            reported.append(int(process.stdout.readline()))
            time.sleep(rng.uniform(0, 0.1))
            process.kill()
            reported += map(int, process.stdout)
    records = logbook.page(100_000)
    assert len(set(reported)) == len(reported)
    assert set(reported) <= {record.id for record in records}
    assert all(len(logbook.photos.get(record.photo_sha256)) == 20000 for record in records)


def test_several_processes_can_start_and_write_at_once(home, logbook):
    processes = [writer(home, 25) for _ in range(3)]
    reported = [int(line) for process in processes for line in process.communicate()[0].split()]
    assert sorted(reported) == sorted(record.id for record in logbook.page(100)) == list(range(1, 76))


def test_settings_persist_and_damaged_ones_give_the_defaults(home):
    Settings(operator="一号台", language="zh").write(home)
    assert Settings.read(home) == Settings(operator="一号台", language="zh")
    (home / "settings.json").write_text("[1")
    assert Settings.read(home) == Settings()
