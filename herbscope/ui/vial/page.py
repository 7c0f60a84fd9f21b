"""The page that inspects vials."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from herbscope.core.findings import Task
from herbscope.station.batches import BatchCase, Batches
from herbscope.station.describing.words import joined
from herbscope.station.products import Product
from herbscope.station.station import Inspect
from herbscope.station.vials import Vials
from herbscope.ui.bench_page import BenchPage
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.roll import Roll
from herbscope.ui.scale_form import ScaleForm
from herbscope.ui.vial.adapt_dialog import AdaptDialog
from herbscope.ui.vial.products_dialog import ProductsDialog
from herbscope.ui.vial.weighing_form import WeighingForm
from herbscope.ui.widgets import button, label, say


@dataclass
class Choices:
    """They outlive the page, but not the program: yesterday's product must not judge today's vials."""

    vials: Vials
    product: str = ""
    batch: int | None = None

    @classmethod
    def at(cls, desk: Desk) -> Choices:
        return cls(Vials(desk.station))


class VialPage(BenchPage):
    def __init__(self, desk: Desk, roll: Roll) -> None:
        super().__init__(desk, roll)
        self._choices = desk.kept(Choices.at)
        self.product, self.batch = QComboBox(), QComboBox()
        for choice, name in ((self.product, tr("Product")), (self.batch, tr("Batch"))):
            choice.setAccessibleName(name)
            choice.setFixedWidth(150)
            choice.activated.connect(self._choose)
        self.products = button(tr("Products…"), self._manage, keys=("P",))
        self.scale = button(tr("Scale…"), lambda: ScaleForm(self, desk, self.view.shown, of_vials=True).open())
        self.adapt = button(tr("Adapt…"), lambda: AdaptDialog(self, desk).open())
        self.weigh = button(tr("Weighed  (W)"), self._weigh, keys=("W",))
        self.weigh.setToolTip(tr("Calibrates the chosen product with this vial's weighed mass."))
        self.lay_out(tr("Vial inspection"), self.product, self.products, self.batch, self.scale, self.adapt)
        self.view.review.teach.hide()
        self.view.review.actions.addWidget(self.weigh)
        self.calibrated = label(role="muted", wrap=True)
        self.view.panel.body.insertWidget(3, self.calibrated)
        self.view.changed.connect(self._enable)
        desk.case_saved.connect(self._reload)
        self._enable()

    @property
    def task(self) -> Task:
        return Task.VIALS

    def inspection(self) -> Inspect:
        choices = self._choices
        return partial(choices.vials.inspect, product=choices.product, batch=choices.batch)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        def show(answer: tuple[list[Product], list[BatchCase]]) -> None:
            products, batches = answer
            numbered = {
                one.id: joined(one.sheet.batch_number, one.sheet.herb) for one in batches if not one.sheet.is_refill
            }
            for choice, options, chosen in (
                (
                    self.product,
                    {"": tr("No product")} | {one.name: one.name for one in products},
                    self._choices.product,
                ),
                (self.batch, {0: tr("No batch")} | numbered, self._choices.batch),
            ):
                choice.clear()
                for key, text in options.items():
                    choice.addItem(text, key)
                choice.setCurrentIndex(max(choice.findData(chosen), 0))
                choice.view().setMinimumWidth(choice.view().sizeHintForColumn(0) + 24)
            self._choose()

        products, batches = self._choices.vials.products, Batches(self._desk.station)
        self._desk.file(self, lambda: (products.all(), batches.waiting()), show)

    def _choose(self) -> None:
        self._choices.product, self._choices.batch = self.product.currentData(), self.batch.currentData() or None
        self._enable()

    def _enable(self) -> None:
        self.calibrated.hide()
        self.weigh.setEnabled(bool(self._choices.product) and self.view.review.chosen_vial is not None)

    def _manage(self) -> None:
        def finished() -> None:
            self._choices.product = dialog.saved or self._choices.product
            self._reload()

        dialog = ProductsDialog(self, self._desk, self._choices.vials, self._choices.product)
        dialog.finished.connect(finished)
        dialog.open()

    def _weigh(self) -> None:
        if self.view.shown and (index := self.view.review.chosen_vial) is not None:
            record, choices = self.view.shown.inspection.record, self._choices
            WeighingForm(
                self, self._desk, choices.vials, choices.product, record, index, partial(say, self.calibrated)
            ).open()
