"""The Rules tab by itself, which needs no models."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from herbscope.core.rulebook import RuleKind
from herbscope.station import passwords
from herbscope.station.rules import Rules
from herbscope.station.settings import Settings
from herbscope.ui.desk import Desk
from herbscope.ui.language import use_language
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.site.rules_panel import RulesPanel


@pytest.fixture
def desk(qapp, home):
    Settings(operator="QC-01", language="en").write(home)
    use_language("en")
    yield (desk := Desk())
    desk.close()


@pytest.fixture
def panel(desk, qtbot):
    qtbot.addWidget(panel := RulesPanel(desk))
    assert panel.table.rowCount() == 0
    panel.show()
    qtbot.waitUntil(lambda: panel.table.rowCount() > 0, timeout=30_000)
    return panel


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)


def form(panel):
    return next((one for one in panel.findChildren(FormDialog) if one.isVisible()), None)


def cells(panel):
    table = panel.table
    return [[table.item(row, column).text() for column in range(4)] for row in range(table.rowCount())]


def test_a_rule_is_added_edited_and_removed_with_a_reason(panel, desk, qtbot, until):
    def save(dialog, version):
        dialog.reason.setText("ChP")
        with qtbot.waitSignal(desk.site_changed, timeout=30_000):
            qtbot.keyClick(dialog.reason, Qt.Key.Key_Return)
        until(lambda: panel.version.text().endswith(version))

    panel.query.setText("xixin")
    assert [row[1] for row in cells(panel)] == ["藜芦"]
    panel.add.click()
    dialog = form(panel)
    dialog.name.setText("xixin")
    dialog.grams.setText("3克")
    dialog.note.setText("<b>note</b>")
    dialog.submit.click()
    until(lambda: "reason" in dialog.refusal.text())
    save(dialog, "+1")
    assert cells(panel)[0] == ["Dose limit", "细辛", "This pharmacy", "≤ 3 g · <b>note</b>"]
    panel.edit.click()
    form(panel).grams.setText("6")
    save(form(panel), "+2")
    assert "− [Dose limit] 细辛: ≤ 3 g · <b>note</b>\n+ [Dose limit] 细辛: ≤ 6 g" in panel.history.toPlainText()
    panel.remove.click()
    save(form(panel), "+3")
    assert [row[1] for row in cells(panel)] == ["藜芦"]
    panel.edit.click()
    form(panel).others.setText(form(panel).others.text() + "，太子参")
    save(form(panel), "+4")
    assert [(rule.name, rule.others) for rule in Rules(desk.station).history()[0].edit.added] == [("藜芦", ("太子参",))]
    assert panel.minimumSizeHint().width() <= 1150 and panel.minimumSizeHint().height() <= 560


def test_an_import_shows_its_changes_first(panel, desk, until, tmp_path, monkeypatch):
    path = tmp_path / "rules.csv"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "rules"), "CSV (*.csv)"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    panel.export.click()
    until(lambda: path.name in panel.detail.text())
    exported = path.read_text("utf-8")
    path.write_text(exported.replace('"雄黄"', '"雄簧"'), "utf-8")
    panel.take.click()
    until(lambda: "雄簧" in panel.notice.text())
    path.write_text(exported.replace('"雄黄"', '"朱砂"'), "utf-8")
    panel.take.click()
    until(lambda: form(panel))
    dialog = form(panel)
    assert dialog.changes.toPlainText() == "+ [Controlled toxic drug] 朱砂"
    dialog.reason.setText("Committee")
    dialog.replace.setChecked(True)
    assert dialog.changes.toPlainText().startswith("− [Controlled toxic drug] 雄黄")
    dialog.submit.click()
    until(lambda: "雄黄" in dialog.refusal.text())
    dialog.replace.setChecked(False)
    dialog.submit.click()
    until(lambda: panel.version.text().endswith("+1"))
    assert {"雄黄", "朱砂"} <= {rule.name for rule in Rules(desk.station).current().of_kind(RuleKind.CONTROLLED)}


def test_others_than_an_administrator_can_only_read_and_export(panel, desk, until, monkeypatch):
    monkeypatch.setattr(passwords, "COST", (16, 1, 1))
    desk.station.staff.add("Boss", "Boss", administrator=True)
    desk.station.staff.set_password("Boss", "甘草-secret", "Boss")
    desk.site_changed.emit()
    until(panel.locked.isVisible)
    assert [one.isEnabled() for one in (panel.add, panel.edit, panel.remove, panel.take)] == [False] * 4
    assert panel.export.isEnabled()
