"""What a pharmacist is asked during a recheck: what a line means, and why they decide as they do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from herbscope.core.errors import StationError
from herbscope.core.prescription import Doubt
from herbscope.core.spelling import tidy
from herbscope.station.recheck import Draft
from herbscope.station.recheck_wording import line_name
from herbscope.ui.desk import Desk
from herbscope.ui.herb_field import HerbField
from herbscope.ui.language import tr
from herbscope.ui.name_dialog import LONGEST_NOTE
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.widgets import STRETCH, button, row

OPTIONS_A_ROW = 4


class LineDialog(FormDialog):
    """Nothing is filled in for a name in doubt, so that Enter never takes a guess."""

    def __init__(self, parent: QWidget, desk: Desk, draft: Draft, index: int, done: Callable[[], None]) -> None:
        line = draft.sheet.prescription.lines[index]
        about = tr("The prescription says: {text}", text=line.written or line_name(line, tr))
        super().__init__(parent, desk, tr("What does line {number} mean?", number=index + 1), about, tr("Save"))
        self._draft, self._index, self._done = draft, index, done
        self.herb = HerbField(tr("Chinese name, pinyin, initials or Latin"), lambda: desk.station.library.names)
        self.herb.setText(line.name or "")
        self.herb.returnPressed.connect(self.submit.click)
        self.grams = QLineEdit("" if line.grams is None else f"{line.grams:g}")
        self.grams.setValidator(QRegularExpressionValidator(QRegularExpression(r"([0-9]{1,5}(\.[0-9]{0,4})?)?")))
        self.options = [button(name, partial(self.herb.setText, name)) for name in line.options]
        for first in range(0, len(self.options), OPTIONS_A_ROW):
            self.form.addRow(row(*self.options[first : first + OPTIONS_A_ROW], STRETCH, spacing=4))
        self.ask((tr("Herb"), self.herb), (tr("Grams"), self.grams))
        if line.name:
            self.grams.setFocus()
        elif line.doubt is Doubt.UNKNOWN:
            operator = desk.operator
            self.offer(tr("Not a herb"), lambda: self.attempt(lambda: draft.strike(index, operator), lambda _: done()))

    def _submit(self) -> None:
        herb, grams, operator = self.herb.text(), self.grams.text(), self._desk.operator
        dose = float(grams) if grams else None
        self.attempt(lambda: self._draft.answer(self._index, herb, dose, operator), lambda _: self._done())


class ReasonDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, title: str, about: str, done: Callable[[str], None]) -> None:
        super().__init__(parent, desk, title, about, tr("Sign as {name}", name=desk.operator))
        self._done = done
        self.reason = QLineEdit(maxLength=LONGEST_NOTE)
        self.ask((tr("Reason"), self.reason))

    def _submit(self) -> None:
        if reason := tidy(self.reason.text()):
            self.accept()
            self._done(reason)
        else:
            self._refused(StationError("Give a reason for this decision."))
