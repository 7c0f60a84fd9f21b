"""The Library page: the taught herbs and the catalogue, beside the chosen herb and the camera that teaches it."""

from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from herbscope.core.library import LONGEST_NAME, Action, Change, TaughtHerb
from herbscope.station.wording import READINESS
from herbscope.ui.cards import Card, CardList
from herbscope.ui.classroom import Overview
from herbscope.ui.desk import Desk
from herbscope.ui.herb_field import offers_for, spelled
from herbscope.ui.herb_sheet import READINESS_TONES, HerbSheet
from herbscope.ui.language import tr
from herbscope.ui.lesson_panel import LessonPanel
from herbscope.ui.widgets import STRETCH, button, column, label, row

SUFFIX = ".herblib"


class LibraryPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._classroom = desk, desk.classroom
        self._names: list[str] = []
        self.summary = label(role="muted")
        self.query = QLineEdit(
            placeholderText=tr("Find or name a herb (Ctrl+F)"), clearButtonEnabled=True, maxLength=LONGEST_NAME
        )
        self.list = CardList(lines=2)
        self.list.setFixedWidth(310)
        self.query.setFixedWidth(307)
        self.sheet, self.lesson = HerbSheet(desk), LessonPanel(desk)
        self.undo = button(tr("Undo"), self._undo, "undo", ("Ctrl+Z",))
        self.import_ = button(tr("Import…"), self._import)
        self.export = button(tr("Export…"), self._export)
        actions = (
            button(tr("Teach a folder…"), self._teach_folder, "folder", ("Ctrl+Shift+O",)),
            self.undo,
            self.import_,
            self.export,
        )
        body = row(column(self.query, self.list), self.sheet, self.lesson, spacing=14)
        body.setStretch(1, 1)
        heading = row(label(tr("Library"), "title"), self.summary, STRETCH, *actions, spacing=10)
        self.setLayout(column(heading, body, spacing=12, margin=14))
        self.setFocusProxy(self.list)
        QShortcut(QKeySequence("Ctrl+F"), self).activated.connect(self._find)
        self.query.textChanged.connect(lambda: self._fill(None))
        self.query.returnPressed.connect(self.setFocus)
        self.list.selectionModel().currentRowChanged.connect(self._choose)
        self._classroom.changed.connect(self._follow_library)
        self._follow_library()

    def begin_with(self, herb: str) -> None:
        self.query.setText(herb)
        if self._desk.feed.image is not None:
            self.lesson.say(tr("Put one pile under the camera and press Space. Do that five times, with other pieces."))

    def showEvent(self, event: QShowEvent) -> None:
        self._classroom.refresh()

    @property
    def _overview(self) -> Overview:
        return self._classroom.overview or Overview()

    def _find(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _follow_library(self) -> None:
        overview = self._overview
        counts = {"herbs": len(overview.herbs), "count": sum(len(one.references) for one in overview.herbs.values())}
        summary = tr("Version {version} · herbs: {herbs} · references: {count}", version=overview.version, **counts)
        self.summary.setText(summary if self._classroom.overview else tr("Working…"))
        self.export.setEnabled(bool(overview.herbs))
        self.undo.setEnabled(overview.undoable is not None)
        self.undo.setText(_undo_word(overview.undoable))
        self._fill(self.sheet.name)

    def _fill(self, chosen: str | None) -> None:
        """Herbs that need attention come first."""
        herbs, text = self._overview.herbs, self.query.text().strip()

        def urgency(name: str) -> tuple[bool, bool, str]:
            return not herbs[name].suspects, READINESS_TONES[herbs[name].readiness] == "good", spelled(name) or name

        self._names = offers_for(text, herbs) if text else sorted(herbs, key=urgency)
        self.list.set_cards([_card(name, herbs.get(name)) for name in self._names])
        self.list.choose(self._names.index(chosen) if chosen in self._names else 0)
        if not self._names:
            self._choose(QModelIndex())

    def _choose(self, index: QModelIndex) -> None:
        name = self._names[index.row()] if index.isValid() else None
        self.sheet.show_herb(name, self._overview.herbs.get(name or ""))
        self.lesson.set_herb(name)

    def _teach_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Teach a folder…")):
            self.query.clear()
            self._classroom.teach(self._desk.operator, lambda lesson: lesson.from_folder(Path(name)))

    def _undo(self) -> None:
        operator = self._desk.operator
        self._classroom.change(lambda library: library.undo(operator))
        self.lesson.say("")

    def _import(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Import…"), "", f"{_file_kind()};;{tr('All files')} (*)")
        if name:
            self.query.clear()
            self._classroom.teach(self._desk.operator, lambda lesson: lesson.from_library_file(Path(name)))

    def _export(self) -> None:
        offered = str(Path.home() / f"library-{self._overview.version}{SUFFIX}")
        name, _ = QFileDialog.getSaveFileName(self, tr("Export…"), offered, _file_kind())
        if name:
            done = self._desk.for_living(self, lambda: self.lesson.say(tr("Exported to {name}", name=name)))
            self._classroom.change(lambda library: library.export(Path(name)), done)


def _file_kind() -> str:
    return f"{tr('Library')} (*{SUFFIX})"


def _undo_word(change: Change | None) -> str:
    if change is None:
        return tr("Undo")
    return {
        Action.TAUGHT: tr("Undo teaching ({count})", count=change.added),
        Action.IMPORTED: tr("Undo importing ({count})", count=change.added),
        Action.REMOVED: tr("Undo removing ({count})", count=change.removed),
        Action.RENAMED: tr("Undo renaming"),
    }[change.action]


def _card(name: str, herb: TaughtHerb | None) -> Card:
    about = spelled(name) or tr("Not in the catalogue")
    if herb is None:
        return Card(name, tr("Not taught"), "neutral", (about,))
    count = tr("References: {count}", count=len(herb.references))
    suspects = tr("⚠ {count} to check by eye", count=len(herb.suspects)) if herb.suspects else ""
    return Card(name, tr(READINESS[herb.readiness]), READINESS_TONES[herb.readiness], (about, f"{count}   {suspects}"))
