"""Chooses a span of days: a usual one, or any two dates."""

from datetime import date, timedelta
from typing import cast

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QComboBox, QDateEdit, QWidget

from herbscope.core.locations import RESOURCES
from herbscope.core.record import now
from herbscope.ui.language import tr
from herbscope.ui.theme import colours
from herbscope.ui.widgets import row

ALL, CHOSEN = 0, -1
DAY_STYLE = """
QDateEdit {{ background: {card}; border: 1px solid {line}; border-radius: 8px; padding: 7px 0 7px 8px; }}
QDateEdit:focus {{ border-color: {accent}; }}
QDateEdit::drop-down {{ border: none; width: 22px; }}
QDateEdit::down-arrow {{ image: url("{arrow}"); width: 14px; height: 14px; }}
"""


class SpanPicker(QWidget):
    changed = Signal()

    def __init__(self, days: int = ALL) -> None:
        super().__init__()
        self.choice = QComboBox()
        self.choice.setAccessibleName(tr("Days"))
        self.choice.addItem(tr("Any day"), ALL)
        self.choice.addItem(tr("Today"), 1)
        for count in (7, 30, 90, 365):
            self.choice.addItem(tr("Last {count} days", count=count), count)
        self.choice.addItem(tr("Choose dates"), CHOSEN)
        self.first, self.last = _day_field(tr("First day"), -29), _day_field(tr("Last day"), 0)
        self.setLayout(row(self.choice, self.first, self.last, spacing=6))
        self.choice.currentIndexChanged.connect(self._choose)
        self.first.dateChanged.connect(self.changed)
        self.last.dateChanged.connect(self.changed)
        self.choice.setCurrentIndex(self.choice.findData(days))
        self._choose()

    def span(self) -> tuple[date | None, date | None]:
        if (days := self.choice.currentData()) == CHOSEN:
            first, last = sorted(cast(date, field.date().toPython()) for field in (self.first, self.last))
            return first, last
        today = now().date()
        return (today - timedelta(days - 1), today) if days else (None, None)

    def _choose(self) -> None:
        for field in (self.first, self.last):
            field.setVisible(self.choice.currentData() == CHOSEN)
        self.changed.emit()


def _day_field(name: str, offset: int) -> QDateEdit:
    field = QDateEdit(QDate.currentDate().addDays(offset))
    field.setCalendarPopup(True)
    field.setDisplayFormat("yyyy-MM-dd")
    field.setDateRange(QDate(2000, 1, 1), QDate(2099, 12, 31))
    field.setStyleSheet(DAY_STYLE.format(**colours(), arrow=(RESOURCES / "icons" / "chevron.svg").as_posix()))
    field.setAccessibleName(name)
    field.setToolTip(name)
    return field
