"""Chooses the live source: a camera by name, a video file, or none."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from herbscope.core.record import Source
from herbscope.imaging.loader import SUFFIXES
from herbscope.ui.desk import Desk
from herbscope.ui.feed import NO_CAMERA, FeedState
from herbscope.ui.language import tr

VIDEO_SUFFIXES = (".mp4", ".mov", ".avi", ".mkv", ".webm", ".m4v")


def choose_photos(parent: QWidget) -> list[Path]:
    kinds = f"{tr('Photos')} ({' '.join('*' + suffix for suffix in SUFFIXES)});;{tr('All files')} (*)"
    return [Path(name) for name in QFileDialog.getOpenFileNames(parent, tr("Open"), "", kinds)[0]]


class SourcePicker(QComboBox):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._choices: list[tuple[str, str] | Path | None] = []
        self.setAccessibleName(tr("Live source"))
        self.setFixedWidth(170)
        desk.feed.changed.connect(self._fill)
        self.activated.connect(self._choose)
        self._fill()

    def _fill(self) -> None:
        feed = self._desk.feed
        offers: dict[tuple[str, str] | Path | None, str] = {(NO_CAMERA, ""): tr("No camera")}
        offers |= {(camera.id, camera.name): camera.name for camera in feed.cameras}
        current = Path(feed.name) if feed.source is Source.VIDEO else (feed.camera_id or NO_CAMERA, feed.name)
        if isinstance(current, Path):
            offers[current] = current.name
        elif feed.state is FeedState.UNPLUGGED:
            offers[current] = tr("{camera} (unplugged)", camera=feed.name)
        offers[None] = tr("Video file…")
        self._choices = list(offers)
        self.clear()
        self.addItems(list(offers.values()))
        self.setCurrentIndex(self._choices.index(current) if current in offers else 0)

    def _choose(self, index: int) -> None:
        choice = self._choices[index]
        if choice is None:
            kinds = f"{tr('Video')} ({' '.join('*' + suffix for suffix in VIDEO_SUFFIXES)})"
            name, _ = QFileDialog.getOpenFileName(self, tr("Video file…"), "", kinds)
            choice = Path(name) if name else None
        if isinstance(choice, Path):
            self._desk.feed.use_video(choice)
        elif choice:
            self._desk.change_settings(camera_id=choice[0], camera_name=choice[1])
            self._desk.feed.use_camera(*choice)
        self._fill()
