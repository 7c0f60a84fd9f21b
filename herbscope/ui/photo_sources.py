"""The ways in which a photo reaches a page: the camera, a file, the clipboard and a drop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from herbscope.core.errors import PhotoError
from herbscope.core.record import Source
from herbscope.station.station import Inspect
from herbscope.ui.desk import Desk
from herbscope.ui.feed import FeedState
from herbscope.ui.language import tr
from herbscope.ui.problem import Problem
from herbscope.ui.roll import Roll
from herbscope.ui.source_picker import VIDEO_SUFFIXES, SourcePicker, choose_photos
from herbscope.ui.widgets import button


class PhotoSources(QObject):
    """`inspection` is asked when a photo comes, so a late result keeps its subject. None refuses the photo."""

    went_live = Signal()

    def __init__(self, page: QWidget, desk: Desk, roll: Roll, inspection: Callable[[], Inspect | None]) -> None:
        super().__init__(page)
        self._desk, self._roll, self._inspection = desk, roll, inspection
        self.picker = SourcePicker(desk)
        self.capture = button(tr("Capture  (Space)"), self._capture, "camera", ("Space",), primary=True)
        self.live = button(tr("Live"), self.went_live.emit, "live", ("Esc",))
        self.open = button(tr("Open"), lambda: self.open_paths(choose_photos(page)), "photo", ("Ctrl+O",))
        self.controls = self.picker, self.capture, self.live, self.open
        self.takes_other: Callable[[QMimeData], bool] = lambda offer: False  # What a page accepts besides photos.
        page.setAcceptDrops(True)
        page.installEventFilter(self)
        paste = QShortcut(QKeySequence("Ctrl+V"), page)
        paste.activated.connect(lambda: self.receive(QGuiApplication.clipboard().mimeData()))
        self.picker.activated.connect(self.went_live)
        desk.feed.changed.connect(self._follow_feed)
        self._follow_feed()

    def open_paths(self, paths: list[Path], source: Source = Source.FILE) -> None:
        if len(paths) == 1 and paths[0].suffix.lower() in VIDEO_SUFFIXES:
            self._desk.feed.use_video(paths[0])
            self.went_live.emit()
        elif paths and (inspect := self._inspection()):
            self._roll.add_files(paths, inspect, source)

    def receive(self, offer: QMimeData | None) -> None:
        """Files come before pictures, because the file is the original."""
        if offer and self.takes_other(offer):
            return
        if offer and (paths := local_paths(offer)):
            self.open_paths(paths)
        elif offer and offer.hasImage() and not (image := QImage(offer.imageData())).isNull():
            if inspect := self._inspection():
                self._roll.add_image(image, Source.CLIPBOARD, "", inspect)
        else:
            self._desk.report(Problem(PhotoError("There is no photo to paste. Copy a picture or a file first.")))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (local_paths(offer := event.mimeData()) or offer.hasImage()):
            return False
        if event.type() == QEvent.Type.Drop:
            self.receive(offer)
        event.setDropAction(Qt.DropAction.CopyAction)  # Never a move, which lets the sender delete the file.
        event.accept()
        return True

    def _capture(self) -> None:
        feed = self._desk.feed
        if (inspect := self._inspection()) and (image := feed.capture()) is not None:
            self._roll.add_image(image, feed.source, feed.name, inspect)

    def _follow_feed(self) -> None:
        self.capture.setEnabled(self._desk.feed.state is FeedState.LIVE)


def local_paths(offer: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in offer.urls() if url.isLocalFile()]
