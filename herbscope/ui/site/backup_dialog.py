"""Asks before a restore, and keeps the window from other work until it is over."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QLineEdit, QProgressBar, QWidget

from herbscope.ui.language import tr
from herbscope.ui.site.backup_keeper import Chore, Keeper
from herbscope.ui.widgets import STRETCH, button, column, label, row

REDRAW_MS = 150
WIDTH = 520


class ErrandBar(QProgressBar):
    """Shows while the keeper is at work."""

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(textVisible=False)
        self._keeper = keeper
        self._timer = QTimer(self, interval=REDRAW_MS)
        self._timer.timeout.connect(self._follow)
        keeper.changed.connect(self._follow)
        self._timer.start()
        self.hide()

    def _follow(self) -> None:
        self.setVisible(self._keeper.running is not None)
        if errand := self._keeper.running:
            done, total = errand.progress
            self.setRange(0, 1000 if total else 0)
            self.setValue(1000 * done // max(total, done, 1))
            self._timer.start()
        else:
            self._timer.stop()


class RestoreDialog(QDialog):
    def __init__(self, parent: QWidget, keeper: Keeper, source: Path) -> None:
        super().__init__(parent, modal=True)
        self._keeper, self._source, self._begun = keeper, source, False
        self.setWindowTitle(tr("Restore a backup"))
        about = tr(
            "All records, photos, the library, the accounts and the settings are replaced by those of the backup. "
            "What is here now is kept, and can be restored in turn."
        )
        self.reason = QLineEdit(placeholderText=tr("Reason"))
        self.reason.setAccessibleName(tr("Reason"))
        self.cancel, self.go = button(tr("Cancel"), self.reject), button(tr("Restore"), self._begin, primary=True)
        self.cancel.setDefault(True)
        parts = label(tr("Restore a backup"), "name"), label(str(source), "muted", True), label(about, wrap=True)
        actions = row(STRETCH, self.cancel, self.go)
        self.setLayout(column(*parts, self.reason, ErrandBar(keeper), actions, spacing=12, margin=18))
        self.resize(WIDTH, self.heightForWidth(WIDTH))
        keeper.changed.connect(self._follow)
        self.finished.connect(self.deleteLater)
        self._follow()

    def reject(self) -> None:
        if self._begun:
            self._keeper.stop()
        else:
            super().reject()

    def _begin(self) -> None:
        self._begun = True
        self._keeper.restore(self._source, self.reason.text().strip())

    def _follow(self) -> None:
        running = self._keeper.running
        self.go.setEnabled(running is None)
        self.reason.setEnabled(not self._begun)
        if self._begun and not (running and running.chore is Chore.RESTORE):
            self.accept()
