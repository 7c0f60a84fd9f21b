import threading

import pytest
from painted import by_colour, painted
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from herbscope.vision.inspector import Inspector

CONTROL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


@pytest.fixture(autouse=True)
def no_models(monkeypatch):
    monkeypatch.setattr(Inspector, "inspect", by_colour)


def turn_to_batches(user):
    user.window.show_page(page := user.window.batch)
    return page, page.inspection, page.bench


def dialog(user):
    return next((one for one in user.window.findChildren(QDialog) if one.isVisible()), None)


def submit(user, saved):
    dialog(user).submit.click()
    user.until(lambda: not dialog(user) and saved())
    user.window.activateWindow()
    user.until(user.window.isActiveWindow)


def test_a_batch_from_the_form_to_the_second_signature(at_station, save):
    def script(user):
        page, view, bench = turn_to_batches(user)
        user.press(Qt.Key.Key_N, CONTROL)
        form = dialog(user)
        for name, text in {"herb": "甘草", "batch_number": "0042", "packages": "2", "made": "1/3/2025"}.items():
            form.fields[name].setText(text)
        form.submit.click()
        user.until(lambda: "may be 2025-01-03" in form.refusal.text())
        form.fields["made"].setText("2025.3.1")
        submit(user, lambda: bench.case)
        user.plug(("usb", "Bench camera"))
        user.desk.feed.use_camera("usb", "Bench camera")
        user.show_to_camera(painted("甘草"))
        user.until(view.photos.sources.capture.isEnabled)

        view.scale.click()
        picker = dialog(user).picker
        for x in (100, 600):
            QTest.mouseClick(picker.viewport(), Qt.MouseButton.LeftButton, pos=picker.mapFromScene(QPointF(x, 300)))
        dialog(user).distance.setText("100")
        submit(user, lambda: True)
        user.press(Qt.Key.Key_Space)
        user.until(lambda: bench.package == 2)
        assert bench.case.sheet.samples[0].mm_per_pixel == pytest.approx(0.2, rel=0.01)
        view.photos.sources.open_paths([save("blurred.png", painted(None))])
        user.until(lambda: view.panel.banner.title.text() == "Cannot tell")
        user.press(Qt.Key.Key_Delete)
        user.until(lambda: view.panel.banner.title.text() == "1 / 2")
        view.photos.sources.open_paths([save("sharp.png", painted("甘草"))])
        user.until(lambda: view.panel.banner.title.text() == "Match")

        user.press(Qt.Key.Key_F7)
        for field, grams in zip(dialog(user).pairs[0], ("100", "3.4"), strict=True):
            field.setText(grams)
        submit(user, lambda: bench.case.sheet.foreign_passes)
        user.press(Qt.Key.Key_3, ALT)
        user.until(lambda: bench.case.sheet.defects == ("insects",))
        user.press(Qt.Key.Key_F8)
        dialog(user).submit.click()
        user.until(lambda: "takes a reason" in dialog(user).refusal.text())
        dialog(user).reason.setText("<b>one hole</b>")
        submit(user, lambda: bench.case.ruling == "accepted")
        user.press(Qt.Key.Key_F4)
        dialog(user).name.setEditText("QC-02")
        submit(user, lambda: view.panel.banner.detail.text() == "QC-01 · QC-02")
        assert page.minimumSizeHint().width() < 1180
        assert page.minimumSizeHint().height() < 640

        view.panel.reopen.click()
        dialog(user).reason.setText("wrong date")
        submit(user, lambda: bench.case.sheet.sign_off is None)

    at_station(script, models=False)


def test_a_late_photo_lands_where_it_was_taken_and_a_refill_warns(at_station, save, tmp_path, monkeypatch):
    models_free = threading.Event()
    monkeypatch.setattr(Inspector, "inspect", lambda *given: models_free.wait(30) and by_colour(*given))
    (listed := tmp_path / "list.csv").write_text("品名,批号,件数\n甘草,1,3\n甘草,2,3\n", "utf-8")
    (bad := tmp_path / "bad.csv").write_text("品名,批号\n贝母,1\n", "utf-8")

    def script(user):
        page, view, bench = turn_to_batches(user)
        page.worklist.import_file(bad)
        user.until(lambda: page.worklist.notice.text().startswith("Row 2: “贝母” may be"))
        page.worklist.import_file(listed)
        user.until(lambda: page.worklist.cases)
        user.press(Qt.Key.Key_Return)
        user.until(lambda: bench.case)
        user.press(Qt.Key.Key_Down)
        view.photos.sources.open_paths([save("a.png", painted("白芍"))])
        user.until(lambda: not view.panel.accept.isEnabled())
        bench.open(2)
        user.until(lambda: bench.case.id == 2)
        user.desk.restyled.emit()
        user.until(lambda: user.window.batch is not page)
        page, view, bench = turn_to_batches(user)
        models_free.set()
        user.until(lambda: bench.batches.get(1).sheet.samples)
        assert bench.batches.get(1).sheet.package_verdicts == {2: "mismatch"}
        assert (view.title.text(), view.panel.banner.title.text()) == ("甘草 · 2", "0 / 3")

        view.panel.accept.click()
        dialog(user).reason.setText("by eye")
        submit(user, lambda: bench.case.ruling)
        for number, title in (("1", "Warnings: 1"), ("2", "Match")):
            view.back.click()
            user.press(Qt.Key.Key_R, CONTROL)
            dialog(user).herb.setText("甘草")
            user.until(lambda: dialog(user).number.count())
            assert (dialog(user).number.itemText(0), dialog(user).number.currentText()) == ("2", "")
            dialog(user).number.setEditText(number)
            submit(user, lambda: bench.case)
            view.photos.sources.open_paths([save("b.png", painted("甘草"))])
            user.until(lambda title=title: bench.case.sheet.samples and view.panel.banner.title.text() == title)
        user.press(Qt.Key.Key_F8)
        user.until(lambda: bench.case.ruling == "accepted")

    at_station(script, models=False)
