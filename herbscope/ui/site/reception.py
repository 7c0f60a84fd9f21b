"""Knows who has signed in at the window, and lets nobody work under a name that may not sign."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from herbscope.core.errors import StationError
from herbscope.station.roster import Account, Roster
from herbscope.station.settings import SETTINGS_FILE
from herbscope.station.station import Station
from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, tr, use_language
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.site.sign_in import SignInDialog
from herbscope.ui.upkeep.first_start import WelcomeDialog
from herbscope.ui.worker import Job

LOOK_AGAIN_MS = 3000  # The command line can change the accounts while the window is open.


class Reception(QObject):
    """There is one, `desk.kept(Reception)`."""

    roster_changed = Signal()
    welcomed = Signal()  # A new station has its first operator.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.roster: Roster | None = None
        self.dialog: FormDialog | None = None
        self.is_past_welcome = False
        self._window: QWidget
        self._refocus: Callable[[], None]
        self._proven = ""  # The hash of the password that was given. Its salt ties it to one account.
        self._timer = QTimer(self, singleShot=True, interval=LOOK_AGAIN_MS)
        self._timer.timeout.connect(self._look)

    def guard(self, window: QWidget, refocus: Callable[[], None]) -> None:
        self._window, self._refocus = window, refocus
        self.setParent(window)  # The timer and any late answer must end with the window.
        self._desk.site_changed.connect(self._look)
        self._desk.restored.connect(self._hold)
        self._hold()

    def admit(self, account: Account) -> None:
        """For someone who has just signed in, or has changed their own password."""
        self._proven = account.password_hash
        self._desk.change_settings(operator=account.name)
        self._desk.site_changed.emit()

    def switch(self) -> None:
        if self.dialog:
            return
        about = tr("Signed in: {name}", name=self._desk.operator)
        dialog = SignInDialog(self._window, self._desk, tr("Switch operator"), about, self.admit)
        if self._proven:
            dialog.offer(tr("Sign out"), self._sign_out)
        self._show(dialog)
        dialog.rejected.connect(self._check)

    def _sign_out(self) -> None:
        self._proven = ""
        if self.dialog:
            self.dialog.reject()

    def _hold(self) -> None:
        """Nothing can be logged until the accounts have been read."""
        self._window.setEnabled(False)
        self._look()

    def _release(self) -> None:
        if not self._window.isEnabled():
            self._window.setEnabled(True)
            self._refocus()
        self._timer.start()

    def _look(self) -> None:
        station, first_look = self._desk.station, self.roster is None

        def read() -> tuple[Roster, bool]:
            roster = station.staff.roster()
            return roster, first_look and not roster.accounts and _is_new(station)

        # A database that cannot be read logs nothing either, and the window is needed to restore it.
        self._desk.clerk.submit(Job(self, read, lambda answer: self._follow(*answer), lambda _: self._release()))

    def _follow(self, roster: Roster, is_new: bool) -> None:
        self._release()
        self.is_past_welcome |= self.roster is None and not is_new
        if roster != self.roster:
            self.roster = roster
            self.roster_changed.emit()
        if is_new and not self.dialog:
            self._welcome()
        self._check()

    def _check(self) -> None:
        if self.dialog or self.roster is None:
            return
        try:
            account = self.roster.signer(self._desk.operator)
        except StationError as refusal:
            self._demand_sign_in(explain(refusal))
            return
        if account.password_hash not in ("", self._proven):
            self._demand_sign_in("", account.name)

    def _demand_sign_in(self, about: str, name: str = "") -> None:
        dialog = SignInDialog(self._window, self._desk, tr("Sign in to HerbScope"), about, self.admit)
        self._insist(dialog, self._check)
        if name:
            dialog.name.setEditText(name)
            dialog.password.setFocus()

    def _welcome(self, name: str = "") -> None:
        def admitted(account: Account) -> None:
            self.is_past_welcome = True
            self.admit(account)
            self.welcomed.emit()

        def again_in(language: str) -> None:
            """Nothing is saved yet, or the next start would not ask for a name."""
            self._desk.station.change_settings(language=language)
            use_language(language)
            self._desk.restyled.emit()
            dialog.hide()
            dialog.deleteLater()
            self._welcome(dialog.name.text())

        self.is_past_welcome, dialog = False, WelcomeDialog(self._window, self._desk, admitted)
        dialog.name.setText(name)
        dialog.language_chosen.connect(again_in)
        self._insist(dialog, self._welcome)

    def _insist(self, dialog: FormDialog, again: Callable[[], None]) -> None:
        """The other way out is to quit, which unsaved work can call off."""
        dialog.cancel.setText(tr("Quit"))
        dialog.cancel.setAccessibleName(tr("Quit"))
        QShortcut(QKeySequence(Qt.Key.Key_Escape), dialog)  # Esc is pressed all day, and must not quit.
        self._show(dialog)
        dialog.rejected.connect(lambda: None if self._window.close() else again())

    def _show(self, dialog: FormDialog) -> None:
        self.dialog = dialog
        for ended in (dialog.accepted, dialog.rejected):
            ended.connect(lambda: setattr(self, "dialog", None))
        dialog.setModal(True)
        dialog.show()


def _is_new(station: Station) -> bool:
    """A station in use has no settings file either, until someone changes a setting."""
    return not ((station.home / SETTINGS_FILE).exists() or station.logbook.page(1) or station.library.shelf.version())
