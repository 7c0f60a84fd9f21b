"""What the header of a table says of each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from herbscope.core.spelling import tidy
from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.amounts import AMOUNT
from herbscope.pharmacy.prescription.tokens import plain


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
    Column.HERB: "(?:中?药[品材物味]?|中草药|(?:中药)?饮片|项目|品)(?:名称?)?|名称"
    "|(?:herb|drug|medicine|ingredient|item)s?(?:name)?",
    Column.TOTAL: "(?:总|合计|发药)(?:[剂用数重]?量|克数|重)|合计|total.*",
    Column.DOSE: "(?:[单每][剂付帖次味])?(?:[剂用药分份]量|克数)|[单每][剂付帖](?:数?量|重量)?|单量|克"
    "|g|dose|dosage|grams",
    Column.QUANTITY: "数量|重量|quantity|qty|amount|weight",
    Column.UNIT: "(?:剂量|用量|计量)?单位|units?",
    Column.FORM: "炮制(?:方法|规格|要求)?|制法|processing",
    Column.REMARK: f"脚注|特殊(?:煎法|用法|要求)|煎药要求|footnotes?|remarks?|{wording.DIRECTIONS}",
    Column.NUMBER: f"(?!编号){wording.NUMBER_LABEL}",
    Column.COUNT: "[剂付帖贴副]数|doses",
    Column.TITLE: wording.TITLE_LABEL,
    Column.PERSON: wording.PERSON,
    Column.UNUSED: "序号?|行号|no|id|#|(?:药品)?(?:编号|编码|代码)|规格|单价|价格|产地|厂家|批号|货位|频次"
    f"|price|pinyin|latin|拼音|{wording.DETAIL}|{wording.FIELD}",
}
_HEADER = re.compile(
    f"(?:{'|'.join(f'(?P<{column.name}>{pattern})' for column, pattern in _HEADERS.items())})"
    r"[0-9]?(?:[(/](?P<unit>[^()]*)\)?|(?P<grams>g|克))?[.:]?"
)
OF_THE_WHOLE = (Column.NUMBER, Column.COUNT, Column.TITLE, Column.PERSON)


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
    return Heading(column, unit if is_unit(unit) else "")


def header(cells: Sequence[str]) -> list[Heading] | None:
    """For a row that heads herbs or details such as 姓名 and 年龄; otherwise None."""
    if any(len(cell) > 40 or re.match("[0-9]", cell.strip()) for cell in cells):
        return None
    headings = [_heading(cell) for cell in cells]
    columns = {heading.column for heading in headings}
    if Column.HERB not in columns and columns & {Column.DOSE, Column.QUANTITY}:  # Then Name is no patient's.
        headings = [
            Heading(Column.HERB) if plain(cell).strip() == "name" else heading
            for heading, cell in zip(headings, cells, strict=True)
        ]
    filled = [heading.column for heading, cell in zip(headings, cells, strict=True) if cell.strip()]
    known = [column for column in filled if column is not Column.UNKNOWN]
    if Column.HERB in known:
        return headings if known == filled or len(known) > 1 else None
    is_blank_form = any(":" in plain(cell) for cell in cells)
    heads_details = len(known) > 1 and known == filled and set(known) & set(OF_THE_WHOLE)
    return headings if heads_details and not is_blank_form else None


def is_unit(text: str) -> bool:
    return bool(re.match("[^0-9.]", text) and AMOUNT.fullmatch(f"1{text}"))
