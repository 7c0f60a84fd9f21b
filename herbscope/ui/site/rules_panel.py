"""The Rules tab: the rules in force, and every change to them."""

from collections.abc import Collection
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from herbscope.core.errors import StationError
from herbscope.core.library import LONGEST_NAME
from herbscope.core.rulebook import Rule, Rulebook, RuleChange, RuleKind
from herbscope.core.spelling import fold
from herbscope.station.rule_words import COLUMNS, KINDS, UNCHECKED
from herbscope.station.rules import RuleFile, Rules, about, is_shipped
from herbscope.station.wording import search
from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, tr
from herbscope.ui.site.rules_dialogs import ImportDialog, RemoveDialog, RuleDialog
from herbscope.ui.site.rules_text import change_text, content, in_order, kind_meaning, kind_word, rule_line
from herbscope.ui.widgets import STRETCH, button, column, fill, frame, label, row, say, table
from herbscope.ui.worker import Job


class RulesPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._rules = desk, Rules(desk.station)
        self._rulebook, self._allowed = Rulebook((), ""), False
        self._taught: Collection[str] = ()
        self._cells: dict[Rule, list[str]] = {}  # Of every rule, the site's own first.
        self._listed: list[Rule] = []
        self.query = QLineEdit(placeholderText=tr("Search the rules"), clearButtonEnabled=True, maxLength=LONGEST_NAME)
        self.query.setAccessibleName(tr("Search the rules"))
        self.kind = QComboBox()
        self.kind.setAccessibleName(tr(COLUMNS["kind"]))
        self.kind.addItems([tr("All kinds"), *map(kind_word, KINDS)])
        self.kind.setMaxVisibleItems(self.kind.count())
        self.table = table([tr(COLUMNS["kind"]), tr(COLUMNS["name"]), tr("Set by"), tr("Rule")])
        self.table.horizontalHeader().setResizeContentsPrecision(40)  # Measuring every row would slow typing.
        self.detail, self.version = label(role="muted", wrap=True), label(role="name")
        self.detail.setFixedHeight(3 * self.detail.fontMetrics().lineSpacing())  # So that the table holds still.
        self.history = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.history.setAccessibleName(tr("Changes to the rules"))
        self.history.setPlaceholderText(tr("No changes yet. Begin with the dose limits that your pharmacy uses."))
        self.notice, self.locked = label(role="warning", wrap=True), label(role="muted", wrap=True)
        self.add = button(tr("Add…"), self._add, keys=("Ctrl+N",), primary=True)
        self.edit = button(tr("Edit…"), self._edit, keys=("F2",))
        self.remove = button(tr("Remove…"), self._remove, keys=("Del",))
        self.take, self.export = button(tr("Import…"), self._import), button(tr("Export…"), self._export)
        actions = row(self.add, self.edit, self.remove, STRETCH, self.take, self.export)
        listing = column(row(self.query, self.kind), self.notice, self.table, self.detail, actions)
        listing.setStretchFactor(self.table, 1)
        state = frame(column(self.version, label(tr(UNCHECKED), wrap=True), self.locked, margin=14))
        layout = row(listing, column(state, label(tr("Changes to the rules"), "name"), self.history), spacing=14)
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        QShortcut(QKeySequence("Ctrl+F"), self).activated.connect(self.query.setFocus)
        self.query.textChanged.connect(self._list)
        self.kind.currentIndexChanged.connect(self._list)
        self.table.itemSelectionChanged.connect(self._follow_choice)
        self.table.activated.connect(self.edit.click)
        desk.site_changed.connect(self._load)
        desk.restored.connect(self._load)
        say(self.notice, "")
        self._follow_choice()

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _load(self) -> None:
        library = self._desk.station.library
        rules, staff, operator = self._rules, self._desk.station.staff, self._desk.operator
        if self.isVisible():
            self._desk.file(
                self,
                lambda: (rules.current(), rules.history(), library.counts(), staff.roster().may_change(operator)),
                lambda answer: self._show(*answer),
            )

    def _show(self, rulebook: Rulebook, changes: list[RuleChange], taught: Collection[str], allowed: bool) -> None:
        is_news = bool(changes) and self._rulebook.version not in ("", rulebook.version)
        self._rulebook, self._taught, self._allowed = rulebook, taught, allowed
        ordered = sorted(in_order(rulebook.rules), key=is_shipped)
        self._cells = {rule: _cells(rule) for rule in ordered}
        self.version.setText(tr("Version {version}", version=rulebook.version))
        self.history.setPlainText("\n\n".join(map(change_text, changes)))
        say(self.locked, "" if allowed else tr("To change the rules, switch to an administrator with a password."))
        say(self.notice, "")
        self._list()
        if is_news and (fresh := [rule for rule in changes[0].edit.added if rule in self._listed]):
            self.table.setCurrentCell(self._listed.index(fresh[0]), 0)

    @property
    def _kind(self) -> RuleKind | None:
        return [None, *KINDS][self.kind.currentIndex()]

    @property
    def _chosen(self) -> Rule | None:
        rows = self.table.selectionModel().selectedRows()
        return self._listed[rows[0].row()] if rows and rows[0].row() < len(self._listed) else None

    def _list(self) -> None:
        chosen, kind, found = self._chosen, self._kind, _found(self._rulebook, self.query.text(), self._taught)
        self._listed = [rule for rule in self._cells if rule in found and kind in (None, rule.kind)]
        fill(self.table, [self._cells[rule] for rule in self._listed])
        self.table.setCurrentCell(self._listed.index(chosen) if chosen in self._listed else 0, 0)
        self._follow_choice()

    def _follow_choice(self) -> None:
        rule = self._chosen
        nothing = tr("No rule is found. Change the search, or add one.") if self._rulebook.version else ""
        self.detail.setText(f"{rule_line(rule)}\n{kind_meaning(rule.kind)}" if rule else nothing)
        for action in (self.add, self.take):
            action.setEnabled(self._allowed)
        for action in (self.edit, self.remove):
            action.setEnabled(self._allowed and rule is not None)

    def _add(self) -> None:
        RuleDialog(self.window(), self._desk, self._taught, self._kind or RuleKind.DOSE, None).open()

    def _edit(self) -> None:
        if rule := self._chosen:
            RuleDialog(self.window(), self._desk, self._taught, rule.kind, rule).open()

    def _remove(self) -> None:
        if rule := self._chosen:
            RemoveDialog(self.window(), self._desk, rule).open()

    def _import(self) -> None:
        def preview(file: RuleFile) -> None:
            say(self.notice, "")
            ImportDialog(self.window(), self._desk, Path(name), file).open()

        kinds = f"Excel, CSV (*.xlsx *.csv);;{tr('All files')} (*)"
        if name := QFileDialog.getOpenFileName(self, tr("Import…"), "", kinds)[0]:
            self._desk.clerk.submit(Job(self, lambda: self._rules.read(Path(name)), preview, self._refused))

    def _export(self) -> None:
        def done(_: Rulebook) -> None:
            self.detail.setText(tr("Exported to {name}", name=path))

        offered = str(Path.home() / f"rules-{self._rulebook.version}.xlsx")
        name, kind = QFileDialog.getSaveFileName(self, tr("Export…"), offered, "Excel (*.xlsx);;CSV (*.csv)")
        if name:
            path = Path(name if Path(name).suffix else name + (".csv" if "csv" in kind else ".xlsx"))
            self._desk.clerk.submit(Job(self, lambda: self._rules.export(path), done, self._refused))

    def _refused(self, error: Exception) -> None:
        if isinstance(error, StationError) and isinstance(cause := error.details.get("cause"), StationError):
            error = StationError(error.template, **error.details | {"cause": explain(cause)})  # A row's own message.
        say(self.notice, explain(error))


def _found(rulebook: Rulebook, text: str, taught: Collection[str]) -> set[Rule]:
    """By any part of a name or a note, by pinyin or initials, and through the drug that a herb is made from."""
    if not (wanted := fold(text)):
        return set(rulebook.rules)
    herbs = {herb.name for herb in search(text, taught)}
    named = {rule for rule in rulebook.rules if herbs.intersection(rule.herbs) or wanted in fold(rule.name + rule.note)}
    return named.union(about(rulebook, text))


def _cells(rule: Rule) -> list[str]:
    origin = "HerbScope" if is_shipped(rule) else tr("This pharmacy")
    return [kind_word(rule.kind), rule.name, origin, content(rule)]
