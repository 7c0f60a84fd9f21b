"""The page that tells varieties apart, from a fruit photo, a leaf photo or both."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QPushButton

from herbscope.core.errors import StationError
from herbscope.core.findings import Task
from herbscope.core.variety import View
from herbscope.station.station import Inspect
from herbscope.station.variety_sample import Slots
from herbscope.ui.bench_page import BenchPage
from herbscope.ui.desk import Desk
from herbscope.ui.headline import Headline
from herbscope.ui.language import tr
from herbscope.ui.problem import Problem
from herbscope.ui.roll import Roll
from herbscope.ui.theme import icon
from herbscope.ui.variety.sets_dialog import Counts, SetsDialog, read_sets
from herbscope.ui.widgets import button, to_image, untinted

SLOT = QSize(34, 22)
SLOT_VIEWS = View.FRUIT, View.LEAF


def _slots(desk: Desk) -> Slots:
    return Slots(desk.station)


class VarietyPage(BenchPage):
    def __init__(self, desk: Desk, roll: Roll) -> None:
        super().__init__(desk, roll)
        self._slots = desk.kept(_slots)
        self._counts: dict[str, Counts] = {}
        self.sets = QComboBox(placeholderText=tr("No set"))
        self.sets.setAccessibleName(tr("Variety set"))
        self.sets.setFixedWidth(150)
        self.manage = button(tr("Teach…"), self._manage, "library", ("T",))
        self.fruit, self.leaf = self._slot(tr("Fruit"), "F"), self._slot(tr("Leaf"), "L")
        self._group = QButtonGroup(self)
        for index, slot in enumerate((self.fruit, self.leaf)):
            self._group.addButton(slot, index)
        self.fruit.setChecked(True)
        self.new = button(tr("New sample"), self._begin, keys=("Ctrl+N",))
        self.lay_out(tr("Varieties"), self.sets, self.manage, self.fruit, self.leaf, self.new)
        for unused in (self.view.review.edit, self.view.review.teach):
            unused.hide()
        self.sets.activated.connect(self._choose_set)
        roll.settled.connect(self._follow_slots)
        desk.classroom.progressed.connect(self._follow_lessons)
        self._follow_slots()

    def _slot(self, name: str, key: str) -> QPushButton:
        slot = button(name, self.show_live, keys=(key,))
        slot.setCheckable(True)
        slot.setProperty("role", "slot")
        slot.setIconSize(SLOT)
        return slot

    @property
    def task(self) -> Task:
        return Task.VARIETY

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def _follow_lessons(self) -> None:
        """A lesson goes on after its dialog is closed."""
        if not self._desk.classroom.running:
            self.reload()

    def reload(self, wanted: str = "") -> None:
        def show(counts: dict[str, Counts]) -> None:
            self._counts = {name: some for name, some in counts.items() if len(some) > 1}
            chosen, before = wanted or self._desk.station.settings.variety_set, self.sets.currentText()
            self.sets.clear()
            self.sets.addItems(list(self._counts))
            self.sets.setCurrentIndex(max(self.sets.findText(chosen), 0))
            if self.sets.currentText() != before:
                self._choose_set()
            self.follow_feed()

        self._desk.file(self, partial(read_sets, self._desk.station), show)

    def _taught_views(self) -> list[View]:
        counts = self._counts.get(self.sets.currentText(), {})
        return [view for view in SLOT_VIEWS if any(count[view] for count in counts.values())]

    def _choose_set(self) -> None:
        self._desk.change_settings(variety_set=self.sets.currentText())
        self._begin()

    def _begin(self) -> None:
        self._slots.shots = {}
        self._group.button(SLOT_VIEWS.index(next(iter(self._taught_views()), View.FRUIT))).setChecked(True)
        self._follow_slots()
        self.show_live()

    def _follow_slots(self) -> None:
        shots, taught = self._slots.shots, self._taught_views()
        for view, slot in zip(SLOT_VIEWS, self._group.buttons(), strict=True):
            slot.setEnabled(view in taught)
            slot.setIcon(untinted(to_image(shots[view].thumbnail)) if view in shots else icon("photo"))
        self.new.setEnabled(bool(shots))

    def inspection(self) -> Inspect | None:
        """The other slot comes next, so that fruit and leaf take two presses of one key."""
        if not (taught := self._taught_views()):
            self._desk.report(Problem(StationError("Teach a set of two or more varieties first.")))
            return None
        view = SLOT_VIEWS[self._group.checkedId()]
        if len(taught) > 1:
            self._group.button(1 - self._group.checkedId()).setChecked(True)
        return partial(self._slots.put, self.sets.currentText(), view)

    def idle_message(self) -> tuple[Headline, str]:
        if self._counts:
            return super().idle_message()
        advice = tr(
            "No variety comes taught. Put ten or more photos of each into a folder of its own, such as 骏枣/fruit "
            "and 骏枣/leaf, then choose Teach."
        )
        return Headline("neutral", tr("No set"), tr("Teach a set of two or more varieties first."), "variety"), advice

    def _manage(self) -> None:
        dialog = SetsDialog(self, self._desk, self.sets.currentText())
        dialog.finished.connect(lambda: self.reload(dialog.name))
        dialog.open()
