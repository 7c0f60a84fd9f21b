"""The Operators tab: who is signed in, the accounts, and every change to them."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from herbscope.station.roster import Account, AccountChange, Event, Roster
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.site.account_dialogs import AddDialog, PasswordDialog, ReasonDialog
from herbscope.ui.site.reception import Reception
from herbscope.ui.widgets import STRETCH, button, column, fill, frame, label, row, say, table


class OperatorsPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._staff, reception = desk, desk.station.staff, desk.kept(Reception)
        self._roster = Roster()
        self.signed_in, self.state, self.hint = (
            label(role="name", wrap=True),
            label(wrap=True),
            label("", "muted", True),
        )
        self.switch = button(tr("Switch operator"), reception.switch, "person")
        self.accounts = table([tr("Operator"), tr("Role"), tr("Password"), tr("Standing")])
        self.history = table([tr("Time"), tr("Changed by"), tr("Operator"), tr("Change"), tr("Reason")])
        self.add = button(tr("Add…"), self._add, primary=True)
        self.password = button(tr("Password…"), self._set_password)
        self.role, self.retire = button("", self._change_role), button("", self._change_standing)
        heading = row(column(self.signed_in, self.state, spacing=4), self.switch, spacing=18, margin=14)
        heading.setStretch(0, 1)
        actions = row(self.add, self.password, self.role, self.retire, STRETCH)
        body = row(
            column(label(tr("Operators"), "name"), self.accounts, self.hint, actions),
            column(label(tr("Changes to the accounts"), "name"), self.history),
            spacing=14,
        )
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        layout = column(frame(heading), body, spacing=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.accounts.itemSelectionChanged.connect(self._follow_choice)
        desk.site_changed.connect(self._load)
        reception.roster_changed.connect(self._load)
        self._follow_choice()

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _load(self) -> None:
        staff = self._staff
        if self.isVisible():
            self._desk.file(self, lambda: (staff.roster(), staff.history()), lambda answer: self._show(*answer))

    def _show(self, roster: Roster, changes: list[AccountChange]) -> None:
        operator, chosen = self._desk.operator, self._chosen
        new = [
            one for key, one in roster.accounts.items() if self._roster.accounts and key not in self._roster.accounts
        ]
        self._roster, listed = roster, roster.listed()
        self.signed_in.setText(tr("Signed in: {name}", name=operator))
        self.state.setText(_state_words(roster))
        say(self.hint, _hint(roster, operator))
        fill(self.accounts, [_account_cells(account) for account in listed])
        fill(self.history, [_change_cells(change) for change in changes])
        wanted = new[0] if new else roster.find(chosen.name if chosen else operator)
        self.accounts.setCurrentCell(listed.index(wanted) if wanted in listed else 0, 0)
        self._follow_choice()

    @property
    def _chosen(self) -> Account | None:
        rows, listed = self.accounts.selectionModel().selectedRows(), self._roster.listed()
        return listed[rows[0].row()] if rows and rows[0].row() < len(listed) else None

    def _follow_choice(self) -> None:
        account, operator = self._chosen, self._desk.operator
        allowed = self._roster.may_change(operator)
        self.add.setEnabled(allowed)
        self.password.setEnabled(account is not None and self._roster.may_set_password(account.name, operator))
        for action, text in (
            (self.role, tr("Make operator…") if account and account.administrator else tr("Make administrator…")),
            (self.retire, tr("Reinstate…") if account and account.retired else tr("Retire…")),
        ):
            action.setText(text)
            action.setAccessibleName(text)
            action.setEnabled(allowed and account is not None)

    def _add(self) -> None:
        operator = self._desk.operator
        AddDialog(self.window(), self._desk, "" if self._roster.lists(operator) else operator).open()

    def _set_password(self) -> None:
        if account := self._chosen:
            PasswordDialog(self.window(), self._desk, self._roster, account).open()

    def _change_role(self) -> None:
        if account := self._chosen:
            name, promote = account.name, not account.administrator
            title = (
                tr("Make {name} an administrator", name=name) if promote else tr("Make {name} an operator", name=name)
            )
            about = tr("An administrator with a password may change the rules, the accounts and the library.")
            ReasonDialog(
                self.window(), self._desk, title, about, lambda *signed: self._staff.set_role(name, promote, *signed)
            ).open()

    def _change_standing(self) -> None:
        if account := self._chosen:
            name, retire = account.name, not account.retired
            title = tr("Retire {name}", name=name) if retire else tr("Reinstate {name}", name=name)
            about = tr("Their records stay, and they can be reinstated.") if retire else ""
            ReasonDialog(
                self.window(), self._desk, title, about, lambda *signed: self._staff.set_retired(name, retire, *signed)
            ).open()


def _state_words(roster: Roster) -> str:
    if roster.protected:
        return tr(
            "Only listed operators sign. Only an administrator with a password changes the rules, the accounts or "
            "the library, or restores a backup."
        )
    return tr("Any name signs and anyone may change anything. To end that, give an administrator a password.")


def _hint(roster: Roster, operator: str) -> str:
    in_charge = sum(account.in_charge for account in roster.accounts.values())
    if not roster.accounts:
        return tr("Nobody is listed yet. Add yourself as an administrator first.")
    if not roster.may_change(operator):
        return tr("To change the accounts, switch to an administrator with a password.")
    return tr("Give a second administrator a password, in case one is forgotten.") if in_charge == 1 else ""


def _account_cells(account: Account) -> list[str]:
    return [
        account.name,
        tr("Administrator") if account.administrator else tr("Operator"),
        tr("Has a password") if account.password_hash else tr("No password"),
        tr("Retired") if account.retired else tr("Active"),
    ]


def _change_cells(change: AccountChange) -> list[str]:
    words = {
        Event.ADDED: tr("Added as administrator") if change.account.administrator else tr("Added as operator"),
        Event.PROMOTED: tr("Operator → administrator"),
        Event.DEMOTED: tr("Administrator → operator"),
        Event.RETIRED: tr("Retired"),
        Event.REINSTATED: tr("Reinstated"),
        Event.PASSWORD_SET: tr("Password set"),
        Event.PASSWORD_CHANGED: tr("Password changed"),
        Event.PASSWORD_REMOVED: tr("Password removed"),
    }
    return [f"{change.time:%Y-%m-%d %H:%M}", change.operator, change.account.name, words[change.event], change.reason]
