"""The page that identifies herbs."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox

from herbscope.core.findings import Task
from herbscope.station.station import Inspect
from herbscope.ui.bench_page import BenchPage
from herbscope.ui.desk import Desk
from herbscope.ui.herb_field import HerbField
from herbscope.ui.language import tr
from herbscope.ui.roll import Roll


class HerbPage(BenchPage):
    def __init__(self, desk: Desk, roll: Roll) -> None:
        super().__init__(desk, roll)
        self.expected = HerbField(tr("Expected herb (Ctrl+E)"), lambda: desk.station.library.names)
        self.expected.setFixedWidth(220)
        self.unit = QComboBox()
        self.unit.addItems([tr("Piles"), tr("Single pieces")])
        self.lay_out(tr("Identify herbs"), self.expected, self.unit)
        QShortcut(QKeySequence("Ctrl+E"), self).activated.connect(self.expected.setFocus)
        self.expected.returnPressed.connect(self.setFocus)

    @property
    def task(self) -> Task:
        return (Task.PILES, Task.PIECES)[self.unit.currentIndex()]

    def inspection(self) -> Inspect:
        return partial(self._desk.station.inspect, task=self.task, expected=self.expected.text())
