"""The one export that may run at a time. It outlives the page, and stops when the window closes."""

import threading
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Signal

from herbscope.core.errors import StationError
from herbscope.core.search import Query
from herbscope.station.history import History
from herbscope.station.language import Language
from herbscope.ui.desk import Desk
from herbscope.ui.language import is_chinese
from herbscope.ui.problem import Problem
from herbscope.ui.worker import Job

ROWS_A_STEP = 500


class Exporter(QObject):
    moved = Signal(int)  # The rows so far.
    finished = Signal(object)  # The number of rows, or None if no file was written.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._stopping = threading.Event()
        self.running = False
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    def start(self, query: Query, path: Path) -> None:
        def on_row(count: int) -> None:
            if self._stopping.is_set():
                raise StationError("The export was stopped.")
            if count % ROWS_A_STEP == 0:
                self.moved.emit(count)

        def ended(answer: int | Exception) -> None:
            self.running = False
            self.finished.emit(None if isinstance(answer, Exception) else answer)
            if isinstance(answer, Exception) and not self._stopping.is_set():
                self._desk.report(Problem(answer, lambda: self.start(query, path)))

        if self.running:
            return
        self.running = True
        self._stopping.clear()
        self.moved.emit(0)
        history, language = History(self._desk.station), Language(is_chinese())
        self._desk.errands.submit(Job(self, lambda: history.export(query, path, language, on_row=on_row), ended, ended))

    def stop(self) -> None:
        self._stopping.set()
