"""The page where photos are taken or opened, for herbs or for vials."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from herbscope.core.findings import Findings, Task
from herbscope.core.record import Source
from herbscope.station.inputs import sample_photo
from herbscope.ui.desk import Desk, Shown
from herbscope.ui.feed import FeedState
from herbscope.ui.filmstrip import Filmstrip
from herbscope.ui.headline import Headline, feed_message
from herbscope.ui.herb_field import HerbField
from herbscope.ui.inspection_view import InspectionView
from herbscope.ui.language import explain, tr
from herbscope.ui.photo_sources import PhotoSources
from herbscope.ui.roll import Inspect, Roll, Shot, Stage, stage_word
from herbscope.ui.widgets import STRETCH, button, column, icon_only, label, row


class BenchPage(QWidget):
    previewed = Signal(object)

    def __init__(self, desk: Desk, roll: Roll, for_vials: bool) -> None:
        super().__init__()
        self._desk, self.roll, self._for_vials = desk, roll, for_vials
        self.shot: Shot | None = None  # None while the page shows the live picture.
        self.view = InspectionView(self, desk)
        self.filmstrip = Filmstrip(self, roll)
        self.sources = PhotoSources(self, desk, roll, self._inspection)
        self.sample = button(tr("Try a generated sample"), self._open_sample, "photo", ("Ctrl+G",))
        self.expected = HerbField(tr("Expected herb (Ctrl+E)"), lambda: desk.station.library.names)
        self.unit = QComboBox()
        self.unit.addItems([tr("Piles"), tr("Single pieces")])
        self._lay_out()
        if for_vials:
            self.view.review.edit.hide()
            self.view.review.teach.hide()
        self.setFocusProxy(self.view.panel.list)
        for keys, action in (
            ("Ctrl+E", self.expected.setFocus),
            ("PgUp", lambda: self._step(-1)),
            ("PgDown", lambda: self._step(1)),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.expected.returnPressed.connect(self.setFocus)
        self.sources.went_live.connect(self.show_live)
        self.filmstrip.list.selectionModel().currentChanged.connect(self._show_row)
        roll.added.connect(self.show_shot)
        roll.settled.connect(self._follow_shot)
        desk.feed.changed.connect(self._follow_feed)
        desk.feed.frame_arrived.connect(self._show_frame)
        self._follow_feed()

    def _lay_out(self) -> None:
        title = label(tr("Vial inspection") if self._for_vials else tr("Identify herbs"), "title")
        self.expected.setFixedWidth(220)
        options = () if self._for_vials else (self.expected, self.unit)
        folder = icon_only(button(tr("Open a folder"), self._open_folder, "folder", ("Ctrl+Shift+O",)))
        sources = row(*self.sources.controls, folder, STRETCH, self.view.tools)
        self.view.viewer.middle.addLayout(row(STRETCH, self.sample, STRETCH))
        stage = column(row(title, STRETCH, *options), self.view.viewer, sources, self.filmstrip)
        stage.setStretch(1, 1)
        self.setLayout(row(stage, self.view.panel, spacing=14, margin=14))

    @property
    def task(self) -> Task:
        return Task.VIALS if self._for_vials else (Task.PILES, Task.PIECES)[self.unit.currentIndex()]

    def _inspection(self) -> Inspect:
        return partial(self._desk.station.inspect, task=self.task, expected=self.expected.text())

    def show_live(self) -> None:
        self.shot = None
        self.filmstrip.list.selectionModel().clear()
        self._follow_feed()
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
            self._follow_feed()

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

    def _follow_feed(self) -> None:
        feed = self._desk.feed
        self.sources.live.setEnabled(self.shot is not None)
        self.sample.setVisible(self.shot is None and feed.state is not FeedState.LIVE)
        if self.shot is None:
            self.view.show_message(*feed_message(feed))

    def _show_frame(self) -> None:
        if self.shot is not None or not self.isVisible() or (image := self._desk.feed.image) is None:
            return
        self.view.viewer.show_live(image)

        def show(findings: Findings) -> None:
            if self.shot is None and findings.task is self.task:
                self.view.show_preview(findings, image)
                self.previewed.emit(findings)

        self._desk.preview(self, self.task, show)

    def _open_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Open a folder")):
            self.sources.open_paths([Path(name)])

    def _open_sample(self) -> None:
        self.sources.open_paths([sample_photo(self.task)], Source.SAMPLE)
