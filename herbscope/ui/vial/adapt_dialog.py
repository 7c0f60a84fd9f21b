"""Adapts the segmenter to the site's rig, and shows the gain before anything is activated."""

from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QProgressBar, QWidget

from herbscope.core.card import ADAPTED, VIALS
from herbscope.station.adapting import vouched_records
from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, tr
from herbscope.ui.models.runner import Runner
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.widgets import label, say
from herbscope.ui.worker import Job


class AdaptDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        about = tr(
            "If the outlines are often wrong on your rig, drag them into place (E) in about ten photos. The segmenter "
            "learns from most of them in a few minutes, and is tested on the rest."
        )
        super().__init__(parent, desk, tr("Adapt to this rig"), about, tr("Start"))
        self.worker, self._runner = desk.inference, desk.kept(Runner)
        self._answer: dict[str, Any] | None = None
        self.bar, self.gain, self.advice = QProgressBar(textVisible=False), label(role="name"), label(wrap=True)
        for widget in (self.bar, self.gain, self.advice):
            self.form.addRow(widget)
            widget.hide()
        self._runner.moved.connect(self._refresh)
        self._runner.finished.connect(self._show_gain)
        self._refresh()

    @property
    def _is_adapting(self) -> bool:
        return self._runner.running and self._runner.subject == ADAPTED

    def _submit(self) -> None:
        if (answer := self._answer) is None:
            enough = partial(vouched_records, self._desk.station)  # The other process takes a while to start.
            self._desk.errands.submit(Job(self, enough, self._start, self._refused))
            return
        desk, operator = self._desk, self._desk.operator
        self.attempt(lambda: desk.station.adoptions.activate(Path(answer["folder"]), VIALS, operator), lambda _: None)

    def _start(self, _: object) -> None:
        self._runner.start(ADAPTED, methodcaller("adapt"))

    def _refresh(self) -> None:
        runner, news = self._runner, self._runner.news
        self.bar.setVisible(self._is_adapting)
        self.bar.setRange(0, news.total if news else 0)
        self.bar.setValue(news.done if news else 0)
        self.submit.setEnabled(not runner.running)
        if runner.running and not self._is_adapting:
            say(self.refusal, tr("Another model is being trained. Wait for it, or cancel it on the Models page."))
        else:
            say(self.refusal, explain(runner.failure) if runner.failure and runner.subject == ADAPTED else "")

    def _show_gain(self, answer: dict[str, Any]) -> None:
        if self._runner.subject != ADAPTED:
            return
        self._answer = answer
        say(
            self.gain,
            tr("Overlap: {before} → {after}", before=f"{answer['before']:.1%}", after=f"{answer['after']:.1%}"),
        )
        tested = tr("Mean IoU on {count} of your photos that it did not learn from.", count=answer["tested"])
        advice = (
            tr("The Models page can roll it back.") if answer["better"] else tr("That is no gain. Correct more photos.")
        )
        say(self.advice, f"{tested}\n{advice}")
        self.submit.setText(tr("Activate"))
        self.submit.setEnabled(answer["better"])

    def reject(self) -> None:
        if self._is_adapting:
            self._runner.stop()
        super().reject()
