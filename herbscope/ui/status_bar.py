"""Operator, device, frame rate and photo quality."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from herbscope.core.findings import Findings, Hint
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.site.reception import Reception
from herbscope.ui.widgets import button, label, say


class StatusBar(QStatusBar):
    def __init__(self, desk: Desk) -> None:
        super().__init__(sizeGripEnabled=False)
        self._desk = desk
        self._hints: tuple[Hint, ...] | None = None
        self.operator = button(tr("Switch operator"), desk.kept(Reception).switch, "person", ("Ctrl+L",))
        self.operator.setStyleSheet("QPushButton { padding: 2px 10px; margin-left: 4px; font-size: 12px; }")
        self.device, self.rate, self.quality, self.activity = (label() for _ in range(4))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedWidth(160)
        for part in (self.operator, self.device, self.rate, self.quality):
            self.addWidget(part)
        self.addPermanentWidget(self.activity)
        self.addPermanentWidget(self.progress)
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
        device = tr("CPU (the GPU failed)") if desk.gpu_failure else desk.device
        say(self.device, tr("Device: {name}", name=device) if device else "")
        say(self.rate, tr("{count} frames a second", count=round(rate)) if rate else "")
        words = {Hint.BLURRED: tr("blurred"), Hint.DARK: tr("too dark"), Hint.BURNT_OUT: tr("burnt out")}
        quality = ", ".join(words[hint] for hint in self._hints or ()) or tr("good")
        say(self.quality, tr("Picture: {quality}", quality=quality) if rate and self._hints is not None else "")
        if desk.download is not None:
            self.activity.setText(tr("Fetching the public backbone, once: {share}", share=f"{desk.download:.0%}"))
            self.progress.setValue(round(desk.download * 100))
        else:
            self.activity.setText(tr("Loading the models…") if desk.loading else "")
        self.progress.setVisible(desk.download is not None)
