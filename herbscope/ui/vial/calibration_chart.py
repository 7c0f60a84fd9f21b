"""Mass over the covered share: the weighed vials, the curve with its interval, and the tolerance."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from herbscope.station.vials import Calibration
from herbscope.ui.history.charts import STEPS, TEXT_HEIGHT, Align, Chart, scale_step, write
from herbscope.ui.language import tr
from herbscope.ui.theme import TONES, colours


class CalibrationChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("No vial has been weighed yet."))
        self._calibration: Calibration | None = None

    def show_calibration(self, calibration: Calibration | None) -> None:
        self._calibration = calibration
        self.update()

    def _paint(self, painter: QPainter) -> list[tuple[QRectF, str]]:
        shown = self._calibration
        if not shown or not (points := [(share, one.mg) for one, share in shown.shares.items() if share]):
            return []
        limits = shown.yardstick.limits or ()
        widest = scale_step(round(max(points)[0] * 105)) * STEPS / 100
        top = scale_step(round(max(*(mg for _, mg in points), *limits, 0) * 1100)) * STEPS / 1000
        plot = self.rect().toRectF().adjusted(48, 1.6 * TEXT_HEIGHT, -20, -2.3 * TEXT_HEIGHT)

        def place(share: float, mg: float) -> QPointF:
            return QPointF(
                plot.left() + plot.width() * share / widest, plot.bottom() - plot.height() * min(mg / top, 1)
            )

        write(painter, QRectF(0, 0, plot.left() - 6, TEXT_HEIGHT), "mg", Align.AlignRight)
        below = QRectF(plot.left(), self.height() - TEXT_HEIGHT, plot.width(), TEXT_HEIGHT)
        write(painter, below, tr("Covered"), Align.AlignHCenter)
        for share, mg in np.linspace((0, 0), (widest, top), STEPS + 1).tolist():
            at = place(share, mg)
            painter.setPen(QColor(colours()["line"]))
            painter.drawLine(QLineF(place(0, mg), place(widest, mg)))
            write(
                painter, QRectF(0, at.y() - TEXT_HEIGHT / 2, plot.left() - 6, TEXT_HEIGHT), f"{mg:g}", Align.AlignRight
            )
            write(painter, QRectF(at.x() - 25, plot.bottom() + 3, 50, TEXT_HEIGHT), f"{share:.0%}", Align.AlignHCenter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(TONES["good"]), 1.5, Qt.PenStyle.DashLine))
        painter.drawLines([QLineF(place(0, limit), place(widest, limit)) for limit in limits])
        if curve := shown.curve:
            colour, shares = (
                QColor(TONES["bad" if curve.is_poor else "person"]),
                np.linspace(curve.least_share, curve.most_share),
            )
            middle, low, high = zip(
                *([place(share, mg) for mg in curve.mass_at(share)] for share in shares), strict=True
            )
            painter.setPen(QPen(colour, 2))
            painter.drawPolyline(middle)
            colour.setAlphaF(0.2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon([*low, *high[::-1]])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours()["text"]))
        tips = []
        for share, mg in points:
            painter.drawEllipse(dot := place(share, mg), 3.5, 3.5)
            tips.append((QRectF(dot.x() - 7, dot.y() - 7, 14, 14), f"{share:.1%} · {mg:g} mg"))
        return tips
