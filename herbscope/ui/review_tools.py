"""What a person does with a result: confirm it, correct names and boxes, and teach from it."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from herbscope.core.findings import Task
from herbscope.core.geometry import Box, Ellipse
from herbscope.core.record import Decision, Entry, Record, Review
from herbscope.station.lesson import Outcome, teachable
from herbscope.station.station import Inspection
from herbscope.station.vials import Vials
from herbscope.ui.box_editor import BoxEditor
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.name_dialog import NameDialog
from herbscope.ui.outline_editor import OutlineEditor
from herbscope.ui.problem import Problem
from herbscope.ui.result_panel import ResultPanel
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import button, icon_only, label, row
from herbscope.ui.worker import Job, Priority

MOST_WARNINGS = 3


class ReviewTools(QObject):
    def __init__(self, page: QWidget, desk: Desk, viewer: Viewer, panel: ResultPanel) -> None:
        super().__init__(page)
        self._page, self._desk, self._panel = page, desk, panel
        self._inspection: Inspection | None = None
        self._entries: list[Entry] = []
        self._taught: Record | None = None
        self.confirm = button(tr("Confirm  (Enter)"), self._confirm, keys=("Return", "Enter"), primary=True)
        self.correct = button(tr("Correct  (F2)"), self._correct, keys=("F2",))
        self.teach = button(tr("Teach  (T)"), self._teach, keys=("T",))
        self.teach.setToolTip(tr("Adds what you confirmed or corrected to the library."))
        self.edit = icon_only(button(tr("Edit boxes and outlines"), self._follow_editing, "boxes", ("E",)))
        self.edit.setCheckable(True)
        self.delete = button(tr("Delete  (Del)"), self._delete, keys=("Del",))
        self._how = label(role="muted", wrap=True)
        editing = row(self._how, self.delete)
        editing.setStretch(0, 1)
        panel.body.addLayout(editing)
        self.actions = row(self.confirm, self.correct, self.teach, spacing=6)
        panel.body.addLayout(self.actions)
        panel.list.doubleClicked.connect(self.correct.click)
        self._editor = BoxEditor(viewer)
        self._editor.drawn.connect(self._add)
        self._editor.moved.connect(self._move)
        self._outliner = OutlineEditor(viewer)
        self._outliner.drawn.connect(partial(self._outline, None))
        self._outliner.moved.connect(self._outline)

    def follow(self, inspection: Inspection | None, entries: list[Entry]) -> None:
        """`entries` are in the order of the list's rows."""
        self._inspection, self._entries = inspection, entries
        record = inspection.record if inspection else None
        confirmed = record is not None and record.decision is Decision.CONFIRMED
        self.confirm.setText(tr("✓ Confirmed") if confirmed else tr("Confirm  (Enter)"))
        self.confirm.setEnabled(record is not None and not confirmed)
        self.correct.setEnabled(record is not None)
        taught = record is not None and record == self._taught
        self.teach.setText(tr("✓ Taught") if taught else tr("Teach  (T)"))
        self.teach.setEnabled(record is not None and not taught and bool(teachable(record)))
        self.edit.setEnabled(record is not None and record.findings.task is not Task.VARIETY)
        self.edit.setChecked(self.edit.isChecked() and self.edit.isEnabled())
        self._follow_editing()

    def _follow_editing(self) -> None:
        record = self._inspection.record if self._inspection else None
        of_vials = record is not None and record.findings.task is Task.VIALS
        self._outliner.outlines = [vial.outline for vial in record.vials.values()] if record else []
        (self._editor if of_vials else self._outliner).set_active(False)
        (self._outliner if of_vials else self._editor).set_active(self.edit.isChecked())
        self._how.setText(
            tr("Drag an outline, its edge or a handle. Drag across a missed vial to outline it.")
            if of_vials
            else tr("Drag to draw a box, or drag a box or its edge. Shift draws inside a box.")
        )
        for widget in (self._how, self.delete):
            widget.setVisible(self.edit.isChecked())

    @property
    def _chosen(self) -> Entry | None:
        row = min(max(self._panel.list.currentIndex().row(), 0), len(self._entries) - 1)
        return self._entries[row] if self._entries else None

    @property
    def chosen_vial(self) -> int | None:
        indices = list(self._inspection.record.vials) if self._inspection else []
        return indices[min(max(self._panel.list.currentIndex().row(), 0), len(indices) - 1)] if indices else None

    def _outline(self, row: int | None, outline: Ellipse) -> None:
        if inspection := self._inspection:
            desk, record = self._desk, inspection.record
            index = None if row is None else list(record.vials)[row]
            work = partial(Vials(desk.station).outlined, inspection, index, outline, desk.operator)
            job = Job(desk, work, partial(desk.review, record), lambda error: desk.report(Problem(error)))
            desk.infer(job, Priority.CAPTURE)

    def _review(self, decision: Decision, item: int | None = None, box: Box | None = None) -> None:
        if self._inspection:
            self._desk.review(self._inspection.record, Review(decision, self._desk.operator, item, box=box))

    def _confirm(self) -> None:
        self.confirm.setEnabled(False)
        self._review(Decision.CONFIRMED)

    def _move(self, row: int, box: Box) -> None:
        self._review(Decision.MOVED, self._entries[row].index, box)

    def _delete(self) -> None:
        if self._inspection and (index := self.chosen_vial) is not None:
            record = self._inspection.record
            self._desk.review(record, Review(Decision.DELETED, self._desk.operator, index, vial=record.vials[index]))
        elif entry := self._chosen:
            self._review(Decision.DELETED, entry.index)

    def _correct(self) -> None:
        if (entry := self._chosen) is None:
            self._ask(tr("Mark this result as wrong"), None, Decision.REJECTED)
            return
        likely = [one.name for one in entry.found.candidates] if entry.found else []
        self._ask(tr("What is number {number}?", number=entry.index + 1), likely, Decision.CORRECTED, entry.index)

    def _add(self, box: Box) -> None:
        seen = Counter(entry.name for entry in self._entries if entry.name)
        self._ask(tr("What is in the new box?"), [name for name, _ in seen.most_common(8)], Decision.ADDED, box=box)

    def _ask(
        self, title: str, likely: list[str] | None, decision: Decision, item: int | None = None, box: Box | None = None
    ) -> None:
        if self._inspection is None:
            return
        record, desk = self._inspection.record, self._desk
        offers = None if likely is None else [*likely, None]
        known = [*desk.station.library.names, *(likely or ())]
        dialog = NameDialog(self._page, title, offers, known, noted=True)
        dialog.accepted.connect(
            lambda: desk.review(record, Review(decision, desk.operator, item, dialog.name, dialog.remark, box=box))
        )
        dialog.open()

    def _teach(self) -> None:
        if self._inspection is None:
            return
        record, photo = self._inspection.record, self._inspection.photo
        self.teach.setEnabled(False)
        finished = self._desk.for_living(self, lambda outcome: self._show_taught(record, outcome))
        self._desk.classroom.teach(self._desk.operator, lambda lesson: lesson.from_record(record, photo), finished)

    def _show_taught(self, record: Record, outcome: Outcome | None) -> None:
        if outcome:
            self._taught = record if outcome.change else None
            for remark in outcome.remarks[:MOST_WARNINGS]:
                self._desk.report(Problem(remark))
        self.follow(self._inspection, self._entries)
