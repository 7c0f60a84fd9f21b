"""The endless list of what a search finds, newest first."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QTimer, Signal

from herbscope.core.batch import Batch
from herbscope.core.case import AnyCase
from herbscope.core.record import Record
from herbscope.core.search import Query
from herbscope.station.describing.words import (
    DECISION_TONES,
    DECISIONS,
    KINDS,
    SOURCES,
    VERDICTS,
    joined,
    ruling_outcome,
)
from herbscope.station.history import History
from herbscope.station.language import Language
from herbscope.ui.cards import Card, CardList
from herbscope.ui.desk import Desk
from herbscope.ui.headline import short_headline
from herbscope.ui.language import is_chinese, tr
from herbscope.ui.problem import Problem
from herbscope.ui.worker import Latest

PAGE = 100
CATCH_UP_MS = 500
Found = list[Record | AnyCase]


class RecordList(CardList):
    chosen = Signal(int, bool)  # A record's number, and whether it is a photo's.
    emptied = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(lines=2)
        self._desk, self._history = desk, History(desk.station)
        self.query = Query()
        self.number: int | None = None
        self._rows: list[tuple[int, bool]] = []
        self._reading = Latest(self, desk.clerk)
        self._at_end = False
        self._catching_up = QTimer(self, singleShot=True, interval=CATCH_UP_MS)
        self._catching_up.timeout.connect(self._catch_up)
        self.selectionModel().currentRowChanged.connect(lambda index: self._open(index.row()))
        self.verticalScrollBar().valueChanged.connect(self._read_on)
        desk.record_saved.connect(self._follow)
        desk.case_saved.connect(self._follow)

    @property
    def numbers(self) -> list[int]:
        return [number for number, _ in self._rows]

    def search(self, query: Query) -> None:
        self.query = query
        self._read(None, self._replace)

    def _read(self, after: int | None, show: Callable[[Found], None]) -> None:
        def failed(error: Exception) -> None:
            if show == self._replace:  # The last search's records must not pass for this one's.
                show([])
            self._desk.report(Problem(error))

        query = self.query
        self._reading.ask(lambda: self._history.page(query, PAGE, after), show, failed)

    def _replace(self, records: Found) -> None:
        self._rows, self.number = [], None
        self.set_cards([])
        self._append(records)
        if records:
            self.choose(0)
        else:
            self.emptied.emit()

    def _append(self, records: Found) -> None:
        self._rows += map(_row, records)
        self._at_end = len(records) < PAGE
        self.add_cards([_card(record) for record in records])

    def _prepend(self, records: Found) -> None:
        """The chosen record stays chosen, since someone may be about to confirm it."""
        known = set(self.numbers)
        new = list(takewhile(lambda record: record.id not in known, records))
        if not known:
            self._replace(records)
        elif 0 < len(new) < PAGE:  # More would leave a gap.
            row = self.currentIndex().row() + len(new)
            self._rows[:0] = map(_row, new)
            self.set_cards([*map(_card, new), *self.cards])
            self.choose(row)

    def _read_on(self, position: int) -> None:
        near_end = position > self.verticalScrollBar().maximum() - self.height()
        if near_end and self._rows and not self._at_end and not self._reading.waiting:
            self._read(self._rows[-1][0], self._append)

    def _catch_up(self) -> None:
        if self._reading.waiting:
            self._catching_up.start()
        else:
            self._read(None, self._prepend)

    def _open(self, row: int) -> None:
        if row >= 0 and self._rows[row][0] != self.number:
            self.number = self._rows[row][0]
            self.chosen.emit(*self._rows[row])

    def _follow(self, record: Record | AnyCase) -> None:
        if _row(record) in self._rows:
            self.replace_card(self._rows.index(_row(record)), _card(record))
        elif self.isVisible() and not self._catching_up.isActive():
            self._catching_up.start()


def _row(record: Record | AnyCase) -> tuple[int, bool]:
    return record.id, isinstance(record, Record)


def _card(record: Record | AnyCase) -> Card:
    made = record.origin if isinstance(record, Record) else record
    first = f"#{record.id} · {made.time:%Y-%m-%d %H:%M} · {made.operator}"
    if isinstance(record, Record):
        names = " ".join(dict.fromkeys(entry.name for entry in record.entries if entry.name))
        lines = first, joined(tr(SOURCES[record.origin.source]), names)
        tone = DECISION_TONES.get(record.decision, "person")
        return Card(short_headline(record), tr(DECISIONS[record.decision]), tone, lines)
    sheet, kind = record.sheet, tr(KINDS[record.kind])
    if isinstance(sheet, Batch):
        title, about = f"{sheet.herb} {sheet.batch_number}", sheet.supplier or sheet.drawer
    else:
        title, about = sheet.prescription.number or kind, " ".join(sheet.herbs)
    ruling = ruling_outcome(sheet, Language(is_chinese()))
    return Card(title, ruling.word, ruling.tone, (first, joined(kind, tr(VERDICTS[sheet.verdict]), about)))
