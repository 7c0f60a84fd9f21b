"""Is this tray what the prescription says?"""

from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from herbscope.core.record import Record
from herbscope.imaging.marks import Mark, recheck_marks
from herbscope.station.recheck import DOCUMENTS
from herbscope.station.wording import HINTS
from herbscope.ui.case_photos import CasePhotos
from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, tr
from herbscope.ui.photo_sources import local_paths
from herbscope.ui.recheck.counter import Counter
from herbscope.ui.recheck.dialogs import LineDialog
from herbscope.ui.recheck.entry import Entry
from herbscope.ui.recheck.lines import Lines
from herbscope.ui.recheck.verdict_panel import VerdictPanel
from herbscope.ui.widgets import STRETCH, button, column, frame, icon_only, label, row, say

LINES_WIDTH, SCAN_MS, LONGEST_NUMBER = 316, 300, 60


class PrescriptionPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.counter = desk, (counter := desk.kept(Counter))
        self.entry, self.lines = Entry(), Lines()
        self.trouble, self.about = label(role="warning", wrap=True), label(role="muted")
        self.number = QLineEdit(placeholderText=tr("Prescription number"), maxLength=LONGEST_NUMBER)
        self.number.setAccessibleName(tr("Prescription number"))
        self.photos = CasePhotos(self, desk, counter.roll, counter.inspection)
        self.set_aside = button(tr("Set aside"), self._set_aside, keys=("Del",))
        self.set_aside.setToolTip(tr("After a retake: this photo stays in the record and no longer counts. (Del)"))
        self.panel = VerdictPanel(self, desk, counter)
        self.next = button(tr("New"), self._begin_next, keys=("Ctrl+N",))
        self._lay_out()
        self.photos.marks_of, self.photos.sources.takes_other = self._marks, self._take
        self.photos.chosen_changed.connect(self._follow_photo)
        self.entry.textChanged.connect(lambda: counter.enter(self.entry.toPlainText()))
        self.entry.finished.connect(self.lines.setFocus)
        self.number.editingFinished.connect(self._set_number)
        self.number.returnPressed.connect(self.lines.setFocus)
        self.lines.typed.connect(self._type_next)
        self.lines.asked.connect(self._ask)
        self.lines.ticked.connect(lambda index, on: counter.act(lambda draft, name: draft.tick(index, on, name)))
        counter.changed.connect(self._refresh)
        counter.text_replaced.connect(self._show_text)
        scanning = QTimer(self, interval=SCAN_MS)
        scanning.timeout.connect(lambda: counter.look_for_code() if self.isVisible() else None)
        scanning.start()
        self.entry.show_text(counter.text)
        self._refresh()

    def _lay_out(self) -> None:
        opening = icon_only(button(tr("Open a prescription"), self._open, "folder", ("Ctrl+Shift+O",)))
        heading = row(label(tr("Prescription"), "title"), STRETCH, opening, self.next, spacing=6)
        left = frame(column(heading, self.entry, self.trouble, self.lines), role="")
        left.setFixedWidth(LINES_WIDTH)
        self.number.setFixedWidth(190)
        self.about.setMinimumWidth(1)
        self.photos.tools.addWidget(self.set_aside)
        particulars = row(self.number, self.about)
        particulars.setStretch(1, 1)
        layout = row(left, column(particulars, self.photos), self.panel, spacing=14, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        self.counter.judge_again()

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self.lines if self.counter.sheet else self.entry).setFocus()

    def _refresh(self) -> None:
        counter, sheet = self.counter, self.counter.sheet
        self.entry.setReadOnly(counter.is_fixed)
        if counter.is_fixed and self.entry.hasFocus():
            self.lines.setFocus()
        say(self.trouble, explain(counter.trouble) if counter.trouble else "")
        self.lines.show_sheet(sheet)
        self.number.setEnabled(counter.is_open)
        if not self.number.hasFocus():
            self.number.setText(sheet.prescription.number if sheet else "")
        doses = [tr("Doses: {count}", count=sheet.prescription.doses)] if sheet and sheet.prescription.doses else []
        self.about.setText(" · ".join(filter(None, [sheet.prescription.title if sheet else "", *doses])))
        captions = {
            photo: tr("Photo {number}", number=number) + (f" ({tr('set aside')})" if photo in sheet.set_aside else "")
            for number, photo in enumerate(sheet.photos if sheet else (), 1)
            if sheet
        }
        self.photos.set_photos(captions)

    def _follow_photo(self) -> None:
        sheet, chosen, shown = self.counter.sheet, self.photos.chosen, self.photos.shown
        self.set_aside.setEnabled(self.counter.is_open and chosen is not None)
        self.set_aside.setText(tr("Count again") if sheet and chosen in sheet.set_aside else tr("Set aside"))
        hints = [tr(HINTS[hint]) for hint in shown.inspection.record.findings.hints] if shown else []
        if self.counter.other_code:
            hints.append(tr("The camera sees another prescription's code. Press Ctrl+N to take it."))
        self.panel.refresh(hints)

    def _marks(self, record: Record) -> list[Mark]:
        return recheck_marks(record, sheet) if (sheet := self.counter.sheet) else []

    def _show_text(self) -> None:
        self.entry.show_text(self.counter.text)
        self.lines.setFocus()

    def _begin_next(self) -> None:
        self.counter.clear()
        self.entry.setFocus()

    def _type_next(self, key: QKeyEvent) -> None:
        self.counter.put_by()
        self.entry.show_text("")
        self.entry.setFocus()
        QApplication.sendEvent(self.entry, key)

    def _take(self, offer: QMimeData) -> bool:
        """Text and documents are prescriptions; anything else may be a photo."""
        paths = local_paths(offer)
        if len(paths) == 1 and paths[0].suffix.lower() in DOCUMENTS:
            self.counter.open_file(paths[0])
        elif not paths and offer.text().strip():  # Excel puts a picture of its cells on the clipboard too.
            self.counter.put_by()
            self.entry.setPlainText(offer.text())
            self.lines.setFocus()
        else:
            return False
        return True

    def _open(self) -> None:
        kinds = f"{tr('Prescription')} ({' '.join('*' + suffix for suffix in DOCUMENTS)});;{tr('All files')} (*)"
        if name := QFileDialog.getOpenFileName(self, tr("Open a prescription"), "", kinds)[0]:
            self.counter.open_file(Path(name))

    def _set_number(self) -> None:
        number = self.number.text()
        self.counter.act(lambda draft, operator: draft.set_number(number, operator))

    def _ask(self, index: int) -> None:
        if draft := self.counter.draft:
            LineDialog(self, self._desk, draft, index, self.counter.announce).open()

    def _set_aside(self) -> None:
        if (photo := self.photos.chosen) and (sheet := self.counter.sheet):
            self.counter.act(lambda draft, operator: draft.set_aside(photo, photo not in sheet.set_aside, operator))
