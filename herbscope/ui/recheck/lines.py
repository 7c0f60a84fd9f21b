"""The prescription's lines, each with what the photos showed and a tick by eye."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from herbscope.core.recheck import Recheck, State
from herbscope.station.recheck_wording import STATES, dose_text, line_name
from herbscope.ui.language import tr
from herbscope.ui.theme import TONES, icon
from herbscope.ui.widgets import button, column, fill, row, table

STATE_TONES = {State.SEEN: "good", State.NOT_SEEN: "bad", State.CHECK_BY_EYE: "unsure"}


class Lines(QWidget):
    ticked = Signal(int, bool)
    asked = Signal(int)
    typed = Signal(QKeyEvent)  # A key that begins the next prescription, as a scanner sends it.

    def __init__(self) -> None:
        super().__init__()
        self._sheet: Recheck | None = None
        self.table = table([tr("Herb"), tr("Dose"), tr("On the tray")], wide=0)
        self.table.setAccessibleName(tr("Lines"))
        self.table.verticalHeader().setDefaultSectionSize(31)
        self.tick = button(tr("Tick by eye  (Enter)"), self._tick)
        self.ask = button(tr("Which herb?  (F2)"), lambda: self.asked.emit(self.table.currentRow()), keys=("F2",))
        self.setLayout(column(self.table, row(self.tick, self.ask, spacing=6)))
        self.setFocusProxy(self.table)
        self.table.installEventFilter(self)
        self.table.doubleClicked.connect(self.tick.click)
        self.table.itemSelectionChanged.connect(self._follow_choice)

    def show_sheet(self, sheet: Recheck | None) -> None:
        self._sheet = sheet
        rows = sheet.rows if sheet else []
        has_photos = bool(sheet and sheet.counted_photos)
        cells, symbols = [], []
        for number, (line, state, ticked) in enumerate(rows, 1):
            word, tone = tr(STATES[state]), STATE_TONES[state]
            if ticked:
                word, tone = tr("Ticked by eye"), "person"
            elif line.doubt:
                word, tone = tr("Ask"), "unsure"
            elif state is State.NOT_SEEN and not has_photos:
                tone = "neutral"
            cells.append((f"{number}  {' '.join([line_name(line, tr), *line.notes])}", dose_text(line), word))
            symbols.append(icon(tone, TONES[tone]))
        fill(self.table, cells)
        for index, symbol in enumerate(symbols):
            if item := self.table.item(index, 2):
                item.setIcon(symbol)
        self._choose_next()
        self._follow_choice()

    def _choose_next(self) -> None:
        """The chosen line stays chosen while it is open; then Enter can go down the open lines one by one."""
        if self._sheet:
            chosen, waiting = max(self.table.currentRow(), 0), self._sheet.open_lines
            self.table.setCurrentCell(min(waiting, key=lambda index: (index < chosen, index), default=chosen), 0)

    def _follow_choice(self) -> None:
        index, sheet = self.table.currentRow(), self._sheet
        chosen = sheet.rows[index] if sheet and not sheet.sign_off and 0 <= index < len(sheet.states) else None
        self.tick.setEnabled(chosen is not None and (chosen[1] is not State.SEEN or chosen[2]))
        self.tick.setText(tr("Untick  (Enter)") if chosen and chosen[2] else tr("Tick by eye  (Enter)"))
        self.ask.setEnabled(chosen is not None and chosen[0].doubt is not None)

    def _tick(self) -> None:
        if self._sheet:
            self.ticked.emit(index := self.table.currentRow(), index not in self._sheet.ticked)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # A key that is held down must not tick every line, nor Ctrl+Enter, which ends typing, after a paste.
            if not event.isAutoRepeat() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.tick.click()
        elif event.text().strip() and event.text().isprintable():
            self.typed.emit(event)
        else:
            return False
        return True
