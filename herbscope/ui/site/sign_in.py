"""Asks for a name and its password."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QWidget

from herbscope.core.errors import StationError
from herbscope.core.spelling import fold
from herbscope.station.roster import Account, Roster
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import FormDialog, password_field


class SignInDialog(FormDialog):
    """`first` has already signed, so that name is neither offered nor accepted."""

    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        title: str,
        about: str,
        done: Callable[[Account], None],
        first: str | None = None,
    ) -> None:
        super().__init__(parent, desk, title, about, tr("Sign in") if first is None else tr("Sign"))
        self._done, self._first, self._roster = done, first, Roster()
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.name.setCompleter(None)  # type: ignore[arg-type]  # It would turn 王芳 into 王芳芳.
        self.password = password_field()
        self.password.setPlaceholderText(tr("Leave empty if you have none"))
        self.ask((tr("Operator"), self.name), (tr("Password"), self.password))
        desk.file(self, desk.station.staff.roster, self._list)

    def _is_first(self, name: str) -> bool:
        return self._first is not None and fold(name) == fold(self._first)

    def _list(self, roster: Roster) -> None:
        self._roster, typed = roster, self.name.currentText()
        self.name.addItems([name for name in roster.names() if not self._is_first(name)])
        self.name.setCurrentIndex(-1)
        self.name.setEditText(typed)

    def _submit(self) -> None:
        name, password = self.name.currentText(), self.password.text()

        def check() -> Account:
            if self._is_first(name):
                raise StationError("{name} has already signed. The second person must be another.", name=self._first)
            return self._desk.station.staff.authenticate(name, password)

        self.attempt(check, self._done)

    def _refused(self, error: Exception) -> None:
        super()._refused(error)
        self.password.clear()
        (self.password if self._roster.find(self.name.currentText()).password_hash else self.name).setFocus()


def ask_second(parent: QWidget, desk: Desk, title: str, done: Callable[[str], None]) -> SignInDialog:
    """Calls `done` with the name of a second person who has signed in. The operator at the desk stays."""
    about = tr("A second person, other than {name}, signs here.", name=desk.operator)
    dialog = SignInDialog(parent, desk, title, about, lambda account: done(account.name), first=desk.operator)
    dialog.open()
    return dialog
