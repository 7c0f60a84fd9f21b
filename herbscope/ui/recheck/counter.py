"""The prescription at the counter, and the work on it. It outlives the page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from herbscope.core.errors import StationError
from herbscope.core.recheck import Recheck
from herbscope.imaging.codes import read_codes
from herbscope.station.recheck import Draft, Rechecks
from herbscope.station.station import Inspect
from herbscope.ui.desk import Desk
from herbscope.ui.problem import Problem
from herbscope.ui.roll import Roll, Stage
from herbscope.ui.widgets import to_pixels
from herbscope.ui.worker import Job, Latest

STRAY_KEYS = 3


class Counter(QObject):
    changed = Signal()
    text_replaced = Signal()  # By a code, a file or a new start, not by typing.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self.rechecks, self.roll = desk, Rechecks(desk.station), Roll(desk)
        self.text = ""
        self.draft: Draft | None = None
        self.trouble: Exception | None = None  # Why the text gives no prescription.
        self.other_code = False  # The camera sees a prescription while another is being checked.
        self._put_by: tuple[str, Draft] | None = None
        self._reading = Latest(self, desk.clerk)
        self._scanning = False
        self._last_code = ""
        self.roll.added.connect(self.changed)
        self.roll.settled.connect(self.announce)
        desk.restored.connect(self.clear)
        desk.site_changed.connect(self.judge_again)

    @property
    def sheet(self) -> Recheck | None:
        return self.draft.sheet if self.draft else None

    @property
    def is_open(self) -> bool:
        return self.sheet is not None and self.sheet.sign_off is None

    @property
    def is_waiting(self) -> bool:
        """For photos that may yet change the verdict."""
        coming = (shot for shot in reversed(self.roll.shots) if shot.stage in (Stage.WAITING, Stage.NOT_SAVED))
        busy = self.roll.counts[Stage.WAITING] or self.roll.counts[Stage.NOT_SAVED]
        return bool(busy and self.draft and any(shot.inspect == self.draft.photograph for shot in coming))

    @property
    def is_fixed(self) -> bool:
        """Photos belong to the text that they were taken for, so from then on other text is another prescription."""
        return self.draft is not None and (self.draft.case is not None or self.is_waiting)

    @property
    def record(self) -> int | None:
        return self.draft.case.id if self.draft and self.draft.case else None

    def put_by(self) -> None:
        """Makes way for the next prescription. Taking back a stray key brings this one back."""
        self._put_by = (self.text, self.draft) if self.draft and self.is_open else None
        self._begin("")

    def enter(self, text: str) -> None:
        if len(text) > STRAY_KEYS:
            self._put_by = None
        if text.strip():
            self._read(partial(self.rechecks.read, text), text)
        elif self._put_by:
            self._begin(*self._put_by)
            self._put_by = None
            self.text_replaced.emit()
        else:
            self._begin(text)

    def open_file(self, path: Path) -> None:
        self._read(partial(self.rechecks.read, path))
        self.text_replaced.emit()

    def resume(self, record: int) -> None:
        if record != self.record:
            self._read(partial(self.rechecks.resume, record))
            self.text_replaced.emit()

    def clear(self) -> None:
        self._put_by, self._last_code = None, ""
        self._begin("")
        self.text_replaced.emit()

    def inspection(self) -> Inspect | None:
        if self.draft and self.is_open:
            self._put_by = None
            return self.draft.photograph
        self._desk.report(Problem(StationError("Enter a prescription first, then add photos of its tray.")))
        return None

    def act(self, action: Callable[[Draft, str], None]) -> None:
        """`action` gets the draft and the operator, as they are now."""
        if self.draft and self.is_open:
            self._desk.save(partial(action, self.draft, self._desk.operator), self.announce, self.announce)

    def judge_again(self) -> None:
        """The rules or the library may have changed."""
        self.act(Draft.judge_again)

    def look_for_code(self) -> None:
        if self._scanning or (image := self._desk.feed.image) is None:
            return

        def scan() -> str:
            return next((code for code in read_codes(to_pixels(image)) if self.rechecks.is_prescription(code)), "")

        self._scanning = True
        self._desk.clerk.submit(Job(self, scan, self._take_code, lambda _: self._take_code("")))

    def _take_code(self, code: str) -> None:
        """A packet on the tray may carry a code too, so none replaces a prescription that is being checked."""
        self._scanning = False
        if code and code.split() == self.text.split():  # A scanner has read this one already.
            self._last_code = code
        is_new, is_busy = code not in ("", self._last_code), self.is_open or bool(self.text and not self.draft)
        if is_new and not is_busy:
            self._last_code = code
            self._read(partial(self.rechecks.read, code), code)
            self.text_replaced.emit()
        elif self.other_code != is_new:
            self.other_code = is_new
            self.changed.emit()

    def _read(self, read: Callable[[], Draft], text: str = "") -> None:
        def show(draft: Draft | None, trouble: Exception | None = None) -> None:
            self.draft, self.trouble = draft, trouble
            self.changed.emit()

        self._begin(text, announce=self.is_fixed)
        self._reading.ask(read, show, partial(show, None))

    def _begin(self, text: str, draft: Draft | None = None, announce: bool = True) -> None:
        self._reading.withdraw()
        self.text, self.draft, self.trouble, self.other_code = text, draft, None, False
        if announce:  # Otherwise the lines would flicker with each key.
            self.changed.emit()

    def announce(self, *_: object) -> None:
        self.changed.emit()
        if self.draft and self.draft.case:
            self._desk.case_saved.emit(self.draft.case)
