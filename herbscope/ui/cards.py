"""Rows with a picture, a title, a badge and some lines of detail. Painted, so that hundreds cost no more than ten."""

from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from herbscope.core.geometry import Box
from herbscope.ui.theme import TONES, colours

Index = QModelIndex | QPersistentModelIndex
PAD, GAP, TITLE_HEIGHT, LINE_HEIGHT, PICTURE = 8, 6, 27, 17, 60


@dataclass(frozen=True)
class Card:
    title: str
    badge: str
    tone: str
    lines: tuple[str, ...]
    pictures: tuple[tuple[QImage, Box], ...] = ()  # Each is a part of an image.


class CardModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        card = self.cards[index.row()]
        spoken = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return "\n".join([card.title, card.badge, *card.lines]) if spoken else None


class CardList(QListView):
    def __init__(self, lines: int) -> None:
        super().__init__()
        self._model = CardModel()
        self.setModel(self._model)
        self.setItemDelegate(_CardPainter(self, lines))
        self.setProperty("role", "cards")
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def cards(self) -> list[Card]:
        return self._model.cards

    def set_cards(self, cards: list[Card]) -> None:
        self._model.beginResetModel()
        self._model.cards = cards
        self._model.endResetModel()

    def add_cards(self, cards: list[Card]) -> None:
        if cards:
            self._model.beginInsertRows(QModelIndex(), len(self.cards), len(self.cards) + len(cards) - 1)
            self.cards.extend(cards)
            self._model.endInsertRows()

    def replace_card(self, row: int, card: Card) -> None:
        self.cards[row] = card
        self._model.dataChanged.emit(self._model.index(row), self._model.index(row))

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))


class _CardPainter(QStyledItemDelegate):
    def __init__(self, view: CardList, lines: int) -> None:
        super().__init__(view)
        self._view, self._lines = view, lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, TITLE_HEIGHT + LINE_HEIGHT * self._lines + 2 * PAD + GAP - 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, theme = self._view.cards[index.row()], colours()
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        outer = option.rect.adjusted(1, 1, -3, -GAP)
        painter.setPen(QPen(QColor(theme["accent" if chosen else "line"]), 2 if chosen else 1))
        painter.setBrush(QColor(theme["card"]))
        painter.drawRoundedRect(outer, 9, 9)
        inner = outer.adjusted(PAD + 2, PAD - 3, -PAD, -PAD)
        for image, box in card.pictures:
            scale = PICTURE / max(box.width, box.height, 1)
            target = QRectF(0, 0, box.width * scale, box.height * scale)
            target.moveCenter(QRectF(inner.left(), outer.top(), PICTURE, outer.height()).center())
            painter.drawImage(target, image, QRectF(box.x1, box.y1, box.width, box.height))
            inner.setLeft(inner.left() + PICTURE + GAP)

        _set_font(painter, 12)
        badge = QRect(0, inner.top() + 4, painter.fontMetrics().horizontalAdvance(card.badge) + 16, 20)
        badge.moveRight(inner.right())
        if card.badge:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(TONES[card.tone]))
            painter.drawRoundedRect(badge, 10, 10)
            painter.setPen(QColor("white"))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, card.badge)
        painter.setPen(QColor(theme["muted"]))
        for number, line in enumerate(card.lines):
            top = inner.top() + TITLE_HEIGHT + number * LINE_HEIGHT
            _write(painter, QRect(inner.left(), top, inner.width(), LINE_HEIGHT), line)
        _set_font(painter, 17, QFont.Weight.DemiBold)
        painter.setPen(QColor(theme["text"]))
        _write(painter, QRect(inner.left(), inner.top(), badge.left() - inner.left() - 4, TITLE_HEIGHT), card.title)
        painter.restore()


def _set_font(painter: QPainter, size: int, weight: QFont.Weight = QFont.Weight.Normal) -> None:
    font = painter.font()
    font.setPixelSize(size)
    font.setWeight(weight)
    painter.setFont(font)


def _write(painter: QPainter, place: QRect, text: str) -> None:
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, place.width())
    painter.drawText(place, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)
