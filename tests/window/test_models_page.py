from PySide6.QtCore import Qt

from herbscope.ui.models.dialogs import ChangeDialog
from herbscope.ui.models.runner import Runner
from tests import toy_sets


def opened(user):
    user.press(Qt.Key.Key_8, Qt.KeyboardModifier.ControlModifier)
    user.until(user.window.models.form.method.count)
    return user.window.models, user.desk.kept(Runner)


def agree(user, page):
    user.until(lambda: any(one.isVisible() for one in page.findChildren(ChangeDialog)))
    next(one for one in page.findChildren(ChangeDialog) if one.isVisible()).submit.click()


def test_a_model_is_trained_compared_activated_and_rolled_back(at_station, piles, tmp_path):
    for name, number in (("枸杞子", 0), ("黄芪", 1)):
        for turn in (0, 20, 40):
            toy_sets.put(tmp_path / "照片" / name / f"{turn}.png", piles(number, turn))

    def script(user):
        page, runner = opened(user)
        assert not page.form.start.isEnabled()
        page.form.folder.setText(str(tmp_path / "照片"))
        page.form.method.setCurrentText("knn")
        page.form.start.click()
        user.window.herbs.sources.open_paths([tmp_path / "照片" / "黄芪" / "0.png"])
        user.until(lambda: user.records() and page.trained.list.rowCount())
        assert page.trained.list.item(0, 2).text() == "Accuracy 100.0%"
        page.trained.compare.click()
        user.until(lambda: page.trained.comparison.rowCount() == 3 or runner.failure)
        assert page.trained.comparison.item(1, 1).text() == "Accuracy 100.0%"
        page.trained.activate.click()
        agree(user, page)
        user.until(lambda: page.trained.list.item(0, 4).text() == "Herbs")
        page.trained.roll_back.click()
        agree(user, page)
        user.until(lambda: page.trained.list.item(0, 4).text() == "")
        assert user.desk.station.adoptions.active() == {}

    at_station(script, models=False)


def test_curves_grow_a_run_is_cancelled_and_a_bad_photo_is_named(at_station, tmp_path):
    folder = toy_sets.class_folders(tmp_path / "照片", 3)

    def script(user):
        page, runner = opened(user)
        page.form.folder.setText(str(folder))
        page.form.method.setCurrentText("convformer")
        page.form.start.click()
        user.until(lambda: page.progress.loss.points)
        page.progress.cancel.click()
        assert not runner.running
        (folder / "甘草" / "0.png").write_bytes(b"half")
        page.form.start.click()
        user.until(lambda: runner.failure)
        assert str(folder / "甘草" / "0.png") in page.progress.failure.toPlainText()

    at_station(script, models=False)
