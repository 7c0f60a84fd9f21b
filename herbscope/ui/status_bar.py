"""Operator, device, frame rate, photo quality and the daily check."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QStatusBar

from herbscope.core.findings import Findings, Hint
from herbscope.ui.desk import Desk
from herbscope.ui.keys import show_keys
from herbscope.ui.language import tr
from herbscope.ui.site.reception import Reception
from herbscope.ui.upkeep.daily_check import DailyCheckDialog, Watchman
from herbscope.ui.widgets import button, label, say, set_tone


class StatusBar(QStatusBar):
    def __init__(self, desk: Desk, pages: QStackedWidget) -> None:
        super().__init__(sizeGripEnabled=False)
        self._desk = desk
        self._hints: tuple[Hint, ...] | None = None
        self.operator = button(tr("Switch operator"), desk.kept(Reception).switch, "person", ("Ctrl+L",))
        self.daily_check = button(
            tr("Daily check"), lambda: DailyCheckDialog(self.window(), desk).open(), "", ("Ctrl+D",)
        )
        self.keys = button(tr("Keys (F1)"), lambda: show_keys(pages.currentWidget() or pages), keys=("F1",))
        self.device, self.rate, self.quality, self.activity = (label() for _ in range(4))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedWidth(160)
        for part in (self.operator, self.device, self.rate, self.quality):
            self.addWidget(part)
        for widget in (self.activity, self.progress, self.daily_check, self.keys):
            self.addPermanentWidget(widget)
        desk.status_changed.connect(self._refresh)
        timer = QTimer(self, interval=500)
        timer.timeout.connect(self._refresh)
        timer.start()
        self._refresh()

    def show_quality(self, findings: Findings) -> None:
        self._hints = findings.hints

    def _refresh(self) -> None:
        desk, rate = self._desk, self._desk.feed.frames_a_second
        name = self.fontMetrics().elidedText(desk.operator, Qt.TextElideMode.ElideRight, 240)
        self.operator.setText(tr("Operator: {name}", name=name.replace("&", "&&")))  # A single & marks a shortcut.
        words, tone = desk.kept(Watchman).state()
        self.daily_check.setText(words)
        set_tone(self.daily_check, tone)
        device = tr("CPU (the GPU failed)") if desk.gpu_failure else desk.device
        say(self.device, tr("Device: {name}", name=device) if device else "")
        say(self.rate, tr("{count} frames a second", count=round(rate)) if rate else "")
        faults = {Hint.BLURRED: tr("blurred"), Hint.DARK: tr("too dark"), Hint.BURNT_OUT: tr("burnt out")}
        quality = ", ".join(faults[hint] for hint in self._hints or ()) or tr("good")
        say(self.quality, tr("Picture: {quality}", quality=quality) if rate and self._hints is not None else "")
        if desk.download is not None:
            self.activity.setText(tr("Fetching the public backbone, once: {share}", share=f"{desk.download:.0%}"))
            self.progress.setValue(round(desk.download * 100))
        else:
            self.activity.setText(tr("Loading the models…") if desk.loading else "")
        self.progress.setVisible(desk.download is not None)
