from contextlib import suppress
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from herbscope.cli.main import main
from herbscope.core.errors import StationError
from herbscope.pharmacy.typed_values import read_amount, read_date, read_packages

HEADER = "品名,批号,供货单位,数量,单位,件数,到货日期\n"
LIQUORICE = "甘草,0042,乙 药业,12.5,kg,7,2025-03-18\n"
KEYS = "herb", "batch_number", "supplier", "quantity", "unit", "packages", "arrived"
READ = ["甘草", "0042", "乙 药业", "12.5", "kg", 7, "2025-03-18"]


@pytest.fixture
def listed(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "送货单.csv").write_text(text, encoding)
        return path

    return write


def fields(lines):
    return [[line[key] for key in KEYS] for line in lines]


@given(st.dates(date(1990, 1, 1), date(2099, 12, 31)))
def test_a_date_is_read_as_meant_or_refused(day):
    for form in ("%Y-%m-%d", "%Y%m%d", "%Y.%m.%d 14:05", "%d %b %Y", "%B %d, %Y", "%Y-%m-%dT00:00:00"):
        assert read_date(day.strftime(form)) == day
    assert read_date(f"{day.year}年{day.month}月{day.day}日".replace("2", "２")) == day
    for text in (f"{day:%d/%m/%Y}", f"{day:%m/%d/%Y}"):
        if day.day > 12 or day.day == day.month:
            assert read_date(text) == day
        else:
            with pytest.raises(StationError, match="may be"):
                read_date(text)


@given(st.text("0123456789０٣²,.-/: eE+年月kg%mar", max_size=24))
def test_any_text_is_read_or_refused_in_words(text):
    with suppress(StationError):
        assert 1950 <= read_date(text).year <= 2100
    with suppress(StationError):
        assert 0 <= read_amount(text)[0] < 10**19
    with suppress(StationError):
        assert 1 <= read_packages(text) <= 10_000


@pytest.mark.parametrize("text", ["25.3.18", "2025-03", "2025-02-30", "45717", "250318"])
def test_half_a_date_is_refused(text):
    with pytest.raises(StationError, match="not a whole date"):
        read_date(text)


def test_amounts():
    assert read_amount("１，２５０．５ 公斤") == read_amount("1.2505E+03KG") == (Decimal("1250.5"), "kg")
    assert read_packages("5.0 袋") == 5


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEADER + LIQUORICE, "gb18030"),
        ("藥品名稱,批號,供應商,數量（公斤）,件數,到貨日期\n甘草,００４２,乙 药业,12.5,7件,2025/3/18\n", "utf-16"),
        (
            "No.;Item;Lot No.;Vendor;Qty/kg;Bags;Date\n1;甘草;0042;乙 药业;12.5;7;18 Mar 2025\nTotal;;;;12.5;7;\n",
            "utf-8",
        ),
        (
            "Supplier: 乙 药业  Delivery date: 2025-03-18\n品名 Herb,批号 Batch,数量 Qty,件数\n甘草,0042,12.5kg,7\n",
            "utf-8",
        ),
        ("供货单位,乙 药业,日期,20250318\n品名,批号,重量,件数\n甘草,0042,12.5千克,7\n,,12.5,7\n", "utf-8-sig"),
        (
            (
                "送货单\n供货单位（盖章）：乙 药业 单号：9,到货日期：,2025年3月18日\n\n序号,品名,批号,数量,单位,件数\n"
                "1,甘草,0042,12.5,公斤,7\n,合 计,,12.5,,7\n验收人：,张三,日期：,年 月 日\n"
            ),
            "utf-8",
        ),
    ],
)
def test_lists_as_suppliers_write_them(cli, listed, text, encoding):
    status, lines = cli("batch", "import", listed(text, encoding))
    assert (status, fields(lines)) == (0, [READ])


def test_a_workbook_keeps_zeros_dates_and_a_merged_supplier(cli, tmp_path):
    sheet = Workbook().active
    for row in (HEADER.strip().split(","), ["甘草", 42, "乙 药业", 12.5, "kg", 7, date(2025, 3, 18)], ["双花", "A1"]):
        sheet.append(row)
    sheet["B2"].number_format = "0000"
    sheet.merge_cells("C2:C3")
    sheet.parent.save(path := tmp_path / "list.xlsx")
    assert fields(cli("batch", "import", path)[1]) == [READ, ["金银花", "A1", "乙 药业", None, "", None, None]]


def test_a_row_that_begins_like_a_total_is_not_dropped(cli, listed):
    assert cli("batch", "import", listed("Supplier,Herb,Lot\nAcme,甘草,1\nTotal Herbs,贝母,2\n")) == (1, [])


def test_each_table_takes_the_supplier_of_its_own_title(cli, listed):
    text = "供应商：甲\n品名,批号\n甘草,1\n供应商：乙\n品名,批号\n白芍,2\n"
    assert [line["supplier"] for line in cli("batch", "import", listed(text))[1]] == ["甲", "乙"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("白芍,1,,,,,01/03/2025", "“01/03/2025” may be 2025-01-03 or 2025-03-01"),
        ("贝母,1", "“贝母” may be 川贝母"),
        ("甘早,1", "neither in the catalogue nor taught"),
        ("白芍(炒):,1", "neither in the catalogue nor taught"),
        (",1", "herb is missing"),
        ("白芍,", "batch number is missing"),
        ("白芍,2.50301E+11", "rounded the batch number"),
        ('白芍,1,,"12,5"', "not an amount"),
        ("白芍,1,,500g,kg", "not in kg"),
        ("白芍,1,,,,2.5", "not a number of packages"),
    ],
)
def test_one_bad_row_refuses_the_list(cli, listed, capsys, row, cause):
    assert main(["batch", "import", str(listed(HEADER + LIQUORICE + row))]) == 1
    said = capsys.readouterr().err
    assert said.startswith("Row 3: ")
    assert cause in said
    assert cli("batch", "list") == (0, [])


def test_a_list_imported_again_makes_no_doubles_even_after_corrections(cli, listed):
    path = listed(HEADER + LIQUORICE * 2 + "白芍,7,乙药业\n")
    first = cli("batch", "import", path)[1]
    assert [(line["new"], line["supplier"]) for line in first] == [(True, "乙 药业")] * 3
    cli("batch", "set", 1, "--quantity", "12", "--batch", "0043")
    cli("batch", "cancel", 3, "--reason", "wrong list")
    again = cli("batch", "import", path)[1]
    assert [(line["id"], line["new"]) for line in again] == [(1, False), (2, False), (4, True)]
