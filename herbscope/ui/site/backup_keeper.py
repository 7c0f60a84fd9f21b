"""Runs backups, restores and checks on the errands thread, and holds what the Backup tab shows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from herbscope.core.errors import StationError
from herbscope.core.record import now
from herbscope.station.safekeeping import Safekeeping
from herbscope.ui.desk import Desk
from herbscope.ui.problem import Problem
from herbscope.ui.roll import unsaved_work
from herbscope.ui.worker import Job

FINDINGS_SHOWN = 200
LOOK_AT_CLOCK_MS = 60_000
RETRY_AFTER = timedelta(hours=1)


class Chore(Enum):
    BACKUP = auto()
    DAILY = auto()
    RESTORE = auto()
    VERIFY = auto()


@dataclass(eq=False)
class Errand:
    """The errands thread writes its findings and progress, and the tab looks at them now and then."""

    chore: Chore
    findings: list[StationError] = field(default_factory=list)
    found: int = 0
    progress: tuple[int, int] = (0, 0)
    stopped: bool = False
    answer: Any = None
    error: Exception | None = None

    def note(self, finding: StationError) -> None:
        self.found += 1
        if self.found <= FINDINGS_SHOWN:
            self.findings.append(finding)


class Keeper(QObject):
    """There is one, `desk.kept(Keeper)`."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.running: Errand | None = None
        self.finished: Errand | None = None
        self.last_daily: datetime | None = None
        self._tried: datetime | None = None
        self._notice: Problem | None = None
        self.clock = QTimer(self, interval=LOOK_AT_CLOCK_MS)
        self.clock.timeout.connect(self._back_up_if_due)
        self.clock.start()
        QTimer.singleShot(0, self, self._back_up_if_due)

    def verify(self, head: str) -> None:
        self._run(Chore.VERIFY, lambda keeping: keeping.verify([head] if head.strip() else []))

    def back_up(self, path: Path) -> None:
        self._run(Chore.BACKUP, lambda keeping: keeping.back_up(path))

    def choose_daily(self, folder: Path) -> None:
        def chosen(errand: Errand) -> None:
            if errand.answer:
                self.set_daily(errand.answer)

        self._run(Chore.DAILY, lambda keeping: keeping.prepare_daily(folder), chosen)

    def set_daily(self, folder: str) -> None:
        self._desk.change_settings(backup_folder=folder)
        self.finished = self.last_daily = self._tried = None
        self._tell(None)
        self.back_up_daily()
        self.changed.emit()

    def back_up_daily(self) -> None:
        def work(keeping: Safekeeping) -> object:
            try:
                return keeping.back_up_daily()
            finally:
                self.last_daily = keeping.last_daily()

        def ended(errand: Errand) -> None:
            if not errand.stopped:
                self._tell(errand.error or (errand.findings[0] if errand.findings else None))

        if self.running:
            self._tried = None  # It is due as soon as the thread is free.
        elif self._desk.station.settings.backup_folder:
            self._tried = now()
            self._run(Chore.DAILY, work, ended)

    def restore(self, source: Path, reason: str = "") -> None:
        """The caller keeps the person from starting other work meanwhile."""
        desk, operator = self._desk, self._desk.operator

        def ended(errand: Errand) -> None:
            if errand.answer:
                desk.follow_restore()
                told = StationError(
                    "The backup is restored. What it replaced is kept in {name}", name=errand.answer.path
                )
                desk.report(Problem(told))  # The pages are built anew, so the tab is no longer in sight.

        if count := unsaved_work(desk):
            error = StationError("Photos or entries not saved yet: {count}. Save them, then restore.", count=count)
            self.finished = Errand(Chore.RESTORE, error=error)
            self.changed.emit()
        else:
            self._run(Chore.RESTORE, lambda keeping: keeping.restore(source, operator, reason), ended)

    def stop(self) -> None:
        if self.running:
            self.running.stopped = True

    def _back_up_if_due(self) -> None:
        tried = self._tried
        if tried is None or tried.date() != now().date() or (self._notice and now() - tried >= RETRY_AFTER):
            self.back_up_daily()

    def _tell(self, error: Exception | None) -> None:
        """One notice for the daily backup, however often it fails."""
        if self._notice and self._notice in self._desk.problems:
            self._desk.dismiss(self._notice)
        self._notice = Problem(error, self.back_up_daily) if error else None
        if self._notice:
            self._desk.report(self._notice)

    def _run(
        self, chore: Chore, work: Callable[[Safekeeping], object], ended: Callable[[Errand], None] = lambda _: None
    ) -> None:
        def progress(done: int, total: int) -> None:
            if errand.stopped or self._desk.closing:
                raise StationError("Stopped. Nothing was changed.")
            errand.progress = done, total

        def finish(answer: object) -> None:
            self.running, self.finished = None, errand
            if isinstance(answer, Exception):
                errand.error = answer
            else:
                errand.answer = answer
            if not self._desk.closing:
                ended(errand)
                self.changed.emit()

        if self.running or self._desk.closing:
            return
        self.running = errand = Errand(chore)
        keeping = Safekeeping(self._desk.station, errand.note, progress)
        self._desk.errands.submit(Job(self, lambda: work(keeping), finish, finish))
        self.changed.emit()
