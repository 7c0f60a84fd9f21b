"""Bar charts, painted by hand because Qt Charts is GPL."""

from collections.abc import Sequence
from html import escape
from math import ceil, log10
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from herbscope.ui.theme import colours

Align = Qt.AlignmentFlag
TEXT_HEIGHT, ROW_HEIGHT, WIDEST_BAR, STEPS = 18, 28, 44, 4


class Column(NamedTuple):
    label: str
    values: Sequence[int]  # Stacked from the bottom.
    words: str


class Share(NamedTuple):
    label: str
    part: int
    whole: int
    colour: str

    @property
    def words(self) -> str:
        return f"{self.part:,} / {self.whole:,}" + (f" · {self.part / self.whole:.1%}" if self.whole else "")


def scale_step(highest: int) -> int:
    """A round whole number, of which STEPS reach the highest value."""
    least = max(ceil(highest / STEPS), 1)
    power = 10 ** int(log10(least))
    return next(power * factor for factor in (1, 2, 3, 4, 5, 10) if power * factor >= least)


class Chart(QWidget):
    def __init__(self, empty: str) -> None:
        super().__init__()
        self._empty = empty
        self._tips: list[tuple[QRectF, str]] = []
        self.setMinimumSize(200, 4 * ROW_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = painter.font()
            font.setPixelSize(12)
            painter.setFont(font)
            self._tips = self._paint(painter)
            if not self._tips:
                write(painter, self.rect().toRectF(), self._empty, Align.AlignHCenter)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            words = next((words for place, words in self._tips if place.contains(event.pos())), "")
            QToolTip.showText(event.globalPos(), words and f'<p style="white-space: pre">{escape(words)}</p>', self)
            return True
        return super().event(event)

    def _paint(self, painter: QPainter) -> list[tuple[QRectF, str]]:
        """Returns where each bar is, and its words."""
        raise NotImplementedError


class ColumnChart(Chart):
    def __init__(self, empty: str, series: Sequence[str]) -> None:
        super().__init__(empty)
        self._colours = series
        self.columns: Sequence[Column] = ()

    def show_columns(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        self.setAccessibleDescription("\n".join(one.words for one in columns if any(one.values)) or self._empty)
        self.update()

    def _paint(self, painter: QPainter) -> list[tuple[QRectF, str]]:
        if not (highest := max((sum(one.values) for one in self.columns), default=0)):
            return []
        step, advance = scale_step(highest), painter.fontMetrics().horizontalAdvance
        top = step * ceil(highest / step)
        plot = self.rect().toRectF().adjusted(advance(f"{top:,}") + 10, TEXT_HEIGHT / 2, -4, -TEXT_HEIGHT - 2)
        for value in range(0, top + 1, step):
            y = float(round(plot.bottom() - plot.height() * value / top))
            painter.setPen(QColor(colours()["line"]))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            write(painter, QRectF(0, y - TEXT_HEIGHT / 2, plot.left() - 6, TEXT_HEIGHT), f"{value:,}", Align.AlignRight)
        slot, tips = plot.width() / len(self.columns), []
        width, label_width = min(slot * 0.72, WIDEST_BAR), advance(self.columns[0].label) + 8
        for number, column in enumerate(self.columns):
            middle, y = plot.left() + slot * (number + 0.5), plot.bottom()
            for value, colour in zip(column.values, self._colours, strict=True):
                height = max(plot.height() * value / top, 1) if value else 0
                painter.fillRect(QRectF(middle - width / 2, y - height, width, height), QColor(colour))
                y -= height
            place = QRectF(middle - label_width / 2, plot.bottom() + 2, label_width, TEXT_HEIGHT)
            if number % ceil((label_width + 12) / slot) == 0 and place.right() <= self.width():
                write(painter, place, column.label, Align.AlignHCenter)
            tips.append((QRectF(middle - slot / 2, 0, slot, self.height()), column.words))
        return tips


class ShareChart(Chart):
    """A row for each share. It grows with its rows, so it belongs in a scroll area."""

    shares: Sequence[Share] = ()

    def show_shares(self, shares: Sequence[Share]) -> None:
        self.shares = shares
        self.setMinimumHeight(ROW_HEIGHT * max(len(shares), 1))
        self.setAccessibleDescription("\n".join(f"{one.label}: {one.words}" for one in shares) or self._empty)
        self.update()

    def _paint(self, painter: QPainter) -> list[tuple[QRectF, str]]:
        if not self.shares:
            return []
        advance, tips = painter.fontMetrics().horizontalAdvance, []
        left = min(max(advance(one.label) for one in self.shares) + 14, self.width() * 0.42)
        right = max(advance(one.words) for one in self.shares) + 18
        for number, one in enumerate(self.shares):
            line = QRectF(0, number * ROW_HEIGHT, self.width(), ROW_HEIGHT)
            write(painter, QRectF(0, line.top(), left - 10, ROW_HEIGHT), one.label, Align.AlignLeft, "text")
            write(painter, line.adjusted(0, 0, -6, 0), one.words, Align.AlignRight)
            bar = line.adjusted(left, 8, -right, -8)
            painter.fillRect(bar, QColor(colours()["line"]))
            if one.part:
                bar.setWidth(max(bar.width() * one.part / one.whole, 2))
                painter.fillRect(bar, QColor(one.colour))
            tips.append((line, f"{one.label}\n{one.words}"))
        return tips


def write(painter: QPainter, place: QRectF, text: str, align: Qt.AlignmentFlag, colour: str = "muted") -> None:
    painter.setPen(QColor(colours()[colour]))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, ceil(place.width()))
    painter.drawText(place, align | Align.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)
