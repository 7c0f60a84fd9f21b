"""Text, CSV and XLSX files, read as the person who saved them saw them."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from herbscope.core.errors import StationError
from herbscope.tables.limits import check_size

MAX_MEGABYTES = 5
# Both in order of preference: a few characters can be valid in two encodings, and a comma can be a decimal mark.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp950"]
DELIMITERS = "\t;|,；，"

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # Also the wrapping of a workbook that has a password.
_CONTROLS = re.compile("[\x00-\x08]")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def read_text(path: Path) -> str:
    """With \\n for every line ending, and without a byte order mark."""
    return _decoded(_contents(path), path)


def read_rows(path: Path) -> list[list[str]]:
    """Trimmed cells, in rows of one length. Empty rows stay, so `rows[n]` is row n + 1 of the spreadsheet."""
    data = _contents(path)
    if data.startswith(_ZIP):
        from herbscope.tables.workbook import sheet_rows  # openpyxl is slow to import, and most runs need none of it.

        rows = sheet_rows(data, path)
    else:
        rows = _delimited(_decoded(data, path), path)
    rows = [[cell.strip() for cell in row] for row in rows]
    while rows and not any(rows[-1]):
        rows.pop()
    width = max((place for row in rows for place, cell in enumerate(row, 1) if cell), default=0)
    check_size(len(rows), width, path)
    return [row[:width] + [""] * (width - len(row)) for row in rows]


def _contents(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 10**6
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError as error:
        raise StationError("{name}: the file does not exist.", name=path) from error
    except OSError as error:
        raise StationError("{name}: the file cannot be read ({cause}).", name=path, cause=error.strerror) from error
    if len(data) > limit:
        raise StationError("{name}: the file is too large (the limit is {limit} MB).", name=path, limit=MAX_MEGABYTES)
    if data.startswith(_OLD_OFFICE):
        raise StationError(
            "{name}: old Office files (.xls, .doc) and files with a password cannot be read. Save it as XLSX or CSV.",
            name=path,
        )
    return data


def _decoded(data: bytes, path: Path) -> str:
    # Rare characters are normal in herbs' names, so no amount of them rules an encoding out.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: (reading.chaos, ENCODINGS.index(reading.encoding)), default=None)
    if best is None or _CONTROLS.search(text := str(best)):
        raise StationError("{name}: the file is damaged or is not text. Save it as UTF-8 text or XLSX.", name=path)
    return io.StringIO(text.lstrip("\ufeff").rstrip("\x1a"), newline=None).read()


def _delimited(text: str, path: Path) -> list[list[str]]:
    declared = _DECLARED.match(text)
    body = io.StringIO(text[declared.end() :] if declared else text)

    def agreeing_rows(delimiter: str) -> int:
        # csv.Sniffer gives up on a title above the table.
        body.seek(0)
        rows = islice(csv.reader(body, delimiter=delimiter, skipinitialspace=True), 200)
        return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    rows: list[list[str]] = []
    try:
        delimiter = declared[1] if declared else max(DELIMITERS, key=agreeing_rows)
        body.seek(0)
        for row in csv.reader(body, delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append(row)
            check_size(len(rows), 0, path)
    except (csv.Error, ValueError) as error:
        raise StationError(
            "{name}: row {row} has a quotation mark out of place.", name=path, row=len(rows) + 1
        ) from error
    return rows
