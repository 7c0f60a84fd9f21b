"""Writes XLSX and CSV files that Excel opens unchanged, a row at a time."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from herbscope.core.errors import StationError
from herbscope.core.files import replacing

Cell = str | int | float | Decimal | date | None
Rows = Iterable[Sequence[Cell]]
SHEET_ROWS = 1_048_576
LONGEST_CELL = 32_767  # Excel counts UTF-16 units.
FIRST_YEAR = 1901  # Excel has no earlier dates that are right.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_CONVERTED = re.compile(  # What Excel would turn into a number, a date, a time or a truth value.
    r"\s*(?:true|false)\s*|(?=.*\d)(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
    r"|(?<=[\d ])[ap]m?$|(?<=[\d.])e|[\d\W年月日时分秒上下午])++",
    re.IGNORECASE | re.DOTALL,
)


def write_table(path: Path, header: Sequence[str], rows: Rows) -> int:
    """XLSX or CSV, as the suffix says. Returns the number of rows below the header."""
    write = {".xlsx": _write_xlsx, ".csv": _write_csv}.get(path.suffix.lower())
    if write is None:
        raise StationError("{name}: the name must end in .xlsx or .csv.", name=path)
    count = 0

    def fitted() -> Iterator[list[Cell]]:
        nonlocal count
        for cells in rows:
            count += 1
            yield [_fit(cell) for cell in cells]

    with replacing(path) as file:
        write(file, header, fitted())
    return count


def _fit(cell: Cell) -> Cell:
    """What Excel cannot hold is replaced by something that shows it."""
    if isinstance(cell, date) and cell.year < FIRST_YEAR:
        return cell.isoformat()
    if isinstance(cell, datetime):
        return cell.replace(tzinfo=None, microsecond=0)
    if not isinstance(cell, str):
        return cell
    units = (text := _UNPRINTABLE.sub("\ufffd", cell)).encode("utf-16-le")
    if len(units) < 2 * LONGEST_CELL:  # One to spare, for the guard in a CSV file.
        return text or None
    kept = units[: 2 * (LONGEST_CELL - 20)].decode("utf-16-le", "ignore")
    return f"{kept}…[+{len(text) - len(kept)}]"


def _write_csv(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    try:
        lines = ([_guarded(cell) for cell in cells] for cells in chain([header], rows))
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    finally:
        text.detach()


def _guarded(cell: Cell) -> Cell:
    """CSV has no types. An apostrophe stops a formula, and a tab, which does not show, stops a conversion."""
    if not isinstance(cell, str):
        return cell
    if _FORMULA.match(cell):
        return f"'{cell}"
    return f"\t{cell}" if _CONVERTED.fullmatch(cell) else cell


def _write_xlsx(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    with TemporaryDirectory(prefix="herbscope-", ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True, "nan_inf_to_errors": True}
        book = Workbook(file, options)
        try:
            _fill(book, header, rows)
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            for sheet in book.worksheets():
                sheet.row_data_fh.close()  # Or Windows could not remove the rows of an export that failed.


def _fill(book: Workbook, header: Sequence[str], rows: Rows) -> None:
    style = cache(lambda pattern: book.add_format({"num_format": pattern}))
    bold = book.add_format({"bold": True})
    pending = iter(rows)
    cells = next(pending, None)
    while cells is not None or not book.worksheets():
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, max(len(header) - 1, 0), 19)  # In a narrower column, a time shows as ####.
        for column, name in enumerate(header):
            sheet.write_string(0, column, name, bold)
        row = 1
        while cells is not None and row < SHEET_ROWS:
            for column, cell in enumerate(cells):
                if cell is not None:
                    write = sheet.write_string if isinstance(cell, str) else sheet.write
                    write(row, column, cell, style(_pattern(cell)))
            row, cells = row + 1, next(pending, None)


def _pattern(cell: Cell) -> str:
    if isinstance(cell, date):
        return "yyyy-mm-dd hh:mm:ss" if isinstance(cell, datetime) else "yyyy-mm-dd"
    if isinstance(cell, Decimal) and (decimals := f"{cell:f}".partition(".")[2]):
        return f"0.{'0' * min(len(decimals), 15)}"  # A limit of 3.0 is not one of 3.
    return "@" if isinstance(cell, str) and len(cell) < 256 else "General"  # Excel shows longer text cells as ####.
