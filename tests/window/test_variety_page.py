import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from herbscope.core.record import Decision, Review
from herbscope.ui.variety.sets_dialog import SetsDialog
from tests import toy_sets


@pytest.mark.usefixtures("shared_models")
def test_a_set_is_taught_and_a_sample_fills_both_slots(at_station, piles, save, tmp_path, monkeypatch):
    folder = toy_sets.varieties(tmp_path / "贝母", piles)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    fruit, leaf = save("a.png", toy_sets.fruit(1, 9)), save("b.png", piles(3, 50))

    def script(user):
        user.press(Qt.Key.Key_5, Qt.KeyboardModifier.ControlModifier)
        page = user.window.varieties
        assert "then choose Teach" in page.view.viewer.prompt.text()
        user.until(page.isVisible)
        user.press(Qt.Key.Key_T)
        dialog = page.findChild(SetsDialog)
        dialog.set.setEditText("川贝母")
        dialog.folder.click()
        dialog.accept()  # Before the lesson is over.
        user.until(lambda: page.sets.currentText() == "川贝母")
        user.window.activateWindow()  # Offscreen, nothing gives the focus back.
        user.until(lambda: user.app.activeWindow() is user.window)
        user.press(Qt.Key.Key_T)
        [dialog] = [one for one in page.findChildren(SetsDialog) if one.isVisible()]
        user.until(lambda: dialog.list.rowCount() == 2)
        dialog.accept()
        for count, path in enumerate((fruit, leaf, save("c.png", toy_sets.fruit(0, 8))), 1):
            page.sources.open_paths([path])
            user.until(lambda count=count: len(user.records()) == count and page.view.shown)
            if path == leaf:
                titles = [card.title for card in page.view.panel.list.cards]
                assert titles == ["1  青贝", "Fruit", "Leaf", "Leaf texture"]
        assert [len(record.findings.views) for record in user.records()] == [1, 3, 1]
        corrected = user.desk.station.review(1, Review(Decision.CORRECTED, "QC-01", 0, "松贝"))
        assert corrected.entries[0].name == "松贝"

    at_station(script, models=False)
