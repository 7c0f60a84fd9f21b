import csv
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from herbscope.core.errors import StationError
from herbscope.tables import writing
from herbscope.tables.writing import write_table

FORMULAS = ["=1+1", "+86 138", "-2", "@SUM(A1)", " \t=A1", "＝1"]
CONVERTED = ["007", "110101199003071234", "1-2", "2E5", "1/2", "50%", "(5)", "SEPT2", "1月2日", "０７", "TRUE", "3 pm"]
PLAIN = ["甘草", "QC-01", "B2024001", "{=A1}", "P001", "https://example.org", 'a,"b"\nc', "<r>x</r>"]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_xlsx_keeps_texts_as_texts_and_numbers_and_dates_as_such(tmp_path):
    texts, time = FORMULAS + CONVERTED + PLAIN, datetime(2027, 1, 2, 8, 30, tzinfo=timezone(timedelta(hours=8)))
    values = [7, -2.5, Decimal("3.0"), date(2026, 3, 1), time, None, date(1, 1, 1)]
    path = tmp_path / "表.XLSX"
    assert write_table(path, ["=药材"], [texts, values]) == 2
    header, first, second = openpyxl.load_workbook(path).active.rows
    assert [(cell.value, cell.data_type) for cell in (header[0], *first)] == [(one, "s") for one in ["=药材", *texts]]
    assert [cell.value for cell in second[:3]] == [7, -2.5, 3]
    assert [str(cell.value) for cell in second[3:7]] == [
        "2026-03-01 00:00:00",
        "2027-01-02 08:30:00",
        "None",
        "0001-01-01",
    ]
    assert second[2].number_format == "0.0"


def test_csv_guards_what_excel_would_run_or_convert_and_nothing_else(tmp_path):
    write_table(path := tmp_path / "表.csv", ["=药材"], [FORMULAS, CONVERTED, PLAIN, [-2, Decimal("3.0"), None]])
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    guarded = [[f"'{one}" for one in FORMULAS], [f"\t{one}" for one in CONVERTED]]
    assert read_csv(path) == [["'=药材"], *guarded, PLAIN, ["-2", "3.0", ""]]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(st.lists(st.text(st.characters(exclude_categories=()) | st.sampled_from('=-1\0\r\n,"'), max_size=9), min_size=8))
def test_any_text_fills_exactly_one_cell_and_is_no_formula(tmp_path, texts):
    for name in ("a.csv", "a.xlsx"):
        write_table(tmp_path / name, ["a"], [[*texts, "end"]])
    [_, cells] = read_csv(tmp_path / "a.csv")
    assert cells[len(texts) :] == ["end"]
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    [_, cells] = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    assert cells[len(texts)].value == "end"
    assert all(cell.data_type == "s" for cell in cells if cell.value)


def test_an_over_long_cell_says_how_much_is_cut_and_rows_go_on_in_a_new_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "SHEET_ROWS", 3)
    write_table(path := tmp_path / "a.xlsx", ["a"], [["𠀀" * 20_000], ["b\0"], [3], [4]])
    first, second = ([value for (value,) in sheet.values] for sheet in openpyxl.load_workbook(path))
    kept, cut = first[1].split("…[+")
    assert len(kept) + int(cut[:-1]) == 20_000
    assert (first[2], second) == ("b\ufffd", ["a", 3, 4])


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv", "a.xls"])
def test_a_failed_export_leaves_the_earlier_file(tmp_path, name):
    def rows():
        yield ["new"]
        raise StationError("stopped")

    (path := tmp_path / name).write_bytes(b"earlier")
    with pytest.raises(StationError, match="must end in" if name == "a.xls" else "stopped"):
        write_table(path, ["a"], rows())
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"earlier"]
