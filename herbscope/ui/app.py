"""Starts the window."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication, QMessageBox

from herbscope.core.locations import FONT
from herbscope.station.error_log import plain
from herbscope.station.settings import data_home
from herbscope.ui.desk import Desk
from herbscope.ui.doorbell import Doorbell, ring
from herbscope.ui.language import explain, use_language
from herbscope.ui.site.backup_keeper import Keeper
from herbscope.ui.site.reception import Reception
from herbscope.ui.upkeep.first_start import go_on_setting_up
from herbscope.ui.window import MainWindow


def run_window() -> int:
    _reach_fcitx()
    app = QApplication.instance() or QApplication(["herbscope"])
    assert isinstance(app, QApplication)
    if ring(data_home()):
        return 0
    app.setApplicationName("HerbScope")
    app.setDesktopFileName("herbscope")
    app.setStyle("Fusion")
    font = QFont(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(FONT))))
    font.setPixelSize(14)
    app.setFont(font)
    with closing(Doorbell(data_home())) as bell:
        try:
            bell.window = window = MainWindow(app)
        except Exception as error:  # After a double click there is no terminal to tell.
            use_language("")
            box = QMessageBox(QMessageBox.Icon.Critical, "HerbScope", explain(plain(error)))
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.exec()
            return 1
        with closing(window.desk), _surviving_errors(window.desk):
            _open(window)
            return app.exec()


def _reach_fcitx() -> None:
    """Most Chinese Linux desktops type with it. PySide has no plugin for it, but Fcitx 5 also answers as IBus."""
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def _open(window: MainWindow) -> None:
    desk, reception = window.desk, window.desk.kept(Reception)
    reception.guard(window, lambda: (window.pages.currentWidget() or window).setFocus())
    reception.welcomed.connect(lambda: go_on_setting_up(window, desk, window.teach))
    desk.kept(Keeper)  # It makes the daily backup.
    window.show()
    QTimer.singleShot(0, window, desk.start)
    QTimer.singleShot(0, window, window.import_pages)


@contextmanager
def _surviving_errors(desk: Desk) -> Iterator[None]:
    """Qt hands what a slot raises to this hook and goes on, so nothing that is on screen is lost."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        desk.tripped.emit(plain(error))

    earlier, sys.excepthook = sys.excepthook, hook
    try:
        yield
    finally:
        sys.excepthook = earlier
