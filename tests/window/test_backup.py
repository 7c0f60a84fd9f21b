import shutil
from datetime import timedelta

from PySide6.QtWidgets import QFileDialog

from herbscope.core.findings import Findings, Task
from herbscope.core.record import Origin, Source, now
from herbscope.records.daily import Daily
from herbscope.station.settings import Settings
from herbscope.ui.roll import Shot, Stage
from herbscope.ui.site import backup_keeper
from herbscope.ui.site.backup_dialog import RestoreDialog

ORIGIN = Origin(Source.FILE, "a.jpg", "QC-01")


def tab_of(user):
    settings = user.window.settings
    user.window.show_page(settings)
    settings.tabs.setCurrentWidget(settings.backup)
    return settings.backup


def finish(user, action):
    action.click()
    user.until(lambda: not user.window.settings.backup.keeper.running)
    user.wait(0.02)
    return user.window.settings.backup.banner.title.text()


def test_backing_up_verifying_and_restoring_with_the_window_open(at_station, tmp_path, monkeypatch):
    path = str(tmp_path / "备份.zip")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (path, ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (path, ""))

    def script(user):
        def restore():
            tab_of(user).from_file.click()
            [dialog] = [one for one in user.window.findChildren(RestoreDialog) if one.isVisible()]
            return finish(user, dialog.go)

        desk, tab, roll = user.desk, tab_of(user), user.window._rolls[0]
        desk.station.logbook.add(b"first", ORIGIN, Findings(Task.PILES, 9, 9))
        assert finish(user, tab.back_up) == "Backed up"
        assert finish(user, tab.verify) == "The records are intact"
        record = desk.station.logbook.add(b"second", ORIGIN, Findings(Task.PILES, 9, 9))
        desk.station.logbook.photos.path(record.photo_sha256).unlink()
        assert finish(user, tab.verify) == "Findings: 1"
        assert "The photo of record 2" in tab.report.toPlainText()

        desk.unsaved += 1
        assert (restore(), len(user.records())) == ("Not restored", 2)
        desk.unsaved -= 1
        roll.shots.append(Shot(0, ORIGIN, None, None, Stage.SAVED, record=record))
        desk.change_settings(camera_name="other")
        user.until(lambda: Settings.read(desk.station.home).camera_name)
        assert (restore(), len(user.records())) == ("Restored", 1)
        assert tab_of(user) is not tab and "replaced" in tab_of(user).report.toPlainText()
        assert (desk.station.settings.camera_name, roll.shots) == ("", [])
        assert "What it replaced is kept in" in user.window.notices.text.text()

    at_station(script, models=False)


def test_the_daily_backup_runs_at_start_and_each_day_and_says_when_it_fails(at_station, tmp_path, monkeypatch, cli):
    (drive := tmp_path / "drive").mkdir()
    cli("records", "daily", "--folder", drive)
    Daily(drive).listed()[0].unlink()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(drive))

    def script(user):
        tab = tab_of(user)
        user.until(lambda: tab.last.text().startswith("Last backup") and not tab.keeper.running)
        tab.keeper.clock.timeout.emit()
        assert not tab.keeper.running
        shutil.rmtree(Daily(drive).folder)
        for day in (1, 2):
            monkeypatch.setattr(backup_keeper, "now", lambda day=day: now() + timedelta(day))
            tab.keeper.clock.timeout.emit()
            user.until(lambda: not tab.keeper.running)
        assert len(user.desk.problems) == 1 and "is not there" in user.window.notices.text.text()
        assert (finish(user, tab.choose), user.desk.problems, len(Daily(drive).listed())) == ("Backed up", [], 1)
        tab.daily_now.click()  # The window closes while it runs.

    at_station(script, models=False)
    assert cli("records", "restore", drive)[0] == 0
