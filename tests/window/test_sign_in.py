from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from herbscope.core.library import Action
from herbscope.station import passwords
from herbscope.station.settings import SETTINGS_FILE, Settings
from herbscope.station.station import Station
from herbscope.ui import language
from herbscope.ui.site import reception
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.site.sign_in import ask_second

BOSS, CLERK = "Li Na", "R&D <b>"


@pytest.fixture(autouse=True)
def quick_and_in_english(monkeypatch):
    monkeypatch.setattr(passwords, "COST", (16, 1, 1))
    monkeypatch.setattr(reception, "LOOK_AGAIN_MS", 100)
    monkeypatch.setattr(language, "resolve", lambda _: "en")


@pytest.fixture
def protected(at_station, home):
    with closing(Station()) as station:
        station.staff.add(BOSS, BOSS, administrator=True)
        station.staff.add(CLERK, BOSS)
        station.staff.set_password(BOSS, "secret", BOSS)


def forms(user):
    return [one for one in user.window.findChildren(FormDialog) if one.isVisible()]


def form(user):
    user.until(lambda: forms(user) and forms(user)[0].isActiveWindow())
    return forms(user)[0]


def fill_in(user, *answers):
    """From the keyboard alone. Returns the refusal, or nothing once the form has closed."""
    dialog = form(user)
    for number, answer in enumerate(answers):
        if number:
            user.press(Qt.Key.Key_Tab)
        user.press(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        user.press(Qt.Key.Key_Delete)
        QTest.keyClicks(user.app.focusWidget(), answer)
    user.press(Qt.Key.Key_Return)
    user.until(lambda: dialog not in forms(user) or dialog.submit.isEnabled())
    return dialog.refusal.text() if dialog in forms(user) else ""


def click(dialog, text):
    next(one for one in dialog.findChildren(QPushButton) if one.text() == text).click()


def test_the_first_start_asks_for_a_name_and_settings_keep_the_accounts(at_station, home):
    (home / SETTINGS_FILE).unlink()

    def script(user):
        assert "1 to 60" in fill_in(user, " ")
        assert fill_in(user, BOSS) == ""
        click(form(user), "Later")
        panel, staff = user.window.settings.operators, user.desk.station.staff
        user.window.show_page(user.window.settings)
        user.window.settings.tabs.setCurrentWidget(panel)

        def rows():
            return [
                [panel.accounts.item(row, column).text() for column in range(4)]
                for row in range(panel.accounts.rowCount())
            ]

        user.until(lambda: rows() == [[BOSS, "Administrator", "No password", "Active"]])
        panel.password.click()
        assert fill_in(user, "secret", "secret") == ""
        user.until(lambda: rows()[0][2] == "Has a password")
        panel.password.click()
        assert "not the password" in fill_in(user, "wrong", "new", "new")
        form(user).reject()
        panel.role.click()
        assert "last administrator" in fill_in(user, "")
        form(user).reject()
        panel.add.click()
        assert fill_in(user, CLERK) == ""
        user.until(lambda: len(rows()) == 2)
        panel.retire.click()
        assert fill_in(user, "left") == ""
        user.until(lambda: rows()[1] == [CLERK, "Operator", "No password", "Retired"])
        assert [panel.history.item(0, column).text() for column in range(1, 5)] == [BOSS, CLERK, "Retired", "left"]
        assert (staff.sign_in(BOSS, "secret"), forms(user)) == (BOSS, [])

    at_station(script, models=False)
    assert Settings.read(home).operator == BOSS


def test_a_station_in_use_starts_as_before_and_follows_the_command_line(at_station, home):
    (home / SETTINGS_FILE).unlink()
    with closing(Station()) as station:
        station.library.shelf.change(Action.TAUGHT, "earlier")

    def script(user):
        assert (user.desk.operator, forms(user)) == (Settings().operator, [])
        with closing(Station()) as other:
            other.staff.add(BOSS, BOSS, administrator=True)
            other.staff.set_password(BOSS, "secret", BOSS)
        assert "not among" in form(user).about.text()
        form(user).cancel.click()
        assert not user.window.isVisible()

    at_station(script, models=False)


def test_a_remembered_password_holder_signs_in_before_anything_else(at_station, protected, home):
    Settings(operator=BOSS).write(home)

    def script(user):
        desk, signed = user.desk, []
        assert form(user) is user.app.activeModalWidget()
        user.press(Qt.Key.Key_Escape)
        assert "not the password" in fill_in(user, "wrong")
        assert fill_in(user, "secret") == ""

        user.window.activateWindow()
        user.until(user.window.isActiveWindow)
        user.press(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
        click(form(user), "Sign out")
        assert form(user).cancel.text() == "Quit"
        form(user).name.setFocus()
        assert "not among" in fill_in(user, "visitor")
        assert fill_in(user, CLERK.lower()) == ""
        assert (desk.operator, user.window.status.operator.text()) == (CLERK, "Operator: R&&D <b>")

        desk.classroom.teach(desk.operator, lambda lesson: lesson.from_folder(home))
        user.until(lambda: desk.problems)
        assert "Only an administrator" in user.window.notices.text.text()

        ask_second(user.window, desk, "Second check", signed.append)
        assert "must be another" in fill_in(user, CLERK.upper())
        assert "not the password" in fill_in(user, BOSS, "wrong")
        assert signed == []
        assert fill_in(user, "secret") == ""
        assert (signed, desk.operator) == ([BOSS], CLERK)

        desk.station.change_settings(operator=BOSS)  # As a backup's settings may.
        desk.restored.emit()
        assert not user.window.isEnabled()
        assert "Give the password" in fill_in(user, "")

    at_station(script, models=False)
