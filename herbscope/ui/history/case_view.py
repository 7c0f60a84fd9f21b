"""A stored prescription or batch: its description beside its photos."""

from html import escape

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QTextBrowser, QWidget

from herbscope.core.case import AnyCase, Case
from herbscope.core.description import Description, Row, Section
from herbscope.core.record import Record
from herbscope.imaging.marks import Mark
from herbscope.station.describing.record import describe_record, marked_photo
from herbscope.station.language import Language
from herbscope.ui.cards import Card, CardList
from herbscope.ui.desk import Desk
from herbscope.ui.language import explain, is_chinese, tr
from herbscope.ui.theme import TONES, colours
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import button, column, frame, row, to_image
from herbscope.ui.worker import Latest


class CaseView(QWidget):
    wanted = Signal(object)  # An open case, to be finished on its own page.

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._record: Record | AnyCase | None = None
        self.description: Description | None = None
        self._number: int | None = None
        self._reading, self._opening = Latest(self, desk.clerk), Latest(self, desk.clerk)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Details"))
        self.text.setStyleSheet("QTextBrowser { background: transparent; border: none; }")
        self.text.document().setDocumentMargin(10)
        self.viewer, self.photos = Viewer(), CardList(lines=0)
        self.photos.setAccessibleName(tr("Photos"))
        self.viewer.setFocusProxy(self.photos)
        self.go_on = button(tr("Go on with it"), lambda: self.wanted.emit(self._record), keys=("Return",), primary=True)
        side = column(self.viewer, self.photos, self.go_on)
        side.setStretch(0, 3)
        side.setStretch(1, 2)
        layout = row(frame(row(self.text, margin=3)), side, spacing=14)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        self.setLayout(layout)
        self.viewer.add_zoom_keys(self)
        self.photos.selectionModel().currentRowChanged.connect(lambda index: self._open_photo(index.row()))
        desk.case_saved.connect(self._follow)

    def open(self, number: int | None) -> None:
        def read() -> tuple[Record | AnyCase, Description]:
            record = station.archive.get(number or 0)
            return record, describe_record(station, record, language)

        station, language = self._desk.station, Language(is_chinese())
        self._number, self.description = number, None
        self._reading.withdraw()
        self._opening.withdraw()
        self.text.clear()
        self.go_on.hide()
        self.photos.set_cards([])
        self.viewer.show_prompt("")
        if number is not None:
            self._reading.ask(read, self._show, lambda error: self.text.setPlainText(explain(error)))

    def _follow(self, case: AnyCase) -> None:
        if case.id == self._number:
            self.open(case.id)

    def _show(self, answer: tuple[Record | AnyCase, Description]) -> None:
        self._record, self.description = answer
        self.go_on.setVisible(isinstance(self._record, Case) and self._record.is_open)
        pictures = self.description.pictures
        self.text.setHtml(_html(self.description))
        self.photos.set_cards([Card(one.label, one.stamp or one.result, one.tone, ()) for one in pictures])
        if pictures:
            self.photos.choose(next((row for row, one in enumerate(pictures) if not one.stamp), 0))
        else:
            self.viewer.show_prompt(tr("This record has no photo."))

    def _open_photo(self, index: int) -> None:
        if index < 0 or not (self.description and self._record):
            return
        station, record, picture = self._desk.station, self._record, self.description.pictures[index]

        def read() -> tuple[QImage, int, int, list[Mark]]:
            photo, marks = marked_photo(station, record, picture.record)
            return to_image(photo.pixels), photo.width, photo.height, marks

        def show(answer: tuple[QImage, int, int, list[Mark]]) -> None:
            self.viewer.show_image(*answer[:3])
            self.viewer.set_marks(answer[3])
            self.viewer.set_ribbon(picture.stamp)

        self.viewer.show_prompt("")
        self._opening.ask(read, show, lambda error: self.viewer.show_prompt(explain(error)))


def _html(description: Description) -> str:
    """Every text is escaped, so that a name such as <b> is shown as typed."""
    outcomes = "".join(
        f'<td width="50%" bgcolor="{TONES[one.tone]}" style="color: white; padding: 7px 12px">{escape(one.label)}<br>'
        f'<span style="font-size: 21px; font-weight: 600">{escape(one.word)}</span></td>'
        for one in (description.model, description.person)
    )
    return (
        f'<div style="font-size: 19px; font-weight: 600">{escape(description.title)}</div>'
        f'<div style="color: {colours()["muted"]}">{escape(description.subject)}</div>'
        f'<table width="100%" cellspacing="3" style="margin-top: 6px"><tr>{outcomes}</tr></table>'
    ) + "".join(map(_table, description.tables))


def _table(section: Section) -> str:
    rows = [Row(section.header, "header")] * bool(section.header) + section.rows
    return (
        f'<div style="font-size: 15px; font-weight: 600; margin-top: 14px">{escape(section.title)}</div>'
        f'<table width="100%" cellspacing="0" cellpadding="3" style="border-collapse: collapse; font-size: 13px">'
        f"{''.join(_table_row(one, section) for one in rows)}</table>"
    )


def _faint(colour: str) -> str:
    """Mixed with the card, since Qt would paint a translucent colour twice behind the text."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(colours()["card"][1:]), strict=True)
    return f"#{bytes((own + 4 * card) // 5 for own, card in pairs).hex()}"


def _table_row(one: Row, section: Section) -> str:
    theme, cells = colours(), []
    shade = {"heading": theme["hover"], "bad": _faint(TONES["bad"]), "unsure": theme["warning"]}.get(one.tone)
    for place, text in enumerate(one.cells):
        spans = len(one.cells) == 1
        is_muted = one.tone in ("header", "neutral") or not (section.header or place or spans)
        style = f"border-bottom: 1px solid {theme['line']}; color: {theme['muted' if is_muted else 'text']}"
        size = f'colspan="{len(section.widths)}"' if spans else f'width="{section.widths[place]}%"'
        fill = f'bgcolor="{shade}"' if shade else ""
        cells.append(f'<td {size} {fill} style="{style}; white-space: pre-wrap">{escape(text)}</td>')
    return f"<tr>{''.join(cells)}</tr>"
