"""Reads the rows under a header by their columns, so that a total or a price is never taken for the dose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from herbscope.core.spelling import tidy
from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.amounts import AMOUNT
from herbscope.pharmacy.prescription.columns import OF_THE_WHOLE, Column, Heading, is_unit
from herbscope.pharmacy.prescription.draft import several_prescriptions, unclear
from herbscope.pharmacy.prescription.entry import Entry
from herbscope.pharmacy.prescription.grouping import Reader
from herbscope.pharmacy.prescription.tokens import CELL_BREAK, LABELS, Kind, Token, plain, tokens

_FIGURES = {Column.DOSE, Column.QUANTITY, Column.TOTAL, Column.UNIT}


@dataclass
class Table:
    reader: Reader
    headings: list[Heading]
    _whole: dict[Column, str] = field(default_factory=dict)
    _scanned: dict[str, list[Token]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.reader.draft.begin_table()

    @property
    def has_herbs(self) -> bool:
        return any(heading.column is Column.HERB for heading in self.headings)

    def read(self, cells: Sequence[str], *, aligned: bool = True) -> None:
        """`aligned` is false where empty cells may be missing, so that no cell's column is known."""
        cells = [tidy(cell) for cell in cells]
        if not aligned or any(cells[len(self.headings) :]) or self._is_text(cells):
            columns = {heading.column for heading in self.headings}
            for entry in self.reader.read(self._tokens(CELL_BREAK.join(cells))):
                # Its one figure may be a total or a price.
                for dose in (token.amount for token in entry.doses if token.amount.grams):
                    entry.unsure_dose |= bool(columns & {Column.TOTAL, Column.QUANTITY})
                    entry.unsure_dose |= dose.bare and {Column.HERB, Column.UNUSED} <= columns
            return
        row = list(zip(self.headings, cells + [""] * len(self.headings), strict=False))
        for heading, cell in row:
            if cell and heading.column in OF_THE_WHOLE:
                self._note(heading.column, cell)
        if self.has_herbs:
            for group in self._groups(row):
                self._read_herb(group)

    def _tokens(self, text: str) -> list[Token]:
        if text not in self._scanned:
            self._scanned[text] = tokens(text, self.reader.names)
        return list(self._scanned[text])

    def _is_text(self, cells: list[str]) -> bool:
        """Whether the row ignores the columns: a footer, a note, or cells that have slipped sideways."""
        filled = [(heading.column, cell) for heading, cell in zip(self.headings, cells, strict=False) if cell]
        found = [(column, token) for column, cell in filled for token in self._tokens(cell)]
        named = {column for column, token in found if token.kind is Kind.WORD and self.reader.names.split(token.text)}
        if not self.has_herbs:
            is_patient = any(token.kind is Kind.PATIENT for _, token in found)
            strays = any(column is Column.UNKNOWN or token.amount.is_weight for column, token in found)
            return strays or (bool(named) and not is_patient)
        if named & _FIGURES or any(column is Column.TOTAL and token.kind is Kind.NOTE for column, token in found):
            return True
        if Column.HERB in named:
            return False
        herbs = [token for column, token in found if column is Column.HERB]
        if not herbs:
            return any(column not in OF_THE_WHOLE and not _is_figure(cell) for column, cell in filled)
        starts = {herbs[0].kind, found[0][1].kind if found[0][0] not in OF_THE_WHOLE else Kind.WORD}
        return Column.UNUSED in named or bool(starts & {*LABELS, Kind.USAGE, Kind.COUNT, Kind.NUMBER})

    def _note(self, column: Column, cell: str) -> None:
        if self._whole.setdefault(column, cell) != cell:
            raise several_prescriptions()
        draft = self.reader.draft
        if column is Column.NUMBER:
            draft.set_number(cell)
        elif column is Column.TITLE:
            draft.titles.append(cell)
        elif column is Column.COUNT:
            for token in self._tokens(f"剂数:{cell}")[:1]:
                draft.add_count(token.value or "0")
        elif not self.has_herbs:
            draft.mark(Kind.PERSON)

    def _groups(self, row: list[tuple[Heading, str]]) -> list[list[tuple[Heading, str]]]:
        """One for each column of herbs. If the first dose stands before its herb, so do the others."""
        columns = [heading.column for heading, _ in row]
        starts = [place for place, column in enumerate(columns) if column is Column.HERB]
        lead = next((starts[0] - place for place in range(starts[0]) if columns[place] is Column.DOSE), 0)
        edges = [0, *(start - lead for start in starts[1:]), len(row)]
        return [row[start:end] for start, end in pairwise(edges)]

    def _read_herb(self, group: list[tuple[Heading, str]]) -> None:
        def cells(*columns: Column) -> list[str]:
            return [cell for heading, cell in group if heading.column in columns and cell]

        present = {heading.column for heading, _ in group}
        source = Column.DOSE if Column.DOSE in present else Column.QUANTITY
        line = self._tokens(" ".join(cells(Column.HERB)))
        for place, (heading, cell) in enumerate(group):
            if heading.column is source and cell:
                line += self._dose(cell, _unit(group, place))
        if not line:
            return
        entries = self.reader.read(line, apart=True)
        if len(entries) > 1 and not any(entry.doses for entry in entries[:-1]):  # Several names in one cell.
            for entry in entries:
                entry.shared, entry.doses = True, list(entries[-1].doses)
        for entry in entries:
            entry.maybe_total = source is Column.QUANTITY and Column.TOTAL not in present
            # The only figure is a total, or is under a header that says nothing known.
            figures = cells(Column.TOTAL, Column.QUANTITY, *[Column.UNKNOWN] * (source not in present))
            entry.unsure_dose |= not entry.doses and any(AMOUNT.match(plain(cell)) for cell in figures)
            for heading, cell in group:
                self._remark(entry, heading.column, cell)
        for cell in cells(Column.UNKNOWN):  # Herbs in a column with no header.
            words = [token.text for token in self._tokens(cell) if token.kind is Kind.WORD]
            listed = {self.reader.names.herb(entry.word) for entry in entries}
            if words and words[0] in self.reader.names and self.reader.names.herb(words[0]) not in listed:
                for entry in self.reader.read(self._tokens(cell)):
                    entry.unsure_dose |= not entry.doses

    def _dose(self, cell: str, unit: str | None) -> list[Token]:
        if re.search("[0-9]$", plain(cell)):
            if unit is None:
                return [unclear(cell)]
            cell += unit
        found = self._tokens(cell)
        expected = (Kind.AMOUNT, Kind.NOTE, Kind.EACH, Kind.COUNT)
        if all(token.kind in expected for token in found) and not re.match("[-.] ?[0-9]", plain(cell)):
            return found
        return [unclear(cell)]

    def _remark(self, entry: Entry, column: Column, cell: str) -> None:
        if column not in (Column.FORM, Column.REMARK, Column.UNUSED, Column.UNKNOWN):
            return
        found = self._tokens(cell)
        private = any(token.kind in (*LABELS, Kind.PATIENT, Kind.PRIVATE) for token in found)
        for token in found:
            text = plain(token.text)
            if token.kind is Kind.NOTE or (token.kind is Kind.WORD and wording.PROCESSING.fullmatch(text)):
                if column in (Column.FORM, Column.REMARK) or len(found) == 1:
                    entry.take(replace(token, before=" (", after=")", bracketed=True))
            elif token.kind is Kind.WORD and column in (Column.FORM, Column.REMARK) and not private and text != "无":
                if column is Column.FORM or wording.PROCESSING.search(text) or self.reader.names.mentioned(text):
                    entry.take(replace(token, before=" (", after=")", bracketed=True))
                else:
                    entry.notes.append(token.text)


def _is_figure(cell: str) -> bool:
    return bool(re.fullmatch("[0-9.]+", cell)) or is_unit(plain(cell))


def _unit(group: list[tuple[Heading, str]], dose: int) -> str | None:
    """From the header or the nearest column of units. None if that may be the unit of a total or a price."""
    units = [place for place, (heading, _) in enumerate(group) if heading.column is Column.UNIT]
    if group[dose][0].unit or not units:
        return group[dose][0].unit
    nearest = min(units, key=lambda place: (abs(place - dose), place < dose))
    unit = plain(group[nearest][1])
    is_for_stock = nearest != dose + 1 and re.search("kg|[千斤袋包盒]", unit)
    return None if is_for_stock or (unit and not is_unit(unit)) else unit
