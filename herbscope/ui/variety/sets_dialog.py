"""Teaches a set of varieties from a folder or the camera, and shows what it holds."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QLineEdit, QPlainTextEdit, QProgressBar, QWidget

from herbscope.core.library import LONGEST_NAME
from herbscope.core.photo import Photo
from herbscope.core.variety import View
from herbscope.station.lesson import Outcome, Steps
from herbscope.station.station import Station
from herbscope.station.variety_lesson import VarietyLesson
from herbscope.station.variety_set import VarietySet
from herbscope.ui.desk import Desk
from herbscope.ui.feed import FeedState
from herbscope.ui.language import explain, tr
from herbscope.ui.lesson_panel import outcome_words, show_lessons
from herbscope.ui.source_picker import choose_photos
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import STRETCH, button, column, fill, label, row, table, to_pixels
from herbscope.ui.worker import Job

Counts = dict[str, Counter[View | None]]


def read_sets(station: Station) -> dict[str, Counts]:
    return {name: station.varieties.named(name).counts() for name in station.varieties.names()}


class SetsDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, name: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Teach varieties"))
        self._desk = desk
        self._counts: dict[str, Counts] = {}
        self.set = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.set.setLineEdit(QLineEdit(name, placeholderText=tr("Name of the set"), maxLength=LONGEST_NAME))
        self.set.setEditText(name)
        self.variety = QLineEdit(placeholderText=tr("Name of the variety"), maxLength=LONGEST_NAME)
        self.shows = QComboBox()
        self.shows.addItems([tr("Photos of fruit"), tr("Photos of leaves")])
        self.shows.setToolTip(tr("In a folder, the subfolders fruit and leaf say this themselves."))
        self.list = table([tr("Variety"), tr("Fruit"), tr("Leaf")], wide=0)
        self.viewer = Viewer()
        self.viewer.setFixedSize(340, 230)
        self.folder = button(tr("Teach a folder…"), self._teach_folder, "folder", ("Ctrl+Shift+O",), primary=True)
        self.add = button(tr("Add photos…"), self._add_photos, "photo", ("Ctrl+O",))
        self.capture = button(tr("Capture"), self._capture, "camera", ("Ctrl+Return",))
        self.remove, self.undo = button(tr("Remove"), self._remove), button(tr("Undo"), self._undo, "undo")
        self.bar, self.stop = QProgressBar(textVisible=False), button(tr("Cancel"), desk.classroom.stop)
        self.report = QPlainTextEdit(readOnly=True)
        self.report.setProperty("role", "report")
        self.report.setFixedHeight(90)
        held = column(self.set, self.list, row(self.folder, STRETCH, self.remove, self.undo))
        about = label(tr("Show a different fruit or leaf each time, on a plain surface."), "muted", True)
        adding = column(row(self.variety, self.shows), self.viewer, row(self.capture, self.add), about, STRETCH)
        body = row(held, adding, spacing=18)
        body.setStretch(0, 1)
        closing = row(self.bar, self.stop, STRETCH, button(tr("Close"), self.accept))
        self.setLayout(column(label(self.windowTitle(), "title"), body, self.report, closing, spacing=10, margin=18))
        self.resize(820, 0)
        for signal in (self.set.editTextChanged, self.variety.textChanged, desk.feed.changed):
            signal.connect(self._refresh)
        self.list.clicked.connect(lambda index: self.variety.setText(index.siblingAtColumn(0).data()))
        desk.classroom.progressed.connect(self._refresh)
        desk.feed.frame_arrived.connect(self._show_frame)
        self._reload()
        self._refresh()

    @property
    def name(self) -> str:
        return self.set.currentText().strip()

    @property
    def _view(self) -> View:
        return (View.FRUIT, View.LEAF)[self.shows.currentIndex()]

    def _reload(self) -> None:
        def show(counts: dict[str, Counts]) -> None:
            self._counts, name = counts, self.name
            self.set.clear()
            self.set.addItems(list(counts))
            self.set.setEditText(name)
            self._refresh()

        self._desk.file(self, partial(read_sets, self._desk.station), show)

    def _refresh(self) -> None:
        counts, variety = self._counts.get(self.name, {}), self.variety.text().strip()
        running, is_live = self._desk.classroom.running, self._desk.feed.state is FeedState.LIVE
        fill(self.list, [[name, str(count[View.FRUIT]), str(count[View.LEAF])] for name, count in counts.items()])
        self.folder.setEnabled(bool(self.name))
        self.add.setEnabled(bool(self.name and variety))
        self.capture.setEnabled(self.add.isEnabled() and is_live)
        self.remove.setEnabled(variety in counts)
        self.undo.setEnabled(self.name in self._counts)
        show_lessons(running, self.bar, self.stop)
        if not is_live:
            self.viewer.show_prompt(tr("No camera"))

    def _show_frame(self) -> None:
        if (image := self._desk.feed.image) is not None:
            self.viewer.show_live(image)

    def _teach(self, source: Callable[[VarietyLesson], Steps]) -> None:
        def taught(outcome: Outcome | None) -> None:
            self.report.setPlainText(outcome_words(outcome) if outcome else "")
            self._reload()

        lesson = partial(VarietyLesson, self._desk.station.varieties, self.name, self._desk.operator)
        self._desk.classroom.hold(lesson, source, self._desk.for_living(self, taught))

    def _teach_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Teach a folder…")):
            self._teach(partial(VarietyLesson.from_folder, folder=Path(name), loose=self._view))

    def _add_photos(self) -> None:
        if paths := choose_photos(self):
            self._teach(partial(VarietyLesson.from_files, variety=self.variety.text(), paths=paths, view=self._view))

    def _capture(self) -> None:
        if (image := self._desk.feed.capture()) is not None:
            variety, view, camera = self.variety.text(), self._view, self._desk.feed.name
            self._teach(lambda lesson: lesson.from_shot(variety, Photo.of(to_pixels(image)), view, camera))

    def _change(self, change: Callable[[VarietySet], object]) -> None:
        def done(answer: object) -> None:
            self.report.setPlainText(explain(answer) if isinstance(answer, Exception) else "")
            self._reload()

        varieties, name = self._desk.station.varieties, self.name
        self._desk.clerk.submit(Job(self, lambda: change(varieties.named(name)), done, done))

    def _remove(self) -> None:
        self._change(partial(VarietySet.remove, variety=self.variety.text(), operator=self._desk.operator))

    def _undo(self) -> None:
        self._change(partial(VarietySet.undo, operator=self._desk.operator))
