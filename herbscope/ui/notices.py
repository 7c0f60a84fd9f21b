"""Problems that belong to the whole station, shown above the page until they are dealt with."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, tr
from herbscope.ui.problem import Problem
from herbscope.ui.widgets import button, column, frame, label, row


class Notices(QWidget):
    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._desk = desk
        self.text = label(wrap=True)
        self.retry = button(tr("Try again"), self._with_current(desk.retry), primary=True)
        self.dismiss = button(tr("Dismiss"), self._with_current(desk.dismiss))
        layout = row(self.text, self.retry, self.dismiss, margin=8)
        layout.setStretch(0, 1)
        self.setLayout(column(frame(layout, "warning")))
        self.setContentsMargins(14, 14, 14, 0)
        desk.status_changed.connect(self._refresh)
        self._refresh()

    def _with_current(self, action: Callable[[Problem], None]) -> Callable[[], None]:
        return lambda: action(self._desk.problems[-1])

    def _refresh(self) -> None:
        problems = self._desk.problems
        self.setVisible(bool(problems))
        if problems:
            self.text.setText(explain(problems[-1].error))
            self.retry.setVisible(problems[-1].retry is not None)
