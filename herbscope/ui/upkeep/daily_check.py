"""The daily check in the window: whether it is due, and its dialog."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from herbscope.core.errors import PhotoError
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.station.daily_check import CHANGES, Check, DailyChecks
from herbscope.station.describing.words import joined, moment
from herbscope.ui.banner import Banner
from herbscope.ui.desk import Desk
from herbscope.ui.headline import Headline
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.source_picker import choose_photos
from herbscope.ui.upkeep.camera_check import CameraCheck
from herbscope.ui.widgets import button, say, to_pixels
from herbscope.ui.worker import Job


class Watchman(QObject):
    """There is one, `desk.kept(Watchman)`."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self.checks = desk, DailyChecks(desk.station.register, desk.station.staff)
        self.last: Check | None = None
        desk.restored.connect(self.read)
        self.read()

    def read(self) -> None:
        self._desk.clerk.submit(Job(self, lambda: next(iter(self.checks.history()), None), self.note, lambda _: None))

    def note(self, check: Check | None) -> None:
        self.last = check
        self.changed.emit()

    def state(self) -> tuple[str, str]:
        """Its words and its tone. A change stays on show until a check passes."""
        if self.last is None:
            return tr("Daily check"), ""
        if self.last.changed:
            return tr("Daily check: changed"), "bad"
        return (tr("Daily check: passed"), "") if self.last.is_today else (tr("Daily check: due"), "unsure")


class DailyCheckDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        about = tr("Show the same sample each day, such as a sealed dish of one herb, on the usual surface.")
        super().__init__(parent, desk, tr("Daily check"), about, tr("Check"))
        self._watchman = desk.kept(Watchman)
        self.camera, self.banner = CameraCheck(desk), Banner()
        self.standard = button(tr("Set as standard"), lambda: self._run(self._watchman.checks.set_standard))
        self._actions.insertWidget(0, self.standard)
        self.cancel.setText(tr("Close"))
        for part in (self.camera, self.banner):
            self.form.addRow(part)
        self._watchman.changed.connect(self._show)
        self._watchman.read()
        self._show()

    def _submit(self) -> None:
        self._run(self._watchman.checks.check)

    def _run(self, action: Callable[[Photo, str, str], Check]) -> None:
        """A station without a camera checks its phone or its rig from a file."""
        feed, operator = self._desk.feed, self._desk.operator
        if feed.image is None:
            if paths := choose_photos(self):
                self._start(lambda: action(load_photo(paths[0]), "", operator))
        elif (image := feed.capture()) is not None:
            camera = feed.name
            self._start(lambda: action(Photo.of(to_pixels(image)), camera, operator))
        else:
            self._refused(PhotoError("No new picture is arriving. Check the cable and the lens cover."))

    def _start(self, work: Callable[[], Check]) -> None:
        self._set_working(True)
        say(self.refusal, "")
        self.worker.submit(Job(self, work, self._finish, self._refused))

    def _finish(self, check: Check) -> None:
        self._set_working(False)
        self._watchman.note(check)

    def _show(self) -> None:
        last = self._watchman.last
        self.banner.announce(_headline(last))
        self.submit.setVisible(last is not None)
        (self.submit if last else self.standard).setFocus()


def _headline(check: Check | None) -> Headline:
    if check is None:
        return Headline("neutral", tr("No standard yet"), tr("Set one on the day that you teach your herbs."), "camera")
    when = joined(moment(check.time), check.operator)
    if check.changed:
        advice = tr("Put it back as it was, or teach again and set a new standard.")
        return Headline("bad", tr("Changed"), " ".join([*(tr(CHANGES[one]) for one in check.changed), advice]))
    if not check.is_today:
        return Headline("unsure", tr("Due today"), tr("Last checked: {when}", when=when))
    return Headline("good", tr("Standard set") if check.is_standard else tr("Unchanged"), when)
