"""The records of a span of days, as figures and charts."""

from datetime import date

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from herbscope.core.case import Kind
from herbscope.core.search import Overview
from herbscope.station.describing.words import KINDS
from herbscope.station.history import History
from herbscope.station.overview import Sums, by_kind, timeline
from herbscope.ui.desk import Desk
from herbscope.ui.history.charts import Chart, Column, ColumnChart, Share, ShareChart
from herbscope.ui.history.span import SpanPicker
from herbscope.ui.language import tr
from herbscope.ui.problem import Problem
from herbscope.ui.theme import TONES
from herbscope.ui.widgets import STRETCH, column, frame, label, row
from herbscope.ui.worker import Latest, Priority

# They differ in lightness too, and none is a verdict's colour.
KIND_COLOURS = {Kind.PHOTO: "#8fa3b0", Kind.PRESCRIPTION: "#17877b", Kind.BATCH: "#7c5cd6", Kind.REFILL: "#e0a63a"}
PAUSE_MS = 300


class OverviewTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._reading = Latest(self, desk.errands, Priority.CAPTURE)  # Years of records take seconds to add up.
        self.span = SpanPicker(30)
        self.totals = {kind: label(role="name") for kind in Kind}
        self.volume = ColumnChart(tr("No records on these days. Choose other days above."), [*KIND_COLOURS.values()])
        self.mismatches = ColumnChart(tr("No mismatch on these days."), [*KIND_COLOURS.values()])
        self.suppliers = ShareChart(tr("No batch was accepted or rejected on these days."))
        self.overruled = ShareChart(tr("Nobody decided on a record on these days."))
        charts = QGridLayout()
        charts.setSpacing(10)
        for place, (title, about, chart) in enumerate(
            (
                (tr("Volume"), tr("Records begun"), self.volume),
                (tr("Mismatches"), tr("Records where the model found another herb"), self.mismatches),
                (tr("Rejections by supplier"), tr("Of the batches accepted or rejected"), self.suppliers),
                (tr("Model overruled"), tr("Of the records that a person decided on"), self.overruled),
            )
        ):
            charts.addWidget(_card(title, about, chart), *divmod(place, 2))
        for index, stretch in enumerate((3, 2)):
            charts.setColumnStretch(index, 1)
            charts.setRowStretch(index, stretch)
        layout = column(row(self.span, STRETCH, *map(self._legend, Kind), spacing=22), charts, spacing=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.span.choice)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.reload)
        for signal in (self.span.changed, desk.record_saved, desk.case_saved):
            signal.connect(self._reload_soon)

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def reload(self) -> None:
        def failed(error: Exception) -> None:
            self._desk.report(Problem(error))
            self._show(Overview([], []), first, last)

        (first, last), history = self.span.span(), History(self._desk.station)
        self._reading.ask(lambda: history.overview(first, last), lambda found: self._show(found, first, last), failed)

    def _reload_soon(self) -> None:
        if self.isVisible():
            self._pause.start()

    def _legend(self, kind: Kind) -> QWidget:
        swatch = QFrame()
        swatch.setStyleSheet(f"background: {KIND_COLOURS[kind]}; border-radius: 3px")
        swatch.setFixedSize(12, 12)
        return frame(row(swatch, label(tr(KINDS[kind])), self.totals[kind], spacing=6), role="")

    def _show(self, overview: Overview, first: date | None, last: date | None) -> None:
        kinds, periods = by_kind(overview.days), timeline(overview.days, first, last)
        for kind, sums in kinds.items():
            self.totals[kind].setText(f"{sums.records:,}")
        for chart, figure in ((self.volume, "records"), (self.mismatches, "mismatches")):
            chart.show_columns([_column(name, sums, figure) for name, sums in periods.items()])
        self.suppliers.show_shares(
            [Share(one.supplier, one.rejected, one.decided, TONES["bad"]) for one in overview.suppliers]
        )
        self.overruled.show_shares(
            [
                Share(tr(KINDS[kind]), one.overruled, one.decided, KIND_COLOURS[kind])
                for kind, one in kinds.items()
                if one.decided
            ]
        )


def _column(period: str, kinds: dict[Kind, Sums], figure: str) -> Column:
    values = {tr(KINDS[kind]): getattr(sums, figure) for kind, sums in kinds.items()}
    words = "\n".join([period, *(f"{kind}: {value:,}" for kind, value in values.items())])
    is_day = period.count("-") == 2
    return Column(period.partition("-")[2] if is_day else period, [*values.values()], words)


def _card(title: str, about: str, chart: Chart) -> QFrame:
    body: QWidget = chart
    if isinstance(chart, ShareChart):
        body = QScrollArea(widgetResizable=True)
        body.setWidget(chart)
    chart.setAccessibleName(title)
    return frame(column(row(label(title, "name"), STRETCH, label(about, "muted")), body, margin=12))
