"""Who is working, in which language, and where the data is."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QTabWidget, QWidget

from herbscope import __version__
from herbscope.core.locations import NOTICES
from herbscope.ui.desk import Desk
from herbscope.ui.keys import common_keys, key_card
from herbscope.ui.language import LANGUAGE_LABEL, language_picker, tr
from herbscope.ui.outside import open_outside
from herbscope.ui.site.backup_panel import BackupPanel
from herbscope.ui.site.operators_panel import OperatorsPanel
from herbscope.ui.site.rules_panel import RulesPanel
from herbscope.ui.upkeep.self_test import SelfTestDialog
from herbscope.ui.widgets import STRETCH, button, column, frame, label, picker, row


class SettingsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, settings = desk, desk.station.settings
        self.language = language_picker(settings.language, lambda language: self._restyle(language=language))
        themes = {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        self.theme = picker(themes, settings.theme, lambda theme: self._restyle(theme=theme))
        home = label(str(desk.station.home), wrap=True)
        home.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        form = QFormLayout(horizontalSpacing=24, verticalSpacing=8)
        for name, field in (
            (LANGUAGE_LABEL, self.language),
            (tr("Theme"), self.theme),
            (tr("Data folder"), home),
            (tr("Version"), label(__version__)),
        ):
            form.addRow(label(name), field)
        self.self_test = button(tr("Self-test…"), lambda: SelfTestDialog(self.window(), desk).open())
        folder = button(tr("Open the data folder"), partial(open_outside, desk.station.home))
        tools = row(self.self_test, folder, STRETCH)
        if NOTICES.exists():
            tools.insertWidget(2, button(tr("Licences"), partial(open_outside, NOTICES)))
        station = frame(column(label(tr("This station"), "name"), form, tools, STRETCH, spacing=14, margin=18))
        forms = row(station, key_card(tr("Keyboard"), common_keys()))
        forms.setStretch(0, 1)
        forms.setStretch(1, 1)
        limits = tr(
            "HerbScope supports a pharmacist's judgement and does not replace it. A photo cannot establish smell, "
            "taste, moisture, residues, assay or the identity of a powder."
        )
        general = frame(column(forms, label(limits, "muted", True), STRETCH, spacing=12), role="")
        self.operators, self.rules, self.backup = OperatorsPanel(desk), RulesPanel(desk), BackupPanel(desk)
        self.tabs = QTabWidget()
        for panel, name in (
            (general, tr("General")),
            (self.operators, tr("Operators")),
            (self.rules, tr("Rules")),
            (self.backup, tr("Backup")),
        ):
            self.tabs.addTab(panel, name)
        self.setFocusProxy(self.tabs)  # So that Ctrl+Tab turns them.
        self.setLayout(column(label(tr("Settings"), "title"), self.tabs, margin=14))

    def _restyle(self, **changes: str) -> None:
        self._desk.change_settings(**changes)
        self._desk.restyled.emit()
