"""Asks what to train, and on which photos."""

from operator import methodcaller
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QFormLayout, QFrame, QLineEdit

from herbscope.core.card import ModelCard
from herbscope.core.errors import PhotoError
from herbscope.core.methods import KINDS, TRANSFERRING
from herbscope.station.training_set import records_as_training_set
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.models.runner import Runner
from herbscope.ui.models.words import NEEDS, TASKS, duration_words
from herbscope.ui.problem import Problem
from herbscope.ui.widgets import STRETCH, button, column, icon_only, label, row
from herbscope.ui.worker import Job

WIDTH = 330
MINUTES = (0, 10, 30, 60, 180, 480, 1440)


class TrainingForm(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._runner = desk, desk.kept(Runner)
        settings = desk.station.settings
        self.setProperty("role", "card")
        self.setFixedWidth(WIDTH)
        self.folder = QLineEdit(settings.training_folder, placeholderText=tr("A folder of labelled photos"))
        browse = icon_only(button(tr("Open a folder"), self._browse, "folder", ("Ctrl+Shift+O",)))
        self.records = button(tr("Use the confirmed records"), self._use_records)
        self.method, self.start_from, self.limit = QComboBox(), QComboBox(), QComboBox()
        self.about = label(role="muted", wrap=True)
        for minutes in MINUTES:
            self.limit.addItem(duration_words(minutes * 60) if minutes else tr("As long as the paper"), str(minutes))
        self.limit.setCurrentIndex(max(self.limit.findData(settings.training_minutes), 0))
        self.public = QCheckBox(tr("Start from public ImageNet weights"))
        self.public.setChecked(True)
        self.public.setToolTip(tr("They are downloaded once. Without them, a model needs far more photos."))
        self.start = button(tr("Start training"), self._start, primary=True)
        self._form = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapAllRows, verticalSpacing=5)
        self._form.addRow(label(tr("Photos")), row(self.folder, browse))
        self._form.addRow(self.records)
        for name, field in ((tr("Method"), self.method), (tr("Start from"), self.start_from), (tr("Time"), self.limit)):
            self._form.addRow(label(name), field)
            field.setAccessibleName(name)
        self._form.insertRow(3, self.about)
        note = label(tr("The counter keeps working meanwhile. The same choices resume a stopped run."), "muted", True)
        title = label(tr("Train a model"), "name")
        self.setLayout(column(title, self._form, self.public, self.start, note, STRETCH, spacing=10, margin=14))
        for signal in (self.method.currentIndexChanged, self.folder.textChanged, self._runner.moved):
            signal.connect(self._refresh)
        self._offer_methods()
        self._refresh()

    def offer_starts(self, cards: list[ModelCard]) -> None:
        self.start_from.clear()
        self.start_from.addItems([card.id for card in cards if card.method.startswith("convformer")])
        self._refresh()

    def _offer_methods(self) -> None:
        self.method.addItems(list(KINDS))
        self.method.setCurrentText(self._desk.station.settings.training_method or "densenet201")
        for index, kind in enumerate(KINDS.values()):
            self.method.setItemData(index, tr(TASKS[kind]), Qt.ItemDataRole.ToolTipRole)

    def _refresh(self) -> None:
        kind, transfers = KINDS[self.method.currentText()], self.method.currentText() in TRANSFERRING
        self.about.setText(f"{tr(TASKS[kind])}\n{tr(NEEDS[kind])}")
        self._form.setRowVisible(self.start_from, transfers)
        ready = self.folder.text().strip() and (self.start_from.count() or not transfers)
        self.start.setEnabled(bool(ready) and not self._runner.running)

    def _browse(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Open a folder"), self.folder.text()):
            self.folder.setText(name)

    def _use_records(self) -> None:
        def written(answer: tuple[Path, list[PhotoError]] | Exception) -> None:
            self.records.setEnabled(True)
            for error in [answer] if isinstance(answer, Exception) else answer[1][:1]:
                self._desk.report(Problem(error))
            if not isinstance(answer, Exception):
                self.folder.setText(str(answer[0]))

        self.records.setEnabled(False)
        self._desk.errands.submit(Job(self, lambda: records_as_training_set(self._desk.station), written, written))

    def _start(self) -> None:
        # Windows puts quotes around a copied path.
        folder, method, minutes = self.folder.text().strip(' "'), self.method.currentText(), self.limit.currentData()
        self._desk.change_settings(training_folder=folder, training_method=method, training_minutes=minutes)
        start = self.start_from.currentText() if method in TRANSFERRING else None
        settings = {"minutes": float(minutes) or None, "scratch": not self.public.isChecked(), "start": start}
        self._runner.start(method, methodcaller("train", method, Path(folder).expanduser(), settings))
