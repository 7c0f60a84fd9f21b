"""The page where photos are taken or opened, for herbs or for vials."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QModelIndex, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from herbscope.core.errors import PhotoError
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
from herbscope.ui.problem import Problem
from herbscope.ui.roll import Roll, Shot, Stage, stage_word
from herbscope.ui.source_picker import VIDEO_SUFFIXES, SourcePicker, choose_photos
from herbscope.ui.widgets import STRETCH, button, column, icon_only, label, row


class BenchPage(QWidget):
    previewed = Signal(object)

    def __init__(self, desk: Desk, roll: Roll, for_vials: bool) -> None:
        super().__init__()
        self._desk, self.roll, self._for_vials = desk, roll, for_vials
        self.shot: Shot | None = None  # None while the page shows the live picture.
        self.view = InspectionView(self, desk)
        self.filmstrip = Filmstrip(self, roll)
        self.picker = SourcePicker(desk)
        self.capture = button(tr("Capture  (Space)"), self._capture, "camera", ("Space",), primary=True)
        self.live = button(tr("Live"), self.show_live, "live", ("Esc",))
        self.sample = button(tr("Try a generated sample"), self._open_sample, "photo", ("Ctrl+G",))
        self.expected = HerbField(tr("Expected herb (Ctrl+E)"), lambda: desk.station.library.names)
        self.unit = QComboBox()
        self.unit.addItems([tr("Piles"), tr("Single pieces")])
        self._lay_out()
        if for_vials:
            self.view.review.edit.hide()
            self.view.review.teach.hide()
        self.setAcceptDrops(True)
        self.setFocusProxy(self.view.panel.list)
        for keys, action in (
            ("Ctrl+V", lambda: self._receive(QGuiApplication.clipboard().mimeData())),
            ("Ctrl+E", self.expected.setFocus),
            ("PgUp", lambda: self._step(-1)),
            ("PgDown", lambda: self._step(1)),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.expected.returnPressed.connect(self.setFocus)
        self.picker.activated.connect(self.show_live)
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
        opening = (
            button(tr("Open"), lambda: self.open_paths(choose_photos(self)), "photo", ("Ctrl+O",)),
            icon_only(button(tr("Open a folder"), self._open_folder, "folder", ("Ctrl+Shift+O",))),
        )
        sources = row(self.picker, self.capture, self.live, *opening, STRETCH, self.view.tools)
        self.view.viewer.middle.addLayout(row(STRETCH, self.sample, STRETCH))
        stage = column(row(title, STRETCH, *options), self.view.viewer, sources, self.filmstrip)
        stage.setStretch(1, 1)
        self.setLayout(row(stage, self.view.panel, spacing=14, margin=14))

    @property
    def task(self) -> Task:
        return Task.VIALS if self._for_vials else (Task.PILES, Task.PIECES)[self.unit.currentIndex()]

    def open_paths(self, paths: list[Path], source: Source = Source.FILE) -> None:
        if len(paths) == 1 and paths[0].suffix.lower() in VIDEO_SUFFIXES:
            self._desk.feed.use_video(paths[0])
            self.show_live()
        elif paths:
            self.roll.add_files(paths, self.task, self.expected.text(), source)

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
        self.capture.setEnabled(feed.state is FeedState.LIVE)
        self.live.setEnabled(self.shot is not None)
        self.sample.setVisible(self.shot is None and feed.state is not FeedState.LIVE)
        if self.shot is None:
            self.view.show_message(*feed_message(feed))

    def _show_frame(self) -> None:
        if self.shot is not None or not self.isVisible() or (image := self._desk.feed.image) is None:
            return
        self.view.viewer.show_image(image, image.width(), image.height())
        self.view.viewer.set_ribbon("● " + tr("Live"))

        def show(findings: Findings) -> None:
            if self.shot is None and findings.task is self.task:
                self.view.show_preview(findings, image)
                self.previewed.emit(findings)

        self._desk.preview(self, self.task, show)

    def _capture(self) -> None:
        feed = self._desk.feed
        if (image := feed.capture()) is not None:
            self.roll.add_image(image, feed.source, feed.name, self.task, self.expected.text())

    def _open_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Open a folder")):
            self.open_paths([Path(name)])

    def _open_sample(self) -> None:
        self.open_paths([sample_photo(self.task)], Source.SAMPLE)

    def _receive(self, offer: QMimeData | None) -> None:
        """Files come before pictures, because the file is the original."""
        if offer and (paths := _local_paths(offer)):
            self.open_paths(paths)
        elif offer and offer.hasImage() and not (image := QImage(offer.imageData())).isNull():
            self.roll.add_image(image, Source.CLIPBOARD, "", self.task, self.expected.text())
        else:
            self._desk.report(Problem(PhotoError("There is no photo to paste. Copy a picture or a file first.")))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_paths(event.mimeData()) or event.mimeData().hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)  # Never a move, which lets the sender delete the file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self._receive(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()


def _local_paths(offer: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in offer.urls() if url.isLocalFile()]
