"""One window a data folder, since two would fight over the camera. A second launch rings, and the first comes forward.

The bell is a Unix socket or a named pipe for this user alone, and nothing is read from it.
"""

import ctypes
import hashlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QWidget

ANY_PROCESS = -1


def _name(home: Path) -> str:
    return "herbscope-" + hashlib.sha256(os.fsencode(f"{Path.home()} {home.resolve()}")).hexdigest()[:16]


def ring(home: Path) -> bool:
    """Whether a window is open on this folder."""
    if sys.platform == "win32":  # Otherwise only its taskbar button may flash.
        ctypes.windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
    visitor = QLocalSocket()
    visitor.connectToServer(_name(home))
    return visitor.waitForConnected(1000)


class Doorbell(QLocalServer):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self.window: QWidget | None = None
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.removeServer(_name(home))  # A crash leaves it behind.
        self.listen(_name(home))
        self.newConnection.connect(self._answer)

    def _answer(self) -> None:
        self.nextPendingConnection().deleteLater()
        if window := self.window:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()
