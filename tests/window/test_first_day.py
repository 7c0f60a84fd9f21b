import subprocess
import sys
from datetime import timedelta

import cv2
import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from herbscope.cli.main import main
from herbscope.core.errors import StationError
from herbscope.core.record import now
from herbscope.station import daily_check, error_log
from herbscope.station.settings import SETTINGS_FILE, Settings
from herbscope.station.station import Station
from herbscope.ui import theme
from herbscope.ui.problem import Problem
from herbscope.ui.upkeep import self_test
from herbscope.ui.window import PAGES

CTRL = Qt.KeyboardModifier.ControlModifier


def dialog(user, title=None):
    user.until(lambda: (one := user.app.activeWindow()) and one.parent() and title in (None, one.windowTitle()))
    return user.app.activeWindow()


def test_the_first_start_leads_by_keyboard_to_a_taught_herb(at_station, shared_models, home, piles):
    (home / SETTINGS_FILE).unlink()

    def script(user):
        QTest.keyClicks(dialog(user).name, "Li Na")
        user.press(Qt.Key.Key_Backtab)
        user.press(Qt.Key.Key_Up)
        assert (dialog(user, "欢迎使用 HerbScope").name.text(), (home / SETTINGS_FILE).exists()) == ("Li Na", False)
        user.press(Qt.Key.Key_Return)
        ribbon = dialog(user, "设置摄像头").check.viewer.ribbon
        user.plug(("1", "USB"))
        for scene, word in (
            (np.full((60, 80, 3), 220, np.uint8), "放一味药材"),
            (piles(0) // 6, "太暗"),
            (cv2.GaussianBlur(piles(0), (0, 0), 6), "模糊"),
            (piles(0), "良好"),
        ):
            user.show_to_camera(scene)
            user.until(lambda word=word: word in ribbon.text())
        user.press(Qt.Key.Key_Return)
        dialog(user, "录入第一味药材").herb.setText("gouqizi")
        user.press(Qt.Key.Key_Return)
        user.until(lambda: user.window.isActiveWindow() and user.window.library.lesson.capture.isEnabled())
        user.press(Qt.Key.Key_Space)
        user.until(lambda: "枸杞子 +1" in user.window.library.lesson.report.toPlainText())

    at_station(script, models=False)
    assert (Settings.read(home).language, Settings.read(home).operator) == ("zh", "Li Na")


def test_the_daily_check_falls_due_and_notices_a_dim_lamp(at_station, shared_models, tray, monkeypatch):
    def script(user):
        state = user.window.status.daily_check
        user.plug(("1", "USB"))
        user.show_to_camera(tray.pixels)
        user.until(lambda: user.desk.feed.image)
        user.press(Qt.Key.Key_D, CTRL)
        form = dialog(user, "Daily check")
        form.standard.click()
        user.until(lambda: state.text() == "Daily check: passed")
        with monkeypatch.context() as tomorrow:
            tomorrow.setattr(daily_check, "now", lambda: now() + timedelta(days=1))
            user.until(lambda: state.text() == "Daily check: due")
        for scene, said in ((cv2.convertScaleAbs(tray.pixels, alpha=0.7), "changed"), (tray.pixels, "passed")):
            user.show_to_camera(scene)
            user.wait(0.3)
            user.press(Qt.Key.Key_Return)
            user.until(lambda said=said: state.text() == f"Daily check: {said}")
            assert ("dimmer" in form.banner.detail.text()) == (said == "changed")

    at_station(script, models=False)


def test_an_unexpected_error_is_told_once_logged_and_loses_nothing(at_station):
    def script(user):
        user.window.herbs.expected.setText("甘草")
        for _ in range(3):
            QTimer.singleShot(0, lambda: 1 / 0)
        user.until(lambda: user.desk.problems)
        user.wait(0.1)
        assert (len(user.desk.problems), user.window.herbs.expected.text()) == (1, "甘草")
        assert user.window.notices.text.text() == str(error_log.unexpected())
        user.window.notices.dismiss.click()

    at_station(script, models=False, trips=True)
    assert "ZeroDivisionError" in error_log.log_file().read_text("utf-8")


def test_a_command_says_it_plainly_too_and_the_log_stays_small(monkeypatch, capsys):
    monkeypatch.setattr(Station, "__init__", lambda *_, **__: 1 / 0)
    monkeypatch.setattr(error_log, "MOST_BYTES", 2000)
    assert {main(["records", "list"]) for _ in range(12)} == {1}
    assert "Traceback" not in capsys.readouterr().err
    assert len(list(error_log.log_file().parent.iterdir())) == 1 + error_log.OLDER_LOGS


def test_a_second_launch_raises_the_first_window(at_station):
    def script(user):
        user.window.showMinimized()
        with subprocess.Popen([sys.executable, "-m", "herbscope"]) as second:
            try:
                user.until(lambda: second.poll() == 0 and not user.window.isMinimized())
            finally:
                second.kill()

    at_station(script, models=False)


def test_the_theme_and_the_windows_size_are_remembered_and_f1_lists_the_pages_keys(at_station):
    def first(user):
        user.window.show_page(user.window.library)
        user.press(Qt.Key.Key_F1)
        assert {"Ctrl+Z", "Teach a folder…"} <= {one.text() for one in dialog(user).findChildren(QLabel)}
        user.press(Qt.Key.Key_Escape)
        user.window.settings.theme.activated.emit(2)
        user.window.showMaximized()
        user.wait(0.1)
        user.window.close()

    def second(user):
        assert (user.window.isMaximized(), theme.colours()["page"]) == (True, "#1a2123")

    for script in (first, second):
        at_station(script, models=False)


def test_the_self_test_shows_a_failure_and_a_part_that_never_answered(at_station, monkeypatch):
    lines = '{"check": "photos", "ok": true}\n{"check": "piles", "ok": false, "error": "No model."}'
    monkeypatch.setattr(self_test, "command_line", lambda: [sys.executable, "-c", f"print({lines!r})"])

    def script(user):
        user.window.settings.self_test.click()
        form = dialog(user, "Self-test")
        form.submit.click()
        user.until(form.refusal.isVisible)
        assert [form.results[name].text() for name in ("photos", "piles", "video")] == ["✓", "× No model.", "×"]

    at_station(script, models=False)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_page_fits_a_small_screen_in_the_stations_own_font(at_station, home, language):
    Settings(operator="QC-01", language=language).write(home)

    def script(user):
        user.app.setFont(QFont("serif", 7), "QAbstractItemView")  # As Windows does.
        user.desk.report(Problem(StationError("The download was stopped.")))
        for number in range(len(PAGES)):
            user.press(Qt.Key(Qt.Key.Key_1.value + number), CTRL)
            user.wait(0.1)
        user.press(Qt.Key.Key_Tab, CTRL)
        assert user.window.settings.tabs.currentIndex() == 1
        least, font = user.window.minimumSizeHint(), user.window.records.list.font()
        assert least.width() <= 1280 and least.height() <= 700, least  # The rest is for the title and the taskbar.
        assert (font.family(), font.pixelSize()) == (user.app.font().family(), 14)

    at_station(script, models=False)
