"""What the pages share on which photos are taken or opened one by one: herbs, vials and varieties."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QWidget

from herbscope.core.findings import Findings, Task
from herbscope.core.record import Source
from herbscope.station.inputs import sample_photo
from herbscope.station.station import Inspect
from herbscope.ui.desk import Desk, Shown
from herbscope.ui.feed import FeedState
from herbscope.ui.filmstrip import Filmstrip
from herbscope.ui.headline import Headline, feed_message
from herbscope.ui.inspection_view import InspectionView
from herbscope.ui.language import explain, tr
from herbscope.ui.photo_sources import PhotoSources
from herbscope.ui.roll import Roll, Shot, Stage, stage_word
from herbscope.ui.widgets import STRETCH, button, column, icon_only, label, row


class BenchPage(QWidget):
    """A page makes its own controls, then calls `lay_out`."""

    previewed = Signal(object)

    def __init__(self, desk: Desk, roll: Roll) -> None:
        super().__init__()
        self._desk, self.roll = desk, roll
        self.shot: Shot | None = None  # None while the page shows the live picture.
        self.view = InspectionView(self, desk)
        self.filmstrip = Filmstrip(self, roll)
        self.sources = PhotoSources(self, desk, roll, self.inspection)
        self.sample = button(tr("Try a generated sample"), self._open_sample, "photo", ("Ctrl+G",))
        self.setFocusProxy(self.view.panel.list)
        for keys, action in (
            ("PgUp", lambda: self._step(-1)),
            ("PgDown", lambda: self._step(1)),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.sources.went_live.connect(self.show_live)
        self.filmstrip.list.selectionModel().currentChanged.connect(self._show_row)
        roll.added.connect(self.show_shot)
        roll.settled.connect(self._follow_shot)
        desk.feed.changed.connect(self.follow_feed)
        desk.feed.frame_arrived.connect(self._show_frame)

    def lay_out(self, title: str, *options: QWidget) -> None:
        folder = icon_only(button(tr("Open a folder"), self._open_folder, "folder", ("Ctrl+Shift+O",)))
        sources = row(*self.sources.controls, folder, STRETCH, self.view.tools)
        self.view.viewer.middle.addLayout(row(STRETCH, self.sample, STRETCH))
        stage = column(row(label(title, "title"), STRETCH, *options), self.view.viewer, sources, self.filmstrip)
        stage.setStretch(1, 1)
        self.setLayout(row(stage, self.view.panel, spacing=14, margin=14))
        self.follow_feed()

    @property
    def task(self) -> Task:
        raise NotImplementedError

    def inspection(self) -> Inspect | None:
        raise NotImplementedError

    def idle_message(self) -> tuple[Headline, str]:
        return feed_message(self._desk.feed)

    def show_live(self) -> None:
        self.shot = None
        self.filmstrip.list.selectionModel().clear()
        self.follow_feed()
        self.setFocus()

    def show_shot(self, shot: Shot) -> None:
        self.filmstrip.list.setCurrentIndex(self.roll.index(shot.row))
        self.setFocus()

    def _step(self, step: int) -> None:
        if self.roll.shots:
            wanted = self.shot.row + step if self.shot else len(self.roll.shots) - 1
            self.show_shot(self.roll.shots[min(max(wanted, 0), len(self.roll.shots) - 1)])

    def _show_row(self, index: QModelIndex) -> None:
        if index.isValid():
            self.shot = self.roll.shots[index.row()]
            self._follow_shot(self.shot, None)
            self.follow_feed()

    def _follow_shot(self, shot: Shot, shown: Shown | None) -> None:
        if shot is not self.shot:
            return
        if shown:
            self.view.show_inspection(shown)
        elif shot.record:
            self.view.open_record(shot.record.id)
        else:
            summary = Headline("bad" if shot.error else "neutral", stage_word(shot.stage))
            cause = explain(shot.error) if shot.error and shot.stage is Stage.UNREADABLE else ""
            self.view.show_message(summary, cause or (Path(shot.origin.name).name if shot.has_file else ""))

    def follow_feed(self) -> None:
        feed = self._desk.feed
        self.sources.live.setEnabled(self.shot is not None)
        self.sample.setVisible(self.shot is None and feed.state is not FeedState.LIVE and self.task is not Task.VARIETY)
        if self.shot is None:
            self.view.show_message(*self.idle_message())

    def _show_frame(self) -> None:
        if self.shot is not None or not self.isVisible() or (image := self._desk.feed.image) is None:
            return
        self.view.viewer.show_live(image)

        def show(findings: Findings) -> None:
            if self.shot is None and findings.task is self.task:
                self.view.show_preview(findings, image)
                self.previewed.emit(findings)

        if self.task is not Task.VARIETY:  # A sample takes seconds.
            self._desk.preview(self, self.task, show)

    def _open_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Open a folder")):
            self.sources.open_paths([Path(name)])

    def _open_sample(self) -> None:
        self.sources.open_paths([sample_photo(self.task)], Source.SAMPLE)
