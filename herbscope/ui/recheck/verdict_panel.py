"""The recheck's verdict and warnings, and the sign-off."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from herbscope.core.findings import Verdict
from herbscope.core.recheck import Recheck, State
from herbscope.core.signing import Ruling
from herbscope.station.recheck_wording import caution_text, extra_texts
from herbscope.ui.banner import Banner
from herbscope.ui.desk import Desk
from herbscope.ui.headline import Headline
from herbscope.ui.history.report_button import ReportButton
from herbscope.ui.language import is_chinese, tr
from herbscope.ui.recheck.counter import Counter
from herbscope.ui.recheck.dialogs import ReasonDialog
from herbscope.ui.site.sign_in import ask_second
from herbscope.ui.widgets import STRETCH, button, column, frame, label, row

WIDTH, MOST_RECALLED = 312, 6


class VerdictPanel(QWidget):
    def __init__(self, page: QWidget, desk: Desk, counter: Counter) -> None:
        super().__init__()
        self._page, self._desk, self._counter = page, desk, counter
        self._shown: Recheck | None = None
        self.setFixedWidth(WIDTH)
        self.banner, self.remarks, self.footer = Banner(), QScrollArea(widgetResizable=True), label("", "muted", True)
        self.remarks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.accept = button(tr("Sign off  (F8)"), self._accept, keys=("F8",), primary=True)
        self.send_back = button(tr("Send back  (F9)"), self._send_back, keys=("F9",))
        self.report = ReportButton(page, desk, lambda: counter.record)
        footer = row(self.footer, self.report)
        footer.setStretch(0, 1)
        self.setLayout(column(self.banner, self.remarks, footer, row(self.accept, self.send_back, spacing=6)))

    def refresh(self, hints: list[str]) -> None:
        counter = self._counter
        sheet = self._shown = counter.sheet
        self.banner.announce(_headline(sheet, counter.is_waiting))
        grave, notes = (_grave(sheet), _notes(sheet)) if sheet else ([], [])
        texts = [*((f"⚠ {text}", "alarm") for text in grave), *((text, "warning") for text in hints)]
        labels = [label(text, role, wrap=True) for text, role in [*texts, *((text, "muted") for text in notes)]]
        self.remarks.setWidget(frame(column(*labels, STRETCH, spacing=6), role=""))
        record = [tr("Record {id}", id=counter.record)] if counter.record else []
        self.footer.setText("\n".join([*record, tr("Rules {version}", version=sheet.rules_version)] if sheet else []))
        may_sign = counter.is_open and not counter.is_waiting
        self.accept.setEnabled(may_sign and sheet is not None and not sheet.open_lines)
        self.send_back.setEnabled(may_sign)
        self.report.setEnabled(counter.record is not None)

    def _accept(self) -> None:
        if (sheet := self._shown) is None:
            return

        def with_reason(reason: str) -> None:
            if sheet.needs_two:
                title = tr("The dispenser signs too")
                ask_second(self._page, self._desk, title, lambda name: self._sign(sheet, Ruling.ACCEPTED, reason, name))
            else:
                self._sign(sheet, Ruling.ACCEPTED, reason)

        if sheet.needs_reason:
            about = "\n".join(_grave(sheet)[:MOST_RECALLED])
            ReasonDialog(self._page, self._desk, tr("Go ahead despite this?"), about, with_reason).open()
        else:
            with_reason("")

    def _send_back(self) -> None:
        if sheet := self._shown:
            title = tr("Send the prescription back")
            ReasonDialog(self._page, self._desk, title, "", lambda why: self._sign(sheet, Ruling.REJECTED, why)).open()

    def _sign(self, shown: Recheck, ruling: Ruling, reason: str, dispenser: str = "") -> None:
        self._counter.act(lambda draft, operator: draft.sign(shown, ruling, operator, reason, dispenser))


def _grave(sheet: Recheck) -> list[str]:
    return [*extra_texts(sheet, tr), *(caution_text(one, tr, is_chinese()) for one in sheet.grave_warnings)]


def _notes(sheet: Recheck) -> list[str]:
    notes = [caution_text(one, tr, is_chinese()) for one in sheet.warnings if not one.needs_reason]
    return [tr("Easily confused:"), *notes] if notes else []


def _headline(sheet: Recheck | None, is_waiting: bool) -> Headline:
    """Green only when nothing stands in the way."""
    if sheet is None:
        return Headline("neutral", tr("Ready"), tr("Enter a prescription, or show its QR code."), "prescription")
    if signed := sheet.sign_off:
        title = tr("Signed off") if signed.ruling is Ruling.ACCEPTED else tr("Sent back")
        detail = " · ".join([*(one.name for one in signed.signatures), *filter(None, [signed.reason[:60]])])
        return Headline("person" if signed.ruling is Ruling.ACCEPTED else "bad", title, detail)
    if is_waiting:
        return Headline("neutral", tr("Working…"), symbol="live")
    seen = tr("{seen} of {lines} lines seen.", seen=sheet.states.count(State.SEEN), lines=len(sheet.states))
    if sheet.verdict is Verdict.MISMATCH:
        return Headline("bad", tr("Mismatch"), tr("The tray holds a herb that is not prescribed."))
    if sheet.grave_warnings:
        return Headline("bad", tr("Warnings: {count}", count=len(sheet.grave_warnings)), seen, "unsure")
    if sheet.verdict is Verdict.MATCH:
        return Headline("good", tr("Match"), tr("Every line is seen, and nothing is extra."))
    if not sheet.open_lines and not sheet.extra:
        return Headline("person", tr("Ready to sign"), seen + "\n" + tr("You ticked the rest by eye."))
    if not sheet.counted_photos:
        title = tr("Lines: {count}", count=len(sheet.states))
        return Headline("neutral", title, tr("Take a photo of the tray, or tick by eye."), "prescription")
    is_retake = bool(sheet.extra) and len(sheet.counted_photos) > 1
    advice = tr("Set aside any photo that you retook.") if is_retake else tr("Add a photo, or check by eye.")
    return Headline("unsure", tr("Cannot tell"), f"{seen}\n{advice}")
