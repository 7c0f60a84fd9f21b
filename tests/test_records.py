import errno
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import URL, create_engine, event

from benchmarks import kills
from herbscope.core.errors import PhotoError, StationError, StorageError
from herbscope.core.findings import Candidate, Findings, Item, Status, Task
from herbscope.core.geometry import Box
from herbscope.core.record import Decision, Origin, Review, Source
from herbscope.core.search import Query
from herbscope.records import database
from herbscope.records.chain import read_head
from herbscope.records.logbook import Logbook
from herbscope.records.photo_store import PhotoStore
from herbscope.records.schema import Base
from herbscope.station.safekeeping import Safekeeping
from herbscope.station.settings import Settings
from herbscope.station.station import Station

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
    assert (list(record.reviews), record.entries[0].name, record.findings) == (reviews, "红芪", FINDINGS)
    for change in ("UPDATE inspections SET operator = 'x'", "DELETE FROM inspections", "DELETE FROM reviews"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            sql.execute(change)


def test_the_migrations_build_the_schema(logbook):
    with logbook.database.session() as session:
        mapped = {"include_name": lambda name, *_: not str(name).startswith("listing_terms")}
        assert compare_metadata(MigrationContext.configure(session.connection(), opts=mapped), Base.metadata) == []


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


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_records_reported_as_saved_survive_kills(tmp_path):
    tally = kills.run(tmp_path, 12)
    assert (tally["kills"], tally["lost"], tally["findings"]) == (12, 0, 0)
    assert sum(tally[kind] for kind in ("photo", "review", "case", "revision")) >= 11


def test_several_processes_start_and_write_at_once_and_verify_and_backup_see_nothing_wrong(home, logbook, tmp_path):
    processes, findings = [writer(home, 25) for _ in range(3)], []
    with closing(Station()) as station:
        keeping = Safekeeping(station, findings.append)
        first = int(processes[0].stdout.readline())
        while any(process.poll() is None for process in processes):
            keeping.verify()
            keeping.back_up(tmp_path / "backup.zip")
    assert (findings, read_head(home).number) == ([], 75)
    reported = [first] + [int(line) for process in processes for line in process.stdout]
    assert sorted(reported) == sorted(record.id for record in logbook.page(100)) == list(range(1, 76))


def test_settings_persist_and_damaged_ones_give_the_defaults(home):
    Settings(operator="一号台", language="zh").write(home)
    assert Settings.read(home) == Settings(operator="一号台", language="zh")
    (home / "settings.json").write_text("[1")
    assert Settings.read(home) == Settings()


def test_boxes_are_added_moved_and_deleted_as_reviews(logbook, sql):
    for decision, item, name, box in [
        (Decision.CONFIRMED, None, None, None),
        (Decision.ADDED, None, "黄芪", Box(4, 4, 20, 8)),
        (Decision.DELETED, 1, None, None),
        (Decision.ADDED, None, "白芍", Box(5, 5, 7, 7)),
        (Decision.MOVED, 0, None, Box(0, 0, 3, 3)),
    ]:
        logbook.review(1, Review(decision, "QC-02", item, name, box=box))
    record = logbook.get(1)
    assert [(one.index, one.box, one.vouched_name) for one in record.entries] == [
        (0, (0, 0, 3, 3), None),
        (2, (5, 5, 7, 7), "白芍"),
    ]
    assert (record.reviews[1].box, record.findings) == ((4, 4, 9, 8), FINDINGS)
    for wrong in (Review(Decision.DELETED, "QC-02", 1), Review(Decision.MOVED, "QC-02", 0, box=Box(20, 20, 30, 30))):
        with pytest.raises(StationError, match=r"no box 2|outside the photo"):
            logbook.review(1, wrong)
    assert logbook.get(1) == record


@pytest.mark.parametrize("schema", ["0001", "0002"])
def test_the_data_of_earlier_releases_opens_whole(home, cli, schema):
    findings = {
        "task": "piles", "width": 9, "height": 9, "hints": [], "models": {"pile-ssd": "ab"}, "device": "CPU",
        "items": [{"box": [1, 2, 3, 4], "status": "suggested", "candidates": [{"name": "甘草", "score": 0.5}]}],
    }  # fmt: skip
    photo, time = PhotoStore(home / "photos").put(b"photo"), "2027-01-02T12:00:00+08:00"
    config, engine = Config(), create_engine(URL.create("sqlite", database=str(home / "records.sqlite")))
    config.set_main_option("script_location", "herbscope.records:migrations")
    with engine.begin() as config.attributes["connection"]:
        run = config.attributes["connection"].exec_driver_sql
        command.upgrade(config, "0001")
        run(
            "INSERT INTO inspections VALUES (1, ?, 'QC', 'file', 'a', ?, ?, '0.1')", (time, photo, json.dumps(findings))
        )
        run("INSERT INTO reviews VALUES (1, 1, ?, 'QC', 'corrected', 0, '黄芪', '闻过')", (time,))
        command.upgrade(config, schema)
        if schema == "0002":
            picture = PhotoStore(home / "library").put(b"reference")
            run("INSERT INTO library_references VALUES (1, '当归', ?, '[0, 0, 5, 5]', 'b.jpg')", (picture,))
            run("INSERT INTO library_changes VALUES (1, ?, 'QC', 'taught', '[\"当归\"]', '[1]', '[]', NULL)", (time,))
    engine.dispose()
    status, [summary] = cli("records", "verify")
    assert (status, summary["head"]) == (0, (home / "records.head").read_text())
    with closing(Station()) as station:
        [record] = station.archive.find(Query(herb="黄芪", operator="qc"))
        assert record.findings == replace(FINDINGS, models={"pile-ssd": "ab"})
        assert (record.entries[0].vouched_name, record.reviews[0].note) == ("黄芪", "闻过")
        assert [one.herb for one in station.library.shelf.moves_since(0)[1]] == ["当归"] * (schema == "0002")
        assert len(station.review(1, Review(Decision.ADDED, "QC", name="白芍", box=Box(5, 5, 7, 7))).entries) == 2
    assert cli("records", "verify", "--head", summary["head"])[0] == 0
