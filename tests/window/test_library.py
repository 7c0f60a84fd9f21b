from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from herbscope.core.findings import Status
from herbscope.core.record import Decision

CTRL, LEFT = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.LeftButton


def references(user):
    overview = user.desk.classroom.overview
    return {name: len(herb.references) for name, herb in overview.herbs.items()} if overview else None


def name_it(user, text):
    user.until(lambda: user.app.activeModalWidget() and user.app.activeWindow() is user.app.activeModalWidget())
    QTest.keyClicks(user.app.focusWidget(), text)
    user.press(Qt.Key.Key_Return)
    user.window.activateWindow()
    user.until(user.window.isActiveWindow)


def drag(viewer, start, end):
    first, last = (viewer.mapFromScene(QPointF(*point)) for point in (start, end))
    QTest.mousePress(viewer.viewport(), LEFT, pos=first)
    QTest.mouseMove(viewer.viewport(), last + QPoint(1, 1))
    QTest.mouseRelease(viewer.viewport(), LEFT, pos=last)


def test_camera_shots_teach_a_herb_that_is_then_shown_beside_its_reference(
    at_station, piles, save, tmp_path, monkeypatch
):
    file = str(tmp_path / "药库.herblib")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (file, ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (file, ""))

    @at_station
    def _(user):
        page, bench = user.window.library, user.window.herbs
        user.press(Qt.Key.Key_6, CTRL)
        user.until(page.isVisible)
        user.plug(("1", "USB"))
        user.show_to_camera(piles(2))
        user.press(Qt.Key.Key_F, CTRL)
        QTest.keyClicks(user.app.focusWidget(), "my own cut")
        user.press(Qt.Key.Key_Return)
        assert page.sheet.name == "my own cut"
        user.until(page.lesson.capture.isEnabled)
        user.press(Qt.Key.Key_Space)
        user.until(lambda: page.sheet.grid.count() and not page.sheet.grid.item(0).icon().isNull())
        user.press(Qt.Key.Key_Space)
        user.until(lambda: "duplicate" in page.lesson.report.toPlainText())
        assert (references(user), page.list.cards[0].badge) == ({"my own cut": 1}, "Needs more photos")

        page.export.click()
        user.until(lambda: "Exported" in page.lesson.report.toPlainText())
        user.press(Qt.Key.Key_Z, CTRL)
        user.until(lambda: references(user) == {})
        page.import_.click()
        user.until(lambda: references(user))
        user.press(Qt.Key.Key_F2)
        name_it(user, "gancao")
        user.until(lambda: references(user) == {"甘草": 1})

        user.plug()
        user.window.show_page(bench)
        bench.sources.open_paths([save("ask.jpg", piles(2, 90))])
        user.until(lambda: bench.view.shown)
        assert bench.view.shown.inspection.record.findings.items[0].status is Status.IDENTIFIED
        assert (bench.view.panel.banner.title.text(), len(bench.view.panel.list.cards[0].pictures)) == ("甘草", 2)
        assert "Library version 4" in bench.view.panel.trail.toPlainText()


def test_boxes_are_edited_on_screen_and_one_key_teaches_what_a_person_said(at_station, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))

    @at_station
    def _(user):
        view = user.window.herbs.view
        user.window.herbs.sample.click()
        user.until(lambda: view.shown)
        first, second, *_ = (item.box for item in view.shown.inspection.record.findings.items)

        def reviewed(decision):
            user.until(lambda: view.shown.inspection.record.decision is decision)
            return view.shown.inspection.record.entries

        assert not view.review.teach.isEnabled()
        user.press(Qt.Key.Key_E)
        user.press(Qt.Key.Key_Delete)
        assert [entry.index for entry in reviewed(Decision.DELETED)] == [1, 2, 3]
        drag(view.viewer, (second.x1 + 100, second.y1 + 100), (second.x1 + 150, second.y1 + 100))
        assert reviewed(Decision.MOVED)[0].box.iou(second._replace(x1=second.x1 + 50, x2=second.x2 + 50)) > 0.97
        drag(view.viewer, first[2:], first[:2])
        name_it(user, "gouqizi")
        added = reviewed(Decision.ADDED)[-1]
        assert (added.index, added.name, added.box.iou(first) > 0.97) == (4, "枸杞子", True)
        user.press(Qt.Key.Key_T)
        user.until(lambda: references(user))
        assert (references(user), view.review.teach.text()) == ({"枸杞子": 1}, "✓ Taught")

        user.window.show_page(user.window.records)
        user.window.records.export.click()
        user.until(user.window.records.exported.text)
        [boxes] = tmp_path.glob("training-set-*/*.xml")
        assert boxes.read_text(encoding="utf-8").count("<object>") == 4
