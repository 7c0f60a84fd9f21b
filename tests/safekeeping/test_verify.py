import random
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.core.errors import StationError
from herbscope.records import raw
from herbscope.records.chain import Head, digest_of, keep_head, read_head
from herbscope.records.schema import SEALED, Base
from herbscope.station.safekeeping import Safekeeping

CUT_END = """
DELETE FROM inspections WHERE id = 4; DELETE FROM listings WHERE record_id = 4;
DELETE FROM seals WHERE id = (SELECT max(id) FROM seals)
"""


def test_an_empty_folder_passes(cli):
    assert cli("records", "verify") == (0, [{"head": "0:", "findings": 0, "ok": True}])


@pytest.mark.parametrize("table", SEALED)
def test_every_changed_removed_or_added_row_is_found(site, table):
    database, columns = site.home / "records.sqlite", Base.metadata.tables[table].columns.keys()[1:]
    sound = database.read_bytes()
    for script, finding in (
        (f"UPDATE {table} SET {columns[-1]} = CAST(x'ff7b' AS TEXT)", f"of {table}"),
        (f"DELETE FROM {table} WHERE id = (SELECT min(id) FROM {table})", f"of {table} was removed"),
        (f"INSERT INTO {table} SELECT 99, {', '.join(columns)} FROM {table} LIMIT 1", f"Row 99 of {table} has no seal"),
        (f"DROP TABLE {table}", f"The table {table}"),
    ):
        database.write_bytes(sound)
        site.tamper(script)
        assert finding in site.findings()


def test_a_finding_names_its_record_and_sets_the_exit_status(site, cli):
    site.tamper("UPDATE reviews SET operator = 'x' WHERE id = 2")
    status, [finding, summary] = cli("records", "verify")
    assert (status, finding["id"], finding["table"], finding["row"]) == (1, 1, "reviews", 2)
    assert summary == {"head": str(read_head(site.home)), "findings": 1, "ok": False}


def test_a_cut_end_is_found_also_after_more_records(site):
    site.tamper(CUT_END)
    assert "no longer holds it" in site.findings()
    site.tamper("INSERT INTO listing_terms (listing_terms) VALUES ('delete-all')")
    site.add(b"third", b"fourth")
    assert "were removed" in site.findings()


def test_a_last_row_sealed_anew_is_found_also_after_more_records(site):
    site.tamper("UPDATE inspections SET operator = 'x' WHERE id = 4")
    with closing(sqlite3.connect(site.home / "records.sqlite", isolation_level=None)) as connection:
        connection.row_factory = sqlite3.Row
        last, before = connection.execute("SELECT * FROM seals ORDER BY id DESC LIMIT 2")
        row = dict(connection.execute("SELECT * FROM inspections WHERE id = 4").fetchone())
        forged = digest_of(before["digest"], "inspections", row)
        connection.execute("UPDATE seals SET digest = ? WHERE id = ?", (forged, last["id"]))
    assert "no longer holds it" in site.findings()
    site.add(b"third")
    assert "was changed" in site.findings()


def test_a_printed_head_shows_a_cut_that_the_folder_hides(site, cli):
    printed = str(read_head(site.home))
    assert cli("records", "verify", "--head", printed[:20].upper())[0] == 0
    site.tamper(CUT_END)
    (site.home / "records.head").write_text("0:")
    assert cli("records", "reindex")[0] == cli("records", "verify")[0] == 0
    assert cli("records", "verify", "--head", printed)[0] == 1
    assert cli("records", "verify", "--head", "16:") == (1, [])


@pytest.mark.parametrize(
    "script",
    [
        "DROP TABLE seals",
        "DROP TABLE alembic_version",
        "DROP TABLE listing_terms",
        "ALTER TABLE reviews DROP COLUMN box",
        "UPDATE seals SET table_name = x'00', row_id = 'x', digest = x'ff' WHERE id IN (2, 16)",
        "UPDATE seals SET id = -id",
        "UPDATE alembic_version SET version_num = x'ff'",
        "INSERT INTO alembic_version VALUES ('0001')",
        "ALTER TABLE cases RENAME TO old; CREATE TABLE cases AS SELECT * FROM old; INSERT INTO cases SELECT * FROM old",
    ],
)
def test_a_mangled_structure_is_a_finding(site, script):
    site.tamper(script)
    assert site.findings()


def test_a_damaged_file_never_crashes_it(site):
    database, rng = site.home / "records.sqlite", random.Random(0)
    sound = database.read_bytes()
    for start in [0, 100, *range(2500, len(sound), 4096 * 5)]:
        database.write_bytes(sound[:start] + rng.randbytes(4096) + sound[start + 4096 :])
        assert site.findings()
    for cut in (len(sound) // 2, 0):
        database.write_bytes(sound[:cut])
        assert site.findings()


def test_lost_photos_and_a_lost_head_are_found(site):
    site.file_of(b"first").write_bytes(b"other")
    site.file_of("黄芪".encode()).unlink()
    (site.home / "records.head").write_text(f"{10**30}:{'a' * 64}")
    found = site.findings().splitlines()
    assert "photo of record 1" in found[0] and "photo of reference 2" in found[1] and "records.head" in found[2]
    site.add(b"third")


@pytest.mark.parametrize(
    "script",
    [
        "DELETE FROM listings WHERE record_id = 2",
        "UPDATE listings SET facets = '['",
        "UPDATE listings SET supplier = NULL",
        "INSERT INTO listing_terms (listing_terms) VALUES ('delete-all')",
    ],
)
def test_an_index_that_hides_records_is_found_and_built_again(site, cli, script):
    site.tamper(script)
    assert "records reindex" in site.findings()
    assert (cli("records", "reindex")[0], site.findings()) == (0, "")


def test_a_slow_writer_cannot_set_the_kept_head_back(site):
    head = read_head(site.home)
    keep_head(site.home, Head(head.number - 1, "a" * 64))
    assert read_head(site.home) == head


@given(st.integers(1, 10**12), st.binary(min_size=4, max_size=32))
def test_a_head_reads_back(number, digest):
    assert Head.parse(f" {Head(number, digest.hex())}\n") == (number, digest.hex())


@pytest.mark.parametrize("calls", [0, 20, "at the index", "in the index"])
def test_it_can_be_stopped_also_inside_a_statement(site, monkeypatch, calls):
    def progress(done, total):
        totals.append(total)
        at_index = 4 in totals  # It lists 4 records, and is checked last.
        if calls == (("at the index" if total else "in the index") if at_index else len(totals) - 1):
            raise StationError("Stopped")

    totals = []
    monkeypatch.setattr(raw, "STEPS_A_CALL", 100)
    with site.open() as station:
        with pytest.raises(StationError, match="Stopped"):
            Safekeeping(station, progress=progress).verify()
        assert len(station.logbook.page(9)) == 2
