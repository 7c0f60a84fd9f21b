"""A button that saves a record's PDF report, and then opens it for printing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QPushButton, QWidget

from herbscope.station.language import Language
from herbscope.station.reports import write_report
from herbscope.ui.desk import Desk
from herbscope.ui.language import is_chinese, tr
from herbscope.ui.outside import open_outside
from herbscope.ui.problem import Problem
from herbscope.ui.theme import icon
from herbscope.ui.worker import Job, Priority

SAVED_SHOWS_MS = 10_000


def ask_where(page: QWidget, title: str, name: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` maps the dialog's filters to their suffixes."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    offered = str(Path(folder, name))
    while True:
        chosen, kind = QFileDialog.getSaveFileName(page, title, offered, ";;".join(kinds))
        if not chosen or Path(chosen).suffix.lower() in kinds.values():
            return Path(chosen) if chosen else None
        offered = chosen + kinds.get(kind, Path(name).suffix)
        if not Path(offered).exists():  # Otherwise the dialog must ask about replacing that file.
            return Path(offered)


class ReportButton(QPushButton):
    def __init__(self, page: QWidget, desk: Desk, record_id: Callable[[], int | None]) -> None:
        super().__init__(icon("records"), tr("Report…"), page)
        self._page, self._desk, self._record_id = page, desk, record_id
        self.setAccessibleName(tr("Save a PDF report"))
        self.setToolTip(f"{tr('Save a PDF report')} (Ctrl+P)")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._saved: dict[int, Path] = {}
        self._reset = QTimer(self, singleShot=True, interval=SAVED_SHOWS_MS)
        self._reset.timeout.connect(self._forget)
        desk.record_saved.connect(self._forget)  # The report may no longer be true.
        desk.case_saved.connect(self._forget)
        self.clicked.connect(self._ask)
        QShortcut(QKeySequence("Ctrl+P"), self, autoRepeat=False).activated.connect(self.click)

    def _forget(self) -> None:
        self._reset.stop()
        self._saved = {}
        self.setText(tr("Report…"))

    def _ask(self) -> None:
        if (number := self._record_id()) is None:
            return
        saved = self._saved.get(number)
        self._forget()
        if saved:
            open_outside(saved)
        elif path := ask_where(self._page, tr("Save a PDF report"), f"record-{number}.pdf", {"PDF (*.pdf)": ".pdf"}):
            self.setText(tr("Working…"))
            _write(self._desk, number, path, self._desk.for_living(self, partial(self._finish, number, path)))

    def _finish(self, number: int, path: Path, saved: bool) -> None:
        self._saved = {number: path} if saved else {}
        self.setText(tr("✓ Open to print") if saved else tr("Not saved"))
        self._reset.start()


def _write(desk: Desk, number: int, path: Path, finish: Callable[[bool], None]) -> None:
    """The desk owns the job, so that a failure is told even if the page has been rebuilt."""

    def failed(error: Exception) -> None:
        finish(False)
        desk.report(Problem(error, lambda: _write(desk, number, path, finish)))

    language = Language(is_chinese())
    job = Job(desk, lambda: write_report(desk.station, number, path, language), lambda _: finish(True), failed)
    # By way of the clerk, so that the report holds every entry that was still being saved.
    desk.file(desk, lambda: desk.errands.submit(job, Priority.CAPTURE))
