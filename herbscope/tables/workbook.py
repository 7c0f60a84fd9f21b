"""The one filled sheet of an XLSX file, as text. What could be misread is refused."""

import io
import re
import warnings
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path
from typing import cast
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from herbscope.core.errors import StationError
from herbscope.tables.limits import MAX_CELLS, check_size, too_large

MAX_UNPACKED_MEGABYTES = 30

_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_FORMULA = re.compile(rb"<(\w+:)?f[\s/>]")
_UNCALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')
_FORMAT_PARTS = re.compile(r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[[^\]]*\]|[_*].|(?P<plain>General|.)', re.IGNORECASE)


def sheet_rows(data: bytes, path: Path) -> list[list[str]]:
    stored, written, uncalculated = _open(data, path)
    filled = [sheet for sheet in written.worksheets if sheet.sheet_state == "visible" and _filled(sheet)]
    if len(filled) > 1:
        raise StationError(
            "{name}: several sheets are filled ({sheets}). Save the one to read as a file of its own.",
            name=path,
            sheets=", ".join(sheet.title for sheet in filled),
        )
    if not filled:
        return []
    sheet, sources = stored[filled[0].title], _filled(filled[0])
    height, width = max(cell.row for cell in sources), max(cell.column for cell in sources)
    check_size(height, width, path)
    hidden = {
        column
        for group in sheet.column_dimensions.values()
        if group.hidden
        for column in range(group.min or 1, min(group.max or 0, width) + 1)
    }
    rows = [[""] * width for _ in range(height)]
    for source in sources:
        if source.column not in hidden:
            if sheet.row_dimensions[source.row].hidden:
                raise StationError("{name}: row {row} is hidden. Show it or delete it.", name=path, row=source.row)
            cell = cast(Cell, sheet.cell(source.row, source.column))
            if source.data_type == "f":
                _check_formula(cell, uncalculated, path)
            rows[cell.row - 1][cell.column - 1] = _text(cell, path)
    # A cell merged downwards, such as one supplier for several herbs, belongs to each row that it spans.
    for merged in sheet.merged_cells.ranges:
        for row in rows[merged.min_row : merged.max_row]:
            if merged.min_col <= width and any(row):
                row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return [[cell for column, cell in enumerate(row, 1) if column not in hidden] for row in rows]


def _open(data: bytes, path: Path) -> tuple[Workbook, Workbook, bool]:
    """The stored values, the formulas, and whether the program that saved them left the calculating to Excel."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if "/media/" not in part.filename]
            if sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES * 10**6:
                raise too_large(path)
            markup = b"".join(map(archive.read, parts))
        # openpyxl makes an object for every cell of a merged range.
        sizes = (CellRange(merged.decode()).size for merged in _MERGED.findall(markup))
        if sum(size["rows"] * size["columns"] for size in sizes) > MAX_CELLS:
            raise too_large(path)
        with warnings.catch_warnings(action="ignore"):  # About drawings and validations, which hold no cells.
            stored = load_workbook(io.BytesIO(data), data_only=True, rich_text=True, keep_links=False)
            written = load_workbook(io.BytesIO(data), keep_links=False) if _FORMULA.search(markup) else stored
    except StationError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part happens to raise.
        raise StationError("{name}: the file is damaged or is not an XLSX workbook.", name=path) from error
    return stored, written, bool(_UNCALCULATED.search(markup))


def _filled(sheet: Worksheet) -> list[Cell]:
    # iter_rows would make every cell up to the last formatted one, which may be in row 1,048,576.
    return [cell for cell in sheet._cells.values() if cell.value is not None and str(cell.value).strip()]


def _check_formula(cell: Cell, uncalculated: bool, path: Path) -> None:
    missing = cell.value is None and cell.data_type == "n"  # A formula that gives "" has the type of text.
    if missing or (uncalculated and cell.value == 0):
        raise StationError(
            "{name}: the formula in cell {cell} has no stored value. Open the file in Excel and save it again.",
            name=path,
            cell=cell.coordinate,
        )


def _text(cell: Cell, path: Path) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        raise StationError("{name}: cell {cell} holds the error {error}.", name=path, cell=cell.coordinate, error=value)
    runs = value if isinstance(value, list) else []
    if cell.font.strike or any(run.font.strike for run in runs if not isinstance(run, str)):
        raise StationError(
            "{name}: cell {cell} is struck out. Delete it or remove the line through it.",
            name=path,
            cell=cell.coordinate,
        )
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, cell.number_format)
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case datetime():
            return value.isoformat(" ", "seconds")
        case date() | time():
            return value.isoformat()
    return str(value)


def _number(value: float, number_format: str) -> str:
    """With the format's zeros and units, as in 000123 and 10g, but never rounded or grouped."""
    before, pattern, after = "", "", ""
    for part in _FORMAT_PARTS.finditer(number_format.split(";")[0]):
        plain = part["plain"] or ""
        if plain.casefold() in ("general", "@", "0", "#", "?", ".", ","):
            pattern, after = pattern + after + plain, ""
        elif pattern:
            after += part["quoted"] or part["escaped"] or plain
        else:
            before += part["quoted"] or part["escaped"] or plain
    exact = Decimal(value if isinstance(value, int) else f"{value:.15g}") * (100 if "%" in after else 1)
    whole, _, decimals = f"{abs(exact):f}".partition(".")
    places, _, decimal_places = re.split("[Ee][+-]", pattern)[0].replace(",", "").partition(".")
    whole = whole.zfill(places.count("0"))
    if re.fullmatch("0[0 -]*0", places) and len(whole) == places.count("0"):  # Such as 0000-000.
        whole = places.replace("0", "{}").format(*whole)
    decimals = decimals.rstrip("0").ljust(decimal_places.count("0"), "0")
    return f"{'-' * (value < 0)}{before}{whole}{'.' * bool(decimals)}{decimals}{after}"
