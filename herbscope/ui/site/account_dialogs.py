"""The forms that add and change an account."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from herbscope.station.passwords import confirmed
from herbscope.station.roster import LONGEST_OPERATOR, Account, Roster
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.name_dialog import LONGEST_NOTE
from herbscope.ui.site.form_dialog import FormDialog, password_field
from herbscope.ui.site.reception import Reception


class AddDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, name: str) -> None:
        super().__init__(parent, desk, tr("Add an operator"), "", tr("Add"))
        self.name = QLineEdit(name, maxLength=LONGEST_OPERATOR)
        self.role = QComboBox()
        self.role.addItems([tr("Operator"), tr("Administrator")])
        self.ask((tr("Operator"), self.name), (tr("Role"), self.role))

    def _submit(self) -> None:
        desk, name, administrator = self._desk, self.name.text(), self.role.currentIndex() == 1
        operator = desk.operator
        self.attempt(lambda: desk.station.staff.add(name, operator, administrator), lambda _: desk.site_changed.emit())


class ReasonDialog(FormDialog):
    """Confirms a change of role or standing. `change` gets the operator and the reason."""

    def __init__(self, parent: QWidget, desk: Desk, title: str, about: str, change: Callable[[str, str], Any]) -> None:
        super().__init__(parent, desk, title, about, tr("Save"))
        self._change = change
        self.reason = QLineEdit(placeholderText=tr("Optional"), maxLength=LONGEST_NOTE)
        self.ask((tr("Reason"), self.reason))

    def _submit(self) -> None:
        desk, operator, reason = self._desk, self._desk.operator, self.reason.text()
        self.attempt(lambda: self._change(operator, reason), lambda _: desk.site_changed.emit())


class PasswordDialog(FormDialog):
    """The operator gives their own password again, as they may have walked away from the desk."""

    def __init__(self, parent: QWidget, desk: Desk, roster: Roster, account: Account) -> None:
        title = tr("Password of {name}", name=account.name)
        super().__init__(parent, desk, title, _consequence(roster, account), tr("Save"))
        self._account, self._operator = account, roster.find(desk.operator)
        self.new, self.again = password_field(), password_field()
        self.current = password_field() if self._operator.password_hash else None
        own = [(tr("Your current password"), self.current)] if self.current else []
        self.ask(*own, (tr("New password"), self.new), (tr("New password again"), self.again))
        if account.password_hash:
            self.offer(tr("Remove the password"), lambda: self._store(lambda: None))

    def _submit(self) -> None:
        new, again = self.new.text(), self.again.text()
        self._store(lambda: confirmed(new, again))

    def _store(self, password: Callable[[], str | None]) -> None:
        desk, staff, current = self._desk, self._desk.station.staff, self.current.text() if self.current else ""

        def store() -> Account:
            return staff.set_password(self._account.name, password(), staff.sign_in(self._operator.name, current))

        own = self._account == self._operator
        self.attempt(store, desk.kept(Reception).admit if own else lambda _: desk.site_changed.emit())


def _consequence(roster: Roster, account: Account) -> str:
    if account.administrator and not account.retired and not roster.protected:
        return tr(
            "Once an administrator has a password, only listed operators sign, and only such administrators change "
            "the rules, the accounts or the library, or restore a backup. Keep this password safe."
        )
    if [one for one in roster.accounts.values() if one.in_charge] == [account]:
        return tr("No other administrator has a password. If this one is removed, anyone may change anything.")
    return ""
