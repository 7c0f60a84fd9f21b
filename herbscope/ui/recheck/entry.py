"""The box that a prescription is typed, pasted or scanned into."""

from collections import deque

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from herbscope.ui.language import tr

BURST_KEYS, BURST_MS, QUIET_MS = 5, 200, 500


class Entry(QPlainTextEdit):
    """It is `finished` after a paste, a scanner's burst of keys, Ctrl+Enter or Esc, so that Space can capture."""

    finished = Signal()

    def __init__(self) -> None:
        super().__init__(placeholderText=tr("Type, paste or scan the prescription, such as: 甘草6g 黄芪15g 当归10g"))
        self.setAccessibleName(tr("Prescription"))
        self.setAcceptDrops(False)  # The page takes dropped files.
        self.setFixedHeight(104)
        self._strokes: deque[int] = deque(maxlen=BURST_KEYS)
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self.finished)

    def show_text(self, text: str) -> None:
        self.blockSignals(True)
        self.setPlainText(text)
        self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _leaves(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _leaves(event):
            self.finished.emit()
            return
        if event.text() and not event.isAutoRepeat():
            self._strokes.append(event.timestamp())
            is_burst = len(self._strokes) == BURST_KEYS and self._strokes[-1] - self._strokes[0] < BURST_MS
            if is_burst or self._quiet.isActive():
                self._quiet.start()
        super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        is_whole = not self.toPlainText().strip()
        super().insertFromMimeData(source)
        if is_whole:
            self.finished.emit()


def _leaves(event: QKeyEvent) -> bool:
    with_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    return event.key() == Qt.Key.Key_Escape or (with_control and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))
