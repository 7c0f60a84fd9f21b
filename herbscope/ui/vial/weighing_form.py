"""Asks for the weighed mass of the vial on screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from herbscope.core.record import Record
from herbscope.station.describing.words import joined
from herbscope.station.vial_wording import contents_words, curve_words
from herbscope.station.vials import Calibration, Vials
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import FormDialog


class WeighingForm(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        vials: Vials,
        product: str,
        record: Record,
        index: int,
        tell: Callable[[str], None],
    ) -> None:
        about = joined(
            tr("Record {id}", id=record.id),
            tr("Vial {number}", number=index + 1),
            contents_words(record.vial(index), tr),
        )
        super().__init__(parent, desk, tr("Calibrate {product}", product=product), about, tr("Save"))
        self.worker = desk.inference
        self._vials, self._product, self._record, self._index, self._tell = vials, product, record, index, tell
        self.mass = QLineEdit()
        self.ask((tr("Net mass (mg)"), self.mass))

    def _submit(self) -> None:
        mass, operator = self.mass.text(), self._desk.operator

        def weigh() -> Calibration:
            self._vials.products.weigh(self._product, self._record, self._index, mass, operator)
            return self._vials.calibration(self._product)

        self.attempt(weigh, lambda now: self._tell(joined(tr("✓ Saved"), curve_words(now.curve, tr))))
