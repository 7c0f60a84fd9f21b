"""A viewer beside a result panel, with the tools for reviewing and saving. The bench and the history both show one."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from herbscope.core.findings import Findings, Flag
from herbscope.core.record import Entry, Record, Source, entries_of
from herbscope.imaging.disc import rectified
from herbscope.imaging.marks import marks_for
from herbscope.ui.desk import Desk, Shown
from herbscope.ui.headline import Headline, headline, record_headline
from herbscope.ui.language import explain, tr
from herbscope.ui.result_panel import ResultPanel
from herbscope.ui.review_tools import ReviewTools
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import button, icon_only, row, to_image
from herbscope.ui.worker import Latest


class InspectionView(QObject):
    """The page lays out `viewer`, `tools` and `panel`."""

    changed = Signal()

    def __init__(self, page: QWidget, desk: Desk) -> None:
        super().__init__(page)
        self._page, self._desk = page, desk
        self.shown: Shown | None = None
        self._opening = Latest(self, desk.clerk)
        self.viewer, self.panel = Viewer(), ResultPanel()
        self.viewer.setFocusProxy(self.panel.list)  # The arrow keys choose a pile, also after a click on the photo.
        self.review = ReviewTools(page, desk, self.viewer, self.panel)
        self.overlays = icon_only(button(tr("Show boxes and masks"), self._toggle_marks, "eye", ("Ctrl+H",)))
        self.overlays.setCheckable(True)
        self.overlays.setChecked(True)
        self.save = icon_only(button(tr("Save an annotated copy"), self._save_copy, "save", ("Ctrl+S",)))
        fit = icon_only(button(tr("Fit"), self.viewer.fit, "fit"))
        fit.setToolTip(f"{tr('Fit')} (Ctrl+0)")
        self.tools = row(self.review.edit, self.overlays, fit, self.save)
        self.viewer.add_zoom_keys(page)
        self.viewer.mark_clicked.connect(self.panel.list.choose)
        self.panel.list.selectionModel().currentRowChanged.connect(lambda index: self.viewer.highlight(index.row()))
        desk.record_saved.connect(self._follow_record)

    def show_message(self, summary: Headline, prompt: str = "", notice: str = "") -> None:
        self._set_shown(None, [])
        self.viewer.show_prompt(prompt)
        self.panel.show_message(summary, notice)

    def show_preview(self, findings: Findings, image: QImage) -> None:
        entries = entries_of(findings)
        self.viewer.set_marks(marks_for(findings, entries, dict(enumerate(findings.vials))))
        # Never a verdict's colour: nothing has been logged.
        summary = Headline("neutral", headline(findings).title, tr("Preview. Press Space to log it."), "live")
        self.panel.show_findings(summary, findings, entries, image, {})

    def open_record(self, record_id: int) -> None:
        def failed(error: Exception) -> None:
            self.show_message(Headline("bad", tr("Cannot read")), notice=explain(error))

        self.show_message(Headline("neutral", tr("Record {id}", id=record_id), symbol="records"))
        self._opening.ask(lambda: Shown.of(self._desk.station.reopen(record_id)), self.show_inspection, failed)

    def show_inspection(self, shown: Shown) -> None:
        record = shown.inspection.record
        self.viewer.show_prompt("")
        self.viewer.show_image(shown.image, record.findings.width, record.findings.height)
        if record.origin.source is Source.SAMPLE:
            self.viewer.set_ribbon(tr("Generated sample"), "unsure")
        self._show_result(shown, 0)

    def _show_result(self, shown: Shown, chosen: int) -> None:
        record = shown.inspection.record
        # Among 300 pieces, the flagged ones must not need scrolling for.
        entries = sorted(record.entries, key=_urgency)
        self._set_shown(shown, entries)
        self.viewer.set_marks(marks_for(record.findings, entries, record.vials))
        photo = shown.inspection.photo
        discs = {index: to_image(rectified(photo, vial.outline)[0]) for index, vial in record.vials.items()}
        pictures = discs or shown.references
        self.panel.show_findings(record_headline(record), record.findings, entries, shown.image, pictures, record)
        self.panel.list.choose(min(chosen, len(self.panel.list.cards) - 1))

    def _set_shown(self, shown: Shown | None, entries: list[Entry]) -> None:
        self._opening.withdraw()
        self.shown = shown
        self.review.follow(shown.inspection if shown else None, entries)
        self.save.setEnabled(shown is not None)
        self.changed.emit()

    def _follow_record(self, record: Record) -> None:
        if self.shown and self.shown.inspection.record.id == record.id:
            inspection = replace(self.shown.inspection, record=record)
            self._show_result(replace(self.shown, inspection=inspection), self.panel.list.currentIndex().row())

    def _toggle_marks(self) -> None:
        self.viewer.set_marks_visible(self.overlays.isChecked())

    def _save_copy(self) -> None:
        if not self.shown:
            return
        inspection = self.shown.inspection
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        offered = str(Path(folder, f"record-{inspection.record.id}.jpg"))
        name, _ = QFileDialog.getSaveFileName(
            self._page, tr("Save an annotated copy"), offered, "JPEG, PNG (*.jpg *.png)"
        )
        if name:
            self._desk.file(self, lambda: inspection.save_annotated(Path(name)))


def _urgency(entry: Entry) -> tuple[bool, bool]:
    flags = entry.found.flags if entry.found else ()
    return Flag.ODD not in flags, not flags
