import cv2
import numpy as np
import pytest
import zxingcpp
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest

from herbscope.core.case import Kind
from herbscope.core.search import Query
from herbscope.imaging.marks import GREEN, RED
from herbscope.station.station import Station

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def loaded_once(inspector, monkeypatch):
    monkeypatch.setattr(Station, "device", lambda _: ("CPU", None))
    monkeypatch.setattr(Station, "inspector", inspector)


def scan(user, text):
    """As a keyboard-wedge scanner types."""
    for letter in text:
        key = Qt.Key.Key_Return if letter == "\r" else Qt.Key.Key_unknown
        event = QKeyEvent(QKeyEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
        user.app.sendEvent(user.app.focusWidget(), event)


def answer(user, text):
    user.until(lambda: user.app.activeModalWidget() and user.app.activeWindow() is user.app.activeModalWidget())
    dialog = user.app.activeModalWidget()
    QTest.keyClicks(user.app.focusWidget(), text)
    user.press(Qt.Key.Key_Return)
    user.until(lambda: user.app.activeModalWidget() is not dialog)
    if not user.app.activeModalWidget():
        user.window.activateWindow()
        user.until(user.window.isActiveWindow)


def test_a_tray_is_rechecked_by_keyboard_and_its_photos_never_pass_to_the_next(at_station, cli, save, piles, tray):
    for number, herb in enumerate(["枸杞子", "黄芪"]):
        cli("teach", "--herb", herb, *(save(f"{herb}{turn}.png", piles(number, turn)) for turn in (30, 140, 250)))
    both, one = save("both.jpg", tray.pixels[:590]), save("one.jpg", piles(0))

    @at_station
    def _(user):
        page = user.window.prescription
        title = page.panel.banner.title.text
        user.press(Qt.Key.Key_2, CTRL)
        user.until(page.isVisible)
        scan(user, "处方号:007\r枸杞10g\r")
        user.until(lambda: page.lines.table.hasFocus() and page.number.text() == "007")
        page.photos.sources.open_paths([both])
        user.until(lambda: title() == "Mismatch" and page.photos.viewer.marks)
        assert [item.mark.colour for item in page.photos.viewer.marks] == [GREEN, RED]
        user.press(Qt.Key.Key_Delete)
        page.photos.sources.open_paths([one])
        user.until(lambda: title() == "Match")

        scan(user, "x")  # A stray key, taken back.
        assert title() != "Match"
        user.press(Qt.Key.Key_Backspace)
        assert title() == "Match"
        user.press(Qt.Key.Key_F8)
        user.until(lambda: title() == "Signed off")
        [case] = user.desk.station.archive.find(Query(prescription="007", verdict="accepted"))
        assert (case.sheet.verdict, case.sheet.set_aside, case.sheet.sign_off.signer.name) == (
            "match",
            case.sheet.photos[:1],
            "QC-01",
        )

        scan(user, "枸杞10g")
        user.until(lambda: page.counter.sheet and page.lines.table.hasFocus())
        assert page.counter.sheet.photos == () and not page.panel.accept.isEnabled()
        page.photos.sources.open_paths([one])
        user.until(lambda: page.counter.is_waiting or page.counter.record)
        QGuiApplication.clipboard().setText("枸杞子 12g")
        user.press(Qt.Key.Key_V, CTRL)
        user.until(lambda: len(list(user.desk.station.archive.find(Query(kind=Kind.PRESCRIPTION)))) == 2)
        user.until(lambda: page.counter.sheet)
        user.wait(0.1)
        assert (title(), page.photos.strip.count()) == ("Lines: 1", 0)


def test_a_code_is_read_a_name_is_asked_and_a_poison_takes_a_reason_and_a_second_person(at_station):
    def code(text):
        picture = np.array(zxingcpp.create_barcode(text, zxingcpp.QRCode).to_image(scale=10))
        return cv2.cvtColor(
            cv2.copyMakeBorder(picture, 0, 0, 60, 60, cv2.BORDER_CONSTANT, value=255), cv2.COLOR_GRAY2RGB
        )

    @at_station
    def _(user):
        page = user.window.prescription
        user.press(Qt.Key.Key_2, CTRL)
        user.until(page.isVisible)
        user.plug(("1", "USB"))
        user.show_to_camera(code("贝母6g 生川乌3g"))
        user.until(lambda: page.counter.sheet)
        user.show_to_camera(code("甘草6g"))
        user.until(lambda: page.counter.other_code)
        assert page.counter.sheet.herbs == ["生川乌"]

        user.shutter.stop()
        user.press(Qt.Key.Key_F2)
        answer(user, "zhebeimu")
        user.until(lambda: page.counter.sheet.herbs == ["浙贝母", "生川乌"])
        for left in (1, 0):
            assert not page.panel.accept.isEnabled()
            user.press(Qt.Key.Key_Return)
            user.until(lambda left=left: page.lines.table.item(1 - left, 2).text() == "Ticked by eye")
        assert page.panel.banner.property("tone") == "bad"
        user.press(Qt.Key.Key_F8)
        answer(user, "signed again")
        answer(user, "QC-02")
        user.until(lambda: page.counter.sheet.sign_off)
        [case] = user.desk.station.archive.find(Query(operator="QC-02"))
        assert (case.sheet.sign_off.reason, case.sheet.verdict) == ("signed again", "unsure")
        assert [one.kind for one in case.sheet.grave_warnings] == ["incompatible", "toxic"]


def test_an_unfinished_recheck_is_taken_up_again_from_the_records(at_station, cli):
    record = cli("check", "甘草6g")[1][0]["record"]

    def go_on(user):
        user.window.show_page(user.window.records)
        user.until(user.window.records.case.go_on.isVisible)
        user.press(Qt.Key.Key_Return)
        page = user.window.prescription
        user.until(lambda: page.isVisible() and page.counter.record == record)
        user.press(Qt.Key.Key_Return)
        user.until(page.panel.accept.isEnabled)
        user.press(Qt.Key.Key_F8)
        user.until(lambda: page.counter.sheet.sign_off)

    at_station(go_on, models=False)
    assert [line["id"] for line in cli("records", "list", "--verdict", "accepted")[1]] == [record]


def test_ctrl_enter_after_a_paste_ticks_nothing(at_station):
    def script(user):
        user.window.show_page(page := user.window.prescription)
        user.app.clipboard().setText("甘草6g 黄芪15g")
        user.press(Qt.Key.Key_V, CTRL)
        user.until(page.lines.tick.isEnabled)
        user.press(Qt.Key.Key_Return, CTRL)
        user.press(Qt.Key.Key_Down)
        user.press(Qt.Key.Key_Return)
        user.until(lambda: 1 in page.counter.sheet.ticked)
        assert page.counter.sheet.ticked == (1,)

    at_station(script, models=False)
