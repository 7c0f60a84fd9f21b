"""The live picture, with a running word on its light and focus."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from herbscope.core.findings import Hint
from herbscope.core.translatable import translatable
from herbscope.imaging.quality import is_blank, judge
from herbscope.ui.desk import Desk
from herbscope.ui.feed import FeedState
from herbscope.ui.headline import feed_message
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import WIDTH
from herbscope.ui.source_picker import SourcePicker
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import column, to_pixels
from herbscope.ui.worker import Latest

JUDGE_EVERY_MS = 400
ADVICE = {
    Hint.DARK: translatable("Too dark. Switch the lamp on."),
    Hint.BURNT_OUT: translatable("Too bright. Move the lamp away."),
    Hint.BLURRED: translatable("Blurred. Turn the lens, or move the camera."),
}


class CameraCheck(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._feed, self._judging = desk.feed, Latest(self, desk.clerk)
        self.viewer, self.picker = Viewer(), SourcePicker(desk)
        self.viewer.setFixedSize(WIDTH, WIDTH * 9 // 16)
        self.picker.setFixedWidth(WIDTH)
        self.setLayout(column(self.picker, self.viewer))
        desk.feed.changed.connect(self._follow_feed)
        desk.feed.frame_arrived.connect(self._show_frame)
        timer = QTimer(self, interval=JUDGE_EVERY_MS)
        timer.timeout.connect(self._judge)
        timer.start()
        self._follow_feed()

    def _follow_feed(self) -> None:
        if self._feed.state is not FeedState.LIVE:
            self._judging.withdraw()
            off = self._feed.state is FeedState.OFF
            self.viewer.show_prompt(
                tr("Plug a camera in, and choose it above.") if off else feed_message(self._feed)[1]
            )

    def _show_frame(self) -> None:
        if (image := self._feed.image) is not None:
            self.viewer.show_image(image, image.width(), image.height())

    def _judge(self) -> None:
        if (image := self._feed.image) is not None and not self._judging.waiting:
            self._judging.ask(lambda: _verdict(image), self._show_verdict, lambda error: None)

    def _show_verdict(self, verdict: tuple[str, str]) -> None:
        self.viewer.set_ribbon(tr(verdict[0]), verdict[1])


def _verdict(image: QImage) -> tuple[str, str]:
    """Its words and its tone."""
    hints = judge(pixels := to_pixels(image))
    if Hint.DARK not in hints and is_blank(pixels):
        return translatable("Put a herb under the camera."), "neutral"
    return (ADVICE[hints[0]], "unsure") if hints else (translatable("✓ Light and focus are good"), "good")
