"""Live pictures. A camera, a video file and test frames all feed one sink, which is watched for freezes."""

import os
import sys
import time
import zlib
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import numpy as np
from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QImage
from PySide6.QtMultimedia import (
    QCamera,
    QCameraDevice,
    QCameraFormat,
    QMediaCaptureSession,
    QMediaDevices,
    QMediaPlayer,
    QVideoFrame,
    QVideoSink,
)

from herbscope.core.record import Source

FROZEN_SECONDS = 1.0
ROW_STEP = 8  # A sensor's noise shows in every row.
NO_CAMERA = "none"


class FeedState(Enum):
    OFF = auto()
    STARTING = auto()
    LIVE = auto()
    FROZEN = auto()
    UNPLUGGED = auto()
    ENDED = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Camera:
    id: str
    name: str
    device: QCameraDevice


def plugged_cameras() -> list[Camera]:
    return [Camera(one.id().toHex().toStdString(), one.description(), one) for one in QMediaDevices.videoInputs()]


def _format_rank(form: QCameraFormat) -> tuple[bool, bool, int, float]:
    """The most pixels up to 4K that still move smoothly."""
    pixels = form.resolution().width() * form.resolution().height()
    return form.maxFrameRate() >= 14, pixels <= 3840 * 2160, pixels, -abs(form.maxFrameRate() - 30)


def _shun_emulated_graphics() -> None:
    """Qt converts frames on the graphics card. Mesa's emulation of one takes twelve times as long as Qt's own code."""
    if sys.platform == "linux" and not any(Path("/dev/dri").glob("renderD*")):
        QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_ForceRasterWidgets)
        os.environ.setdefault("VK_LOADER_DRIVERS_DISABLE", "*")


class Feed(QObject):
    changed = Signal()  # The state, the source or the list of cameras.
    frame_arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        _shun_emulated_graphics()
        self.state = FeedState.OFF
        self.source = Source.CAMERA
        self.name = ""
        self.camera_id = NO_CAMERA
        self.cameras = plugged_cameras()
        self.failure = ""
        self.epoch = 0  # Counts state changes, so that a result can tell whether its picture still runs.
        self.sink = QVideoSink(self)
        self.sink.videoFrameChanged.connect(self._receive)
        self.devices = QMediaDevices(self)
        self.devices.videoInputsChanged.connect(self._follow_plugs)
        self._session = QMediaCaptureSession(self)
        self._input: QCamera | QMediaPlayer | None = None
        self._image = QImage()
        self._fingerprint: int | None = None
        self._captured: int | None = None
        self._arrivals: deque[float] = deque(maxlen=30)
        self._watchdog = QTimer(self, interval=200)
        self._watchdog.timeout.connect(self._watch)
        self._watchdog.start()

    @property
    def image(self) -> QImage | None:
        """The current picture, or None when there is no telling what the camera sees now."""
        return self._image if self.state is FeedState.LIVE and not self._is_stale() else None

    @property
    def frames_a_second(self) -> float:
        span = self._arrivals[-1] - self._arrivals[0] if self.image and self._arrivals else 0
        return (len(self._arrivals) - 1) / span if span else 0

    def capture(self) -> QImage | None:
        """A camera's picture is handed out once: the same one again means that the camera has just stopped."""
        if (image := self.image) is None or (self.source is Source.CAMERA and self._captured == self._fingerprint):
            return None
        self._captured = self._fingerprint
        return image

    def use_camera(self, camera_id: str, name: str) -> None:
        """An empty id takes the first camera. One that is not plugged in starts when it is."""
        self._release()
        self.source, self.camera_id, self.name = Source.CAMERA, camera_id, name
        camera = self._wanted_camera()
        if camera is None:
            self._enter(FeedState.OFF if camera_id in ("", NO_CAMERA) else FeedState.UNPLUGGED)
            return
        self.camera_id, self.name = camera.id, camera.name
        self._enter(FeedState.STARTING)
        self._open_camera(camera.device)

    def use_video(self, path: Path) -> None:
        self._release()
        self.source, self.camera_id, self.name = Source.VIDEO, NO_CAMERA, str(path)
        self._enter(FeedState.STARTING)
        self._input = player = QMediaPlayer(self)
        player.errorOccurred.connect(self._fail)
        player.mediaStatusChanged.connect(self._follow_video)
        player.setVideoSink(self.sink)
        player.setSource(QUrl.fromLocalFile(path))
        player.play()

    def close(self) -> None:
        self._watchdog.stop()
        self.use_camera(NO_CAMERA, "")

    def _wanted_camera(self) -> Camera | None:
        if self.camera_id == NO_CAMERA:
            return None
        # Ids follow the USB port and get reused by other cameras, so the name must agree.
        cameras = [camera for camera in self.cameras if not self.camera_id or camera.name == self.name]
        return min(cameras, key=lambda camera: camera.id != self.camera_id, default=None)

    def _open_camera(self, device: QCameraDevice) -> None:
        self._input = camera = QCamera(device, self)
        camera.errorOccurred.connect(self._fail)
        if formats := device.videoFormats():
            camera.setCameraFormat(max(formats, key=_format_rank))
        self._session.setCamera(camera)
        self._session.setVideoSink(self.sink)
        camera.start()
        if camera.error() != QCamera.Error.NoError:  # One raised by the constructor reached no handler.
            self._fail(camera.error(), camera.errorString())

    def _release(self) -> None:
        if self._input is not None:
            self._input.blockSignals(True)
            self._input.stop()
            (self._input if isinstance(self._input, QMediaPlayer) else self._session).setVideoSink(None)  # type: ignore[arg-type]
            self._input.deleteLater()
        self._input, self._fingerprint, self._image = None, None, QImage()
        self._arrivals.clear()

    def _follow_plugs(self) -> None:
        self.cameras = plugged_cameras()
        running = self.state in (FeedState.STARTING, FeedState.LIVE)
        still_there = any((camera.id, camera.name) == (self.camera_id, self.name) for camera in self.cameras)
        if self.source is Source.CAMERA and not (running and still_there):
            self.use_camera(self.camera_id, self.name)
        self.changed.emit()

    def _follow_video(self, status: QMediaPlayer.MediaStatus) -> None:
        if status == QMediaPlayer.MediaStatus.EndOfMedia:
            self._enter(FeedState.ENDED)

    def _fail(self, _code: object, message: str) -> None:
        self.failure = message
        self._enter(FeedState.FAILED)

    def _receive(self, frame: QVideoFrame) -> None:
        if self.state not in (FeedState.STARTING, FeedState.LIVE, FeedState.FROZEN) or not frame.isValid():
            return
        image = frame.toImage().copy()  # The back end reuses the frame's buffer.
        if image.isNull():
            return
        # A real sensor never gives the same bytes twice, so a repeat is the back end replaying its last frame.
        fingerprint = zlib.crc32(
            np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)[::ROW_STEP].copy()
        )
        if self.source is Source.CAMERA and fingerprint == self._fingerprint:
            return
        self._image, self._fingerprint = image, fingerprint
        self._arrivals.append(time.monotonic())
        if self.state is not FeedState.LIVE:
            self._enter(FeedState.LIVE)
        self.frame_arrived.emit()

    def _is_stale(self) -> bool:
        return time.monotonic() - self._arrivals[-1] > FROZEN_SECONDS

    def _watch(self) -> None:
        if self.state is FeedState.LIVE and self._is_stale():
            self._enter(FeedState.FROZEN)

    def _enter(self, state: FeedState) -> None:
        self.state = state
        self.epoch += 1
        self.changed.emit()
