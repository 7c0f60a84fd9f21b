"""Runs the workshop's long jobs in a process of their own, so that the counter keeps working."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from herbscope.core.errors import StationError
from herbscope.core.progress import News
from herbscope.station.error_log import keeping_log, plain
from herbscope.station.workshop import Workshop

Task = Callable[[Workshop], Any]  # It must be picklable, as `operator.methodcaller` is.


@dataclass(frozen=True)
class Done:
    answer: Any


class Apprentice:
    def __init__(self, task: Task) -> None:
        context = multiprocessing.get_context("spawn")
        self._inbox, outbox = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(task, outbox), name="workshop", daemon=True)
        self._process.start()
        outbox.close()

    def news(self) -> Iterator[News | Done]:
        """What has come since the last call, without waiting. Raises the job's failure."""
        while True:
            try:
                message = self._inbox.recv() if self._inbox.poll() else None
            except (EOFError, OSError) as error:
                raise StationError(
                    "The training process ended unexpectedly, perhaps for lack of memory. Start it again to resume."
                ) from error
            if message is None:
                return
            if isinstance(message, StationError):
                raise message
            yield message

    def stop(self) -> None:
        """Every file is written whole, so this is safe at any moment."""
        self._process.kill()
        self._process.join()
        self._inbox.close()


def _work(task: Task, outbox: Connection) -> None:
    """If the window is gone, sending fails, which ends the process."""
    os.environ.setdefault("OMP_NUM_THREADS", str(max((os.cpu_count() or 1) - 1, 1)))  # A core stays with the counter.
    if hasattr(os, "nice"):
        os.nice(10)
    with keeping_log(), suppress(BrokenPipeError):
        try:
            outbox.send(Done(task(Workshop(None, outbox.send))))
        except BrokenPipeError, KeyboardInterrupt:
            pass
        except Exception as error:
            outbox.send(plain(error))
