"""A long-lived thread that runs jobs and answers on the window's thread."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from itertools import count
from queue import PriorityQueue
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from herbscope.core.errors import StationError

log = logging.getLogger(__name__)


class Priority(IntEnum):
    STOP = 0
    CAPTURE = 1  # Someone is standing at the counter.
    NORMAL = 2
    PREVIEW = 3


@dataclass(eq=False)
class Job:
    """The answer goes to the callbacks that the job was made with, so a late one cannot land on other work."""

    owner: QObject
    work: Callable[[], Any]
    done: Callable[[Any], None]
    failed: Callable[[Exception], None]
    _claim: threading.Lock = field(default_factory=threading.Lock)

    def claim(self) -> bool:
        """True for the first caller only: the thread, to run the job, or anyone else, to cancel it."""
        return self._claim.acquire(blocking=False)


class Worker(QObject):
    _answered = Signal(object, object, object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._queue: PriorityQueue[tuple[Priority, int, Job | None]] = PriorityQueue()
        self._order = count()
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        self._thread.start()

    def submit(self, job: Job, priority: Priority = Priority.NORMAL) -> Job:
        self._queue.put((priority, next(self._order), job))
        return job

    def stop(self, finish_waiting: bool) -> None:
        """Waits for the job in hand, and optionally for all that wait."""
        self._queue.put((Priority.PREVIEW if finish_waiting else Priority.STOP, next(self._order), None))
        self._thread.join()

    def _serve(self) -> None:
        while job := self._queue.get()[2]:
            if not job.claim():
                continue
            try:
                self._answered.emit(job, job.done, job.work())
            except Exception as error:
                if not isinstance(error, StationError):
                    log.exception("Unexpected error")
                self._answered.emit(job, job.failed, error.with_traceback(None))

    def _deliver(self, job: Job, callback: Callable[[Any], None], answer: object) -> None:
        if isValid(job.owner):
            callback(answer)


class Latest:
    """Asks a worker one thing at a time. A new question withdraws the last, so a stale answer never shows."""

    def __init__(self, owner: QObject, worker: Worker, priority: Priority = Priority.NORMAL) -> None:
        self._owner, self._worker, self._priority = owner, worker, priority
        self.waiting: Job | None = None

    def ask(self, work: Callable[[], Any], done: Callable[[Any], None], failed: Callable[[Exception], None]) -> None:
        def answered(callback: Callable[[Any], None], answer: object) -> None:
            if self.waiting is job:
                self.waiting = None
                callback(answer)

        self.withdraw()
        job = Job(self._owner, work, partial(answered, done), partial(answered, failed))
        self.waiting = self._worker.submit(job, self._priority)

    def withdraw(self) -> None:
        if self.waiting:
            self.waiting.claim()
        self.waiting = None
