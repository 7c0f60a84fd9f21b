"""Asks for a herb's name, offering the catalogue and the taught herbs."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from herbscope.core.library import LONGEST_NAME
from herbscope.ui.herb_field import offers_for, spelled
from herbscope.ui.language import tr
from herbscope.ui.widgets import STRETCH, button, column, label, row

LONGEST_NOTE = 500


class NameDialog(QDialog):
    """`likely` is offered before anything is typed; None in it means "not a herb". Without it, only a note is asked."""

    def __init__(
        self, parent: QWidget, title: str, likely: Sequence[str | None] | None, taught: Collection[str], noted: bool
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._likely, self._taught = likely or (), taught
        self.setWindowTitle(title)
        self.query = QLineEdit(placeholderText=tr("Chinese name, pinyin, initials or Latin"), maxLength=LONGEST_NAME)
        self.offers = QListWidget()
        self.offers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.note = QLineEdit(placeholderText=tr("Note (optional)"), maxLength=LONGEST_NOTE)
        self.save = button(tr("Save"), self.accept, primary=True)
        self.save.setDefault(True)
        actions = row(STRETCH, button(tr("Cancel"), self.reject), self.save)
        choosing = () if likely is None else (self.query, self.offers)
        noting = (self.note, label(tr("The model's result stays in the record."), "muted")) if noted else ()
        self.setLayout(column(label(title, "title"), *choosing, *noting, actions, spacing=10, margin=18))
        self.resize(560, 500 if choosing else 0)
        if choosing:
            self.query.textChanged.connect(self._offer)
            self.query.installEventFilter(self)
            self.offers.itemDoubleClicked.connect(self.accept)
            self.offers.currentRowChanged.connect(lambda chosen: self.save.setEnabled(chosen >= 0))
            self._offer("")

    @property
    def name(self) -> str | None:
        return self.offers.currentItem().data(Qt.ItemDataRole.UserRole) if self.offers.count() else None

    @property
    def remark(self) -> str:
        return self.note.text().strip()

    def _offer(self, text: str) -> None:
        text = text.strip()
        self.offers.clear()
        for name in offers_for(text, self._taught) if text else self._likely:
            shown = f"{name}    {spelled(name)}" if name else tr("Not a herb")
            if name == text and not spelled(name) and name not in self._taught:
                shown = tr("Use “{name}” as typed", name=text)
            QListWidgetItem(shown, self.offers).setData(Qt.ItemDataRole.UserRole, name)
        self.offers.setCurrentRow(0 if text else -1)
        self.save.setEnabled(bool(text))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move through the offers while the cursor stays in the field."""
        moves = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        return QApplication.sendEvent(self.offers, event) if moves else False
