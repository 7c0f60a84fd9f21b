"""Starts the window."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from herbscope.core.locations import FONT
from herbscope.ui.site.backup_keeper import Keeper
from herbscope.ui.site.reception import Reception
from herbscope.ui.window import MainWindow


def run_window() -> int:
    app = QApplication.instance() or QApplication(["herbscope"])
    assert isinstance(app, QApplication)
    app.setApplicationName("HerbScope")
    app.setStyle("Fusion")
    font = QFont(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(FONT))))
    font.setPixelSize(14)
    app.setFont(font)
    window = MainWindow(app)
    window.desk.kept(Reception).guard(window, lambda: (window.pages.currentWidget() or window).setFocus())
    window.desk.kept(Keeper)  # It makes the daily backup.
    window.show()
    QTimer.singleShot(0, window, window.desk.start)
    QTimer.singleShot(0, window, window.import_pages)
    try:
        return app.exec()
    finally:
        window.desk.close()
