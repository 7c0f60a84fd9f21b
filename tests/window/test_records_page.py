import threading
from contextlib import closing

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog
from sample_records import SUPPLIER, amend, photo, store_samples

from herbscope.station import history
from herbscope.station.station import Station
from herbscope.ui.history import record_list
from herbscope.ui.worker import Job

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def records(home):
    with closing(Station()) as station:
        store_samples(station)


def opened(user):
    user.window.show_page(page := user.window.records)
    user.until(lambda: page.case.description)
    return page


def test_records_are_searched_read_reported_exported_and_charted(at_station, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "批次"), ""))

    def script(user):
        page = opened(user)
        assert page.list.numbers == [6, 5, 4, 3, 2, 1]
        user.press(Qt.Key.Key_F, CTRL)
        QTest.keyClicks(user.app.focusWidget(), "huangqi")
        user.until(lambda: page.list.numbers == [5, 4, 2] and page.case.viewer.marks)
        assert all(words in page.case.text.toPlainText() for words in (SUPPLIER, "抄错了", "0070"))
        user.press(Qt.Key.Key_P, CTRL)
        user.press(Qt.Key.Key_E, CTRL)
        user.until(lambda: page.report.text() == "✓ Open to print" and page.exported.text() == "✓ Rows: 3")
        monkeypatch.setattr(QDesktopServices, "openUrl", (shown := []).append)
        user.press(Qt.Key.Key_P, CTRL)
        assert [url.toLocalFile() for url in shown] == [(tmp_path / "批次.pdf").as_posix()]

        page.list.choose(2)
        user.until(lambda: page.view.shown)
        for field in (page.search.batch, page.search.kind):  # Enter in the search must not confirm the photo.
            field.setFocus()
            user.press(Qt.Key.Key_Return)
        assert page.view.review.confirm.isEnabled()
        page.search.batch.setText("nothing")
        user.until(lambda: page.view.panel.banner.title.text() == "Nothing found")
        assert not page.report.isEnabled()
        user.press(Qt.Key.Key_Escape)
        user.until(lambda: len(page.list.numbers) == 6)
        page.search.span.choice.setCurrentIndex(page.search.span.choice.count() - 1)
        assert page.minimumSizeHint().width() <= 1190

        user.press(Qt.Key.Key_Tab, CTRL)
        user.until(lambda: page.overview.volume.columns)
        assert [sum(one.values) for one in page.overview.volume.columns] == [0] * 29 + [6]
        assert page.overview.suppliers.accessibleDescription() == f"{SUPPLIER}: 1 / 1 · 100.0%"
        picture = page.overview.volume.grab().toImage()
        assert "#7c5cd6" in {picture.pixelColor(picture.width() - 13, y).name() for y in range(picture.height())}

    at_station(script, models=False)
    assert (tmp_path / "批次.pdf").read_bytes().startswith(b"%PDF")
    assert [row[0] for row in openpyxl.load_workbook(tmp_path / "批次.xlsx").active.values][1:] == [5, 4, 2]


def test_the_list_follows_saves_reads_on_and_drops_stale_answers(at_station, monkeypatch):
    monkeypatch.setattr(record_list, "PAGE", 10)

    def script(user):
        page, desk = opened(user), user.desk
        desk.case_saved.emit(amend(desk.station, desk.station.archive.get(6), "李四", batch_number="新批号"))
        user.until(lambda: "新批号" in page.case.text.toPlainText())
        assert page.list.cards[0].title == "延胡索 新批号"
        for _ in range(8):
            desk.record_saved.emit(photo(desk.station, "白芍"))
        user.until(lambda: len(page.list.numbers) == 14)
        assert page.list.numbers[page.list.currentIndex().row()] == page.list.number == 6

        page.reload()
        user.until(lambda: page.list.number == 14)
        page.list.scrollToBottom()
        user.until(lambda: page.list.numbers == list(range(14, 0, -1)))

        seen = []
        page.list.chosen.connect(lambda number, _: seen.append(number))
        page.list.search(record_list.Query(batch="007"))
        desk.clerk.submit(Job(page, (read := threading.Event()).set, bool, bool))
        assert read.wait(60)  # The first answer is on its way.
        page.list.search(record_list.Query(prescription="000123"))
        user.until(lambda: seen)
        assert (seen, page.list.numbers) == ([3], [3])

    at_station(script, models=False)


def test_a_long_export_lets_saves_pass_and_stops_with_the_window(at_station, tmp_path, monkeypatch):
    def endless(self, *_):
        record = self.page(history.Query(), 1)[0]
        while True:
            yield record

    monkeypatch.setattr(history.History, "find", endless)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out" / "a.csv"), ""))

    def script(user):
        page, saved = opened(user), []
        page.spreadsheet.click()
        user.desk.save(lambda: photo(user.desk.station, "白芍"), saved.append, bool)
        user.until(lambda: saved)
        page.stop.click()
        user.until(lambda: page.exported.text() == "Not saved")
        page.spreadsheet.click()
        user.until(lambda: page.exported.text() != "Rows: 0…")
        assert user.desk.problems == []

    at_station(script, models=False)
    assert list((tmp_path / "out").iterdir()) == []
