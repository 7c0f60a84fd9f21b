"""Reads the rows under a header by their columns, so that a total or a price is never taken for the dose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from herbscope.core.spelling import tidy
from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.amounts import AMOUNT
from herbscope.pharmacy.prescription.draft import several_prescriptions, unclear
from herbscope.pharmacy.prescription.entry import Entry
from herbscope.pharmacy.prescription.grouping import Reader
from herbscope.pharmacy.prescription.tokens import CELL_BREAK, LABELS, Kind, Token, plain, tokens


class Column(Enum):
    HERB = auto()
    TOTAL = auto()
    DOSE = auto()
    QUANTITY = auto()  # Hospital systems use 数量 for one dose and for all of them.
    UNIT = auto()
    FORM = auto()
    REMARK = auto()
    NUMBER = auto()
    COUNT = auto()
    TITLE = auto()
    PERSON = auto()
    UNUSED = auto()
    UNKNOWN = auto()


_HEADERS = {
    Column.HERB: "(?:中?药[品材物味]?|中草药|(?:中药)?饮片|项目|品)(?:名称?)?|名称|(?:herb|drug|medicine|ingredient|item)s?(?:name)?|name",
    Column.TOTAL: "(?:总|合计|发药)(?:[剂用数重]?量|克数|重)|合计|total.*",
    Column.DOSE: "(?:[单每][剂付帖次味])?(?:[剂用药分份]量|克数)|[单每][剂付帖](?:数?量|重量)?|单量|克|g|dose|dosage|grams",
    Column.QUANTITY: "数量|重量|quantity|qty|amount|weight",
    Column.UNIT: "(?:剂量|用量|计量)?单位|units?",
    Column.FORM: "炮制(?:方法|规格|要求)?|制法|processing",
    Column.REMARK: f"脚注|特殊(?:煎法|用法|要求)|煎药要求|footnotes?|remarks?|{wording.DIRECTIONS}",
    Column.NUMBER: f"(?!编号){wording.NUMBER_LABEL}",
    Column.COUNT: "[剂付帖贴副]数|doses",
    Column.TITLE: "方名|方剂(?:名称?)?|处方名称?|formula",
    Column.PERSON: wording.PERSON,
    Column.UNUSED: "序号?|行号|no|id|#|(?:药品)?(?:编号|编码|代码)|规格|单价|价格|产地|厂家|批号|货位|频次|price|pinyin|latin|拼音"
    f"|{wording.DETAIL}|{wording.FIELD}",
}
_HEADER = re.compile(
    f"(?:{'|'.join(f'(?P<{column.name}>{pattern})' for column, pattern in _HEADERS.items())})"
    r"[0-9]?(?:[(/](?P<unit>[^()]*)\)?|(?P<grams>g|克))?[.:]?"
)
_OF_THE_WHOLE = (Column.NUMBER, Column.COUNT, Column.TITLE, Column.PERSON)


@dataclass(frozen=True)
class Heading:
    column: Column
    unit: str = ""


def _heading(cell: str) -> Heading:
    match = _HEADER.fullmatch(re.sub("[ _*]", "", plain(tidy(cell))))
    if not match:
        return Heading(Column.UNKNOWN)
    unit = re.sub("^单位:?", "", match["unit"] or "")
    column = next(column for column in _HEADERS if match[column.name])
    if column is Column.DOSE and re.search("总|合计|[0-9][剂付帖]", unit):
        column = Column.TOTAL
    return Heading(column, unit if unit and AMOUNT.fullmatch(f"1{unit}") else "")


def header(cells: Sequence[str]) -> list[Heading] | None:
    """For a row that heads herbs or details such as 姓名 and 年龄; otherwise None."""
    if any(len(cell) > 40 or re.match("[0-9]", cell.strip()) for cell in cells):
        return None
    headings = [_heading(cell) for cell in cells]
    filled = [heading.column for heading, cell in zip(headings, cells, strict=True) if cell.strip()]
    known = [column for column in filled if column is not Column.UNKNOWN]
    if Column.HERB in known:
        return headings if known == filled or len(known) > 1 else None
    return headings if len(known) > 1 and known == filled and set(known) & set(_OF_THE_WHOLE) else None


@dataclass
class Table:
    reader: Reader
    headings: list[Heading]
    _whole: dict[Column, str] = field(default_factory=dict)

    @property
    def has_herbs(self) -> bool:
        return any(heading.column is Column.HERB for heading in self.headings)

    def read(self, cells: Sequence[str], *, aligned: bool = True) -> None:
        """`aligned` is false where empty cells may be missing, so that no cell's column is known."""
        cells = [tidy(cell) for cell in cells]
        if not aligned or any(cells[len(self.headings) :]) or self._is_text(cells):
            numeric = {heading.column for heading in self.headings} & {Column.TOTAL, Column.QUANTITY}
            for entry in self.reader.read(self._tokens(CELL_BREAK.join(cells))):
                entry.unsure_dose |= bool(numeric and entry.doses) and all(dose.amount.grams for dose in entry.doses)
            return
        row = list(zip(self.headings, cells + [""] * len(self.headings), strict=False))
        for heading, cell in row:
            if cell and heading.column in _OF_THE_WHOLE:
                self._note(heading.column, cell)
        if self.has_herbs:
            for group in self._groups(row):
                self._read_herb(group)

    def _tokens(self, text: str) -> list[Token]:
        return tokens(text, self.reader.names)

    def _is_text(self, cells: list[str]) -> bool:
        """Whether the row is a footer or a note that ignores the columns."""
        pairs = [(heading.column, cell) for heading, cell in zip(self.headings, cells, strict=False) if cell]
        if not self.has_herbs:
            return any(
                token.amount.grams and not token.amount.bare for _, cell in pairs for token in self._tokens(cell)
            )
        herbs = [cell for column, cell in pairs if column is Column.HERB]
        if not herbs:
            return not all(column in _OF_THE_WHOLE or re.fullmatch("[0-9.]+|g|克", cell) for column, cell in pairs)
        starts = [token.kind for cell in (pairs[0][1], herbs[0]) for token in self._tokens(cell)[:1]]
        is_label = pairs[0][0] not in _OF_THE_WHOLE and set(starts) & {*LABELS, Kind.USAGE, Kind.COUNT}
        return bool(is_label) and herbs[0] not in self.reader.names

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
        return [row[start:end] for start, end in zip(edges, edges[1:], strict=False)]

    def _read_herb(self, group: list[tuple[Heading, str]]) -> None:
        def cells(*columns: Column) -> list[str]:
            return [cell for heading, cell in group if heading.column in columns and cell]

        present = {heading.column for heading, _ in group}
        source = Column.DOSE if Column.DOSE in present else Column.QUANTITY
        line = self._tokens(" ".join(cells(Column.HERB)))
        for place, (heading, cell) in enumerate(group):
            if heading.column is source and cell:
                line += self._dose(cell, heading.unit or _unit(group, place))
        if not line:
            return
        entries = self.reader.read(line, apart=True)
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

    def _dose(self, cell: str, unit: str) -> list[Token]:
        found = self._tokens(cell + unit if re.search("[0-9]$", plain(cell)) else cell)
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


def _unit(group: list[tuple[Heading, str]], dose: int) -> str:
    """The unit column nearest after the dose, unless a total stands between them and has a unit of its own."""
    units = [place for place, (heading, _) in enumerate(group) if heading.column is Column.UNIT]
    if not units:
        return ""
    return group[min(units, key=lambda place: (abs(place - dose), place < dose))][1]
