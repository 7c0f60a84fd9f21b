"""The live picture and the photos of one prescription or batch."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListView, QListWidget, QWidget

from herbscope.core.record import Record
from herbscope.imaging.marks import Mark, record_marks
from herbscope.station.station import Inspect
from herbscope.ui.desk import Desk, Shown
from herbscope.ui.filmstrip import Unsaved
from herbscope.ui.headline import feed_message
from herbscope.ui.language import explain, tr
from herbscope.ui.photo_sources import PhotoSources
from herbscope.ui.problem import Problem
from herbscope.ui.roll import Roll, Shot, Stage
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import STRETCH, column, label, row, say
from herbscope.ui.worker import Latest


class CasePhotos(QWidget):
    """The page says which photos belong here with `set_photos`, and may add buttons to `tools`."""

    chosen_changed = Signal()

    def __init__(self, page: QWidget, desk: Desk, roll: Roll, inspection: Callable[[], Inspect | None]) -> None:
        super().__init__(page)
        self._desk, self._roll = desk, roll
        self.marks_of: Callable[[Record], list[Mark]] = record_marks
        self.chosen: int | None = None  # A record's id; None while the picture is live.
        self.shown: Shown | None = None
        self._fresh: Shown | None = None
        self._captions: dict[int, str] = {}
        self.viewer, self.sources = Viewer(), PhotoSources(page, desk, roll, inspection)
        self.viewer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewer.add_zoom_keys(page)
        self._opening = Latest(self, desk.clerk)
        self.strip = QListWidget()
        self.strip.setFlow(QListView.Flow.LeftToRight)
        self.strip.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.strip.setFixedHeight(46)
        self.strip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.strip.setAccessibleName(tr("Photos"))
        self.working = label(role="muted")
        self.tools = row(self.strip, self.working)
        self.tools.setStretch(0, 1)
        layout = column(self.viewer, row(*self.sources.controls, STRETCH), Unsaved(roll), self.tools)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        for keys, step in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(QKeySequence(keys), page).activated.connect(lambda step=step: self._step(step))
        self.strip.clicked.connect(lambda index: self.choose(list(self._captions)[index.row()]))
        self.sources.went_live.connect(lambda: self.choose(None))
        roll.added.connect(self._count_waiting)
        roll.settled.connect(self._follow_shot)
        desk.feed.changed.connect(self._follow_feed)
        desk.feed.frame_arrived.connect(self._show_frame)
        self._count_waiting()
        self.choose(None)

    def set_photos(self, captions: Mapping[int, str]) -> None:
        """By record id. A photo that has just joined is shown."""
        joined = [record for record in captions if record not in self._captions]
        is_same_case = self._captions.keys() <= captions.keys()
        self._captions = dict(captions)
        self.strip.clear()
        self.strip.addItems(list(captions.values()))
        just_taken = self._fresh is not None and self._fresh.inspection.record.id in joined
        self.choose(joined[-1] if just_taken else self.chosen if is_same_case else None)

    def choose(self, record_id: int | None) -> None:
        self.chosen = record_id
        self._opening.withdraw()
        self.strip.setCurrentRow(-1 if record_id is None else list(self._captions).index(record_id))
        self.sources.live.setEnabled(record_id is not None)
        at_hand = [one for one in (self.shown, self._fresh) if one and one.inspection.record.id == record_id]
        if at_hand:
            self._show(at_hand[0])
        else:
            self.shown = None
            self.viewer.show_prompt("")
            self._follow_feed()
            if record_id is not None:
                self._open(record_id)
        self.chosen_changed.emit()

    def _open(self, record_id: int) -> None:
        def read() -> Shown:
            return Shown.of(self._desk.station.reopen(record_id))

        self._opening.ask(read, self._show, lambda error: self.viewer.show_prompt(explain(error)))

    def _show(self, shown: Shown) -> None:
        record = shown.inspection.record
        if shown is not self.shown:
            self.viewer.show_prompt("")
            self.viewer.show_image(shown.image, record.findings.width, record.findings.height)
        self.shown = shown
        self.viewer.set_marks(self.marks_of(record))
        self.chosen_changed.emit()

    def _step(self, step: int) -> None:
        if records := list(self._captions):
            wanted = len(records) if self.chosen is None else records.index(self.chosen) + step
            self.choose(records[min(max(wanted, 0), len(records) - 1)])

    def _follow_shot(self, shot: Shot, shown: Shown | None) -> None:
        self._count_waiting()
        if shot.stage is Stage.UNREADABLE and shot.error:
            self._desk.report(Problem(shot.error))
        elif shown:
            self._fresh = shown
            if shown.inspection.record.id in self._captions:
                self.choose(shown.inspection.record.id)

    def _count_waiting(self) -> None:
        say(self.working, tr("Working…") if self._roll.counts[Stage.WAITING] else "")

    def _follow_feed(self) -> None:
        if self.chosen is None:
            self.viewer.show_prompt(feed_message(self._desk.feed)[1])

    def _show_frame(self) -> None:
        if self.chosen is None and self.isVisible() and (image := self._desk.feed.image) is not None:
            self.viewer.show_live(image)
