"""The batch on the bench. It outlives its page, which is built anew with each language."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from herbscope.core.case import AnyCase
from herbscope.core.errors import StationError
from herbscope.core.findings import Task, Verdict
from herbscope.core.record import Record
from herbscope.station.batches import BatchCase, Batches, Objection
from herbscope.station.sampling import Sampler
from herbscope.ui.desk import Desk
from herbscope.ui.problem import Problem
from herbscope.ui.roll import Roll, Shot, Stage


class Bench(QObject):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk, self.roll = desk, Roll(desk)
        self.case: BatchCase | None = None
        self.objections: list[Objection] = []
        self.package, self.task = 1, Task.PILES  # For the next photo.
        self._wanted: int | None = None
        self.roll.added.connect(self.changed)
        self.roll.settled.connect(self._follow_shot)
        desk.case_saved.connect(self._follow_case)
        desk.record_saved.connect(self._follow_vials)
        desk.restored.connect(self.close)

    @property
    def batches(self) -> Batches:
        return Batches(self.desk.station)

    @property
    def is_waiting(self) -> bool:
        """Whether a photo of this batch has still to be looked at."""
        waiting = (shot.inspect for shot in self.roll.shots if shot.stage is Stage.WAITING)
        return any(isinstance(one, Sampler) and one.case.id == self._wanted for one in waiting)

    def open(self, number: int) -> None:
        self._wanted = number
        self.reload()

    def close(self) -> None:
        self._wanted = self.case = None
        self.changed.emit()

    def reload(self) -> None:
        if (number := self._wanted) is not None:
            batches = self.batches
            self.desk.file(self, lambda: (case := batches.get(number), batches.objections(case)), self._take)

    def choose_package(self, package: int) -> None:
        self.package = package
        self.changed.emit()

    def sampler(self) -> Sampler | None:
        try:
            return Sampler(self.batches, self.case, self.package, self.task) if self.case else None
        except StationError as error:
            self.desk.report(Problem(error))
            return None

    def save(self, step: Callable[[Batches, BatchCase, str], BatchCase]) -> None:
        """`step` gets the batch and the operator as they are at this moment."""
        if case := self.case:
            batches, operator = self.batches, self.desk.operator
            self.desk.save(lambda: step(batches, case, operator), self.desk.case_saved.emit, self.reload)

    def _take(self, answer: tuple[BatchCase, list[Objection]]) -> None:
        case, before = answer[0], self.case
        if case.id != self._wanted:
            return
        self.case, self.objections = answer
        sheet = case.sheet
        is_other = before is None or before.id != case.id or before.sheet.herb != sheet.herb
        has_matched = sheet.package_verdicts.get(self.package) is Verdict.MATCH
        had_matched = before is not None and before.sheet.package_verdicts.get(self.package) is Verdict.MATCH
        if is_other or self.package > (sheet.packages or self.package):
            self.package = sheet.next_packages(1)[0] if sheet.packages_missing else min(sheet.package_verdicts)
        elif has_matched and not had_matched and sheet.packages_missing:
            self.package = sheet.next_packages(1)[0]
        self.changed.emit()

    def _follow_case(self, case: AnyCase) -> None:
        if case.id == self._wanted:
            self.reload()

    def _follow_vials(self, record: Record) -> None:
        if record.findings.yardstick.batch == self._wanted:
            self.reload()

    def _follow_shot(self, shot: Shot) -> None:
        if shot.stage is Stage.SAVED and isinstance(sampler := shot.inspect, Sampler):
            self.desk.file(self, lambda: sampler.batches.get(sampler.case.id), self.desk.case_saved.emit)
        else:
            self.changed.emit()
