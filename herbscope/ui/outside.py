"""Hands a file or a folder to the desktop's own program for it."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

# In an installed build these point at our own libraries, which would crash a viewer that has another Qt.
FROZEN_VARIABLES = {"LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"}


def open_outside(path: Path) -> bool:
    names = FROZEN_VARIABLES & os.environ.keys() if getattr(sys, "frozen", False) else ()
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    finally:
        os.environ.update(hidden)
