"""The history: a search through the records of every kind, and their overview."""

from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QStackedWidget, QTabBar, QWidget

from herbscope.core.errors import PhotoError
from herbscope.core.record import now
from herbscope.core.search import Query
from herbscope.station.training_set import export_training_set
from herbscope.ui.desk import Desk
from herbscope.ui.headline import Headline
from herbscope.ui.history.case_view import CaseView
from herbscope.ui.history.exporter import Exporter
from herbscope.ui.history.overview import OverviewTab
from herbscope.ui.history.record_list import RecordList
from herbscope.ui.history.report_button import ReportButton, ask_where
from herbscope.ui.history.search_bar import SearchBar
from herbscope.ui.inspection_view import InspectionView
from herbscope.ui.language import tr
from herbscope.ui.problem import Problem
from herbscope.ui.widgets import STRETCH, button, column, frame, label, row
from herbscope.ui.worker import Job

TABLE_KINDS = {"Excel (*.xlsx)": ".xlsx", "CSV (*.csv)": ".csv"}


class RecordsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._exporter = desk, desk.kept(Exporter)
        self.search, self.list = SearchBar(desk), RecordList(desk)
        self.list.setFixedWidth(290)
        self._photo_pane = QWidget()  # The view's keys work only while this shows.
        self.view, self.case = InspectionView(self._photo_pane, desk), CaseView(desk)
        stage = row(column(row(STRETCH, self.view.tools), self.view.viewer), self.view.panel, spacing=14)
        stage.setStretch(0, 1)
        self._photo_pane.setLayout(stage)
        self._record = _stack(self._photo_pane, self.case)
        self.overview = OverviewTab(desk)
        self._finder = frame(column(self.search, row(self.list, self._record, spacing=14), spacing=10), role="")
        self._finder.setFocusProxy(self.list)
        self._body = _stack(self._finder, self.overview)
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.addTab(tr("Search"))
        self.tabs.addTab(tr("Overview"))
        self.setLayout(column(self._heading(), self._body, spacing=10, margin=14))
        self.setFocusProxy(self.list)
        QShortcut(QKeySequence("Ctrl+F"), self).activated.connect(self._find)
        QShortcut(QKeySequence("Ctrl+Tab"), self).activated.connect(self._turn)
        self.tabs.currentChanged.connect(self._show_tab)
        self.search.changed.connect(lambda: self.list.search(self.search.query()))
        self.list.chosen.connect(self._open)
        self.list.emptied.connect(self._show_nothing)
        self._exporter.moved.connect(self._show_progress)
        self._exporter.finished.connect(self._show_exported)
        self.view.show_message(Headline("neutral", tr("Records"), symbol="records"))
        self._show_tab(0)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # Coming back from minimised keeps the user's place.
            self.reload()

    def reload(self) -> None:
        self.list.search(self.search.query())
        self.search.read_offers()
        if self.overview.isVisible():
            self.overview.reload()

    def _heading(self) -> QBoxLayout:
        self.exported = label(role="muted")
        self.report = ReportButton(self, self._desk, lambda: self.list.number)
        self.report.setEnabled(False)
        self.spreadsheet = button(tr("Export…"), self._export_table, "save", ("Ctrl+E",))
        self.stop = button(tr("Stop the export"), self._exporter.stop)
        self.export = button(tr("Export a training set…"), self._export_training_set, "folder")
        self.clear = button(tr("Clear the search"), self.search.clear, keys=("Esc",))
        refresh = button(tr("Refresh"), self.reload, keys=("F5",))
        actions = self.clear, self.report, self.spreadsheet, self.stop, self.export, refresh
        return row(label(tr("Records"), "title"), self.tabs, STRETCH, self.exported, *actions)

    def _show_tab(self, index: int) -> None:
        self._body.setCurrentIndex(index)
        self.setFocusProxy(self.overview if index else self.list)
        self._show_actions()

    def _show_actions(self) -> None:
        searching, running = self.tabs.currentIndex() == 0, self._exporter.running
        self.report.setVisible(searching)
        self.clear.setVisible(searching)
        self.spreadsheet.setVisible(searching and not running)
        self.stop.setVisible(running)

    def _turn(self) -> None:
        self.tabs.setCurrentIndex(1 - self.tabs.currentIndex())
        self.setFocus()

    def _find(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.search.herb.setFocus()
        self.search.herb.selectAll()

    def _open(self, number: int, is_photo: bool) -> None:
        self.report.setEnabled(True)
        self._record.setCurrentWidget(self._photo_pane if is_photo else self.case)
        self.case.open(None if is_photo else number)
        if is_photo:
            self.view.open_record(number)
        else:
            self.view.show_message(Headline("neutral", tr("Records"), symbol="records"))

    def _show_nothing(self) -> None:
        title, advice = tr("No records yet"), tr("Capture or open a photo, and it will be logged here.")
        if self.list.query != Query():
            title, advice = tr("Nothing found"), tr("Type whole names and numbers, or clear the search with Esc.")
        self.report.setEnabled(False)
        self._record.setCurrentWidget(self._photo_pane)
        self.case.open(None)
        self.view.show_message(Headline("neutral", title, symbol="records"), advice)

    def _export_table(self) -> None:
        if path := ask_where(self, tr("Export…"), f"records-{now():%Y%m%d}.xlsx", TABLE_KINDS):
            self._exporter.start(self.search.query(), path)

    def _show_progress(self, count: int) -> None:
        self.exported.setText(tr("Rows: {count}…", count=f"{count:,}"))
        self._show_actions()

    def _show_exported(self, count: int | None) -> None:
        self.exported.setText(tr("Not saved") if count is None else tr("✓ Rows: {count}", count=f"{count:,}"))
        self._show_actions()

    def _export_training_set(self) -> None:
        def finished(outcome: tuple[int, list[PhotoError]]) -> None:
            desk.for_living(self, self.exported.setText)(tr("✓ Photos: {count}", count=outcome[0]))
            for error in outcome[1][:3]:
                failed(error)

        def failed(error: Exception) -> None:
            desk.report(Problem(error))

        desk = self._desk
        if name := QFileDialog.getExistingDirectory(self, tr("Export a training set…")):
            folder = Path(name, f"training-set-{now():%Y%m%d-%H%M%S}")
            desk.errands.submit(Job(desk, lambda: export_training_set(desk.station, folder), finished, failed))


def _stack(*widgets: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for widget in widgets:
        stack.addWidget(widget)
    return stack
