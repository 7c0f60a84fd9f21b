"""Who is working, in which language, and where the data is."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QTabWidget, QWidget

from herbscope import __version__
from herbscope.ui.desk import Desk
from herbscope.ui.language import LANGUAGES, resolve, tr
from herbscope.ui.site.backup_panel import BackupPanel
from herbscope.ui.site.operators_panel import OperatorsPanel
from herbscope.ui.site.rules_panel import RulesPanel
from herbscope.ui.widgets import STRETCH, column, frame, label, row


class SettingsPage(QWidget):
    language_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.language = QComboBox()
        self.language.addItems(list(LANGUAGES.values()))
        self.language.setCurrentIndex(list(LANGUAGES).index(resolve(desk.station.settings.language)))
        self.language.activated.connect(self._set_language)
        home = label(str(desk.station.home), wrap=True)
        home.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        station = {
            "语言 / Language": self.language,
            tr("Data folder"): home,
            tr("Version"): label(__version__),
        }
        keys = {
            "Space": tr("Capture"),
            "Enter": tr("Confirm the result"),
            "↑ ↓, F2": tr("Choose a pile and correct it"),
            "Esc": tr("Back to the live picture"),
            "Page Up, Page Down": tr("Previous and next photo"),
            "Ctrl+O, Ctrl+V": tr("Open or paste photos"),
            "Ctrl+E": tr("Type the expected herb"),
            "Ctrl+H": tr("Show boxes and masks"),
            "Ctrl++, Ctrl+-, Ctrl+0": tr("Zoom in, out and to fit"),
            "Ctrl+S": tr("Save an annotated copy"),
            "F8, F9": tr("Sign a prescription off, or send it back"),
            "Ctrl+P": tr("Save a PDF report"),
            "Ctrl+L": tr("Switch operator"),
            "Ctrl+1 … Ctrl+9": tr("Change page"),
        }
        forms = row(_form(tr("This station"), station), _form(tr("Keyboard"), {k: label(v) for k, v in keys.items()}))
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
        self.setLayout(column(label(tr("Settings"), "title"), self.tabs, margin=14))

    def _set_language(self, index: int) -> None:
        self._desk.change_settings(language=list(LANGUAGES)[index])
        self.language_changed.emit()


def _form(title: str, fields: dict[str, QWidget]) -> QWidget:
    form = QFormLayout(horizontalSpacing=24, verticalSpacing=8)
    for name, field in fields.items():
        form.addRow(label(name), field)
    return frame(column(label(title, "name"), form, STRETCH, spacing=14, margin=18))
