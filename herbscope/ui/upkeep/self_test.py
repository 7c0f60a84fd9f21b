"""Runs the self-test in a process of its own, and lists its results."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QWidget

from herbscope.core.translatable import translatable
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.widgets import label, say

CHECKS = {
    "photos": translatable("Photo formats and QR codes"),
    "piles": translatable("Identify herbs"),
    "pieces": translatable("Counting pieces"),
    "teaching": translatable("Teaching"),
    "vials": translatable("Vials"),
    "records": translatable("Records, PDF and backup"),
    "training": translatable("Train a model"),
    "video": translatable("Video"),
}


def command_line() -> list[str]:
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_stem("herbscope"))]
    return [sys.executable, "-m", "herbscope"]


class SelfTestDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        about = tr("It tries each part of HerbScope on generated samples, and leaves your records alone.")
        super().__init__(parent, desk, tr("Self-test"), about, tr("Start"))
        self.results = {name: label("–", wrap=True) for name in CHECKS}
        for name, result in self.results.items():
            self.form.addRow(label(tr(CHECKS[name])), result)
        self.cancel.setText(tr("Close"))
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.stateChanged.connect(self._follow)

    def _submit(self) -> None:
        for result in self.results.values():
            result.setText(tr("Working…"))
        say(self.refusal, "")
        program, *arguments = command_line()
        self._process.start(program, [*arguments, "self-test", "--json"])

    def _read(self) -> None:
        while self._process.canReadLine():
            line = json.loads(bytes(self._process.readLine().data()))
            self.results[line["check"]].setText("✓" if line["ok"] else f"× {line['error']}")

    def _follow(self, state: QProcess.ProcessState) -> None:
        has_ended = state is QProcess.ProcessState.NotRunning
        self.submit.setEnabled(has_ended)
        if has_ended:
            self._read()
            for result in (one for one in self.results.values() if one.text() != "✓"):
                result.setText(result.text().replace(tr("Working…"), "×"))
                say(self.refusal, tr("Not every part works. Install HerbScope again; your records stay."))
