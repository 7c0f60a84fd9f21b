"""One batch or refill: its photos beside what was found."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from herbscope.core.batch import Batch, Sample
from herbscope.core.findings import Task
from herbscope.core.signing import Ruling
from herbscope.station.describing.words import VERDICT_TONES, VERDICTS, joined
from herbscope.station.wording import HINTS
from herbscope.ui.batch import words
from herbscope.ui.batch.bench import Bench
from herbscope.ui.batch.findings_panel import FindingsPanel
from herbscope.ui.batch.record_forms import BatchForm, RefillForm
from herbscope.ui.case_photos import CasePhotos
from herbscope.ui.history.report_button import ReportButton
from herbscope.ui.language import tr
from herbscope.ui.scale_form import ScaleForm
from herbscope.ui.widgets import button, column, label, row, say

_TASKS = Task.PILES, Task.PIECES


class Inspection(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._captions: dict[int, str] = {}
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.back = button("‹ " + tr("All batches"), bench.close, keys=("Ctrl+W",))
        self.title, self.subtitle = label(role="name"), label(role="muted")
        for text in (self.title, self.subtitle):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.edit = button(tr("Details…"), self._edit, keys=("F2",))
        self.cancel = button(tr("Cancel the record") + "…", lambda: self.panel.decide(Ruling.CANCELLED))
        self.report = ReportButton(self, bench.desk, lambda: bench.case.id if bench.case else None)
        self.photos, self.panel = CasePhotos(self, bench.desk, bench.roll, bench.sampler), FindingsPanel(bench)
        self.unit = QComboBox()
        self.unit.addItems([tr("Piles"), tr("Single pieces")])
        self.unit.setAccessibleName(tr("What to find"))
        self.unit.setCurrentIndex(_TASKS.index(bench.task))
        self.unit.currentIndexChanged.connect(self._choose_task)
        self.set_aside = button(tr("Set this photo aside"), self._set_aside, keys=("Del",))
        self.scale = button(tr("Scale…"), lambda: ScaleForm(self, bench.desk, self.photos.shown).open())
        for tool in (self.set_aside, self.unit, self.scale):
            self.photos.tools.addWidget(tool)
        self.about_photo = label(wrap=True)
        top = row(self.back, column(self.title, self.subtitle, spacing=0), self.edit, self.cancel, self.report)
        top.setStretch(1, 1)
        left = column(self.photos, self.about_photo)
        left.setStretch(0, 1)
        self.setLayout(column(top, row(left, self.panel, spacing=14), spacing=10, margin=14))
        self.photos.chosen_changed.connect(self._follow_photo)
        self.panel.package_picked.connect(self._pick_package)

    def refresh(self) -> None:
        case = self._bench.case
        captions = {one.record: _caption(one, case.sheet) for one in case.sheet.samples} if case else {}
        if captions != self._captions:
            self._captions = captions
            self.photos.set_photos(captions)
        if case is None:
            return
        sheet = case.sheet
        self.title.setText(joined(sheet.herb, sheet.batch_number))
        packages = tr("Packages: {count}", count=sheet.packages) if sheet.packages else ""
        details = (tr("Drawer refill"), sheet.drawer) if sheet.is_refill else (words.amount(sheet), packages)
        self.subtitle.setText(joined(tr("Record {id}", id=case.id), *details, sheet.supplier, sheet.specification))
        for control in (self.cancel, self.unit, self.photos.sources.open):
            control.setEnabled(case.is_open)
        self.panel.refresh(case)
        # The arrow keys choose the package.
        self.setFocusProxy(None if sheet.is_refill else self.panel.packages)  # type: ignore[arg-type]
        self._follow_photo()

    def _chosen(self) -> Sample | None:
        samples = self._bench.case.sheet.samples if self._bench.case else ()
        return next((one for one in samples if one.record == self.photos.chosen), None)

    def _follow_photo(self) -> None:
        case, sample, shown = self._bench.case, self._chosen(), self.photos.shown
        self.set_aside.setEnabled(bool(case and case.is_open and sample and not sample.set_aside))
        hints = [tr(HINTS[hint]) for hint in shown.inspection.record.findings.hints] if shown else []
        say(self.about_photo, joined(words.sample_text(sample), *hints) if sample else "")
        if case and sample:
            self.photos.viewer.set_ribbon(
                _caption(sample, case.sheet), "neutral" if sample.set_aside else VERDICT_TONES[sample.verdict]
            )

    def _pick_package(self, package: int) -> None:
        self._bench.choose_package(package)
        samples = self._bench.case.sheet.counted_samples if self._bench.case else []
        self.photos.choose(next((one.record for one in reversed(samples) if one.package == package), None))

    def _choose_task(self, index: int) -> None:
        self._bench.task = _TASKS[index]

    def _set_aside(self) -> None:
        if sample := self._chosen():
            self._bench.save(lambda batches, case, operator: batches.set_aside(case.id, [sample.record], operator))
            self._bench.choose_package(sample.package)
            self.photos.choose(None)

    def _edit(self) -> None:
        if case := self._bench.case:
            (RefillForm if case.sheet.is_refill else BatchForm)(self, self._bench, case).open()


def _caption(sample: Sample, sheet: Batch) -> str:
    name = "" if sheet.is_refill else tr("Package {number}", number=sample.package)
    if sample.set_aside:
        return joined(name, tr("Set aside"))
    return words.marked(name or tr(VERDICTS[sample.verdict]), sample.verdict)
