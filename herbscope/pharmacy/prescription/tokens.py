"""Cuts one line into words, doses and set phrases. Every character ends up in a token or between two."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.names import Names, simplified
from herbscope.pharmacy.prescription import wording as w
from herbscope.pharmacy.prescription.amounts import AMOUNT, NUMBER, WHOLE, Amount, amount

CELL_BREAK = "|"


class Kind(Enum):
    WORD = auto()
    AMOUNT = auto()
    NOTE = auto()
    EACH = auto()
    COUNT = auto()
    TIMES = auto()
    NUMBER = auto()
    START = auto()
    PERSON = auto()
    DETAIL = auto()
    TITLE = auto()
    FIELD = auto()
    DIRECTIONS = auto()
    AVOID = auto()
    PATIENT = auto()  # A sex or an age, which makes the word before it a person's name.
    PRIVATE = auto()
    USAGE = auto()
    DATE = auto()
    FILLER = auto()


LABELS = (Kind.PERSON, Kind.DETAIL, Kind.TITLE, Kind.FIELD, Kind.DIRECTIONS, Kind.AVOID)


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str
    before: str = " "  # The separators and brackets on either side.
    after: str = " "
    bracketed: bool = False
    value: str = ""  # Of a count or a prescription's number.
    amount: Amount = Amount()  # noqa: RUF009  It is frozen.

    @property
    def follows_closely(self) -> bool:
        return not plain(self.before).strip("()")

    @property
    def leads_closely(self) -> bool:
        return not plain(self.after).strip("()")


_ENDED = r"(?: ?\([^()]{1,6}\))?(?=[ :|,.;/)、=\"0-9]|$)"
# In order of precedence.
_PHRASES = {
    Kind.NUMBER: w.PRESCRIPTION_NUMBER,
    Kind.COUNT: w.COUNT,
    Kind.PERSON: rf"{w.PERSON}{_ENDED}|姓名|患者",
    Kind.DETAIL: rf"{w.DETAIL}{_ENDED}|性别|年龄|诊断",
    Kind.TITLE: rf"{w.TITLE_LABEL}{_ENDED}",
    Kind.FIELD: rf"(?:{w.FIELD}|{w.NUMBER_LABEL}){_ENDED}",
    Kind.DIRECTIONS: rf"{w.DIRECTIONS}{_ENDED}|用法",
    Kind.AVOID: rf"{w.AVOID}{_ENDED}|{w.AVOIDING}",
    Kind.START: w.START,
    Kind.DATE: w.DATE,
    Kind.PRIVATE: w.PRIVATE_NUMBER,
    Kind.PATIENT: f"{w.AGE}|{w.SEX}",
    Kind.FILLER: w.FILLER,
    Kind.NOTE: f"{w.NOTE}|{w.SHORT_NOTE}",
    Kind.USAGE: w.USAGE,
    Kind.EACH: w.EACH,
    Kind.TIMES: w.TIMES,
}
_PHRASE = re.compile("|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _PHRASES.items()))
# What ends a word although no separator does.
_WORD_END = re.compile(
    rf"{w.SEPARATORS}|[0-9×]|x ?[0-9]|{w.NOTE}|各|[为作]引|同煎|水煎|[每一]日|每天"
    rf"|(?:共计?)?{WHOLE}[剂付副帖贴岁]|[男女]性?{NUMBER}岁"
    rf"|(?:{w.PERSON}|{w.DETAIL}|{w.FIELD}|{w.DIRECTIONS}|{w.NUMBER_LABEL}|(?<![药草])处方|rp) ?:"
)
# The star of *7 and the point of .5g are no separators.
_GAP = re.compile(rf"(?:(?!\* ?[0-9]|(?<![0-9a-z.])\.[0-9]){w.SEPARATORS})*+")
_LATIN_SPACE = re.compile("(?<=[a-z])[ '-](?=[a-z])")
_SERIAL = re.compile(rf"[0-9]+号方?|{WHOLE}(?=、)")
_LOOK_ALIKES = {"([{【〔〖": "(", ")]}】〕〗": ")", "–—―−‐‑": "-", "〜": "~", "✕✖╳": "×", "〇": "零", "丶": "、"}
_STANDARD = {letter: standard for letters, standard in _LOOK_ALIKES.items() for letter in letters}


@lru_cache(maxsize=8192)
def _plain_letter(letter: str) -> str:
    if "①" <= letter <= "⒛" or "❶" <= letter <= "➓" or "㈠" <= letter <= "㈩":
        return "•"  # These only ever number a list.
    narrow = letter if unicodedata.category(letter) == "No" else unicodedata.normalize("NFKC", letter).lower()
    narrow = fold(narrow) if "à" <= narrow <= "ǜ" else narrow  # The tones of pinyin.
    return _STANDARD.get(narrow, simplified(narrow)) if len(narrow) == 1 else letter


def plain(text: str) -> str:
    """As the patterns expect it, and of the same length, so that a match can be cut from the text as written."""
    return "".join(map(_plain_letter, text))


def tokens(line: str, names: Names) -> list[Token]:
    text = tidy(line.replace("\t", CELL_BREAK))
    scanner = _Scanner(text, names)
    found: list[Token] = []
    start, bracketed = scanner.past_gap(0), False
    before = " " + text[:start]
    while start < len(text):
        brackets = re.findall("[()]", plain(before))
        bracketed = brackets[-1] == "(" if brackets else bracketed
        token = scanner.token(start)
        end = start + len(token.text)
        start = scanner.past_gap(end)
        after = text[end:start] + " " * (start == len(text))
        token = replace(token, before=before, after=after, bracketed=bracketed)
        if found and _is_one_name(found[-1], token):
            found[-1] = replace(found[-1], text=f"{found[-1].text} {token.text}", after=after)
        else:
            found.append(token)
        before = after
    return found


def _is_one_name(first: Token, second: Token) -> bool:
    """A space after or before one character, or after a processing mark, lies inside a name: 甘 草, 麸炒 白术."""
    if not (first.kind is second.kind is Kind.WORD and second.before == " "):
        return False
    neighbours = plain(first.text.rpartition(" ")[2]), plain(second.text.partition(" ")[0])
    return any(len(word) == 1 or w.PROCESSING.fullmatch(word) for word in neighbours)


class _Scanner:
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.plain, self.names = text, plain(text), names

    def past_gap(self, start: int) -> int:
        gap = _GAP.match(self.plain, start)
        end = gap.end() if gap else start
        # A taught name may begin with a bracket.
        return next((at for at in range(max(start, end - 2), end) if self.plain[at] != " " and self._name(at)), end)

    def token(self, start: int) -> Token:
        if not self._name(start):
            if (joining := w.JOINING.match(self.plain, start)) and self._name(self.past_gap(joining.end())):
                return Token(Kind.FILLER, self.text[start : joining.end()])
            if phrase := _PHRASE.match(self.plain, start):
                return self._phrase(phrase)
            if dose := AMOUNT.match(self.plain, start):
                return self._amount(dose)
            if (serial := _SERIAL.match(self.plain, start)) and not self.plain[:start].strip():
                return Token(Kind.FILLER, self.text[start : serial.end()])
        return Token(Kind.WORD, self.text[start : self._word_end(start)])

    def _phrase(self, match: re.Match[str]) -> Token:
        kind, text = Kind[str(match.lastgroup)], self.text[match.start() : match.end()]
        if match["packets"]:
            return Token(Kind.AMOUNT, text, amount=Amount(text=text, clear=False))
        code = unicodedata.normalize("NFKC", self.text[slice(*match.span("code"))])
        return Token(kind, text, value=code or match["count"] or match["counted"] or match["times"] or "")

    def _amount(self, match: re.Match[str]) -> Token:
        start, found = match.start(), amount(match)
        # The unit may begin the next name, as in 甘草6合欢皮9. In 甘草6片姜黄9 both readings are possible.
        if match["unit"] and match["number"] and self._name(match.start("unit")):
            both = self._name(match.end()) and match.end("number") == match.start("unit")
            match = AMOUNT.match(self.plain, start, match.start("unit")) or match
            found = Amount(text=match[0], clear=False) if both else amount(match)
        return Token(Kind.AMOUNT, self.text[start : match.end()], amount=found)

    def _name(self, start: int) -> int:
        """Where the longest known name from here ends, or 0."""
        for end in reversed(self.names.ends(self.text, start)):
            last, rest = self.plain[end - 1], self.plain[end : end + 2]
            if last.isdigit() and re.match(r"[0-9]|\.[0-9]|g(?![a-z])|克", rest):
                continue
            if rest[:1].isalpha() and (" " in self.text[start:end] or (last + rest[0]).isascii()):
                continue
            return end
        return 0

    def _word_end(self, start: int) -> int:
        """Known names are stepped over whole, so that the numerals in 三七 and 半枝莲 begin no dose."""
        at = self._name(start) or start + 1
        while at < len(self.text):
            if _LATIN_SPACE.match(self.plain, at) and not _PHRASE.match(self.plain, at + 1):
                if AMOUNT.match(self.plain, at + 1):
                    break
                at += 1
            elif self.plain[at].isalpha() and (end := self._name(at)):
                at = end
            elif (serial := _SERIAL.match(self.plain, at)) and serial[0][0].isdigit() and "号" in serial[0]:
                at = serial.end()
            elif _WORD_END.match(self.plain, at) or AMOUNT.match(self.plain, at):
                break
            else:
                at += 1
        return at
