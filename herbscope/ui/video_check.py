"""Plays the sample video through the feed that cameras use, with no window."""

from PySide6.QtCore import QEventLoop, QLoggingCategory, QTimer
from PySide6.QtWidgets import QApplication

from herbscope.core.errors import StationError
from herbscope.station.inputs import SAMPLE_VIDEO
from herbscope.ui.feed import Feed

LONGEST_WAIT_MS = 15000


def play_sample() -> None:
    QLoggingCategory.setFilterRules("qt.multimedia*=false")  # It tells of much that does not matter.
    app = QApplication.instance() or QApplication(["herbscope", "-platform", "offscreen"])
    feed, loop = Feed(app), QEventLoop()
    feed.frame_arrived.connect(loop.quit)
    QTimer.singleShot(LONGEST_WAIT_MS, loop, loop.quit)
    feed.use_video(SAMPLE_VIDEO)
    loop.exec()
    played = feed.image is not None
    feed.close()
    if not played:
        raise StationError("The video back end gave no picture, so cameras will not work. {cause}", cause=feed.failure)
