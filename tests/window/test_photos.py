import shutil
import sqlite3
import threading
from contextlib import closing

from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from herbscope.core.record import Decision, Source
from herbscope.records import database
from herbscope.station.settings import Settings
from herbscope.station.vials import Vials
from herbscope.ui.roll import Stage
from herbscope.ui.window import PAGES
from herbscope.vision import runtime

CTRL, PLAIN = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier


def drop(user, page, path):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path)])
    details = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, PLAIN
    user.app.sendEvent(page, QDragEnterEvent(QPointF(200, 200), *details))
    user.app.sendEvent(page, QDropEvent(QPointF(200, 200), *details))


def test_the_sample_is_labelled_corrected_saved_and_reopened(at_station, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "副本.png"), ""))

    @at_station
    def _(user):
        view = user.window.herbs.view
        QTest.mouseClick(user.window.herbs.sample, Qt.MouseButton.LeftButton)
        user.until(lambda: view.shown)
        assert view.viewer.ribbon.text() == "Generated sample"
        user.press(Qt.Key.Key_H, CTRL)
        assert [item.isVisible() for item in view.viewer.marks] == [False] * 4
        user.press(Qt.Key.Key_H, CTRL)

        fitted, middle = view.viewer.transform().m11(), QPointF(300, 200)
        turn = QWheelEvent(
            middle,
            middle,
            QPoint(),
            QPoint(0, 240),
            Qt.MouseButton.NoButton,
            PLAIN,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        user.app.sendEvent(view.viewer.viewport(), turn)
        assert view.viewer.transform().m11() > fitted * 1.5

        user.press(Qt.Key.Key_Down)
        user.press(Qt.Key.Key_F2)
        user.until(lambda: user.app.activeWindow() is user.app.activeModalWidget())
        user.app.activeModalWidget().note.setText("<b>闻过</b>")
        QTest.keyClicks(user.app.focusWidget(), "huangqi")
        user.press(Qt.Key.Key_Return)
        user.until(lambda: view.panel.banner.title.text() == "Corrected")
        assert "<b>闻过</b>" in view.panel.trail.toPlainText()
        view.save.click()
        user.until((tmp_path / "副本.png").exists)

    @at_station
    def _(user):
        user.press(Qt.Key.Key_7, CTRL)
        view = user.window.records.view
        user.until(lambda: view.shown)
        [record] = user.records()
        assert (record.origin.source, record.entries[1].vouched_name) == (Source.SAMPLE, "黄芪")
        assert len(view.viewer.marks) == 4
        assert view.viewer.marks[1].mark.label == "2  → 黄芪"

    assert Image.open(tmp_path / "副本.png").size == (1600, 1200)


def test_a_dropped_folder_runs_past_a_bad_file_and_a_picture_can_be_pasted(at_station, vial_file, tmp_path):
    (folder := tmp_path / "样品").mkdir()
    (folder / "1.jpg").write_bytes(b"")
    shutil.copy(vial_file, folder / "2.jpg")

    @at_station
    def _(user):
        page = user.window.vials
        user.window.show_page(page)
        drop(user, page, folder)
        user.until(lambda: page.roll.counts[Stage.SAVED])
        assert page.view.viewer.prompt.text().endswith("1.jpg: the file is empty.")
        assert not page.view.review.confirm.isEnabled()
        user.press(Qt.Key.Key_PageDown)
        user.until(lambda: page.view.viewer.marks)
        user.app.clipboard().setImage(QImage(vial_file))
        user.press(Qt.Key.Key_V, CTRL)
        user.until(lambda: page.roll.counts[Stage.SAVED] == 2)
        user.app.clipboard().clear()
        assert [record.origin.source for record in user.records()] == [Source.CLIPBOARD, Source.FILE]


def test_the_window_answers_while_the_models_work_and_a_folder_can_be_cancelled(at_station, vial_file, monkeypatch):
    started, release, inspect = threading.Event(), threading.Event(), Vials.inspect

    def slow(*arguments, **named):
        started.set()
        assert release.wait(60)
        return inspect(*arguments, **named)

    monkeypatch.setattr(Vials, "inspect", slow)
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.No)

    @at_station
    def _(user):
        page = user.window.vials
        user.window.show_page(page)
        page.sources.open_paths([vial_file] * 5)
        user.until(started.is_set)
        assert page.filmstrip.count.text() == "0 of 5 done"
        assert not user.window.close()
        QTest.mouseClick(page.filmstrip.cancel, Qt.MouseButton.LeftButton)
        user.press(Qt.Key.Key_PageDown)
        release.set()
        user.until(lambda: not page.roll.counts[Stage.WAITING])
        assert [shot.stage for shot in page.roll.shots] == [Stage.SAVED] + [Stage.CANCELLED] * 4
        assert (page.view.shown, len(user.records())) == (None, 1)  # The late result stayed with its own photo.


def test_a_locked_database_keeps_the_photo_and_the_review_for_a_retry(at_station, home, vial_file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)

    @at_station
    def _(user):
        page, notices = user.window.vials, user.window.notices
        user.window.show_page(page)
        assert user.records() == []
        with closing(sqlite3.connect(home / "records.sqlite", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            page.sources.open_paths([vial_file])
            user.until(page.filmstrip.unsaved.retry.isVisible)
            assert "locked by another program" in page.filmstrip.unsaved.trouble.text()
            other.execute("ROLLBACK")
            user.press(Qt.Key.Key_F5)
            user.until(lambda: page.view.shown)

            other.execute("BEGIN IMMEDIATE")
            user.press(Qt.Key.Key_Return)
            user.until(notices.retry.isVisible)
            other.execute("ROLLBACK")
            notices.retry.click()
            user.until(lambda: page.view.review.confirm.text() == "✓ Confirmed")
        assert [record.decision for record in user.records()] == [Decision.CONFIRMED]


def test_enter_in_the_expected_herb_field_confirms_nothing(at_station, tray_file):
    @at_station
    def _(user):
        page = user.window.herbs
        page.sources.open_paths([tray_file])
        user.until(lambda: page.view.shown)
        user.press(Qt.Key.Key_E, CTRL)
        page.expected.setText("炙甘草")
        user.press(Qt.Key.Key_Return)
        page.sources.open_paths([tray_file])
        user.until(lambda: page.view.panel.banner.title.text() == "Cannot tell")
        assert [(one.findings.expected, one.decision) for one in user.records()] == [("炙甘草", None), (None, None)]


def test_a_failed_gpu_is_announced(at_station, monkeypatch):
    def broken(*_):
        raise RuntimeError("CUDA error: unspecified launch failure")

    monkeypatch.setattr(runtime, "best_device", lambda: "cuda")
    monkeypatch.setattr(runtime.Runtime, "_run_on_gpu", broken)

    @at_station
    def _(user):
        assert "continues on the CPU: CUDA error" in user.window.notices.text.text()
        assert user.window.status.device.text() == "Device: CPU (the GPU failed)"


def test_the_language_changes_at_once_and_the_window_fits_a_small_screen(at_station, home, vial_file):
    @at_station
    def _(user):
        window = user.window
        window.vials.sources.open_paths([vial_file])
        user.until(lambda: window.vials.view.shown)
        for attribute, *_ in PAGES:
            window.show_page(getattr(window, attribute))
            user.wait(0.05)
        assert window.minimumSizeHint().width() <= 1280
        assert window.minimumSizeHint().height() <= 680
        window.show_page(window.settings)
        QTest.keyClick(window.settings.language, Qt.Key.Key_Up)
        user.until(lambda: window.herbs.sources.capture.text() == "拍摄（空格）")
        window.show_page(window.vials)
        user.press(Qt.Key.Key_PageUp)
        user.until(lambda: window.vials.view.panel.banner.title.text() == "1 个药瓶")

    assert Settings.read(home).language == "zh"
