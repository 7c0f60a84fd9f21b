"""The verdict, a card for each finding, and who said what about them."""

from collections.abc import Mapping

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from herbscope.core.findings import Findings, Item, Vial
from herbscope.core.geometry import Box
from herbscope.core.record import Record, Review, Source
from herbscope.station.wording import HINTS, describe, percent
from herbscope.ui.cards import Card, CardList
from herbscope.ui.headline import STATUS_TONES, Headline, decision_word, source_word, status_word
from herbscope.ui.language import tr
from herbscope.ui.theme import picture
from herbscope.ui.widgets import column, frame, label, row, say, set_tone

WIDTH = 372


class ResultPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(WIDTH)
        self.symbol = label()
        self.symbol.setFixedWidth(52)
        self.title, self.detail = label(role="headline", wrap=True), label(role="subline", wrap=True)
        self.banner = frame(row(self.symbol, column(self.title, self.detail, spacing=0), margin=12), "banner")
        self.banner.setMinimumHeight(92)
        self.notice = label(role="warning", wrap=True)
        self.list = CardList(lines=3)
        self.trail = QPlainTextEdit(readOnly=True)
        self.trail.setProperty("role", "trail")
        self.trail.setFixedHeight(58)
        self.body = column(self.banner, self.notice, self.list, self.trail)
        self.setLayout(self.body)

    def show_message(self, headline: Headline, notice: str = "") -> None:
        self._show(headline, notice, [], "")

    def show_findings(
        self, headline: Headline, findings: Findings, image: QImage, record: Record | None = None
    ) -> None:
        corrections = record.corrections if record else {}

        def crop(box: Box) -> tuple[QImage, Box]:
            scaled = box.scaled(image.width() / findings.width, image.height() / findings.height)
            return image, Box(*scaled.snapped(image.width(), image.height()))

        cards = [_item_card(index, item, corrections, crop(item.box)) for index, item in enumerate(findings.items)]
        cards += [_vial_card(index, vial, crop(vial.outline.box)) for index, vial in enumerate(findings.vials)]
        notice = "\n".join(tr(HINTS[hint]) for hint in findings.hints)
        self._show(headline, notice, cards, _trail(record) if record else "")

    def _show(self, headline: Headline, notice: str, cards: list[Card], trail: str) -> None:
        set_tone(self.banner, headline.tone)
        self.symbol.setPixmap(picture(headline.symbol or headline.tone, 44, "white"))
        self.title.setText(headline.title)
        say(self.detail, headline.detail)
        say(self.notice, notice)
        self.list.set_cards(cards)
        self.trail.setPlainText(trail)
        self.trail.setVisible(bool(trail))


def _item_card(index: int, item: Item, corrections: Mapping[int, str | None], crop: tuple[QImage, Box]) -> Card:
    guesses = [f"{one.name} {percent(one.score)}" for one in item.candidates]
    if index in corrections:
        herb = describe(corrections[index] or tr("Not a herb"))
        lines = (herb.pinyin, herb.latin, tr("The model said: {result}", result=guesses[0] if item.name else "?"))
        return Card(f"{index + 1}  {herb.name}", tr("Corrected"), "person", tuple(filter(None, lines)), crop)
    badge, tone = status_word(item.status), STATUS_TONES[item.status]
    if not item.candidates:
        return Card(f"{index + 1}  {tr('Working…')}", "", tone, (), crop)
    if item.name is None:
        nearest = tr("Nearest: {herbs}", herbs="  ".join(one.name for one in item.candidates))
        return Card(f"{index + 1}  {tr('Cannot tell')}", badge, tone, (nearest,), crop)
    herb, others = describe(item.name), tr("Or: {herbs}", herbs="  ".join(guesses[1:3]))
    badge = f"{badge} {percent(item.candidates[0].score)}"
    return Card(f"{index + 1}  {herb.name}", badge, tone, (herb.pinyin, herb.latin, others), crop)


def _vial_card(index: int, vial: Vial, crop: tuple[QImage, Box]) -> Card:
    major, minor = vial.outline.axes
    lines = (
        tr("Axes {major} × {minor} px", major=round(major), minor=round(minor)),
        tr("Area {area} px", area=f"{vial.area_px:,}"),
        tr("Contents cover about {share}", share=f"{vial.contents_fraction:.0%}"),
    )
    return Card(f"{index + 1}  {tr('Vial bottom')}", tr("Cut off") if vial.cut_off else "", "unsure", lines, crop)


def _review_line(review: Review) -> str:
    change = "" if review.item is None else f" {review.item + 1} → {review.name or tr('Not a herb')}"
    parts = (decision_word(review.decision) + change, review.operator, f"{review.time:%Y-%m-%d %H:%M}", review.note)
    return " · ".join(filter(None, parts))


def _trail(record: Record) -> str:
    """Newest first."""
    origin = record.origin
    return "\n".join(
        [
            *map(_review_line, reversed(record.reviews)),
            f"{tr('Record {id}', id=record.id)} · {origin.operator} · {origin.time:%Y-%m-%d %H:%M:%S %z}",
            " · ".join(
                filter(None, (source_word(origin.source), "" if origin.source is Source.SAMPLE else origin.name))
            ),
            *(f"{model} {sha256[:12]}" for model, sha256 in record.findings.models.items()),
        ]
    )
