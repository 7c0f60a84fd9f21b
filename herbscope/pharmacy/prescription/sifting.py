"""Takes out of a line what is not about a herb: the patient, header fields, the title, usage and line numbers."""

import re
from dataclasses import replace

from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.draft import Draft, unclear
from herbscope.pharmacy.prescription.neighbours import is_dosed, kind_at, leads_a_word
from herbscope.pharmacy.prescription.patient import without_patient
from herbscope.pharmacy.prescription.tokens import LABELS, Kind, Token, plain

_ABOUT_HERBS = (Kind.WORD, Kind.AMOUNT, Kind.NOTE, Kind.EACH, Kind.TIMES)
_NUMBERING = (".", "、", ")")
_CLAUSE_END = re.compile("[,;。]")
_LIST_END = re.compile("[,;。 |]")
_ADDING = re.compile("[另再外自]?加(?![水热减量盖重入])")
_TITLE_LINK = re.compile("[加合去]|$")
_LAST_MARK = re.compile(f"(?:{wording.PROCESSING.pattern})?$")


class Sieve:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.names = draft, draft.names
        self.directions = False  # Whether the last line gave directions, which may mention a herb again.
        self._has_herb = False
        self._open_label: Kind | None = None  # It was all of the last line, so its value may be on this one.

    def sift(self, line: list[Token]) -> list[Token]:
        """The tokens about herbs, with the counts and labels among them."""
        line = without_patient(line, self.draft)
        kept: list[Token] = []
        field, self.directions, self._has_herb = self._open_label, False, False
        clause_end = _CLAUSE_END
        for place, token in enumerate(line):
            if field is Kind.AVOID and clause_end.search(plain(token.before)):
                field = Kind.DIRECTIONS
            if token.kind is Kind.DATE and kept and kept[-1].kind is Kind.WORD:
                kept.append(unclear(token.text))  # A spreadsheet makes a date of 9-15.
            elif token.kind is Kind.WORD:
                if word := self._word(line, place, field):
                    kept.append(word)
                    self._has_herb = True
                    field = field if field in (Kind.DIRECTIONS, Kind.USAGE) else None
            elif token.kind in _ABOUT_HERBS:
                if field is None or _outlives_field(line, place, field, kept) or self._leads_a_herb(line, place):
                    kept.append(token)
            elif not (self.directions and token.text in ("1剂", "一剂")):  # 每日，1剂 is no count.
                field = self._phrase(token, field, opens_line=place == 0)
                clause_end = _LIST_END if token.leads_closely else _CLAUSE_END  # 忌绿豆、生姜, or 过敏史：半夏 附子.
                kept += [token] if token.kind in (Kind.COUNT, Kind.START, *LABELS) else []
        self._open_label = line[0].kind if len(line) == 1 and line[0].kind in (Kind.PERSON, Kind.DETAIL) else None
        return _without_line_numbers(kept)

    def _leads_a_herb(self, line: list[Token], place: int) -> bool:
        """A dose, a footnote or a line number that comes between a field and a herb."""
        token = line[place]
        before_herb = self._before_herb(line, place)
        if token.kind is Kind.NOTE:
            return before_herb and token.leads_closely and not token.follows_closely
        if token.text.isdigit() and plain(token.after).strip() in _NUMBERING:
            return before_herb and len(token.text) == 1
        return leads_a_word(line, place)

    def _phrase(self, token: Token, field: Kind | None, *, opens_line: bool) -> Kind | None:
        """Notes what it says, and gives the field that the rest of the line is in."""
        if token.kind in (Kind.START, Kind.PERSON, Kind.NUMBER) or (opens_line and token.text.startswith("水煎")):
            self.draft.mark(token.kind)
        if token.kind is Kind.NUMBER:
            self.draft.set_number(token.value)
        self.directions |= token.kind in (Kind.DIRECTIONS, Kind.USAGE)
        if token.kind in LABELS:
            return token.kind
        if token.kind is Kind.USAGE:
            return field or Kind.USAGE
        return None if token.kind is Kind.START else field

    def _word(self, line: list[Token], place: int, field: Kind | None) -> Token | None:
        """The word if it may be a herb."""
        token, word = line[place], line[place].text
        is_value = place > 0 and line[place - 1].kind in (Kind.PERSON, Kind.DETAIL, Kind.FIELD)
        dosed = is_dosed(line, place, prose=field is not None and word not in self.names, bare=not is_value)
        if self.names.split(word):
            return token if dosed or not (is_value or field is Kind.AVOID) else None
        private = field in (Kind.PERSON, Kind.DETAIL, Kind.AVOID)
        may_be_title = not (self._has_herb or is_value) and (not private or wording.SURE_TITLE.fullmatch(plain(word)))
        if may_be_title and (rest := self._after_title(word, dosed)) is not None:
            return replace(token, text=rest) if rest else None
        if dosed:
            return replace(token, text=self._without_value(word)) if private and is_value else token
        if field is Kind.DIRECTIONS:
            return token if self.names.mentioned(word) or _ADDING.match(plain(word)) else None
        if field is Kind.TITLE and not self.draft.titles:
            self.draft.titles.append(word)
            return None
        if not self._has_herb and wording.HEADING.fullmatch(plain(word).replace(" ", "")):
            return None
        if field not in LABELS:
            return token
        # In a list without doses, nothing shows where the field ends.
        opens_list = self._before_herb(line, place) and not is_dosed(line, place + 1, prose=False, bare=True)
        return token if opens_list and not is_value and field is not Kind.AVOID else None

    def _before_herb(self, line: list[Token], place: int) -> bool:
        return kind_at(line, place + 1) is Kind.WORD and line[place + 1].text in self.names

    def _without_value(self, word: str) -> str:
        """姓名：张三甘草6g. The name is cut off, and the herb is asked about, since the cut may be wrong."""
        start = next((at for at in range(1, len(word))[-12:] if word[at:] in self.names), len(word))
        mark = _LAST_MARK.search(plain(word[:start]))
        return "…" + word[mark.start() if mark else start :]

    def _after_title(self, word: str, dosed: bool) -> str | None:
        """What follows the title that the word begins with, or None if it begins with none."""
        text = plain(word)
        if wording.HEADING.fullmatch(text.replace(" ", "")):
            return None
        if self.draft.known:  # Below the herbs, only the whole prescription can tell a title from a herb.
            if wording.TITLE.fullmatch(text) and not dosed:
                self.draft.mark(Kind.TITLE)
            return None
        title = wording.TITLE.fullmatch(text) or wording.TITLE.match(text)
        if not title:
            return None
        rest = word[title.end() :].removeprefix("加").strip()
        if not (self.names.split(rest) and (dosed or word[title.end()] != "加")):
            if dosed or not _TITLE_LINK.match(text, title.end()):
                return None
            rest = ""
        self.draft.titles.append(word.removesuffix(rest).strip().removesuffix("加"))
        self.draft.mark(Kind.TITLE)
        return rest


def _outlives_field(line: list[Token], place: int, field: Kind, kept: list[Token]) -> bool:
    """Whether a dose or a footnote in usage belongs to the herb before it. In 大黄同煎，不后下 it does not."""
    if field not in (Kind.DIRECTIONS, Kind.USAGE):
        return False
    token = line[place]
    last = kept[-1] if kept and kept[-1].kind in _ABOUT_HERBS else None
    adjacent = last is not None and line[place - 1].text.endswith(last.text)
    if token.kind is Kind.AMOUNT:
        if last and last.kind is not Kind.AMOUNT and (adjacent or field is Kind.USAGE):
            return True
        return field is Kind.USAGE and token.amount.is_weight
    return token.kind is Kind.TIMES or (adjacent and not _CLAUSE_END.search(plain(token.before)))


def _without_line_numbers(line: list[Token]) -> list[Token]:
    """1. and 1、 and (1): at the start, and further on where they are written in the same way."""
    kept: list[Token] = []
    style, last, started = "", 0.0, False
    for place, token in enumerate(line):
        mark = plain(token.after).strip()[:1]
        if token.kind is Kind.AMOUNT and token.text.isdigit() and mark in _NUMBERING and place + 1 < len(line):
            value = token.amount.grams or 0
            may_be_dose = started and kept[-1].kind in (Kind.WORD, Kind.EACH)
            is_dose = (
                may_be_dose and (token.follows_closely or mark == "、") and (value != last + 1 or not token.before)
            )
            if not started or (mark == style and not is_dose and line[place + 1].kind is not Kind.AMOUNT):
                style, last = mark, value
                continue
        started |= token.kind in (Kind.WORD, Kind.AMOUNT)
        kept.append(token)
    return kept
