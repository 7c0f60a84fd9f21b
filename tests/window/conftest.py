import time

import cv2
import numpy as np
import pytest
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtMultimedia import QCameraDevice, QVideoFrame
from PySide6.QtTest import QTest

from herbscope.cli.main import main
from herbscope.station.error_log import log_file
from herbscope.station.settings import Settings
from herbscope.station.station import Station
from herbscope.ui import feed
from herbscope.ui.widgets import to_image
from herbscope.ui.window import MainWindow


class User:
    """Someone at the station, with a USB camera whose frames go through the real video sink."""

    def __init__(self, app, cameras):
        self.app, self.cameras = app, cameras
        [self.window] = [one for one in app.topLevelWidgets() if isinstance(one, MainWindow) and one.isVisible()]
        self.desk = self.window.desk
        self.scene, self.sensor_noise, self._frames = None, True, 0
        self.shutter = QTimer(interval=60)
        self.shutter.timeout.connect(self.send_frame)

    def wait(self, seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    def until(self, condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, "timed out"
            self.wait(0.02)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        assert self.app.focusWidget()
        QTest.keyClick(self.app.focusWidget(), key, modifier)

    def plug(self, *cameras):
        self.cameras[:] = [feed.Camera(camera_id, name, QCameraDevice()) for camera_id, name in cameras]
        self.desk.feed.devices.videoInputsChanged.emit()

    def show_to_camera(self, pixels):
        self.scene = cv2.resize(pixels, (802, 600), interpolation=cv2.INTER_AREA)  # Rows of this width need padding.
        self.shutter.start()

    def send_frame(self):
        self._frames += self.sensor_noise
        self.scene[0, 0] = np.uint8(self._frames % 256)
        self.desk.feed.sink.setVideoFrame(QVideoFrame(to_image(self.scene)))

    def records(self):
        return list(self.desk.station.records())


@pytest.fixture
def at_station(qapp, home, monkeypatch):
    """Starts the real entry point and runs a script as the user, inside its event loop.

    With `models=False` they load only when a photo needs them.
    """
    cameras = []
    monkeypatch.setattr(feed, "plugged_cameras", lambda: list(cameras))
    monkeypatch.setattr(feed.Feed, "_open_camera", lambda *_: None)  # Test machines have no camera.
    Settings(operator="QC-01", language="en").write(home)

    def start(script, models=True, trips=False):
        failures, users = [], []
        if not models:
            monkeypatch.setattr(Station, "warm_up", lambda _: None)

        def act():
            try:
                users.append(user := User(qapp, cameras))
                if not trips:  # The window survives what a slot raises, and so would hide it.
                    user.desk.tripped.connect(lambda _: failures.append(AssertionError(log_file().read_text("utf-8"))))
                user.window.activateWindow()
                user.until(lambda: (user.desk.device or not models) and user.window.isEnabled())
                user.until(lambda: not user.desk.loading)
                script(user)
            except BaseException as error:
                failures.append(error)
            finally:
                for user in users:
                    user.shutter.stop()
                qapp.exit()

        QTimer.singleShot(0, act)
        status = main([])
        # Left to the garbage collector, the desk's timers could die on another thread and crash a later test.
        users[0].window.deleteLater()
        users[0].desk.deleteLater()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if failures:
            raise failures[0]
        assert status == 0

    return start
