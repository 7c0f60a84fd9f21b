"""Reads the batches of a delivery list. A row is never dropped or guessed at: the whole list is refused."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from herbscope.core.batch import Batch
from herbscope.core.errors import StationError
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.batch_fields import FieldReader, Texts
from herbscope.pharmacy.delivery_headings import Heading, bare, heading_of
from herbscope.pharmacy.typed_values import plain, read_unit

MOST_BATCHES = 1000
_TITLE_FIELDS = ("supplier", "arrived")
_NOTHING = ("-", "--", "—", "——", "/", "\\", "n/a", "无", "無")
_FOOTER = re.compile(
    r"(本页)?(合计|小计|总计|共计|总数|总金额|金额|大写|人民币)|制单|制表|送货|发货|收货|验收|复核|审核|经手|保管|采购|签[字名收]|盖章|"
    r"备注|以下空白|[第共]\d+页|(grand|sub)?total|sum$|sign|(received|checked|delivered|prepared|approved)by|page\d"
)
_LABEL = re.compile(r"((?:date )?[^\s\d:：,，;；]{1,20}(?: date| name| no\.?| number| on)?) ?[:：]", re.IGNORECASE)
Columns = dict[int, Heading]


def read_delivery(rows: Sequence[Sequence[str]], reader: FieldReader, defaults: Texts) -> list[Batch]:
    """`defaults` stand in for what neither a row nor the title above it says."""
    columns: Columns = {}
    title, upcoming = dict(defaults), dict[str, str]()
    batches: list[Batch] = []
    for number, row in enumerate(rows, 1):
        try:
            if headings := _columns(row):
                # What stands between two tables is the title of the second.
                columns, title, upcoming = headings, title | upcoming, {}
            elif _is_batch(texts := _texts(row, columns), row, reader):
                batches.append(reader.filled(Batch("", ""), title | texts))
            else:
                upcoming |= _labelled(row)
        except StationError as error:
            raise StationError("Row {row}: {cause} Nothing was imported.", row=number, cause=error) from error
        if len(batches) > MOST_BATCHES:
            raise StationError("A delivery list may hold at most {limit} batches.", limit=MOST_BATCHES)
    if not columns:
        raise StationError("No row has headings for both the herb (品名) and the batch number (批号).")
    if not batches:
        raise StationError("The list has headings but no batches.")
    return batches


def _columns(row: Sequence[str]) -> Columns:
    """Empty unless this is a row of headings."""
    headings = {place: heading for place, cell in enumerate(row) if cell and (heading := heading_of(cell))}
    if not {"herb", "batch_number"} <= {heading.field for heading in headings.values()}:
        return {}
    best: dict[str, int] = {}
    for place, heading in sorted(headings.items(), key=lambda pair: pair[1].rank):
        first = best.setdefault(heading.field, place)
        if first != place and headings[first].rank == heading.rank:
            raise StationError("Two columns are headed “{heading}”.", heading=tidy(row[place]))
    return {place: headings[place] for place in best.values()}


def _texts(row: Sequence[str], columns: Columns) -> dict[str, str]:
    cells = {heading: row[place] for place, heading in columns.items() if place < len(row)}
    texts = {heading.field: cell for heading, cell in cells.items() if fold(cell) not in ("", *_NOTHING)}
    unit = next((heading.unit for heading in cells if heading.field == "quantity"), "")
    if unit and "quantity" in texts:
        # The heading says what the number counts. A column of units beside it may be about the packages.
        if (other := read_unit(texts.get("unit", ""))) in ("kg", "g") and other != read_unit(unit):
            raise StationError("“{value}” is not in {unit}.", value=tidy(texts["unit"]), unit=unit)
        texts["unit"] = unit
    return texts


def _is_batch(texts: Texts, row: Sequence[str], reader: FieldReader) -> bool:
    """Totals, signatures and titles are not, but a row that names a herb always is."""
    if not texts.keys() & {"herb", "batch_number"}:
        return False
    first = next(plain(cell) for cell in row if fold(cell))
    herb, number = plain(texts.get("herb", "")), texts.get("batch_number", "")
    # A herb's cell may hold a colon, and a supplier in the first column may be called Total Herbs.
    is_numbered = herb and re.search(r"\d", number) and not _is_footer(plain(number))
    if (is_numbered and not _FOOTER.match(bare(herb))) or not (_is_footer(first) or _is_footer(herb)):
        return True
    with suppress(StationError):
        return bool(herb and reader.herb_name(herb))
    return False


def _is_footer(cell: str) -> bool:
    return bool(_FOOTER.match(bare(cell)) or re.match(r"\D+:", cell))


def _labelled(row: Sequence[str]) -> dict[str, str]:
    """The supplier and date of a title row, each after its label, in the same cell or the next."""
    found = {}
    for (name, is_label), (value, is_next_label) in pairwise(piece for cell in row for piece in _pieces(cell)):
        is_filled = not is_next_label and re.search(r"[^\W_年月日]", value)  # Not a blank to be filled in by hand.
        if is_label and is_filled and (heading := heading_of(name)) and heading.field in _TITLE_FIELDS:
            found[heading.field] = value
    return found


def _pieces(cell: str) -> Iterator[tuple[str, bool]]:
    """Each piece of a cell, and whether it is a label."""
    pieces = _LABEL.split(tidy(cell))
    for place, piece in enumerate(pieces):
        if text := piece.strip(" ,，;；"):
            yield text, place % 2 == 1 or (len(pieces) == 1 and heading_of(text) is not None)
