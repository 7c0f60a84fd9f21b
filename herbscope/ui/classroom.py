"""Runs lessons and other library changes on the models' thread, and holds what the Library page shows."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from herbscope.core.errors import LibraryError
from herbscope.core.library import Change, TaughtHerb
from herbscope.station.lesson import Lesson, Outcome, Steps, Teaching
from herbscope.station.library import Library
from herbscope.ui.problem import Problem
from herbscope.ui.worker import Job, Worker

TURN_SECONDS = 0.25  # Then a capture at the counter gets its turn.


@dataclass(frozen=True)
class Overview:
    version: int = 0
    herbs: dict[str, TaughtHerb] = field(default_factory=dict)
    undoable: Change | None = None


@dataclass(eq=False)
class Running:
    lesson: Teaching
    steps: Steps
    done: int = 0
    total: int = 0
    stopped: bool = False

    def take_turn(self) -> Outcome | None:
        deadline = time.monotonic() + TURN_SECONDS
        for progress in self.steps:
            self.done, self.total = progress
            if time.monotonic() > deadline or self.stopped:
                return None
        return None if self.stopped else self.lesson.finish()


class Classroom(QObject):
    changed = Signal()  # A new overview.
    progressed = Signal()
    finished = Signal(object)  # A lesson's Outcome.

    def __init__(self, parent: QObject, library: Library, worker: Worker, report: Callable[[Problem], None]) -> None:
        super().__init__(parent)
        self._library, self._worker, self._report = library, worker, report
        self.overview: Overview | None = None
        self.running: list[Running] = []

    def teach(
        self, operator: str, source: Callable[[Lesson], Steps], done: Callable[[Outcome | None], None] = lambda _: None
    ) -> None:
        """`done` gets None if the lesson failed or was stopped."""

        def finished(outcome: Outcome | None) -> None:
            done(outcome)
            if outcome:
                self.finished.emit(outcome)
                self.refresh()

        self.hold(lambda: Lesson(self._library, operator), source, finished)

    def hold[Kind: Teaching](
        self, begin: Callable[[], Kind], source: Callable[[Kind], Steps], done: Callable[[Outcome | None], None]
    ) -> None:
        """Any kind of lesson."""
        running = Running(lesson := begin(), source(lesson))

        def go_on(outcome: Outcome | None = None) -> None:
            if outcome is None and not running.stopped:
                self._worker.submit(Job(self, running.take_turn, go_on, failed))
            else:
                self.running.remove(running)
                done(outcome)
            self.progressed.emit()

        def failed(error: Exception) -> None:
            running.stopped = True
            go_on()
            self._fail(error, lambda: self.hold(begin, source, done))

        self.running.append(running)
        go_on()

    def stop(self) -> None:
        for running in self.running:
            running.stopped = True

    def change(self, work: Callable[[Library], object], done: Callable[[], None] = lambda: None) -> None:
        def finished(_: object) -> None:
            done()
            self.refresh()

        def failed(error: Exception) -> None:
            self._fail(error, lambda: self.change(work, done))

        self._worker.submit(Job(self, lambda: work(self._library), finished, failed))

    def refresh(self) -> None:
        def read() -> Overview | None:
            version = self._library.current().version
            if self.overview and self.overview.version == version:
                return None
            return Overview(
                version, {herb.name: herb for herb in self._library.survey()}, self._library.shelf.undoable()
            )

        def show(overview: Overview | None) -> None:
            if overview:
                self.overview = overview
                self.changed.emit()

        self._worker.submit(Job(self, read, show, lambda error: self._fail(error, self.refresh)))

    def _fail(self, error: Exception, retry: Callable[[], None]) -> None:
        self._report(Problem(error, None if isinstance(error, LibraryError) else retry))
