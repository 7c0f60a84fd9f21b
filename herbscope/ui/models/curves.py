"""A line chart of one figure over the epochs."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from herbscope.ui.history.charts import STEPS, TEXT_HEIGHT, Align, Chart, write
from herbscope.ui.language import tr
from herbscope.ui.theme import colours


class CurveChart(Chart):
    def __init__(self, title: str, colour: str, worded: Callable[[float], str], top: float = 0) -> None:
        """Without a `top`, the scale reaches the highest value."""
        super().__init__(tr("{figure}: shown after the first validation", figure=title))
        self._title, self._colour, self._worded, self._top = title, colour, worded, top
        self.points: Sequence[tuple[float, float]] = ()

    def show_points(self, points: Sequence[tuple[float, float]]) -> None:
        if points != self.points:
            self.points = points
            self.setAccessibleDescription("\n".join(map(self._words, points)))
            self.update()

    def _words(self, point: tuple[float, float]) -> str:
        return f"{self._title} {self._worded(point[1])} · {tr('Epoch {number}', number=f'{point[0]:g}')}"

    def _paint(self, painter: QPainter) -> list[tuple[QRectF, str]]:
        if not self.points:
            return []
        last, top = self.points[-1][0] or 1, self._top or max(value for _, value in self.points) or 1
        plot = self.rect().toRectF().adjusted(44, 1.6 * TEXT_HEIGHT, -8, -TEXT_HEIGHT / 2)
        write(painter, QRectF(0, 0, self.width(), TEXT_HEIGHT), self._words(self.points[-1]), Align.AlignLeft, "text")
        for step in range(STEPS + 1):
            y = float(round(plot.bottom() - plot.height() * step / STEPS))
            painter.setPen(QColor(colours()["line"]))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            place = QRectF(0, y - TEXT_HEIGHT / 2, plot.left() - 6, TEXT_HEIGHT)
            write(painter, place, self._worded(top * step / STEPS), Align.AlignRight)
        places = [
            QPointF(plot.left() + plot.width() * epoch / last, plot.bottom() - plot.height() * value / top)
            for epoch, value in self.points
        ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(self._colour), 2))
        painter.setBrush(QColor(self._colour))
        painter.drawPolyline(places)
        for dot in places:
            painter.drawEllipse(dot, 1.5, 1.5)
        columns = (QRectF(dot.x() - 5, 0, 10, self.height()) for dot in places)
        return list(zip(columns, map(self._words, self.points), strict=True))
