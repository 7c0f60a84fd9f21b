"""A new station's three steps: language and name, the camera, and a first herb."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from herbscope.core.errors import StationError
from herbscope.core.spelling import tidy
from herbscope.station.roster import LONGEST_OPERATOR, Account
from herbscope.ui.desk import Desk
from herbscope.ui.herb_field import HerbField
from herbscope.ui.language import LANGUAGE_LABEL, language_picker, tr
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.upkeep.camera_check import CameraCheck


class WelcomeDialog(FormDialog):
    language_chosen = Signal(str)

    def __init__(self, parent: QWidget, desk: Desk, done: Callable[[Account], None]) -> None:
        about = tr(
            "Your name goes on the records that you make. You are this station's first administrator, "
            "and can add passwords and colleagues later, in Settings."
        )
        super().__init__(parent, desk, tr("Welcome to HerbScope"), about, tr("Next"))
        self._done = done
        self.language = language_picker(desk.station.settings.language, self.language_chosen.emit)
        self.name = QLineEdit(maxLength=LONGEST_OPERATOR)
        self.ask((LANGUAGE_LABEL, self.language), (tr("Your name"), self.name))
        self.name.setFocus()

    def _submit(self) -> None:
        staff, name = self._desk.station.staff, self.name.text()
        self.attempt(lambda: staff.add(name, tidy(name), administrator=True), self._done)


class CameraDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        about = tr("Point it straight down at plain white paper, in even light. Phone photos work without a camera.")
        super().__init__(parent, desk, tr("Set up the camera"), about, tr("Next"))
        self.check = CameraCheck(desk)
        self.form.addRow(self.check)
        self.cancel.setText(tr("Later"))
        self.check.picker.setFocus()

    def _submit(self) -> None:
        self.accept()


class FirstHerbDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, teach: Callable[[str], None]) -> None:
        about = tr("HerbScope is sure only of herbs that you have shown it. One herb takes five photos and a minute.")
        super().__init__(parent, desk, tr("Teach your first herb"), about, tr("Teach it"))
        self._teach = teach
        self.herb = HerbField(tr("Chinese name, pinyin or initials"), lambda: ())
        self.ask((tr("Herb"), self.herb))
        self.cancel.setText(tr("Later"))

    def _submit(self) -> None:
        if name := tidy(self.herb.text()):
            self.accept()
            self._teach(name)
        else:
            self._refused(StationError("Type the name of a herb that you have at hand."))


def go_on_setting_up(window: QWidget, desk: Desk, teach: Callable[[str], None]) -> None:
    camera = CameraDialog(window, desk)
    camera.accepted.connect(lambda: FirstHerbDialog(window, desk, teach).open())
    camera.open()
