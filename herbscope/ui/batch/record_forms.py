"""The forms that begin or change the record of a batch or a refill."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QGridLayout, QLineEdit, QWidget

from herbscope.core.batch import Batch
from herbscope.core.errors import StationError
from herbscope.core.record import now
from herbscope.station.batch_wording import FIELDS
from herbscope.station.batches import BatchCase
from herbscope.ui.batch.bench import Bench
from herbscope.ui.batch.words import amount
from herbscope.ui.herb_field import HerbField
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.widgets import label

FIELD_WIDTH = 230
_PAIRS = (
    ("herb", "batch_number"),
    ("packages", "quantity"),
    ("supplier", "arrived"),
    ("manufacturer", "made"),
    ("specification", "origin"),
    ("approval_number", "note"),
)


class RecordForm(FormDialog):
    """Without a `case` it begins one."""

    def __init__(self, parent: QWidget, bench: Bench, title: str, case: BatchCase | None, refill: bool) -> None:
        about = tr("Changing the herb sets the photos aside.") if case and case.is_open and case.sheet.photos else ""
        super().__init__(parent, bench.desk, title, about, tr("Save"))
        self._bench, self._case, self._refill = bench, case, refill
        self._sheet = case.sheet if case else Batch("", "", arrived=now().date())
        self.herb = HerbField(tr("Name, pinyin or initials"), lambda: bench.desk.station.library.names)
        self.herb.setText(self._sheet.herb)
        self._readers: dict[str, Callable[[], str]] = {}
        self._before: dict[str, str] = {}

    def _read_from(self, readers: dict[str, Callable[[], str]]) -> None:
        self._readers = readers
        self._before = {name: read() for name, read in readers.items()} if self._case else {}
        if self._case and not self._case.is_open:  # A reviewer may still read it.
            self.submit.hide()
            for field in self.findChildren(QLineEdit) + self.findChildren(QCheckBox):
                field.setEnabled(False)

    def _submit(self) -> None:
        texts = {name: read() for name, read in self._readers.items() if read() != self._before.get(name)}
        bench, batches, operator, case = self._bench, self._bench.batches, self._desk.operator, self._case

        def saved(case: BatchCase) -> None:
            bench.desk.case_saved.emit(case)
            bench.open(case.id)

        if case:
            self.attempt(lambda: batches.fill_in(case.id, texts, operator), saved)
        else:
            self.attempt(lambda: batches.begin(texts, operator, self._refill), saved)


class BatchForm(RecordForm):
    def __init__(self, parent: QWidget, bench: Bench, case: BatchCase | None = None) -> None:
        super().__init__(parent, bench, tr("Batch details") if case else tr("New batch"), case, refill=False)
        self.fields: dict[str, QLineEdit] = {}
        examples = {"quantity": "12.5 kg", "made": "2025-03-18", "arrived": "2025-03-18"}
        grid = QGridLayout()
        grid.setSpacing(10)
        for line, pair in enumerate(_PAIRS):
            for side, name in enumerate(pair):
                text = amount(self._sheet) if name == "quantity" else str(getattr(self._sheet, name) or "")
                field = self.fields[name] = self.herb if name == "herb" else QLineEdit(text)
                if name in examples:
                    field.setPlaceholderText(tr("Such as {example}", example=examples[name]))
                field.setAccessibleName(tr(FIELDS[name]))
                field.setMinimumWidth(FIELD_WIDTH)
                grid.addWidget(label(tr(FIELDS[name])), line, 2 * side)
                grid.addWidget(field, line, 2 * side + 1)
        self.precious = QCheckBox(tr("Precious drug: open every package"))
        self.precious.setChecked(self._sheet.precious)
        grid.addWidget(self.precious, len(_PAIRS), 1, 1, 3)
        self.form.addRow(grid)
        for first, second in pairwise([*self.fields.values(), self.precious, self.submit, self.cancel]):
            self.setTabOrder(first, second)
        self.herb.setFocus()
        readers = {name: field.text for name, field in self.fields.items()}
        self._read_from({**readers, "precious": lambda: str(self.precious.isChecked())})
        bench.desk.file(self, bench.desk.station.archive.suppliers, self._offer_suppliers)

    def _offer_suppliers(self, names: list[str]) -> None:
        completer = QCompleter(names, self)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.fields["supplier"].setCompleter(completer)


class RefillForm(RecordForm):
    def __init__(self, parent: QWidget, bench: Bench, case: BatchCase | None = None) -> None:
        super().__init__(parent, bench, tr("Drawer refill"), case, refill=True)
        self.number = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.number.setCompleter(None)  # type: ignore[arg-type]  # It would turn 2503 into 250301.
        self.number.setEditText(self._sheet.batch_number)
        self.drawer = QLineEdit(self._sheet.drawer)
        fields = {"herb": self.herb, "batch_number": self.number, "drawer": self.drawer}
        self.ask(*((tr(FIELDS[name]), field) for name, field in fields.items()))
        self._read_from({"herb": self.herb.text, "batch_number": self.number.currentText, "drawer": self.drawer.text})
        self.herb.textChanged.connect(self._look_up)
        self._look_up(self.herb.text())

    def _look_up(self, herb: str) -> None:
        batches = self._bench.batches

        def numbers() -> list[str]:
            try:
                return batches.accepted_numbers(herb)
            except StationError:  # The name is still being typed.
                return []

        self._desk.file(self, numbers, self._offer_numbers)

    def _offer_numbers(self, numbers: list[str]) -> None:
        """None is chosen for the user: the number must be read from the bag."""
        typed = self.number.currentText()
        self.number.clear()
        self.number.addItems(numbers)
        self.number.setCurrentIndex(-1)
        self.number.setEditText(typed)
        if field := self.number.lineEdit():
            field.setPlaceholderText(tr("Type it, or press ↓ for the accepted ones") if numbers else "")
