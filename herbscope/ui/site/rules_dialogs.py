"""The forms that add, alter, remove and import rules. Each asks for a reason."""

from collections.abc import Callable, Collection
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from herbscope.core.rulebook import PAIRED, SPELLINGS, Rule, RuleKind, in_grams
from herbscope.station.rule_words import COLUMNS, KINDS
from herbscope.station.rules import RuleFile, Rules, is_shipped, read_grams
from herbscope.ui.desk import Desk
from herbscope.ui.herb_field import HerbField
from herbscope.ui.language import tr
from herbscope.ui.name_dialog import LONGEST_NOTE
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.site.rules_text import edit_lines, kind_meaning, kind_word, rule_line
from herbscope.ui.widgets import label, say


class _ChangeDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, title: str, about: str, verb: str) -> None:
        super().__init__(parent, desk, title, about, verb)
        self._rules = Rules(desk.station)
        self.reason = QLineEdit(placeholderText=tr("Kept in the history"), maxLength=LONGEST_NOTE)

    def _store(self, change: Callable[[str, str], object]) -> None:
        """`change` gets the operator and the reason."""
        desk, operator, reason = self._desk, self._desk.operator, self.reason.text()
        self.attempt(lambda: change(operator, reason), lambda _: desk.site_changed.emit())


class RuleDialog(_ChangeDialog):
    def __init__(self, parent: QWidget, desk: Desk, taught: Collection[str], kind: RuleKind, old: Rule | None) -> None:
        super().__init__(parent, desk, tr("Edit a rule") if old else tr("Add a rule"), "", tr("Save"))
        self._old, shown = old, old or Rule(kind, "")
        self.kind = QComboBox()
        self.kind.addItems([kind_word(one) for one in KINDS])
        self.kind.setCurrentIndex(list(KINDS).index(shown.kind))
        self.name = HerbField(tr("Chinese name, pinyin, initials or Latin"), lambda: taught)
        self.name.setText(shown.name)
        self.others = QLineEdit(" | ".join(shown.others), placeholderText=tr("Separate them with spaces or commas"))
        self.others.setCursorPosition(0)
        self.grams = QLineEdit("" if shown.grams is None else in_grams(shown.grams))
        self.note = QLineEdit(shown.note, placeholderText=tr("Optional"), maxLength=LONGEST_NOTE)
        self.ask(*((tr(name), getattr(self, key)) for key, name in COLUMNS.items()), (tr("Reason"), self.reason))
        self.kind.currentIndexChanged.connect(self._follow_kind)
        self._follow_kind()

    @property
    def _kind(self) -> RuleKind:
        return list(KINDS)[self.kind.currentIndex()]

    def _follow_kind(self) -> None:
        say(self.about, kind_meaning(self._kind))
        self.form.setRowVisible(self.others, self._kind in (*PAIRED, *SPELLINGS))
        self.form.setRowVisible(self.grams, self._kind is RuleKind.DOSE)

    def _submit(self) -> None:
        others, grams = ("" if field.isHidden() else field.text() for field in (self.others, self.grams))
        kind, name, note = self._kind, self.name.text(), self.note.text()

        def add(operator: str, reason: str) -> None:
            self._rules.add(Rule(kind, name, (others,), read_grams(grams), note), operator, reason, self._old)

        self._store(add)


class RemoveDialog(_ChangeDialog):
    def __init__(self, parent: QWidget, desk: Desk, rule: Rule) -> None:
        super().__init__(parent, desk, tr("Remove a rule"), rule_line(rule), tr("Remove"))
        self._rule = rule
        if is_shipped(rule) and rule.kind not in SPELLINGS:
            self.form.addRow(label(tr("This is a shipped safety rule. Its warnings will stop."), "warning", True))
        self.ask((tr("Reason"), self.reason))

    def _submit(self) -> None:
        self._store(lambda *signed: self._rules.remove(self._rule, *signed))


class ImportDialog(_ChangeDialog):
    """Shows every change before it is made."""

    def __init__(self, parent: QWidget, desk: Desk, path: Path, file: RuleFile) -> None:
        super().__init__(parent, desk, tr("Import rules"), path.name, tr("Save"))
        self._file = file
        self.changes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.changes.setAccessibleName(tr("Changes to the rules"))
        self.changes.setPlaceholderText(tr("The rules already say that."))
        self.changes.setFixedHeight(170)
        self.replace = QCheckBox(tr("Also remove the rules that the file lacks ({count})", count=len(file.unlisted)))
        self.remove_shipped = QCheckBox(tr("Even shipped safety rules ({count})", count=len(file.unlisted_safety)))
        for field in (self.changes, self.replace, self.remove_shipped):
            self.form.addRow(field)
        self.ask((tr("Reason"), self.reason))
        self.replace.setVisible(bool(file.unlisted))
        self.replace.toggled.connect(self._preview)
        self._preview()

    def _preview(self) -> None:
        replace = self.replace.isChecked()
        self.changes.setPlainText("\n".join(edit_lines(self._file.edit(replace))))
        self.remove_shipped.setVisible(replace and bool(self._file.unlisted_safety))

    def _submit(self) -> None:
        choices = self.replace.isChecked(), self.remove_shipped.isChecked()
        self._store(lambda operator, reason: self._rules.take(self._file, operator, reason, *choices))
