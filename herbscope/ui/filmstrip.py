"""The strip of this run's photos, with the progress of those that wait."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QListView, QProgressBar, QWidget

from herbscope.ui.language import explain, tr
from herbscope.ui.roll import THUMBNAIL, Roll, Stage
from herbscope.ui.widgets import button, column, frame, label, row


class Unsaved(QFrame):
    """Shown while photos wait for another try."""

    def __init__(self, roll: Roll) -> None:
        super().__init__()
        self._roll = roll
        self.setProperty("role", "warning")
        self.trouble = label(wrap=True)
        self.retry = button(tr("Try again"), roll.retry, keys=("F5",), primary=True)
        layout = row(self.trouble, self.retry, margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        roll.settled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        unsaved, obstacle = self._roll.counts[Stage.NOT_SAVED], self._roll.obstacle
        self.setHidden(not unsaved)
        if unsaved and obstacle:
            self.trouble.setText(tr("Photos not saved: {count}. {cause}", count=unsaved, cause=explain(obstacle)))


class Filmstrip(QWidget):
    def __init__(self, page: QWidget, roll: Roll) -> None:
        super().__init__(page)
        self._roll = roll
        self.list = QListView()
        self.list.setProperty("role", "filmstrip")
        self.list.setModel(roll)
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setWrapping(False)
        self.list.setUniformItemSizes(True)
        self.list.setIconSize(THUMBNAIL)
        self.list.setGridSize(THUMBNAIL + QSize(24, 28))
        self.list.setFixedHeight(THUMBNAIL.height() + 45)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.bar, self.count = QProgressBar(textVisible=False), label(role="muted")
        self.cancel = button(tr("Cancel"), roll.cancel)
        self.progress = frame(column(self.count, self.bar, self.cancel, spacing=5, margin=9))
        self.progress.setFixedWidth(140)
        self.unsaved = Unsaved(roll)
        self.setLayout(column(self.unsaved, row(self.list, self.progress)))
        self.setSizePolicy(self.sizePolicy().horizontalPolicy(), self.sizePolicy().Policy.Maximum)
        roll.added.connect(self._refresh)
        roll.settled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        roll = self._roll
        waiting = roll.counts[Stage.WAITING]
        total = max(roll.batch_size, waiting)
        self.setVisible(bool(roll.shots))
        self.progress.setVisible(waiting > 0 and total > 1)
        self.bar.setRange(0, total)
        self.bar.setValue(total - waiting)
        self.count.setText(tr("{done} of {total} done", done=total - waiting, total=total))
