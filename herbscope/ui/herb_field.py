"""Herbs' names on screen, and a field that offers them by Chinese name, alias, pinyin, initials or Latin."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from herbscope.core.library import LONGEST_NAME
from herbscope.station.wording import describe, look_alikes, search, standard_name
from herbscope.ui.language import is_chinese

MOST_OFFERS = 60


def spelled(name: str) -> str:
    """Empty for a name that is not in the catalogue."""
    herb = describe(name)
    return " · ".join(filter(None, (herb.pinyin, herb.latin)))


def look_alike_lines(name: str) -> list[str]:
    return [one.zh if is_chinese() else one.en for one in look_alikes(name)]


def offers_for(text: str, taught: Collection[str]) -> list[str]:
    """What was typed is offered too. In Chinese it leads, so that Enter never turns 芍 into 白芍."""
    names, typed = [herb.name for herb in search(text, taught)[:MOST_OFFERS]], standard_name(text, taught)
    return list(dict.fromkeys(filter(None, [*names, typed] if text.isascii() else [typed, *names])))


class HerbField(QLineEdit):
    def __init__(self, placeholder: str, taught: Callable[[], Collection[str]]) -> None:
        super().__init__(placeholderText=placeholder, clearButtonEnabled=True, maxLength=LONGEST_NAME)
        self.setAccessibleName(placeholder)
        self._taught = taught
        self._offers = QStringListModel(self)
        self._completer = QCompleter(self._offers, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setCompleter(self._completer)
        self.textEdited.connect(self._offer)

    def _offer(self, text: str) -> None:
        herbs = search(text, self._taught())[:MOST_OFFERS] if text.strip() else []
        self._offers.setStringList([herb.name for herb in herbs])

    def event(self, event: QEvent) -> bool:
        # Enter ends the typing; it must not confirm the result on screen.
        overriding = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        if overriding and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # type: ignore[attr-defined]
            event.accept()
            return True
        return super().event(event)
