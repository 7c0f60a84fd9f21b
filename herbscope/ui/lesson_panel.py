"""Teaches the chosen herb from the camera or from files, and says how each lesson went."""

from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QWidget

from herbscope.core.photo import Photo
from herbscope.station.lesson import Lesson, Outcome, Steps
from herbscope.ui.classroom import Running
from herbscope.ui.desk import Desk
from herbscope.ui.feed import FeedState
from herbscope.ui.headline import feed_message
from herbscope.ui.language import explain, tr
from herbscope.ui.result_panel import WIDTH
from herbscope.ui.source_picker import SourcePicker, choose_photos
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import button, column, row, to_pixels


class LessonPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._herb: str | None = None
        self.setFixedWidth(WIDTH)
        self.viewer = Viewer()
        self.viewer.setFixedHeight(WIDTH * 3 // 4)
        self.capture = button(tr("Capture  (Space)"), self._capture, "camera", ("Space",), primary=True)
        self.add = button(tr("Add photos…"), self._add_photos, "photo", ("Ctrl+O",))
        self.progress = QProgressBar(textVisible=False)
        self.stop = button(tr("Cancel"), desk.classroom.stop)
        self.report = QPlainTextEdit(readOnly=True)
        self.report.setProperty("role", "report")
        sources = row(SourcePicker(desk), self.add)
        self.setLayout(column(self.viewer, self.capture, sources, row(self.progress, self.stop), self.report))
        desk.feed.changed.connect(self._follow_feed)
        desk.feed.frame_arrived.connect(self._show_frame)
        desk.classroom.progressed.connect(self._follow_lessons)
        desk.classroom.finished.connect(self._show_outcome)
        self._follow_lessons()

    def set_herb(self, name: str | None) -> None:
        self._herb = name
        self.add.setEnabled(name is not None)
        self._follow_feed()

    def say(self, text: str) -> None:
        self.report.setPlainText(text)

    def _follow_feed(self) -> None:
        feed = self._desk.feed
        self.capture.setEnabled(feed.state is FeedState.LIVE and self._herb is not None)
        if feed.state is not FeedState.LIVE:
            off = feed.state is FeedState.OFF
            self.viewer.show_prompt(tr("Choose a camera below, or add photos.") if off else feed_message(feed)[1])

    def _show_frame(self) -> None:
        if self.isVisible() and (image := self._desk.feed.image) is not None:
            self.viewer.show_image(image, image.width(), image.height())
            self.viewer.set_ribbon(f"● {self._herb or tr('Live')}")

    def _capture(self) -> None:
        herb, camera = self._herb or "", self._desk.feed.name

        def steps(lesson: Lesson) -> Steps:
            assert image is not None
            yield from lesson.from_shot(herb, Photo.of(to_pixels(image)), camera)

        if (image := self._desk.feed.capture()) is not None:
            self._desk.classroom.teach(self._desk.operator, steps)

    def _add_photos(self) -> None:
        herb = self._herb or ""
        if paths := choose_photos(self):
            self._desk.classroom.teach(self._desk.operator, lambda lesson: lesson.from_files(herb, paths))

    def _follow_lessons(self) -> None:
        show_lessons(self._desk.classroom.running, self.progress, self.stop)

    def _show_outcome(self, outcome: Outcome) -> None:
        self.say(outcome_words(outcome))


def show_lessons(running: list[Running], progress: QProgressBar, stop: QWidget) -> None:
    for widget in (progress, stop):
        widget.setVisible(bool(running))
    progress.setMaximum(sum(one.total for one in running))
    progress.setValue(sum(one.done for one in running))


def outcome_words(outcome: Outcome) -> str:
    added = [f"{herb.herb} +{herb.added}" for herb in outcome.herbs if herb.added]
    summary = tr("✓ Taught: {herbs}", herbs=", ".join(added)) if added else tr("Nothing was added.")
    return "\n".join([summary, *(f"⚠ {explain(remark)}" for remark in outcome.remarks)])
