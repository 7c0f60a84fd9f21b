"""The page that inspects vials."""

from functools import partial

from herbscope.core.findings import Task
from herbscope.ui.bench_page import BenchPage
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.roll import Inspect, Roll


class VialPage(BenchPage):
    def __init__(self, desk: Desk, roll: Roll) -> None:
        super().__init__(desk, roll)
        self.lay_out(tr("Vial inspection"))
        self.view.review.edit.hide()
        self.view.review.teach.hide()

    @property
    def task(self) -> Task:
        return Task.VIALS

    def inspection(self) -> Inspect:
        return partial(self._desk.station.inspect, task=self.task)
