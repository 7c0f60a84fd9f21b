"""Takes out of a line what is not about a herb: the patient, header fields, the title, usage and line numbers."""

import re
from dataclasses import replace

from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.draft import Draft, unclear
from herbscope.pharmacy.prescription.tokens import LABELS, Kind, Token, plain

_ABOUT_HERBS = (Kind.WORD, Kind.AMOUNT, Kind.NOTE, Kind.EACH, Kind.TIMES)
_ABOUT_THE_PATIENT = (Kind.PERSON, Kind.DETAIL, Kind.PATIENT, Kind.PRIVATE)
_TITLE_LINK = re.compile("[加合去]|$")
_LAST_MARK = re.compile(f"(?:{wording.PROCESSING.pattern})?$")


class Sieve:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.names = draft, draft.names
        self.directions = False  # Whether the last line sifted gave directions, which may mention a herb again.
        self._open_label: Kind | None = None  # It ended the last line, so its value may be on this one.

    def sift(self, line: list[Token]) -> list[Token]:
        """The tokens about herbs, with the counts and labels among them."""
        line = self._without_patient(line)
        kept: list[Token] = []
        field, self._open_label, self.directions = self._open_label, None, False
        herbs = False
        for place, token in enumerate(line):
            previous = line[place - 1] if place else None
            if field is Kind.AVOID and re.search("[,;。]", plain(token.before)):
                field = Kind.DIRECTIONS
            if token.kind is Kind.DATE and kept and kept[-1].kind is Kind.WORD:
                kept.append(unclear(token.text))  # A spreadsheet makes a date of 9-15.
            elif token.kind not in _ABOUT_HERBS:
                field = self._phrase(token, field)
                kept += [token] if token.kind in (Kind.COUNT, Kind.START, *LABELS) else []
            elif token.kind is Kind.WORD:
                dosed = _is_dosed(line, place, strictly=field is not None and token.text not in self.names)
                is_value = previous is not None and previous.kind in (Kind.PERSON, Kind.DETAIL, Kind.FIELD)
                if word := self._word(token, field, dosed=dosed, is_value=is_value, first=not herbs):
                    kept.append(word)
                    herbs = True
                    field = field if field in (Kind.DIRECTIONS, Kind.USAGE) else None
            elif field is None or _outlives_field(token, field, kept):
                kept.append(token)
        if line and line[-1].kind in (Kind.PERSON, Kind.DETAIL):
            self._open_label = line[-1].kind
        return _without_line_numbers(kept)

    def _phrase(self, token: Token, field: Kind | None) -> Kind | None:
        """Notes what it says, and gives the field that the rest of the line is in."""
        if token.kind in (Kind.START, Kind.PERSON, Kind.NUMBER):
            self.draft.mark(token.kind)
        if token.kind is Kind.NUMBER:
            self.draft.set_number(token.value)
        self.directions |= token.kind in (Kind.DIRECTIONS, Kind.USAGE)
        if token.kind in LABELS:
            return token.kind
        if token.kind is Kind.USAGE:
            return field or Kind.USAGE
        return None if token.kind is Kind.START else field

    def _word(self, token: Token, field: Kind | None, *, dosed: bool, is_value: bool, first: bool) -> Token | None:
        word = token.text
        if self.names.split(word):
            return token if dosed or not (is_value or field is Kind.AVOID) else None
        private = field in (Kind.PERSON, Kind.DETAIL, Kind.AVOID)
        if first and not private and (rest := self._after_title(word, dosed)) is not None:
            return replace(token, text=rest) if rest else None
        if dosed and private and is_value:
            # 姓名：张三甘草6g. The name is cut off, and the herb is asked about, since the cut may be in the wrong place.
            start = next((at for at in range(1, len(word)) if word[at:] in self.names), len(word))
            mark = _LAST_MARK.search(plain(word[:start]))
            return replace(token, text="…" + word[mark.start() if mark else start :])
        if dosed or (token.bracketed and not first and field is None):
            return token
        if field is Kind.DIRECTIONS:
            return token if self.names.mentioned(word) else None
        if field in LABELS or (first and wording.HEADING.fullmatch(plain(word).replace(" ", ""))):
            return None
        return token

    def _after_title(self, word: str, dosed: bool) -> str | None:
        """What follows the title that the word begins with, or None if it begins with none."""
        text = plain(word)
        if wording.HEADING.fullmatch(text.replace(" ", "")):
            return None
        if self.draft.known and self.draft.titles:
            if wording.TITLE.fullmatch(text) and not dosed:
                self.draft.mark("title")
            return None
        title = wording.TITLE.fullmatch(text) or wording.TITLE.match(text)
        if not title:
            return None
        rest = word[title.end() :].removeprefix("加").strip()
        if not (self.names.split(rest) and (dosed or word[title.end()] != "加")):
            if dosed or not _TITLE_LINK.match(text, title.end()):
                return None
            rest = ""
        self.draft.titles.append(word.removesuffix(rest).strip())
        self.draft.mark("title")
        return rest

    def _without_patient(self, line: list[Token]) -> list[Token]:
        """A line such as 张三 男 45岁 风寒感冒 has no labels, so all its unknown words count as the patient's."""
        if not any(token.kind in (Kind.PATIENT, Kind.PRIVATE) for token in line):
            return line
        if any(token.kind is Kind.PATIENT for token in line):
            self.draft.mark(Kind.PATIENT)
        words = [place for place, token in enumerate(line) if token.kind is Kind.WORD]
        beside = {place for place in words if _kind_at(line, place + 1) in (Kind.PATIENT, Kind.PRIVATE)}
        # The first word may be a herb's name too: there are people called 白薇.
        known = {place for place in words if self.names.split(line[place].text) and not (place == 0 and 0 in beside)}
        dosed = {place for place in words if _is_dosed(line, place, strictly=place not in known)}
        first_herb = min(known | dosed, default=len(line))
        last = max(place for place, token in enumerate(line) if token.kind in _ABOUT_THE_PATIENT)

        def is_private(place: int, token: Token) -> bool:
            if token.kind is Kind.AMOUNT:
                return place < first_herb and (token.amount.bare or not known | dosed)
            if token.kind is not Kind.WORD or place in known or place in dosed:
                return False
            if place > last and wording.TITLE.fullmatch(plain(token.text)):
                return False
            return place in beside or (place < first_herb and (place < last or not known - dosed))

        return [replace(token, kind=Kind.FILLER) if is_private(at, token) else token for at, token in enumerate(line)]


def _kind_at(line: list[Token], place: int) -> Kind | None:
    return line[place].kind if place < len(line) else None


def _is_dosed(line: list[Token], place: int, *, strictly: bool) -> bool:
    """Whether a dose or a footnote follows the word. In prose, only grams and pieces count."""
    for token in line[place + 1 : place + 5]:
        if token.kind is Kind.AMOUNT:
            prose = token.amount.bare or not token.amount.clear or re.search("kg|公斤|ml|毫升|分|袋", plain(token.text))
            return not (strictly and prose) and not (
                token.amount.bare and plain(token.after) in (".", ". ", ")") and not token.follows_closely
            )
        if token.kind is Kind.NOTE and not strictly:
            return True
        if token.kind not in (Kind.NOTE, Kind.EACH) and not (token.kind is Kind.WORD and token.bracketed):
            break
    return False


def _outlives_field(token: Token, field: Kind, kept: list[Token]) -> bool:
    """Whether a dose or footnote in a field or in usage belongs to a herb."""
    if field not in (Kind.DIRECTIONS, Kind.USAGE):
        return False
    last = kept[-1].kind if kept else None
    if token.kind is Kind.AMOUNT:
        is_weight = token.amount.grams is not None and not token.amount.bare
        return last in (Kind.WORD, Kind.EACH, Kind.NOTE) or (is_weight and field is Kind.USAGE)
    return last in _ABOUT_HERBS or token.kind is Kind.TIMES


def _without_line_numbers(line: list[Token]) -> list[Token]:
    """1. and 1、 and (1): at the start, and further on where they are written in the same way."""
    kept: list[Token] = []
    style, last, started = "", 0.0, False
    for place, token in enumerate(line):
        mark = plain(token.after).strip()[:1]
        if token.kind is Kind.AMOUNT and token.text.isdigit() and mark in (".", "、", ")") and place + 1 < len(line):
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
