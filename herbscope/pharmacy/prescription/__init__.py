"""Reads a prescription as people write it. What is unknown or ambiguous is asked about, never guessed or dropped."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from herbscope.core.errors import StationError
from herbscope.core.prescription import Prescription
from herbscope.core.rulebook import Rulebook
from herbscope.pharmacy.names import names_of
from herbscope.pharmacy.prescription.columns import Column, header
from herbscope.pharmacy.prescription.draft import Draft
from herbscope.pharmacy.prescription.grouping import Reader
from herbscope.pharmacy.prescription.table import Table
from herbscope.pharmacy.prescription.tokens import CELL_BREAK, tokens
from herbscope.tables.reading import read_rows, read_text

MAX_CHARACTERS = 30_000
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm")

# How pasted text may part its columns. Only spaces lose the empty cells.
_SPACES = re.compile(r"\s+")
_CELL_BREAKS = (*map(re.compile, ("\t", "[|│]", "[;；]", "[,，]", r"\s{2,}")), _SPACES)


def read_prescription(path: Path, rulebook: Rulebook, taught: Collection[str] = ()) -> Prescription:
    if path.suffix.lower() in TABLE_SUFFIXES:
        return parse_rows(read_rows(path), rulebook, taught)
    return parse_text(read_text(path), rulebook, taught)


def parse_text(text: str, rulebook: Rulebook, taught: Collection[str] = ()) -> Prescription:
    """`taught` holds the site's own herb names."""
    _check_length(len(text))
    reader = Reader(Draft(names_of(rulebook, taught)))
    _read_lines(text.splitlines(), reader)
    return reader.draft.prescription()


def parse_rows(rows: Sequence[Sequence[str]], rulebook: Rulebook, taught: Collection[str] = ()) -> Prescription:
    rows = [row for row in rows if any(cell.strip() for cell in row)]
    _check_length(sum(len(cell) for row in rows for cell in row))
    reader = Reader(Draft(names_of(rulebook, taught)))
    table = None
    for row in rows:
        if headings := header(row):
            table = Table(reader, headings)
        elif table:
            table.read(row)
            table = table if table.has_herbs else None
        else:
            _read_lines(CELL_BREAK.join(row).splitlines(), reader)
    return reader.draft.prescription()


def _check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise StationError("The prescription is too long (the limit is {limit} characters).", limit=MAX_CHARACTERS)


def _read_lines(lines: list[str], reader: Reader) -> None:
    table, breaks = None, _SPACES
    for line in filter(str.strip, lines):
        if found := _table(line, reader):
            table, breaks = found
        elif table:
            cells = _cells(line, breaks)
            missing = {heading.column for heading in table.headings[len(cells) :]}
            if len(cells) > 1 and (missing <= {Column.REMARK} or not breaks.match("  ")):
                table.read(cells)
            else:
                table.read([line], aligned=False)
            table = table if table.has_herbs else None
        else:
            reader.read(tokens(line, reader.names))


def _cells(line: str, breaks: re.Pattern[str]) -> list[str]:
    return breaks.split(line.strip() if breaks.match("  ") else line)


def _table(line: str, reader: Reader) -> tuple[Table, re.Pattern[str]] | None:
    for breaks in _CELL_BREAKS:
        cells = _cells(line, breaks)
        if (len(cells) > 1 or breaks is _SPACES) and (headings := header(cells)):
            return Table(reader, headings), breaks
    return None
