"""Asks for the right name of one item, or for why a whole result is wrong."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from herbscope.core.findings import Item
from herbscope.core.record import Decision, Review
from herbscope.station.wording import describe, search
from herbscope.ui.language import tr
from herbscope.ui.widgets import STRETCH, button, column, label, row

MOST_OFFERS = 60
LONGEST_NAME, LONGEST_NOTE = 40, 500


class ReviewDialog(QDialog):
    def __init__(self, parent: QWidget, index: int, item: Item | None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._index, self._item = index, item
        title = tr("What is number {number}?", number=index + 1) if item else tr("Mark this result as wrong")
        self.setWindowTitle(title)
        self.query = QLineEdit(placeholderText=tr("Chinese name, pinyin, initials or Latin"), maxLength=LONGEST_NAME)
        self.offers = QListWidget()
        self.offers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.note = QLineEdit(placeholderText=tr("Note (optional)"), maxLength=LONGEST_NOTE)
        self.save = button(tr("Save"), self.accept, primary=True)
        self.save.setDefault(True)
        actions = row(STRETCH, button(tr("Cancel"), self.reject), self.save)
        kept = label(tr("The model's result stays in the record."), "muted")
        choosing = (self.query, self.offers) if item else ()
        self.setLayout(column(label(title, "title"), *choosing, self.note, kept, actions, spacing=10, margin=18))
        self.resize(560, 500 if item else 0)
        if item:
            self.query.textChanged.connect(self._offer)
            self.query.installEventFilter(self)
            self.offers.itemDoubleClicked.connect(self.accept)
            self.offers.currentRowChanged.connect(lambda chosen: self.save.setEnabled(chosen >= 0))
            self._offer("")

    def review(self, operator: str) -> Review:
        note = self.note.text().strip()
        if self._item is None:
            return Review(Decision.REJECTED, operator, note=note)
        name = self.offers.currentItem().data(Qt.ItemDataRole.UserRole)
        return Review(Decision.CORRECTED, operator, self._index, name, note)

    def _offer(self, text: str) -> None:
        assert self._item is not None
        text = text.strip()
        herbs = search(text)[:MOST_OFFERS] if text else [describe(one.name) for one in self._item.candidates]
        offers: list[tuple[str, str | None]] = [
            (f"{one.name}    {one.pinyin} · {one.latin}", one.name) for one in herbs
        ]
        if not text:
            offers.append((tr("Not a herb"), None))
        elif all(herb.name != text for herb in herbs):
            # A typed Chinese name leads, so that Enter never turns 附子 into 白附子 or 芍 into 白芍.
            offers.insert(len(offers) if text.isascii() else 0, (tr("Use “{name}” as typed", name=text), text))
        self.offers.clear()
        for shown, name in offers:
            QListWidgetItem(shown, self.offers).setData(Qt.ItemDataRole.UserRole, name)
        self.offers.setCurrentRow(0 if text else -1)
        self.save.setEnabled(bool(text))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move through the offers while the cursor stays in the field."""
        moves = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        return QApplication.sendEvent(self.offers, event) if moves else False
