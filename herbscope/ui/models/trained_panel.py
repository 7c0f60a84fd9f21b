"""The site's trained models: compare one with the station, activate it, roll it back, export it."""

from dataclasses import dataclass, field
from functools import partial
from operator import methodcaller
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QMessageBox, QWidget

from herbscope.core.card import ADAPTED, CHALLENGE_FILE, REPORT_FILE, Kind, ModelCard, Setup, variety_role
from herbscope.core.errors import StationError
from herbscope.station.adoptions import Active
from herbscope.station.describing.words import NOTHING, joined
from herbscope.station.models import delete_trained, trained_models
from herbscope.station.station import Station
from herbscope.station.wording import translatable
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.models.dialogs import ChangeDialog, activation, rolling_back
from herbscope.ui.models.runner import Runner
from herbscope.ui.models.words import SETUPS, TASKS, role_words, score_words
from herbscope.ui.outside import open_outside
from herbscope.ui.problem import Problem
from herbscope.ui.widgets import STRETCH, button, column, fill, label, row, table

CAVEAT = translatable(
    "On {count} examples that this model has not seen. If they were taught, the station has seen them."
)


@dataclass(frozen=True)
class Stock:
    models: list[tuple[Path | None, ModelCard]] = field(default_factory=list)  # An active one may have lost its folder.
    active: dict[str, Active] = field(default_factory=dict)
    sets: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, station: Station) -> Stock:
        trained, active = trained_models(), station.adoptions.active()
        held = {card.sha256 for card in trained.values()}
        homeless = {one.card.sha256: (None, one.card) for one in active.values() if one.card.sha256 not in held}
        return cls([*trained.items(), *homeless.values()], active, station.varieties.names())

    def roles(self, card: ModelCard) -> list[str]:
        return [role for role, one in self.active.items() if one.card.sha256 == card.sha256]


class TrainedPanel(QWidget):
    chosen = Signal(object)  # A card, or None.
    listed = Signal(list)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._runner, self.stock = desk, desk.kept(Runner), Stock()
        self.list = table([tr("Model"), tr("Job"), tr("Its own test"), tr("Epochs"), tr("Active for")])
        self.comparison = table(
            ["", tr("Result"), tr("Errors"), tr("Rightly identified"), tr("Wrongly identified"), tr("Time")], wide=0
        )
        self.comparison.setFixedHeight(130)
        self.caveat = label(role="muted", wrap=True)
        self.sets = QComboBox(placeholderText=tr("No set"))
        self.sets.setAccessibleName(tr("Variety set"))
        self.compare = button(tr("Compare"), self._compare)
        self.compare.setToolTip(tr("Tests the station with and without this model, on photos that it has not seen."))
        self.activate = button(tr("Activate…"), self._activate, primary=True)
        self.roll_back = button(tr("Roll back…"), self._roll_back, "undo")
        self.report = button(tr("Report"), self._open_report)
        self.export = button("ONNX…", self._export, "save")
        self.delete = button(tr("Delete…"), self._delete)
        deciding = self.sets, self.compare, self.activate, self.roll_back
        actions = row(*deciding, STRETCH, self.report, self.export, self.delete)
        self.setLayout(column(self.list, self.comparison, self.caveat, actions))
        self.list.itemSelectionChanged.connect(self._follow_choice)
        self.list.clicked.connect(self._runner.forget_failure)
        self._runner.moved.connect(self._enable)
        self._runner.finished.connect(self._follow_answer)
        self._follow_choice()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    @property
    def _choice(self) -> tuple[Path | None, ModelCard] | None:
        place = self.list.currentRow()
        return self.stock.models[place] if 0 <= place < len(self.stock.models) else None

    @property
    def _variety_set(self) -> str | None:
        return self.sets.currentText() if self._choice and self._choice[1].task == Kind.FUSE else None

    def reload(self, wanted: str | None = None) -> None:
        def show(stock: Stock) -> None:
            ids, chosen = [card.id for _, card in stock.models], wanted or (self._choice and self._choice[1].id)
            self.stock, variety_set = stock, self.sets.currentText()
            fill(self.list, [self._cells(card) for _, card in stock.models])
            self.sets.clear()
            self.sets.addItems(stock.sets)
            self.sets.setCurrentIndex(max(self.sets.findText(variety_set), 0))
            self.list.selectRow(ids.index(chosen) if chosen in ids else 0)
            self._follow_choice()
            self.listed.emit([card for folder, card in stock.models if folder])

        self._desk.file(self, partial(Stock.read, self._desk.station), show)

    def _cells(self, card: ModelCard) -> list[str]:
        job, epochs = (
            tr(TASKS[Kind(card.task)]),
            f"{card.training['epochs']:g}" if "epochs" in card.training else NOTHING,
        )
        return [card.id, job, score_words(card.measured), epochs, joined(*map(role_words, self.stock.roles(card)))]

    def _follow_answer(self, answer: object) -> None:
        self.reload(answer["model"] if isinstance(answer, dict) else None)

    def _follow_choice(self) -> None:
        card = self._choice[1] if self._choice else None
        lines = self._runner.comparisons.get(card.id, []) if card else []
        counts = ("errors", "identified", "wrongly_identified")
        rows = [
            [
                tr(SETUPS[Setup(line["setup"])]),
                score_words(line),
                *(str(line.get(name, NOTHING)) for name in counts),
                f"{line['latency_ms']:,.0f} ms",
            ]
            for line in lines
        ]
        fill(self.comparison, rows)
        self.caveat.setText(tr(CAVEAT, count=lines[0]["tested"]) if lines else "")
        for widget in (self.comparison, self.caveat):
            widget.setVisible(bool(lines))
        self._enable()
        self.chosen.emit(card)

    def _enable(self) -> None:
        folder, card = self._choice or (None, None)
        usable, idle = folder is not None and self._variety_set != "", not self._runner.running
        self.sets.setVisible(self._variety_set is not None)
        has_report = folder is not None and card is not None and card.method != ADAPTED
        self.compare.setEnabled(usable and idle and has_report)
        self.activate.setEnabled(usable)
        self.roll_back.setEnabled(bool(card and self.stock.roles(card)))
        self.report.setEnabled(has_report)
        for one in (self.export, self.delete):
            one.setEnabled(folder is not None and idle)

    def _stored(self) -> tuple[Path, ModelCard]:
        assert self._choice and self._choice[0]
        return self._choice[0], self._choice[1]

    def _compare(self) -> None:
        folder, card = self._stored()
        task = methodcaller("challenge", str(folder), None, self._variety_set)
        self._runner.start(card.id, task, partial(self._runner.comparisons.__setitem__, card.id))

    def _activate(self) -> None:
        (folder, card), name, desk = self._stored(), self._variety_set, self._desk
        ask = partial(activation, self, desk, folder, card, name)
        desk.file(self, lambda: desk.station.untaught_labels(card, name), lambda untaught: self._open(ask(untaught)))

    def _roll_back(self) -> None:
        assert self._choice
        roles = self.stock.roles(self._choice[1])
        role = variety_role(name) if (name := self._variety_set) and variety_role(name) in roles else roles[0]
        self._open(rolling_back(self, self._desk, role, self.stock.active[role]))

    def _open(self, dialog: ChangeDialog) -> None:
        dialog.accepted.connect(self._runner.comparisons.clear)
        dialog.accepted.connect(lambda: self.reload())
        dialog.open()

    def _open_report(self) -> None:
        folder, card = self._stored()
        report = folder / (CHALLENGE_FILE if card.id in self._runner.comparisons else REPORT_FILE)
        if not open_outside(report):
            self._desk.report(Problem(StationError("No browser opened. The report is {name}", name=report)))

    def _export(self) -> None:
        folder, card = self._stored()
        name, _ = QFileDialog.getSaveFileName(self, "ONNX", str(Path.home() / f"{card.id}.onnx"), "ONNX (*.onnx)")
        if name:
            desk, notice = self._desk, Problem(StationError("Exported to {name}", name=name))
            self._runner.start(card.id, methodcaller("export", str(folder), Path(name)), lambda _: desk.report(notice))

    def _delete(self) -> None:
        (folder, card), choices = self._stored(), QMessageBox.StandardButton
        question = tr("Delete {model} and its reports for good? If it is active, it keeps working.", model=card.id)
        if QMessageBox.question(self, "HerbScope", question, choices.Yes | choices.No, choices.No) == choices.Yes:
            self._desk.file(self, partial(delete_trained, folder), lambda _: self.reload())
