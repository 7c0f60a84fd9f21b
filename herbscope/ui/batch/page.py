"""Batch acceptance: the list of batches, or the one on the bench."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from herbscope.ui.batch.bench import Bench
from herbscope.ui.batch.inspection import Inspection
from herbscope.ui.batch.worklist import Worklist
from herbscope.ui.desk import Desk


class BatchPage(QStackedWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.bench = desk.kept(Bench)
        self.worklist, self.inspection = Worklist(self.bench), Inspection(self.bench)
        self.addWidget(self.worklist)
        self.addWidget(self.inspection)
        self.bench.changed.connect(self._follow_bench)
        self._follow_bench()

    def showEvent(self, event: QShowEvent) -> None:
        self.bench.reload()

    def _follow_bench(self) -> None:
        self.inspection.refresh()
        wanted = self.inspection if self.bench.case else self.worklist
        self.setFocusProxy(wanted)
        if wanted is not self.currentWidget():
            self.setCurrentWidget(wanted)
            if self.isVisible():
                wanted.setFocus()
