"""A small form that stays open, with the cause of a refusal, until its work has succeeded."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QLineEdit, QPushButton, QWidget

from herbscope.station.passwords import LONGEST_PASSWORD
from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, tr
from herbscope.ui.widgets import STRETCH, button, column, label, row, say
from herbscope.ui.worker import Job

WIDTH = 440


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, title: str, about: str, verb: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._desk, self._working = desk, False
        self.worker = desk.clerk
        self.form = QFormLayout(horizontalSpacing=14, verticalSpacing=10)
        self.about, self.refusal = label(wrap=True), label(role="warning", wrap=True)
        self.submit = button(verb, self._submit, primary=True)
        self.cancel = button(tr("Cancel"), self.reject)
        self._actions = row(STRETCH, self.cancel, self.submit)
        heading = label(title, "title", wrap=True)
        heading.setFixedWidth(WIDTH)
        layout = column(heading, self.about, self.form, self.refusal, self._actions, spacing=12, margin=20)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.submit.setDefault(True)
        say(self.about, about)
        say(self.refusal, "")

    def ask(self, *fields: tuple[str, QWidget]) -> None:
        for name, field in fields:
            self.form.addRow(label(name), field)
            field.setAccessibleName(name)
        order = [*(field for _, field in fields), self.submit, self.cancel]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        order[0].setFocus()

    def offer(self, text: str, action: Callable[[], None]) -> None:
        """A third button, set apart from the usual two."""
        self._actions.insertWidget(0, button(text, action))

    def _submit(self) -> None:
        """Reads the fields and calls `attempt`."""
        raise NotImplementedError

    def attempt(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        """`work` runs on `worker`: checking a password takes a while on purpose."""

        def succeeded(answer: object) -> None:
            self.accept()
            done(answer)

        self._set_working(True)
        self.worker.submit(Job(self, work, succeeded, self._refused))

    def reject(self) -> None:
        if not self._working:  # The work would be done all the same.
            super().reject()

    def _refused(self, error: Exception) -> None:
        self._set_working(False)
        say(self.refusal, explain(error))

    def _set_working(self, working: bool) -> None:
        self._working = working
        for one in self.findChildren(QPushButton):
            one.setEnabled(not working)


def password_field() -> QLineEdit:
    # One more than is allowed, so that a longer password is refused and not silently cut.
    return QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=LONGEST_PASSWORD + 1)
