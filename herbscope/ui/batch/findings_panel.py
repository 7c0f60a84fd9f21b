"""A batch's verdict, its packages, foreign matter and defects, and the decision."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QGridLayout, QScrollArea, QWidget

from herbscope.core.batch import Batch
from herbscope.core.signing import Ruling
from herbscope.core.spelling import fold
from herbscope.station.batch_wording import DEFECTS, FIELDS, VIAL_COUNT
from herbscope.station.batches import BatchCase
from herbscope.ui.banner import Banner
from herbscope.ui.batch import words
from herbscope.ui.batch.bench import Bench
from herbscope.ui.batch.step_forms import CountersignForm, DecisionForm, ReopeningForm, WeighingForm
from herbscope.ui.language import tr
from herbscope.ui.site.sign_in import ask_second
from herbscope.ui.widgets import STRETCH, button, column, fill, frame, label, row, table

WIDTH = 372
_SHOWN_ELSEWHERE = ("missing", "no_photo", "refill_mismatch", "refill_unsure")


class FindingsPanel(QWidget):
    package_picked = Signal(int)

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._numbers: list[int] = []
        self.setFixedWidth(WIDTH)
        self.banner, self.remarks = Banner(), QScrollArea(widgetResizable=True)
        self.remarks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.remarks.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.packages = table([tr("Package"), tr("Photos"), ""])
        self.packages.setAccessibleName(tr("Packages"))
        self.packages.verticalHeader().setDefaultSectionSize(27)
        self.packages.setFixedHeight(38 + 5 * 27)
        self.packages.currentCellChanged.connect(self._pick)
        self.foreign, self.weigh = label(), button(tr("Weigh…"), self._weigh, keys=("F7",))
        self.defects = {defect: QCheckBox(tr(name)) for defect, name in DEFECTS.items()}
        grid = QGridLayout()
        for place, box in enumerate(self.defects.values()):
            box.setShortcut(QKeySequence(f"Alt+{place + 1}"))  # Space belongs to the camera.
            box.setToolTip(f"Alt+{place + 1}")
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.clicked.connect(self._save_defects)
            grid.addWidget(box, *divmod(place, 3))
        weighing = row(column(label(tr("Foreign matter"), "muted"), self.foreign, spacing=0), STRETCH, self.weigh)
        self.quality = frame(column(weighing, grid, margin=10))
        self.accept = button(tr("Accept  (F8)"), lambda: self.decide(Ruling.ACCEPTED), keys=("F8",))
        self.reject = button(tr("Reject  (F9)"), lambda: self.decide(Ruling.REJECTED), keys=("F9",))
        self.hold = button(tr("Hold  (F6)"), lambda: self.decide(Ruling.HELD), keys=("F6",))
        self.countersign = button(tr("Countersign…"), self._countersign, "person", ("F4",))
        self.reopen = button(tr("Reopen…"), self._reopen, "undo")
        decisions = row(self.accept, self.reject, self.hold, self.countersign, self.reopen, spacing=6)
        self.setLayout(column(self.banner, self.packages, self.quality, self.remarks, decisions))

    def refresh(self, case: BatchCase) -> None:
        bench, sheet = self._bench, case.sheet
        self.banner.announce(words.headline(case, bench.objections, bench.is_waiting))
        self._show_packages(sheet, case.is_open)
        self._show_remarks(case)
        self.foreign.setText(words.foreign_text(sheet))
        for defect, box in self.defects.items():
            if not bench.desk.unsaved:  # A tick that is still being saved must not be undone.
                box.setChecked(defect in sheet.defects)
            box.setEnabled(case.is_open)
        self.weigh.setEnabled(case.is_open)
        for part in (self.packages, self.quality):
            part.setVisible(not sheet.is_refill)
        for decision in (self.accept, self.reject, self.hold):
            decision.setVisible(case.is_open and not (sheet.is_refill and decision is self.hold))
            decision.setEnabled(not bench.is_waiting)
        self.countersign.setVisible(bool(sheet.sign_off and not case.is_open and not sheet.sign_off.second))
        self.reopen.setVisible(not case.is_open)

    def decide(self, ruling: Ruling) -> None:
        bench = self._bench
        if not (case := bench.case):
            return
        if ruling is Ruling.ACCEPTED and case.sheet.is_refill and not bench.objections:
            bench.save(lambda batches, case, operator: batches.decide(case, ruling, operator))
            return
        verbs = {
            Ruling.ACCEPTED: tr("Accept the batch"),
            Ruling.REJECTED: tr("Reject the batch"),
            Ruling.HELD: tr("Hold the batch"),
        }
        DecisionForm(self, bench, case, ruling, verbs.get(ruling, tr("Cancel the record"))).open()

    def _show_packages(self, sheet: Batch, is_open: bool) -> None:
        """Those with a photo and those still to open, or else one more that may be opened."""
        verdicts = sheet.package_verdicts
        more = [self._bench.package, *sheet.next_packages(sheet.packages_missing or 1)] if is_open else []
        self._numbers = sorted({*verdicts, *more})
        self.packages.blockSignals(True)
        fill(self.packages, [words.package_cells(sheet, number, verdicts.get(number)) for number in self._numbers])
        self.packages.setCurrentCell(self._numbers.index(self._bench.package) if is_open else -1, 0)
        self.packages.blockSignals(False)

    def _show_remarks(self, case: BatchCase) -> None:
        sheet, labels = case.sheet, []
        if signed := sheet.sign_off:
            said = {words.state_word(case): signed.reason, tr(FIELDS["disposal"]): sheet.disposal}
            labels += [label(f"{name}: {text}", wrap=True) for name, text in said.items() if text]
        for one in sorted(self._bench.objections, key=words.is_grave, reverse=True):
            if one.kind not in _SHOWN_ELSEWHERE or not case.is_open:
                role = "alarm" if words.is_grave(one) else "warning"
                labels.append(label(words.objection_text(one), role, wrap=True))
        labels += [label(f"#{one.record}  {tr(VIAL_COUNT, **vars(one))}", "muted", True) for one in sheet.vial_counts]
        self.remarks.setWidget(frame(column(*labels, STRETCH, spacing=6), role=""))

    def _pick(self, line: int) -> None:
        if line >= 0:
            self.package_picked.emit(self._numbers[line])

    def _save_defects(self) -> None:
        found = [defect for defect, box in self.defects.items() if box.isChecked()]
        self._bench.save(lambda batches, case, operator: batches.fill_in(case.id, {}, operator, defects=found))

    def _weigh(self) -> None:
        if case := self._bench.case:
            WeighingForm(self, self._bench, case).open()

    def _reopen(self) -> None:
        if case := self._bench.case:
            ReopeningForm(self, self._bench, case).open()

    def _countersign(self) -> None:
        bench, seen = self._bench, self._bench.case
        if not seen or not (signed := seen.sheet.sign_off):
            return

        def sign(reviewer: str) -> None:
            bench.save(lambda batches, *_: batches.countersign(seen, reviewer))

        if fold(signed.signer.name) == fold(bench.desk.operator):
            ask_second(self, bench.desk, tr("Second signature"), sign)
        else:
            CountersignForm(self, bench, seen).open()
