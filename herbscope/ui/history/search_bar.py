"""The fields that the records are searched by."""

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QWidget

from herbscope.core.case import Kind
from herbscope.core.record import Decision
from herbscope.core.search import UNFINISHED, Query
from herbscope.station.batch_wording import FIELDS, RULINGS
from herbscope.station.describing.words import DECISIONS, KINDS, VERDICTS
from herbscope.ui.desk import Desk
from herbscope.ui.herb_field import HerbField
from herbscope.ui.history.span import SpanPicker
from herbscope.ui.language import tr
from herbscope.ui.widgets import row

PAUSE_MS = 350
LONGEST_TEXT = 500


class SearchBar(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.changed)
        self._suppliers, self._operators = QStringListModel(self), QStringListModel(self)
        self.span = SpanPicker()
        self.kind = _choice(tr("Any kind"), {kind: tr(word) for kind, word in KINDS.items()})
        reviews = [(one, DECISIONS[one]) for one in (Decision.CONFIRMED, Decision.CORRECTED)]
        results = {str(key): tr(word) for key, word in (*VERDICTS.items(), *RULINGS.items(), *reviews)}
        self.verdict = _choice(tr("Any result"), results | {UNFINISHED: tr("Unfinished")})
        self.herb = HerbField(tr(FIELDS["herb"]), lambda: desk.station.library.names)
        self.batch, self.prescription = _field(tr(FIELDS["batch_number"])), _field(tr("Prescription"))
        self.supplier = _field(tr(FIELDS["supplier"]), self._suppliers)
        self.operator = _field(tr("Operator"), self._operators)
        self._fields = self.herb, self.batch, self.supplier, self.prescription, self.operator
        self.setLayout(row(*self._fields, self.kind, self.verdict, self.span, spacing=6))
        for field in self._fields:
            field.setMinimumWidth(70)
            field.setToolTip(field.placeholderText())
            field.textChanged.connect(lambda: self._pause.start())
        for signal in (self.kind.currentIndexChanged, self.verdict.currentIndexChanged, self.span.changed):
            signal.connect(lambda: self._pause.start())
        for widget in self.findChildren(QWidget):
            widget.installEventFilter(self)

    def query(self) -> Query:
        texts = {
            name: getattr(self, name).text().strip()
            for name in ("herb", "batch", "supplier", "prescription", "operator")
        }
        kind = Kind(chosen) if (chosen := self.kind.currentData()) else None
        return Query(*self.span.span(), kind=kind, verdict=self.verdict.currentData(), **texts)

    def clear(self) -> None:
        for field in self._fields:
            field.clear()
        for choice in (self.kind, self.verdict, self.span.choice):
            choice.setCurrentIndex(0)

    def read_offers(self) -> None:
        def offer(names: tuple[list[str], list[str]]) -> None:
            self._suppliers.setStringList(names[0])
            self._operators.setStringList(names[1])

        station = self._desk.station
        self._desk.file(self, lambda: (station.archive.suppliers(), station.staff.names()), offer)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter and the letters belong to the search. They must not confirm or teach the record on screen."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_plain = event.modifiers() in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier)
            if is_plain and event.key() not in (Qt.Key.Key_F5, Qt.Key.Key_Escape):
                event.accept()
                return True
        return False


def _choice(anything: str, words: dict[str, str]) -> QComboBox:
    choice = QComboBox(maxVisibleItems=len(words) + 1)
    choice.setAccessibleName(anything)
    for key, word in {"": anything, **words}.items():
        choice.addItem(word, str(key))
    return choice


def _field(name: str, offers: QStringListModel | None = None) -> QLineEdit:
    field = QLineEdit(placeholderText=name, clearButtonEnabled=True, maxLength=LONGEST_TEXT)
    field.setAccessibleName(name)
    if offers:
        completer = QCompleter(offers, field)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        field.setCompleter(completer)
    return field
