"""Uses the window with a 1080p camera, and times its pauses: python -m benchmarks.window DATA [--frames N]

With --frames it only watches the camera, until so many frames have been previewed, and prints its memory.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtMultimedia import QCameraDevice, QVideoFrame
from PySide6.QtWidgets import QApplication

from benchmarks.counter import phone_photos, shot, taught_home
from benchmarks.memory import megabytes
from herbscope.cli.main import main as start
from herbscope.imaging.loader import load_photo
from herbscope.station.settings import Settings
from herbscope.training import datasets
from herbscope.ui import feed
from herbscope.ui.widgets import to_image
from herbscope.ui.window import PAGES, MainWindow

FRAMES_A_TRAY, TAKES = 150, 3


class Visitor:
    def __init__(self, data: Path, phone: list[Path]) -> None:
        [self.window] = [one for one in QApplication.topLevelWidgets() if isinstance(one, MainWindow)]
        self.desk, self.phone = self.window.desk, phone
        trays = [load_photo(tray.path) for tray in datasets.trays(data, "test")[::7]]
        self.scenes = [[to_image(shot(tray, 1920, 1080).pixels) for _ in range(TAKES)] for tray in trays]
        self.sent, self.shown, self.previews, self.saved = count(), 0, 0, 0
        self.beat, self.longest = time.monotonic(), 0.0
        self.desk.feed.frame_arrived.connect(lambda: setattr(self, "shown", self.shown + 1))
        self.desk.record_saved.connect(lambda _: setattr(self, "saved", self.saved + 1))
        self.window.herbs.previewed.connect(lambda _: setattr(self, "previews", self.previews + 1))
        self.camera, self.pulse = (QTimer(interval=ms, timerType=Qt.TimerType.PreciseTimer) for ms in (33, 5))
        self.camera.timeout.connect(self._send)
        self.pulse.timeout.connect(self._note_pause)
        self.camera.start()
        self.pulse.start()

    def _send(self) -> None:
        scene = self.scenes[(number := next(self.sent)) // FRAMES_A_TRAY % len(self.scenes)]
        self.desk.feed.sink.setVideoFrame(QVideoFrame(scene[number % TAKES]))

    def _note_pause(self) -> None:
        self.longest, self.beat = max(self.longest, time.monotonic() - self.beat), time.monotonic()

    def wait(self, seconds: float) -> None:
        QTimer.singleShot(round(seconds * 1000), (loop := QEventLoop()).quit)
        loop.exec()

    def do(self, name: str, action: Callable[[], object], is_done: Callable[[], object] = lambda: True) -> None:
        began, shown, previews = time.monotonic(), self.shown, self.previews
        self.beat, self.longest = began, 0
        action()
        while not is_done():
            self.wait(0.02)
        taken = time.monotonic() - began
        self.wait(1)
        rates = (
            f"{number / (time.monotonic() - began):.0f}" for number in (self.shown - shown, self.previews - previews)
        )
        print(f"| {name} | {taken:.2f} s | {self.longest * 1000:.0f} ms | {' | '.join(rates)} |", flush=True)

    def tour(self) -> None:
        window, herbs = self.window, self.window.herbs
        print("| Action | Takes | Longest pause | Frames a second | Previews a second |\n|---|---|---|---|---|")
        self.do("Load the models", lambda: None, lambda: self.previews)
        self.do("Watch for 15 s", lambda: self.wait(15))
        self.do("Capture", herbs.sources.capture.click, lambda: self.saved == 1)
        self.do("Open a 12 MP photo", lambda: herbs.sources.open_paths(self.phone[:1]), lambda: self.saved == 2)
        self.do("Open 20 of them", lambda: herbs.sources.open_paths(self.phone), lambda: self.saved == 22)
        for attribute, _, name in PAGES[1:]:
            self.do(f"First open {name}", lambda: window.show_page(getattr(window, attribute)))  # noqa: B023
        print(f"Peak memory: {megabytes('VmHWM')} MB")

    def watch(self, frames: int) -> None:
        for tenth in range(1, 11):
            while self.previews < frames * tenth / 10:
                self.wait(1)
            print(f"{self.previews} frames: {megabytes('VmRSS')} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.window")
    parser.add_argument("data", type=Path, help="the photo collection")
    parser.add_argument("--frames", type=int)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        os.environ["HERBSCOPE_HOME"] = str(home := taught_home(arguments.data, Path(work)))
        Settings(operator="QC-01", language="en").write(home)
        phone = phone_photos(arguments.data, Path(work), 20)
        vars(feed)["plugged_cameras"] = lambda: [feed.Camera("1", "Camera", QCameraDevice())]
        feed.Feed._open_camera = lambda self, device: None  # type: ignore[method-assign]

        def visit() -> None:
            try:
                visitor = Visitor(arguments.data, phone)
                visitor.watch(arguments.frames) if arguments.frames else visitor.tour()
            finally:
                app.exit()

        app = QApplication([])
        QTimer.singleShot(0, visit)
        start([])


if __name__ == "__main__":
    main()
