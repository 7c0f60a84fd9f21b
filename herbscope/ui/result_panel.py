"""The verdict, a card for each finding, and who said what about them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from herbscope.core.findings import Candidate, Findings, Task
from herbscope.core.geometry import Box
from herbscope.core.record import Decision, Entry, Record, Review, Source
from herbscope.core.variety import View
from herbscope.core.vial import Vial
from herbscope.station.describing.words import DECISIONS, SOURCES, STATUSES, joined
from herbscope.station.vial_wording import DOUBTS, FILL_TONES, FILLS, contents_words, mass_words, size_words, tilt_words
from herbscope.station.wording import FLAGS, HINTS, VIEWS, describe, percent
from herbscope.ui.banner import Banner
from herbscope.ui.cards import Card, CardList
from herbscope.ui.headline import STATUS_TONES, Headline
from herbscope.ui.herb_field import look_alike_lines
from herbscope.ui.language import tr
from herbscope.ui.widgets import column, label, say

Pictures = tuple[tuple[QImage, Box], ...]
WIDTH = 372


class ResultPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(WIDTH)
        self.banner = Banner()
        self.notice = label(role="warning", wrap=True)
        self.list = CardList(lines=3)
        self.trail = QPlainTextEdit(readOnly=True)
        self.trail.setProperty("role", "trail")
        self.trail.setFixedHeight(58)
        self.look_alike = label(role="muted", wrap=True)
        self._entries: Sequence[Entry] = ()
        self.body = column(self.banner, self.notice, self.list, self.look_alike, self.trail)
        self.setLayout(self.body)
        self.list.selectionModel().currentRowChanged.connect(self._show_look_alike)

    def show_message(self, headline: Headline, notice: str = "") -> None:
        self._show(headline, notice, [], "")

    def show_findings(
        self,
        headline: Headline,
        findings: Findings,
        entries: Sequence[Entry],
        image: QImage,
        references: Mapping[int, QImage],
        record: Record | None = None,
    ) -> None:
        """`references` are taught photos by their id, or the vials' rectified bottoms by their index."""

        def pictures(box: Box, reference: int | None = None) -> Pictures:
            scaled = box.scaled(image.width() / findings.width, image.height() / findings.height)
            crop = image, Box(*scaled.snapped(image.width(), image.height()))
            taught = references.get(reference or 0)
            return (crop, _whole(taught)) if taught else (crop,)

        cards = [
            _entry_card(one, pictures(one.box, one.found.reference if one.found and not one.corrected else None))
            for one in entries
        ]
        vials = record.vials if record else dict(enumerate(findings.vials))
        for index, vial in vials.items():
            shown = (_whole(references[index]),) if record else pictures(vial.outline.box)
            cards.append(_vial_card(index, vial, bool(record and record.is_outlined(index)), shown))
        for view, candidates in findings.views.items():
            boxes = [box for one in findings.specimens for box in one.boxes(view)][:2]
            cards.append(_view_card(view, candidates, sum(map(pictures, boxes), ())))
        doubts = dict.fromkeys(DOUBTS[vial.doubt] for vial in vials.values() if vial.doubt)
        notice = "\n".join(map(tr, (*(HINTS[hint] for hint in findings.hints), *doubts)))
        self._show(headline, notice, cards, _trail(record) if record else "")
        self._entries = entries

    def _show_look_alike(self, index: QModelIndex) -> None:
        name = self._entries[index.row()].name if 0 <= index.row() < len(self._entries) else None
        say(self.look_alike, "\n".join(f"⚠ {line}" for line in look_alike_lines(name or "")[:2]))

    def _show(self, headline: Headline, notice: str, cards: list[Card], trail: str) -> None:
        self.banner.announce(headline)
        say(self.notice, notice)
        self._entries = ()
        self.look_alike.hide()
        self.list.set_cards(cards)
        self.trail.setPlainText(trail)
        self.trail.setVisible(bool(trail))


def _entry_card(entry: Entry, pictures: Pictures) -> Card:
    item, number = entry.found, entry.index + 1
    herb = describe(entry.name or tr("Not a herb"))
    guesses = [f"{one.name} {percent(one.score)}" for one in item.candidates] if item else []
    if item is None or entry.corrected:
        said = tr("The model said: {result}", result=guesses[0] if item.name else "?") if item else ""
        badge = tr(DECISIONS[Decision.CORRECTED if item else Decision.ADDED])
        return Card(
            f"{number}  {herb.name}", badge, "person", tuple(filter(None, (herb.pinyin, herb.latin, said))), pictures
        )
    badge, tone = tr(STATUSES[item.status]), "bad" if item.flags else STATUS_TONES[item.status]
    flags = [f"⚠ {tr(FLAGS[flag])}" for flag in item.flags]
    if not item.candidates:
        return Card(f"{number}  {tr('Working…')}", "", tone, (), pictures)
    if item.name is None:
        nearest = tr("Nearest: {herbs}", herbs="  ".join(one.name for one in item.candidates))
        return Card(f"{number}  {tr('Cannot tell')}", badge, tone, (*flags, nearest), pictures)
    others = "  ".join(
        guess for guess, one in zip(guesses[1:3], item.candidates[1:3], strict=True) if one.score >= 0.01
    )
    lines = (*flags, herb.pinyin, "" if flags else herb.latin, others and tr("Or: {herbs}", herbs=others))
    badge = f"{badge} {percent(item.candidates[0].score)}"
    return Card(f"{number}  {herb.name}", badge, tone, tuple(filter(None, lines))[:3], pictures)


def _view_card(view: View, candidates: Sequence[Candidate], pictures: Pictures) -> Card:
    return Card(tr(VIEWS[view]), "", "", tuple(f"{one.name} {percent(one.score)}" for one in candidates[:3]), pictures)


def _vial_card(index: int, vial: Vial, is_outlined: bool, pictures: Pictures) -> Card:
    badge, tone = (tr(DECISIONS[Decision.CORRECTED]), "person") if is_outlined else ("", "")
    third = joined(badge if vial.verdict or vial.cut_off else "", tilt_words(vial, tr))
    if vial.verdict:
        badge, tone = tr(FILLS[vial.verdict]), FILL_TONES[vial.verdict]
    elif vial.cut_off:
        badge, tone = tr("Cut off"), "unsure"
    title = mass_words(vial.mass) if vial.mass else tr("Empty") if vial.empty else tr("Vial bottom")
    lines = size_words(vial, tr), "" if vial.empty else contents_words(vial, tr), third
    return Card(f"{index + 1}  {title}", badge, tone, tuple(filter(None, lines)), pictures)


def _whole(image: QImage) -> tuple[QImage, Box]:
    return image, Box(0, 0, image.width(), image.height())


def _review_line(review: Review) -> str:
    change = "" if review.item is None else f" {review.item + 1}"
    if review.decision in (Decision.CORRECTED, Decision.ADDED) and not review.vial:
        change += f" → {review.name or tr('Not a herb')}"
    parts = (tr(DECISIONS[review.decision]) + change, review.operator, f"{review.time:%Y-%m-%d %H:%M}", review.note)
    return " · ".join(filter(None, parts))


def _trail(record: Record) -> str:
    """Newest first."""
    origin, findings = record.origin, record.findings
    library = [tr("Library version {version}", version=findings.library_version)] * (findings.task is not Task.VIALS)
    return "\n".join(
        [
            *map(_review_line, reversed(record.reviews)),
            f"{tr('Record {id}', id=record.id)} · {origin.operator} · {origin.time:%Y-%m-%d %H:%M:%S %z}",
            " · ".join(
                filter(None, (tr(SOURCES[origin.source]), "" if origin.source is Source.SAMPLE else origin.name))
            ),
            *library,
            *(f"{model} {sha256[:12]}" for model, sha256 in findings.models.items()),
        ]
    )
