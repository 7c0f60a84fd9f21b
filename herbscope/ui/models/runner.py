"""The one job that the workshop's process runs at a time. It outlives the page."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from herbscope.core.card import ADAPTED
from herbscope.core.errors import StationError
from herbscope.core.progress import News
from herbscope.station.apprentice import Apprentice, Done, Task
from herbscope.ui.desk import Desk
from herbscope.ui.problem import Problem

LOOK_MILLISECONDS = 200
SETTLING_SECONDS = 10  # Before this, the pace says little about the time left.


class Runner(QObject):
    moved = Signal()
    finished = Signal(object)  # The job's answer.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._apprentice: Apprentice | None = None
        self._done: Callable[[Any], None] = lambda answer: None
        self._stage_began = 0.0, 0  # The time, and how much was done by then.
        self.subject = ""
        self.news: News | None = None
        self.curve: Sequence[Sequence[float]] = ()
        self.failure: StationError | None = None
        self.comparisons: dict[str, list[dict[str, Any]]] = {}  # By model, until another is activated.
        self._timer = QTimer(self, interval=LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    @property
    def running(self) -> bool:
        return self._apprentice is not None

    @property
    def seconds_left(self) -> float | None:
        began, done_then = self._stage_began
        if not self.news or self.news.done <= done_then or (spent := time.monotonic() - began) < SETTLING_SECONDS:
            return None
        return spent * (self.news.total - self.news.done) / (self.news.done - done_then)

    def start(self, subject: str, task: Task, done: Callable[[Any], None] = lambda answer: None) -> None:
        if not self.running:
            self.subject, self.news, self.curve, self.failure, self._done = subject, None, (), None, done
            self._apprentice = Apprentice(task)
            self._timer.start()
            self.moved.emit()

    def stop(self) -> None:
        if self._apprentice:
            self._timer.stop()
            self._apprentice.stop()
            self._apprentice = None
            self.moved.emit()

    def forget_failure(self) -> None:
        self.failure = None
        self.moved.emit()

    def _look(self) -> None:
        assert self._apprentice
        try:
            for news in self._apprentice.news():
                if isinstance(news, Done):
                    self.stop()
                    self._done(news.answer)
                    self.finished.emit(news.answer)
                    return
                if not self.news or news.stage is not self.news.stage or news.done < self.news.done:
                    self._stage_began = time.monotonic(), news.done
                self.news, self.curve = news, news.curve or self.curve
        except StationError as error:
            self.failure = error
            self.stop()
            if self.subject != ADAPTED:  # Its own dialog is open.
                notice = StationError("{name} has stopped. The Models page says why.", name=self.subject)
                self._desk.report(Problem(notice))
        self.moved.emit()
