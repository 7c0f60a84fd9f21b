from contextlib import closing
from datetime import date, timedelta
from decimal import Decimal

import openpyxl
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sample_records import SUPPLIER, amend, photo, store_samples

from herbscope.cli.main import main
from herbscope.core.batch import Batch, Sample
from herbscope.core.case import Kind
from herbscope.core.findings import Verdict
from herbscope.core.locations import RESOURCES
from herbscope.core.record import Decision, Review, now
from herbscope.core.search import Tally
from herbscope.reports.paper import Paper
from herbscope.station.describing.record import describe_record
from herbscope.station.language import Language
from herbscope.station.overview import timeline
from herbscope.station.settings import Settings
from herbscope.station.station import Station


@pytest.fixture
def station(home):
    Settings(operator="QC-01", language="zh").write(home)
    with closing(Station()) as station:
        store_samples(station)
        yield station


@pytest.fixture
def report(cli, tmp_path):
    """The command's line, the text of each page, and the number of photos."""

    def write(number, *options):
        status, [line] = cli("records", "report", number, tmp_path / "报告.pdf", *options)
        assert status == 0
        with closing(pypdfium2.PdfDocument(line["file"])) as document:
            photos = sum(isinstance(one, pypdfium2.PdfImage) for page in document for one in page.get_objects())
            return line, [page.get_textpage().get_text_bounded() for page in document], photos

    return write


def test_records_of_every_kind_are_found_by_each_field(station, cli):
    old = photo(station, "白芍", time=now() - timedelta(40)).origin.time.date()
    _, lines = cli("records", "list")
    assert [line["kind"] for line in lines] == ["refill", "batch", "photo", "prescription", "photo", "photo", "photo"]
    for options, found in {
        ("--herb", "黃耆"): [5, 4, 2],
        ("--herb", "元胡"): [6],
        ("--herb", "gancao", "--kind", "prescription"): [3],
        ("--batch", "００７"): [5],
        ("--batch", "7"): [],
        ("--supplier", SUPPLIER): [5],
        ("--prescription", "000123"): [3],
        ("--operator", "李四"): [3],
        ("--verdict", "mismatch", "--limit", 2): [5, 4],
        ("--verdict", "unfinished"): [6],
        ("--from", old, "--to", old): [7],
    }.items():
        assert [line["id"] for line in cli("records", "list", *options)[1]] == found, options
    assert cli("records", "list", "--from", "2027-02-01", "--to", "2027-01-01") == (1, [])


def test_the_plain_output_words_every_kind_and_the_trail_keeps_earlier_values(station, cli, capsys):
    assert cli("records", "show", 5)[1][0]["trail"][1]["earlier"] == {"batch_number": "0070"}
    for command in ("list", "show 5 --language en", "show 4 --language en", "show 3", "overview"):
        assert main(["records", *command.split()]) == 0
    shown = capsys.readouterr().out
    for words in (
        "甘草 海藻 䗪虫\tmismatch\taccepted\tprescription 000123",
        "王五 · Reason: 抄错了\n  Batch number\t0070\t007",
        "Box 1\t当归 · 20, 60, 120, 200\t独活 · 20, 60, 120, 200",
        "甘草反海藻",
        f"{SUPPLIER}: 1 of 1 rejected",
    ):
        assert words in shown


def test_the_models_result_stays_apart_from_the_persons(station):
    record = station.logbook.review(4, Review(Decision.CONFIRMED, "李四"))
    described = describe_record(station, record, Language(chinese=False))
    assert (described.model.word, described.person.word) == ("Mismatch", "Corrected")
    assert described.sections[-1].rows[0].cells == ("1", "Identified · 当归 97%", "Corrected · 独活")


def test_a_prescriptions_report_is_searchable_in_the_stations_language(station, report):
    line, pages, photos = report(3)
    assert (line["lost_photos"], photos) == ([], 2)
    for words in (
        "处方复核",
        "000123",
        "海藻9g先煎",
        "甘草反海藻",
        "医师已再次签字",
        "李四",
        "rules-9",
        "pile-ssd ab12",
    ):
        assert words in "".join(pages)
    assert Language(chinese=True)("Set aside") in "".join(pages)
    for number, page in enumerate(pages, 1):
        assert f"{number} / {len(pages)}" in page
        assert str(station.archive.head()) in page
        assert "不能代替药师" in page
        assert "未完成" not in page


def test_an_unfinished_report_is_marked_and_survives_a_lost_photo_and_any_text(station, report):
    lost, kept = photo(station, "牛膝"), photo(station, "丹参")
    station.logbook.photos.path(lost.photo_sha256).unlink()
    note = "한{nb}**<b>" + "".join(f"第{number}句。" for number in range(900))
    [case] = station.casebook.begin([Batch("黄芪", "B" * 200, note=note, foreign_limit=Decimal(3))], "张三")
    amend(station, case, "张三", samples=tuple(Sample(1, one.id, Verdict.MATCH) for one in (lost, kept)))
    line, pages, photos = report(case.id, "--language", "en")
    text = "".join("".join(pages).split())
    assert (line["lost_photos"], photos) == ([lost.id], 1)
    assert f"The photo of record {lost.id} is missing" in "".join(pages)
    assert all("UNFINISHED" in page for page in pages)
    assert ("[U+D55C]{nb}**<b>" in text, "B" * 200 in text, text.count("句")) == (True, True, 900)


@pytest.fixture(scope="module")
def paper():
    return Paper("", "", ())


@given(st.text("甘草，。（Wing 10g", max_size=80), st.floats(8, 60))
def test_wrapped_lines_fit_and_lose_nothing(paper, text, width):
    lines = paper.lines(text, width)
    assert "".join(lines) == text
    assert all(paper.get_string_width(line.rstrip()) <= width + 1e-6 for line in lines)


def test_an_export_has_a_row_for_each_record_found(station, cli, tmp_path):
    path = tmp_path / "记录.xlsx"
    assert cli("records", "export", path, "--language", "en") == (0, [{"file": str(path), "records": 6}])
    header, *rows = openpyxl.load_workbook(path).active.values
    refill, batch, sample, recheck = (dict(zip(header, row, strict=True)) for row in rows[:4])
    assert len(set(header)) == len(header)
    assert (refill["Batch number"], refill["Drawer"], refill["The person's decision"]) == ("2E5", "1-2", "Unfinished")
    assert (batch["Batch number"], batch["Supplier"], batch["Foreign matter (%)"]) == ("007", SUPPLIER, 3.4)
    assert (sample["Seen by the model"], sample["Seen by a person"], sample["Model overruled"]) == (
        "当归",
        "独活",
        "Yes",
    )
    assert (recheck["Prescription number"], recheck["Signed by"], recheck["Doses"]) == ("000123", "李四", 7)
    path = tmp_path / "记录.csv"
    assert cli("records", "export", path, "--kind", "batch")[1][0]["records"] == 1
    assert path.read_text("utf-8-sig").startswith('"记录号"')


def test_no_export_replaces_the_stations_own_files(station, cli, home):
    files = home / "records.sqlite", home / "settings.json", RESOURCES / "not-shipped.csv"
    for path in files:
        assert cli("records", "export", path)[0] == cli("records", "report", 3, path)[0] == 1
    assert (Settings.read(home).operator, files[2].exists(), len(cli("records", "list")[1])) == ("QC-01", False, 6)


def test_the_overview_counts_each_kind_and_supplier(station, cli):
    old = photo(station, "白芍", time=now() - timedelta(40)).origin.time.date()
    _, [line] = cli("records", "overview", "--from", old + timedelta(1))
    assert [line[name] for name in ("records", "mismatches", "decided", "overruled")] == [6, 3, 3, 2]
    assert line["kinds"]["prescription"] == {"records": 1, "mismatches": 1, "decided": 1, "overruled": 1}
    assert line["suppliers"] == [{"supplier": SUPPLIER, "decided": 1, "rejected": 1}]
    assert cli("records", "overview", "--by", "day")[1][0]["periods"][0]["period"] == str(old)


@given(st.lists(st.integers(0, 2500), min_size=1))
def test_a_timeline_loses_no_record_and_stays_readable(offsets):
    days = [Tally(date(2020, 1, 31) + timedelta(offset), Kind.BATCH, 2, 1, 0, 0) for offset in sorted(offsets)]
    periods = timeline(days, None, None)
    assert sum(kinds[Kind.BATCH].records for kinds in periods.values()) == 2 * len(days)
    assert list(periods) == sorted(periods)
    assert len(periods) <= 92
