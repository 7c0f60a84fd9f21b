"""A field for one herb's name that offers herbs by Chinese name, pinyin, initials or Latin."""

from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from herbscope.station.wording import search
from herbscope.ui.review_dialog import LONGEST_NAME, MOST_OFFERS


class HerbField(QLineEdit):
    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, clearButtonEnabled=True, maxLength=LONGEST_NAME)
        self.setAccessibleName(placeholder)
        self._offers = QStringListModel(self)
        self._completer = QCompleter(self._offers, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setCompleter(self._completer)
        self.textEdited.connect(self._offer)

    def _offer(self, text: str) -> None:
        self._offers.setStringList([herb.name for herb in search(text)[:MOST_OFFERS]] if text.strip() else [])

    def event(self, event: QEvent) -> bool:
        # Enter ends the typing; it must not confirm the result on screen.
        overriding = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        if overriding and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # type: ignore[attr-defined]
            event.accept()
            return True
        return super().event(event)
