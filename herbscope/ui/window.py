"""The main window: a rail of pages above a status bar. A page is imported and built when it is first wanted."""

from collections import defaultdict
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QKeySequence
from PySide6.QtWidgets import QApplication, QButtonGroup, QMainWindow, QMessageBox, QStackedWidget, QToolButton, QWidget

from herbscope.core.case import AnyCase, Kind
from herbscope.station.wording import translatable
from herbscope.ui.bench_page import BenchPage
from herbscope.ui.desk import Desk
from herbscope.ui.herb_page import HerbPage
from herbscope.ui.language import tr, use_language
from herbscope.ui.library_page import LibraryPage
from herbscope.ui.notices import Notices
from herbscope.ui.roll import Roll, unsaved_work
from herbscope.ui.site.reception import Reception
from herbscope.ui.status_bar import StatusBar
from herbscope.ui.theme import apply_theme, icon, picture
from herbscope.ui.widgets import STRETCH, column, frame, label, row
from herbscope.ui.worker import Job, Priority

if TYPE_CHECKING:
    from herbscope.ui.batch.page import BatchPage
    from herbscope.ui.history.page import RecordsPage
    from herbscope.ui.models.page import ModelsPage
    from herbscope.ui.recheck.page import PrescriptionPage
    from herbscope.ui.settings_page import SettingsPage
    from herbscope.ui.variety.page import VarietyPage
    from herbscope.ui.vial.page import VialPage

# Each page's attribute, icon and name.
PAGES = (
    ("herbs", "herb", translatable("Identify")),
    ("prescription", "prescription", translatable("Recheck")),
    ("batch", "batch", translatable("Batches")),
    ("vials", "vial", translatable("Vials")),
    ("varieties", "variety", translatable("Varieties")),
    ("library", "library", translatable("Library")),
    ("records", "records", translatable("Records")),
    ("models", "models", translatable("Models")),
    ("settings", "settings", translatable("Settings")),
)
LATE_MODULES = "recheck.page", "batch.page", "vial.page", "variety.page", "history.page", "models.page", "settings_page"


class MainWindow(QMainWindow):
    def __init__(self, app: QApplication) -> None:
        super().__init__()
        self._app = app
        self.desk = Desk()
        self._rolls: dict[type, Roll] = defaultdict(lambda: Roll(self.desk))
        self.setWindowTitle("HerbScope")
        self.setWindowIcon(QIcon(picture("logo", 64, "white")))
        self.resize(QSize(1366, 800).boundedTo(self.screen().availableSize() - QSize(0, 36)))
        self.restoreGeometry(QByteArray.fromHex(self.desk.station.settings.window.encode(errors="ignore")))
        self._build()
        for change in (self.desk.restored, self.desk.restyled):
            change.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._rebuild)

    @cached_property
    def herbs(self) -> HerbPage:
        return self._bench(HerbPage)

    @cached_property
    def prescription(self) -> PrescriptionPage:
        from herbscope.ui.recheck.page import PrescriptionPage

        return self._added(PrescriptionPage(self.desk))

    @cached_property
    def batch(self) -> BatchPage:
        from herbscope.ui.batch.page import BatchPage

        return self._added(BatchPage(self.desk))

    @cached_property
    def vials(self) -> VialPage:
        from herbscope.ui.vial.page import VialPage

        return self._bench(VialPage)

    @cached_property
    def varieties(self) -> VarietyPage:
        from herbscope.ui.variety.page import VarietyPage

        return self._bench(VarietyPage)

    @cached_property
    def library(self) -> LibraryPage:
        return self._added(LibraryPage(self.desk))

    @cached_property
    def records(self) -> RecordsPage:
        from herbscope.ui.history.page import RecordsPage

        page = RecordsPage(self.desk)
        page.case.wanted.connect(self._go_on_with)
        return self._added(page)

    @cached_property
    def models(self) -> ModelsPage:
        from herbscope.ui.models.page import ModelsPage

        return self._added(ModelsPage(self.desk))

    @cached_property
    def settings(self) -> SettingsPage:
        from herbscope.ui.settings_page import SettingsPage

        return self._added(SettingsPage(self.desk))

    def _bench[Bench: BenchPage](self, kind: type[Bench]) -> Bench:
        page = kind(self.desk, self._rolls[kind])
        page.previewed.connect(self.status.show_quality)
        return self._added(page)

    def _added[Page: QWidget](self, page: Page) -> Page:
        self.pages.addWidget(page)
        return page

    def import_pages(self) -> None:
        """Behind the models and on their thread, so that opening a page does not stall the camera's picture."""
        for name in LATE_MODULES:
            job = Job(self, partial(import_module, f"herbscope.ui.{name}"), lambda _: None, lambda _: None)
            self.desk.inference.submit(job, Priority.PREVIEW)

    def show_page(self, page: QWidget) -> None:
        self._turn_to([vars(self).get(attribute) for attribute, *_ in PAGES].index(page))

    def teach(self, herb: str) -> None:
        self.show_page(self.library)
        self.library.begin_with(herb)
        self.activateWindow()

    def _build(self) -> None:
        """Pages hold nothing that must last, so a new language or theme simply builds them again."""
        use_language(self.desk.station.settings.language)
        apply_theme(self._app, self.desk.station.settings.theme)
        self.pages = QStackedWidget()
        self._tabs = QButtonGroup(self.pages)
        for index, (attribute, symbol, name) in enumerate(PAGES):
            vars(self).pop(attribute, None)
            self._tabs.addButton(_tab(symbol, tr(name), f"Ctrl+{index + 1}"), index)
        self._tabs.idClicked.connect(self._turn_to)
        logo = label()
        logo.setPixmap(picture("logo", 42, "white"))
        logo.setAlignment(Qt.AlignmentFlag.AlignCenter)
        logo.setFixedHeight(54)
        rail = frame(column(logo, *self._tabs.buttons(), STRETCH, spacing=1, margin=8), "rail")
        self.notices, self.status = Notices(self, self.desk), StatusBar(self.desk, self.pages)
        body = column(self.notices, self.pages, spacing=0)
        body.setStretch(1, 1)
        self.setCentralWidget(frame(row(rail, body, spacing=0), role=""))
        self.setStatusBar(self.status)
        self.show_page(self.herbs)

    def _rebuild(self) -> None:
        index, expected, unit = self._tabs.checkedId(), self.herbs.expected.text(), self.herbs.unit.currentIndex()
        self._build()
        self.herbs.expected.setText(expected)
        self.herbs.unit.setCurrentIndex(unit)
        self._turn_to(index)

    def _go_on_with(self, case: AnyCase) -> None:
        if case.kind is Kind.PRESCRIPTION:
            self.show_page(self.prescription)
            self.prescription.counter.resume(case.id)
        else:
            self.show_page(self.batch)
            self.batch.bench.open(case.id)

    def _turn_to(self, index: int) -> None:
        self._tabs.button(index).setChecked(True)
        self.pages.setCurrentWidget(page := getattr(self, PAGES[index][0]))
        page.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        if unsaved := unsaved_work(self.desk):
            choices = QMessageBox.StandardButton
            question = tr("Photos or entries not saved yet: {count}. Close and lose them?", count=unsaved)
            if QMessageBox.question(self, "HerbScope", question, choices.Yes | choices.No, choices.No) != choices.Yes:
                event.ignore()
                return
        if self.desk.kept(Reception).is_past_welcome:
            self.desk.change_settings(window=self.saveGeometry().toHex().toStdString())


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
