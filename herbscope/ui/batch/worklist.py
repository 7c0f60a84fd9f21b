"""The batches that wait and those just decided, and the ways to begin one."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QTabBar, QWidget

from herbscope.station.batch_wording import FIELDS
from herbscope.station.batches import BatchCase
from herbscope.station.deliveries import import_delivery
from herbscope.ui.batch import words
from herbscope.ui.batch.bench import Bench
from herbscope.ui.batch.record_forms import BatchForm, RefillForm
from herbscope.ui.batch.step_forms import LimitForm
from herbscope.ui.language import explain, tr
from herbscope.ui.widgets import STRETCH, button, column, fill, label, row, say, table

SUPPLIER_COLUMN = 3


class Worklist(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench, self._desk = bench, bench.desk
        self.cases: list[BatchCase] = []
        self.new = button(tr("New batch"), lambda: BatchForm(self, bench).open(), "batch", ("Ctrl+N",), primary=True)
        self.import_list = button(tr("Import a delivery list…"), self._choose_list, "folder", ("Ctrl+I",))
        self.refill = button(tr("Drawer refill"), lambda: RefillForm(self, bench).open(), "herb", ("Ctrl+R",))
        self.limit = button(tr("Foreign matter limit") + "…", lambda: LimitForm(self, bench).open())
        self.tabs = QTabBar(expanding=False)
        for name in (tr("To do"), tr("Recently decided")):
            self.tabs.addTab(name)
        fields = [tr(FIELDS[name]) for name in ("herb", "batch_number", "supplier", "arrived", "quantity")]
        self.table = table([tr("Record"), *fields, tr("Packages seen"), tr("State")], SUPPLIER_COLUMN)
        self.table.setAccessibleName(tr("Batches"))
        self.table.verticalHeader().setDefaultSectionSize(38)
        header = self.table.horizontalHeader()
        header.setMinimumSectionSize(110)
        header.setStretchLastSection(False)
        self.notice, self.empty = label(role="warning", wrap=True), label(wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.table.setLayout(column(self.empty, margin=40))
        top = row(label(tr("Batch acceptance"), "title"), STRETCH, self.new, self.import_list, self.refill)
        self.setLayout(column(top, self.notice, row(self.tabs, STRETCH, self.limit), self.table, spacing=10, margin=14))
        self.setFocusProxy(self.table)
        say(self.notice, "")
        self.tabs.currentChanged.connect(self.load)
        for signal in (self.table.activated, self.table.clicked):
            signal.connect(lambda index: bench.open(self.cases[index.row()].id))
        bench.desk.case_saved.connect(self.load)

    def showEvent(self, event: QShowEvent) -> None:
        say(self.notice, "")
        self.load()

    def load(self) -> None:
        if self.isVisible():
            batches = self._bench.batches
            self._desk.file(self, batches.decided if self.tabs.currentIndex() else batches.waiting, self._show)

    def import_file(self, path: Path) -> None:
        batches, operator = self._bench.batches, self._desk.operator
        imported, refused = (self._desk.for_living(self, told) for told in (self._imported, self._refused))
        self._desk.save(lambda: import_delivery(batches, path, operator), imported, lambda: None, refused)

    def _choose_list(self) -> None:
        kinds = f"CSV, XLSX (*.csv *.tsv *.txt *.xlsx);;{tr('All files')} (*)"
        if name := QFileDialog.getOpenFileName(self, tr("Import a delivery list…"), "", kinds)[0]:
            self.import_file(Path(name))

    def _imported(self, rows: list[tuple[BatchCase, bool]]) -> None:
        new = [case for case, is_new in rows if is_new]
        say(
            self.notice,
            tr("Batches added: {new}. Already on record: {known}.", new=len(new), known=len(rows) - len(new)),
        )
        self.tabs.setCurrentIndex(0)
        if new:
            self._desk.case_saved.emit(new[-1])

    def _refused(self, error: Exception) -> None:
        say(self.notice, explain(error))

    def _show(self, cases: list[BatchCase]) -> None:
        self.cases = cases
        fill(self.table, [_cells(case) for case in cases])
        self.table.setCurrentCell(min(max(self.table.currentRow(), 0), len(cases) - 1), 0)
        advice = tr("No batch is waiting. Begin one, import a delivery list, or refill a drawer.")
        say(self.empty, "" if cases else tr("No batch has been decided yet.") if self.tabs.currentIndex() else advice)


def _cells(case: BatchCase) -> list[str]:
    sheet = case.sheet
    seen = "" if sheet.is_refill else words.progress(sheet)
    supplier = tr("Drawer refill") if sheet.is_refill else sheet.supplier
    details = supplier, str(sheet.arrived or ""), words.amount(sheet), seen
    return [str(case.id), sheet.herb, sheet.batch_number, *details, words.state_word(case)]
