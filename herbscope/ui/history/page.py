"""The history: every record, newest first, reopened with its overlays."""

from itertools import islice
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from herbscope.core.errors import PhotoError
from herbscope.core.record import Decision, Record, now
from herbscope.station.training_set import export_training_set
from herbscope.ui.cards import Card, CardList
from herbscope.ui.desk import Desk
from herbscope.ui.headline import Headline, decision_word, short_headline, source_word
from herbscope.ui.inspection_view import InspectionView
from herbscope.ui.language import tr
from herbscope.ui.problem import Problem
from herbscope.ui.widgets import STRETCH, button, column, label, row

PAGE = 100
DECISION_TONES = {Decision.CONFIRMED: "good", Decision.REJECTED: "bad", None: "neutral"}


class RecordsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._ids: list[int] = []
        self._asked_before: int | None = None
        self.view = InspectionView(self, desk)
        self.list = CardList(lines=2)
        self.list.setFixedWidth(290)
        self.setFocusProxy(self.list)
        heading = row(label(tr("Records"), "title"), STRETCH, button(tr("Refresh"), self.reload, keys=("F5",)))
        self.export = button(tr("Export a training set…"), self._export, "folder")
        self.exported = label(role="muted")
        stage = column(row(self.export, self.exported, STRETCH, self.view.tools), self.view.viewer)
        layout = row(column(heading, self.list), stage, self.view.panel, spacing=14, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.list.selectionModel().currentRowChanged.connect(self._open)
        self.list.verticalScrollBar().valueChanged.connect(self._read_on)
        desk.record_saved.connect(self._follow_record)
        self.view.show_message(Headline("neutral", tr("Records"), symbol="records"))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # Coming back from minimised keeps the user's place.
            self.reload()

    def reload(self) -> None:
        self._read(None)

    def _read(self, before: int | None) -> None:
        def show(records: list[Record]) -> None:
            if before is None:
                self._ids = []
                self.list.set_cards([])
            elif self._ids[-1:] != [before]:
                return
            self._ids += [record.id for record in records]
            self.list.add_cards([_card(record) for record in records])
            if not self._ids:
                advice = tr("Capture or open a photo, and it will be logged here.")
                self.view.show_message(Headline("neutral", tr("No records yet"), symbol="records"), advice)
            elif before is None:
                self.list.choose(0)

        self._asked_before = before
        self._desk.file(self, lambda: list(islice(self._desk.station.records(before), PAGE)), show)

    def _read_on(self, position: int) -> None:
        near_end = position > self.list.verticalScrollBar().maximum() - self.list.height()
        if near_end and self._ids and self._asked_before != self._ids[-1]:
            self._read(self._ids[-1])

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.view.open_record(self._ids[index.row()])

    def _export(self) -> None:
        def finished(outcome: tuple[int, list[PhotoError]]) -> None:
            self.exported.setText(tr("✓ Photos: {count}", count=outcome[0]))
            for error in outcome[1][:3]:
                self._desk.report(Problem(error))

        if name := QFileDialog.getExistingDirectory(self, tr("Export a training set…")):
            folder = Path(name, f"training-set-{now():%Y%m%d-%H%M%S}")
            self._desk.file(self, lambda: export_training_set(self._desk.station, folder), finished)

    def _follow_record(self, record: Record) -> None:
        if record.id in self._ids:
            self.list.replace_card(self._ids.index(record.id), _card(record))


def _card(record: Record) -> Card:
    names = [entry.name for entry in record.entries]
    origin = record.origin
    lines = (
        f"#{record.id} · {origin.time:%Y-%m-%d %H:%M} · {origin.operator}",
        " · ".join(filter(None, (source_word(origin.source), " ".join(dict.fromkeys(filter(None, names)))))),
    )
    return Card(
        short_headline(record), decision_word(record.decision), DECISION_TONES.get(record.decision, "person"), lines
    )
