import csv
import io
from datetime import date, datetime

import numpy as np
import pytest
import xlsxwriter
import zxingcpp
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from herbscope.core.errors import StationError
from herbscope.imaging.codes import read_codes
from herbscope.tables.reading import read_rows, read_text


@pytest.fixture
def saved(tmp_path):
    def save(contents):
        path = tmp_path / "处方 1"
        if isinstance(contents, Workbook):
            contents.save(path)
        else:
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    return save


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book, book.active


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("甘草6g", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk")),
        ("燀苦杏仁 9g\n䗪虫 3g", "gb18030"),
        ("黃耆 15g\n當歸 6g\n白朮 9g\n水煎服", "big5"),
        ("", "utf-8"),
    ],
)
def test_text_in_the_encodings_that_offices_save(saved, text, encoding):
    assert read_text(saved(text.replace("\n", "\r\n").encode(encoding))) == text


@pytest.mark.parametrize(
    "text",
    [
        "清单\n\n药名;剂量\n甘草;4,5\n\n",
        '清单,,\r\n,,\r\n药名, 剂量,\r\n 甘草 ,"4,5",',
        "清单\r\r药名\t剂量\r甘草\t4,5",
        "sep=|\n清单\n\n药名|剂量\n甘草|4,5",
    ],
)
def test_any_usual_delimiter(saved, text):
    assert read_rows(saved(text)) == [["清单", ""], ["", ""], ["药名", "剂量"], ["甘草", "4,5"]]


@seed(5)
@settings(max_examples=40, deadline=None)
@given(
    st.lists(st.lists(st.text('甘草a1,;" \n', max_size=5), min_size=3, max_size=3), max_size=4), st.sampled_from(",;\t")
)
def test_what_csv_writes_comes_back(tmp_path_factory, rows, delimiter):
    rows = [["品名", "批号", "数量"], *rows, ["甘草", "007", "1"]]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    (path := tmp_path_factory.getbasetemp() / "any.csv").write_bytes(text.getvalue().encode())
    assert read_rows(path) == [[cell.strip() for cell in row] for row in rows]


def test_cells_as_excel_shows_them_but_never_rounded(saved):
    cells = [
        (123, "000000", "000123"),
        (26007, "000-0000", "002-6007"),
        (0.1 + 0.2, "General", "0.3"),
        (4.5, "0", "4.5"),
        (3, "0.0", "3.0"),
        (10, '0"g"', "10g"),
        (0.034, "0.0%", "3.4%"),
        (-1234.5, "#,##0.00_);(#,##0.00)", "-1234.50"),
        (202609150001, "General", "202609150001"),
        (date(2026, 9, 15), "m/d/yy", "2026-09-15"),
        (datetime.fromisoformat("2026-09-15 08:30"), "m/d/yy h:mm", "2026-09-15 08:30:00"),
        (" 007 ", "@", "007"),
    ]
    book, sheet = workbook([value for value, _, _ in cells])
    for cell, (_, number_format, _) in zip(sheet[1], cells, strict=True):
        cell.number_format = number_format
    assert read_rows(saved(book)) == [[shown for _, _, shown in cells]]


def test_merged_cells_hidden_columns_and_spare_sheets(saved):
    book, sheet = workbook(["清单"], ["甲厂", "id", "甘草"], [None, "id", "黄芪"])
    sheet.merge_cells("A1:C1")
    sheet.merge_cells("A2:A4")
    sheet.column_dimensions["B"].hidden = True
    sheet["XFD1048576"].font = Font(bold=True)
    book.create_sheet("empty", 0)
    lists = book.create_sheet("lists")
    lists["A1"], lists.sheet_state = "g", "hidden"
    assert read_rows(saved(book)) == [["清单", ""], ["甲厂", "甘草"], ["甲厂", "黄芪"]]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda sheet: sheet.cell(1, 2, "=2*3"), "formula in cell B1"),
        (lambda sheet: sheet.cell(1, 2, "#REF!"), "B1 holds the error #REF!"),
        (lambda sheet: sheet.parent.create_sheet("二").append(["黄芪"]), r"several sheets are filled \(Sheet, 二\)"),
        (lambda sheet: setattr(sheet.row_dimensions[1], "hidden", True), "row 1 is hidden"),
        (lambda sheet: setattr(sheet["A1"], "font", Font(strike=True)), "A1 is struck out"),
        (lambda sheet: sheet.cell(1, 1, CellRichText(TextBlock(InlineFont(strike=True), "生"), "半夏")), "struck out"),
        (lambda sheet: sheet.cell(20_001, 1, "甘草"), "too large"),
        (lambda sheet: sheet.merged_cells.add("C1:C1048576"), "too large"),
    ],
)
def test_a_sheet_that_could_be_misread_is_refused(saved, spoil, cause):
    book, sheet = workbook(["甘草", 6])
    spoil(sheet)
    with pytest.raises(StationError, match=cause):
        read_rows(saved(book))


def test_a_formula_gives_its_stored_value_but_not_a_placeholder(tmp_path):
    for name, value in (("stored", 6), ("placeholder", 0)):
        with xlsxwriter.Workbook(tmp_path / name) as book:
            book.add_worksheet().write_formula("A1", "=2*3", None, value)
    assert read_rows(tmp_path / "stored") == [["6"]]
    with pytest.raises(StationError, match="no stored value"):
        read_rows(tmp_path / "placeholder")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\xff", "not text"),
        (b'a,b\n"c,d\ne,f', "row 2 has a quotation mark"),
        (b"a\n" * 20_001, "20000 rows"),
        (b"a" * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(saved, contents, cause):
    with pytest.raises(StationError, match=cause):
        read_rows(saved(contents))


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(StationError, match="does not exist"):
        read_text(tmp_path / "none.txt")
    with pytest.raises(StationError, match="cannot be read"):
        read_rows(tmp_path)


@pytest.mark.parametrize(("encoding", "turns"), [(None, 0), ("utf-8", 1), ("gbk", 2)])
@pytest.mark.parametrize("text", ["甘草6g\n黄芪15g", "甘草6g"])  # The second goes into Kanji mode.
def test_qr_codes_in_a_frame(text, encoding, turns):
    code = zxingcpp.create_barcode(text.encode(encoding) if encoding else text, zxingcpp.BarcodeFormat.QRCode)
    picture = np.rot90(np.array(zxingcpp.write_barcode_to_image(code, scale=5)), turns)
    frame = np.full((1080, 1920, 3), 140, np.uint8)
    assert read_codes(frame) == []
    for left in (200, 900):
        frame[300 : 300 + len(picture), left : left + len(picture)] = picture[..., None]
    assert read_codes(frame) == [text]
