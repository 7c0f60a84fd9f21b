"""The main window: a rail of pages above a status bar."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QKeySequence
from PySide6.QtWidgets import QApplication, QButtonGroup, QMainWindow, QMessageBox, QStackedWidget, QToolButton, QWidget

from herbscope.ui.batch.page import BatchPage
from herbscope.ui.bench_page import BenchPage
from herbscope.ui.desk import Desk
from herbscope.ui.history.page import RecordsPage
from herbscope.ui.language import tr, use_language
from herbscope.ui.library_page import LibraryPage
from herbscope.ui.models_page import ModelsPage
from herbscope.ui.notices import Notices
from herbscope.ui.recheck.page import PrescriptionPage
from herbscope.ui.roll import Roll, unsaved_work
from herbscope.ui.settings_page import SettingsPage
from herbscope.ui.status_bar import StatusBar
from herbscope.ui.theme import apply_theme, icon, picture
from herbscope.ui.widgets import STRETCH, column, frame, label, row


class MainWindow(QMainWindow):
    def __init__(self, app: QApplication) -> None:
        super().__init__()
        self._app = app
        self.desk = Desk()
        self._rolls = Roll(self.desk), Roll(self.desk)
        self.setWindowTitle("HerbScope")
        self.setWindowIcon(QIcon(picture("logo", 64, "white")))
        self.resize(QSize(1366, 800).boundedTo(self.screen().availableSize() - QSize(0, 36)))
        self._build()
        self.desk.restored.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._rebuild)

    def show_page(self, page: QWidget) -> None:
        self._turn_to(self.pages.indexOf(page))

    def _build(self) -> None:
        """Pages hold nothing that must last, so a new language or theme simply builds them again."""
        use_language(self.desk.station.settings.language)
        apply_theme(self._app)
        self.herbs = BenchPage(self.desk, self._rolls[0], for_vials=False)
        self.vials = BenchPage(self.desk, self._rolls[1], for_vials=True)
        self.records, self.models, self.settings = (
            RecordsPage(self.desk),
            ModelsPage(self.desk),
            SettingsPage(self.desk),
        )
        self.settings.language_changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self.library = LibraryPage(self.desk)
        self.prescription, self.batch = PrescriptionPage(self.desk), BatchPage(self.desk)
        self.pages = QStackedWidget()
        self._tabs = QButtonGroup(self.pages)
        for page, symbol, name in (
            (self.herbs, "herb", tr("Identify")),
            (self.prescription, "prescription", tr("Recheck")),
            (self.batch, "batch", tr("Batches")),
            (self.vials, "vial", tr("Vials")),
            (self.library, "library", tr("Library")),
            (self.records, "records", tr("Records")),
            (self.models, "models", tr("Models")),
            (self.settings, "settings", tr("Settings")),
        ):
            index = self.pages.addWidget(page)
            self._tabs.addButton(_tab(symbol, name, f"Ctrl+{index + 1}"), index)
        self._tabs.idClicked.connect(self._turn_to)
        logo = label()
        logo.setPixmap(picture("logo", 42, "white"))
        logo.setAlignment(Qt.AlignmentFlag.AlignCenter)
        logo.setFixedHeight(54)
        rail = frame(column(logo, *self._tabs.buttons(), STRETCH, spacing=4, margin=8), "rail")
        self.notices, self.status = Notices(self, self.desk), StatusBar(self.desk)
        body = column(self.notices, self.pages, spacing=0)
        body.setStretch(1, 1)
        self.setCentralWidget(frame(row(rail, body, spacing=0), role=""))
        self.setStatusBar(self.status)
        for bench in (self.herbs, self.vials):
            bench.previewed.connect(self.status.show_quality)
        self.show_page(self.herbs)

    def _rebuild(self) -> None:
        index, expected, unit = self.pages.currentIndex(), self.herbs.expected.text(), self.herbs.unit.currentIndex()
        self._build()
        self.herbs.expected.setText(expected)
        self.herbs.unit.setCurrentIndex(unit)
        self._turn_to(index)

    def _turn_to(self, index: int) -> None:
        self._tabs.button(index).setChecked(True)
        self.pages.setCurrentIndex(index)
        if page := self.pages.currentWidget():
            page.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        if unsaved := unsaved_work(self.desk):
            choices = QMessageBox.StandardButton
            question = tr("Photos or entries not saved yet: {count}. Close and lose them?", count=unsaved)
            if QMessageBox.question(self, "HerbScope", question, choices.Yes | choices.No, choices.No) != choices.Yes:
                event.ignore()


def _tab(symbol: str, name: str, key: str) -> QToolButton:
    tab = QToolButton()
    tab.setText(name)
    tab.setToolTip(key)
    tab.setCheckable(True)
    tab.setIcon(icon(symbol, "white"))
    tab.setIconSize(QSize(26, 26))
    tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    tab.setShortcut(QKeySequence(key))
    tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    tab.setFixedWidth(72)
    return tab
