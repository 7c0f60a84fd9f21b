"""Sets up the products, and shows each one's calibration."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QMessageBox, QWidget

from herbscope.core.library import LONGEST_NAME
from herbscope.core.spelling import fold
from herbscope.station.describing.words import NOTHING
from herbscope.station.products import Product
from herbscope.station.vial_wording import curve_words
from herbscope.station.vials import Calibration, Vials
from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, tr
from herbscope.ui.vial.calibration_chart import CalibrationChart
from herbscope.ui.widgets import STRETCH, button, column, fill, frame, label, row, say, table
from herbscope.ui.worker import Job, Priority


class ProductsDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, vials: Vials, name: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Products"))
        self._desk, self._vials = desk, vials
        self._shown: Calibration | None = None
        self.saved = ""  # The product that was last saved here.
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.name.setLineEdit(
            QLineEdit(name, placeholderText=tr("Choose one, or type a new name"), maxLength=LONGEST_NAME)
        )
        self.name.setCompleter(None)  # type: ignore[arg-type]  # A new name may begin like an old one.
        self.name.setEditText(name)
        self.fields = {"diameter_mm": QLineEdit(), "target_mg": QLineEdit(), "tolerance": QLineEdit()}
        form = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
        titles = tr("Product"), tr("Outer diameter (mm)"), tr("Target mass (mg)"), tr("Tolerance (± %)")
        for title, field in zip(titles, (self.name, *self.fields.values()), strict=True):
            form.addRow(label(title), field)
            field.setAccessibleName(title)
        self.save, self.remove = button(tr("Save"), self._save, primary=True), button(tr("Delete…"), self._remove)
        self.save.setDefault(True)
        self.list = table([tr("Record"), tr("Vial"), tr("Covered"), tr("Weighed")])
        self.drop = button(tr("Leave this vial out"), self._drop)
        self.chart, self.summary, self.refusal = CalibrationChart(), label(wrap=True), label(role="warning", wrap=True)
        how = tr("To calibrate, choose the product on the Vials page, photograph a weighed vial and press W.")
        left = column(form, row(self.remove, STRETCH, self.save), self.list, row(self.drop, STRETCH))
        right = column(frame(column(self.chart, margin=12)), self.summary, label(how, "muted", True))
        right.setStretch(0, 1)
        body = row(left, right, spacing=18)
        body.setStretch(0, 4)
        body.setStretch(1, 5)
        closing = row(STRETCH, button(tr("Close"), self.accept))
        self.setLayout(column(label(self.windowTitle(), "title"), body, self.refusal, closing, spacing=10, margin=18))
        self.resize(900, 590)
        self.name.editTextChanged.connect(lambda: self._work(lambda: None))
        self.list.itemSelectionChanged.connect(self._enable)
        self._work(lambda: None)

    def _work(self, change: Callable[[], object]) -> None:
        """Then shows the product that the name stands for, if there is one."""
        vials, name = self._vials, fold(self.name.currentText())

        def read() -> tuple[list[Product], Calibration | None]:
            change()
            products = vials.products.all()
            return products, vials.calibration(name) if any(fold(one.name) == name for one in products) else None

        self._desk.infer(Job(self, read, self._show, lambda error: say(self.refusal, explain(error))), Priority.CAPTURE)

    def _show(self, answer: tuple[list[Product], Calibration | None]) -> None:
        products, self._shown = answer
        shown, typed, names = self._shown, self.name.currentText(), [one.name for one in products]
        if names != [self.name.itemText(index) for index in range(self.name.count())]:
            with QSignalBlocker(self.name):
                self.name.clear()
                self.name.addItems(names)
                self.name.setEditText(typed)
        for key, field in self.fields.items() if shown else ():
            field.setText(f"{value:g}" if (value := getattr(shown and shown.product, key)) else "")
        rows = [
            [str(one.record), str(one.vial + 1), f"{share:.1%}" if share else NOTHING, f"{one.mg:g} mg"]
            for one, share in (shown.shares.items() if shown else ())
        ]
        fill(self.list, rows)
        self.chart.show_calibration(shown)
        self.summary.setText(curve_words(shown.curve if shown else None, tr))
        say(self.refusal, "")
        self._enable()

    def _enable(self) -> None:
        is_shown = self._shown is not None
        self.save.setEnabled(bool(self.name.currentText().strip()))
        self.remove.setEnabled(is_shown)
        self.drop.setEnabled(is_shown and bool(self.list.selectedItems()))

    def _save(self) -> None:
        name, operator = self.name.currentText(), self._desk.operator
        texts = {key: field.text() for key, field in self.fields.items()}

        def save() -> None:
            self.saved = self._vials.products.save(name, texts, operator).name

        self._work(save)

    def _remove(self) -> None:
        name, operator, choices = self.name.currentText(), self._desk.operator, QMessageBox.StandardButton
        question = tr("Delete this product and its calibration? Its records stay.")
        if QMessageBox.question(self, "HerbScope", question, choices.Yes | choices.No, choices.No) == choices.Yes:
            self._work(lambda: self._vials.products.remove(name, operator))

    def _drop(self) -> None:
        if self._shown:
            product, operator = self._shown.product, self._desk.operator
            one = product.weighed[self.list.currentRow()]
            self._work(lambda: self._vials.products.drop(product.name, one.record, one.vial, operator))
