"""The small forms of an inspection: weighing, deciding and reopening, and the site's limit."""

from collections.abc import Callable
from decimal import Decimal

from PySide6.QtWidgets import QLineEdit, QWidget

from herbscope.core.signing import Ruling
from herbscope.station.batch_wording import FIELDS
from herbscope.station.batches import BatchCase
from herbscope.station.foreign_limits import ALL_HERBS
from herbscope.ui.batch.bench import Bench
from herbscope.ui.batch.words import amount, objection_text, state_word
from herbscope.ui.herb_field import HerbField
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.widgets import label, row, say

PARALLEL_SAMPLES, MOST_LIMITS_SHOWN = 2, 30


class StepForm(FormDialog):
    def __init__(self, parent: QWidget, bench: Bench, title: str, about: str, verb: str) -> None:
        super().__init__(parent, bench.desk, title, about, verb)
        self._bench, self._batches, self._operator = bench, bench.batches, bench.desk.operator

    def _save(self, step: Callable[[], BatchCase]) -> None:
        self.attempt(step, self._desk.case_saved.emit)

    def _refused(self, error: Exception) -> None:
        super()._refused(error)
        self._bench.reload()  # The cause may be a change that was made elsewhere.


class WeighingForm(StepForm):
    def __init__(self, parent: QWidget, bench: Bench, case: BatchCase) -> None:
        about = tr("Weigh each parallel sample, pick out its foreign matter, and weigh that.")
        super().__init__(parent, bench, tr("Foreign matter"), about, tr("Save"))
        self._case = case
        grams = [(str(one.sample_grams), str(one.foreign_grams)) for one in case.sheet.weighings]
        grams += [("", "")] * (PARALLEL_SAMPLES - len(grams))
        self.pairs = [(QLineEdit(sample), QLineEdit(foreign)) for sample, foreign in grams]
        names = tr("Sample (g)"), tr("Foreign matter (g)")
        self.form.addRow(label(), row(*(label(name, "muted") for name in names)))
        for number, pair in enumerate(self.pairs, 1):
            self.form.addRow(label(tr("Weighing {number}", number=number)), row(*pair))
            for name, field in zip(names, pair, strict=True):
                field.setAccessibleName(f"{name} {number}")
        self.setTabOrder(self.pairs[-1][1], self.submit)
        self.pairs[0][0].setFocus()

    def _submit(self) -> None:
        grams = [(sample.text(), foreign.text()) for sample, foreign in self.pairs]
        filled = [pair for pair in grams if "".join(pair).strip()]
        self._save(lambda: self._batches.weigh(self._case.id, filled, self._operator, afresh=True))


class DecisionForm(StepForm):
    def __init__(self, parent: QWidget, bench: Bench, case: BatchCase, ruling: Ruling, verb: str) -> None:
        sheet, is_acceptance = case.sheet, ruling is Ruling.ACCEPTED
        about = "\n".join(f"⚠ {objection_text(one)}" for one in bench.objections) if is_acceptance else ""
        title = f"{verb}: {sheet.herb} · {sheet.batch_number}"
        super().__init__(parent, bench, title, about, tr("Sign as {name}", name=bench.desk.operator))
        self._case, self._ruling = case, ruling
        self.reason = QLineEdit(placeholderText=tr("Optional") if is_acceptance and not about else "")
        self.disposal = QLineEdit(placeholderText=tr("Such as a return to the supplier"))
        self.quantity = QLineEdit(placeholderText=amount(sheet))
        fields = [(tr("Reason"), self.reason)]
        if is_acceptance and not sheet.is_refill:
            fields.append((tr(FIELDS["accepted_quantity"]), self.quantity))
        elif ruling is Ruling.REJECTED and not sheet.is_refill:
            fields.append((tr(FIELDS["disposal"]), self.disposal))
        self.ask(*fields)

    def _submit(self) -> None:
        texts = self.reason.text(), self.disposal.text(), self.quantity.text()
        self._save(lambda: self._batches.decide(self._case, self._ruling, self._operator, *texts))


class CountersignForm(StepForm):
    """For a reviewer who is signed in at the desk already."""

    def __init__(self, parent: QWidget, bench: Bench, case: BatchCase) -> None:
        about = f"{state_word(case)}: {case.sheet.herb} · {case.sheet.batch_number}"
        super().__init__(parent, bench, tr("Second signature"), about, tr("Sign as {name}", name=bench.desk.operator))
        self._case = case

    def _submit(self) -> None:
        self._save(lambda: self._batches.countersign(self._case, self._operator))


class ReopeningForm(StepForm):
    def __init__(self, parent: QWidget, bench: Bench, case: BatchCase) -> None:
        about = tr("The decision stays in the record's history. The batch must then be signed again.")
        super().__init__(parent, bench, tr("Reopen"), about, tr("Reopen"))
        self._case, self.reason = case, QLineEdit()
        self.ask((tr("Reason"), self.reason))

    def _submit(self) -> None:
        reason = self.reason.text()
        self._save(lambda: self._batches.reopen(self._case.id, self._operator, reason))


class LimitForm(StepForm):
    def __init__(self, parent: QWidget, bench: Bench) -> None:
        about = tr("The decimals count: 3.4% passes a limit of 3 and fails one of 3.0.")
        super().__init__(parent, bench, tr("Foreign matter limit"), about, tr("Save"))
        self.herb = HerbField(tr("All herbs"), lambda: bench.desk.station.library.names)
        self.limit, self.reason = QLineEdit(), QLineEdit(placeholderText=tr("Optional"))
        self.ask((tr("Herb"), self.herb), (tr("Limit (%)"), self.limit), (tr("Reason"), self.reason))
        self.current = label(role="muted", wrap=True)
        self.form.addRow(self.current)
        self.offer(tr("Remove the limit"), lambda: self._change(None))
        bench.desk.file(self, self._batches.limits.all, self._show_limits)

    def _show_limits(self, limits: dict[str, Decimal]) -> None:
        texts = [f"{tr('All herbs') if herb == ALL_HERBS else herb} {limit}%" for herb, limit in limits.items()]
        say(self.current, " · ".join(texts[:MOST_LIMITS_SHOWN] + ["…"] * (len(texts) > MOST_LIMITS_SHOWN)))

    def _submit(self) -> None:
        self._change(self.limit.text())

    def _change(self, limit: str | None) -> None:
        written, reason, batches = self.herb.text().strip(), self.reason.text(), self._batches

        def change() -> None:
            herb = batches.reader().herb_name(written) if written else ALL_HERBS
            batches.limits.change(herb, limit, self._operator, reason)

        self.attempt(change, lambda _: self._desk.site_changed.emit())
