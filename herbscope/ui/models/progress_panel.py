"""What the workshop is doing, and the curves of the running or the chosen model."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QPlainTextEdit, QProgressBar

from herbscope.core.card import ModelCard
from herbscope.core.progress import Stage
from herbscope.ui.language import explain, tr
from herbscope.ui.models.curves import CurveChart
from herbscope.ui.models.runner import Runner
from herbscope.ui.models.words import STAGES, duration_words
from herbscope.ui.theme import TONES
from herbscope.ui.widgets import button, column, frame, label, row


class ProgressPanel(QFrame):
    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self._chosen: ModelCard | None = None
        self.setProperty("role", "card")
        self.state = label(wrap=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(200)
        self.cancel = button(tr("Cancel"), runner.stop)
        self.loss = CurveChart(tr("Training loss"), TONES["unsure"], "{:.2f}".format)
        self.score = CurveChart(tr("Validation"), TONES["good"], "{:.0%}".format, top=1)
        self._charts = frame(row(self.loss, self.score, spacing=20), role="")
        self.failure = QPlainTextEdit(readOnly=True)
        heading = row(self.state, self.bar, self.cancel, spacing=12)
        heading.setStretch(0, 1)
        layout = column(heading, self._charts, self.failure, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        runner.moved.connect(self._refresh)
        self._refresh()

    def follow(self, card: ModelCard | None) -> None:
        self._chosen = card
        self._refresh()

    def _refresh(self) -> None:
        runner, news = self._runner, self._runner.news
        for widget in (self.bar, self.cancel):
            widget.setVisible(runner.running)
        self.bar.setRange(0, 1000 if news and news.done else 0)
        self.bar.setValue(1000 * news.done // max(news.total, 1) if news else 0)
        self.state.setText(self._words())
        self._charts.setVisible(runner.failure is None)
        self.failure.setVisible(runner.failure is not None)
        self.failure.setPlainText(explain(runner.failure) if runner.failure else "")
        stored = self._chosen.training.get("curve", ()) if self._chosen else ()
        is_compared = self._chosen and self._chosen.id == runner.subject
        self._show_curve(runner.curve if runner.running and not is_compared else stored)

    def _show_curve(self, curve: Sequence[Sequence[float]]) -> None:
        self.loss.show_points([(epoch, loss) for epoch, loss, _ in curve])
        self.score.show_points([(epoch, score) for epoch, _, score in curve])

    def _words(self) -> str:
        runner, news = self._runner, self._runner.news
        if runner.failure:
            return tr("{name} has stopped:", name=runner.subject)
        if not runner.running:
            return self._chosen.id if self._chosen else tr("Choose photos and a method, then start training.")
        parts = [runner.subject, tr(STAGES[news.stage]) if news else tr("Starting…")]
        if news and news.done and news.stage is not Stage.FETCHING:
            parts.append(f"{news.done:,} / {news.total:,}")
        if (left := runner.seconds_left) is not None:
            parts.append(tr("about {time} left", time=duration_words(left)))
        return " · ".join(parts)
