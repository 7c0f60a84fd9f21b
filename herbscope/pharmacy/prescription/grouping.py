"""Gives each dose, footnote and bracket of a line to the herb that it belongs to."""

import re
from itertools import takewhile

from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.draft import Draft
from herbscope.pharmacy.prescription.entry import Entry
from herbscope.pharmacy.prescription.sifting import Sieve
from herbscope.pharmacy.prescription.tokens import Kind, Token, plain

_LOOSE_MARK = re.compile(rf"(?:{wording.PROCESSING.pattern}) \S\S")


class Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.names, self._sieve = draft, draft.names, Sieve(draft)
        self._owners: list[Entry] = []  # Those that a dose or a footnote goes to: one, or all before 各.
        self._waiting: list[Token] = []  # They go to the next herb.

    def read(self, line: list[Token], *, apart: bool = False) -> list[Entry]:
        """Adds the line to the draft, and gives its entries. With `apart`, none of it belongs to the herb above."""
        if apart:
            self._owners, self._waiting = [], []
        line = self._sieve.sift(line)
        self._line, self._entries = line, list[Entry]()
        self._heading: list[Token] = []  # 先煎： or 各10g： before a list goes to all of it.
        self._heads = {place for place in range(len(line)) if self._is_head(place)}
        self._last_head = max(self._heads, default=-1)
        doses = [place for place, token in enumerate(line) if token.kind is Kind.AMOUNT]
        self._led = bool(doses and self._heads and doses[0] < min(self._heads))
        self._dose_first = self._led and doses[-1] < self._last_head
        self._note_first = bool(self._heads) and line[0].kind is Kind.NOTE
        for place, token in enumerate(line):
            if place in self._heads:
                self._herb(token)
            elif token.kind is Kind.AMOUNT:
                self._dose(place, token)
            elif token.kind in (Kind.NOTE, Kind.WORD):
                self._remark(place, token)
            elif token.kind is Kind.EACH:
                self._each(token)
            else:
                self._count(token)
        self._finish()
        return self._entries

    def _is_head(self, place: int) -> bool:
        """Whether the token is a herb, and no remark on one."""
        line, token = self._line, self._line[place]
        if token.kind is not Kind.WORD:
            return False
        marks = wording.PROCESSING if token.bracketed else wording.BARE_MARK
        if marks.fullmatch(plain(token.text)) and token.text not in self.names:
            return not any(
                other.kind is Kind.WORD and other is not token for other in line[max(0, place - 4) : place + 2]
            )
        if not token.bracketed:
            return True
        before = next((other for other in reversed(line[max(0, place - 8) : place]) if not other.bracketed), None)
        after = line[place + 1] if place + 1 < len(line) else None
        if before is None or before.kind not in (Kind.WORD, Kind.AMOUNT, Kind.NOTE):
            return not (after and after.kind is Kind.WORD and not after.bracketed and token.leads_closely)
        has_dose = after is not None and after.kind is Kind.AMOUNT
        return has_dose and (before.kind is Kind.AMOUNT or (token.text in self.names and ")" not in plain(token.after)))

    def _herb(self, token: Token) -> None:
        last = self._entries[-1] if self._entries else None
        if last and not last.doses and not self._waiting and self._is_translation(last.word, token.text):
            last.tokens.append(token)
            return
        words = self.names.split(token.text) or [token.text]
        self._owners = []
        for word in words:
            entry = self.draft.add(
                Entry(word, opens_line=last is None, shared=len(words) > 1 and " " not in token.text)
            )
            # In 半夏9g 生 甘草6g the mark may belong to either herb.
            entry.unsure_name = bool(last and not token.before.strip() and _LOOSE_MARK.match(plain(word)))
            # Nor is it clear where a name begins that touches an unclear dose.
            entry.unsure_name |= bool(last and last.doses and not token.before and not last.doses[-1].amount.clear)
            for other in (*self._heading, *self._waiting):
                entry.each |= other.kind is Kind.EACH
                if other.kind is Kind.AMOUNT and other.amount.bare and not entry.each and not entry.leading:
                    entry.leading = other
                else:
                    entry.take(other)
            entry.tokens.append(token if len(words) == 1 else Token(Kind.WORD, word, after="", before=" "))
            self._owners = [*self._owners, entry] if entry.shared else [entry]
            self._entries.append(entry)
        self._waiting = []

    def _is_translation(self, first: str, second: str) -> bool:
        in_chinese = [bool(re.search(wording.HAN, word)) for word in (first, second)]
        return in_chinese[0] != in_chinese[1] and self.names.herb(first) == self.names.herb(second)

    def _dose(self, place: int, token: Token) -> None:
        has_dose = bool(self._owners and self._owners[-1].doses)
        after_each = place > 0 and self._line[place - 1].kind is Kind.EACH
        before_herb = place + 1 in self._heads
        if token.amount.total and has_dose:
            pass
        elif after_each and self._heading:
            self._heading.append(token)
        elif after_each or self._ends_line_above(place, token):
            self._give(token)
        elif self._heads and (not self._entries or self._dose_first):
            self._waiting.append(token)
        elif has_dose and before_herb and self._led and token.text.isdigit():
            self._waiting.append(token)  # The line number of the next column.
        elif has_dose and before_herb and token.leads_closely and not token.follows_closely:
            self._waiting.append(token)  # 甘草6g，3片生姜.
        elif len(self._line) == 1 and token.text == str(len(self.draft.entries) + 1) and (has_dose or not self._owners):
            pass  # A line number on a line of its own.
        else:
            self._give(token)

    def _ends_line_above(self, place: int, token: Token) -> bool:
        """Whether the line was broken between a herb and its dose."""
        lacks_dose = bool(self._owners) and not self._owners[-1].doses and not self._owners[-1].leading
        return place == 0 and lacks_dose and not self._dose_first and not token.amount.bare

    def _give(self, token: Token) -> None:
        self._owners = self._owners or [self.draft.add(Entry(""))]
        for entry in self._owners:
            entry.take(token)

    def _remark(self, place: int, token: Token) -> None:
        herb_follows = place < self._last_head
        if token.kind is Kind.NOTE and ":" in plain(token.after) and (herb_follows or not self._entries):
            self._heading, self._waiting = ([token], []) if herb_follows else ([], [token])
        elif not self._owners or (
            herb_follows
            and (
                not self._entries
                or self._waiting
                or (
                    not token.follows_closely and place + 1 in self._heads and (token.leads_closely or self._note_first)
                )
            )
        ):
            self._waiting.append(token)
        else:
            self._give(token)

    def _each(self, token: Token) -> None:
        run = list(takewhile(lambda entry: not entry.doses and not entry.each, reversed(self.draft.entries)))
        if run:
            self._owners = run[::-1]
            for entry in run:
                entry.each = True
                entry.take(token)
        elif not self._entries:
            self._heading = [token]
        else:  # 甘草 黄芪 10g each
            self._owners = self._entries[-1:]
            for entry in self._entries:
                entry.unsure_dose |= not entry.doses
                entry.each = True

    def _count(self, token: Token) -> None:
        if token.kind is Kind.TIMES and self._entries:
            self._entries[-1].times = token
        elif token.kind in (Kind.COUNT, Kind.TIMES):
            self.draft.add_count(token.value)
            self.draft.mark_count()

    def _finish(self) -> None:
        entries = self._entries
        if self._led and not self._dose_first and entries and not entries[0].leading and len(entries[0].doses) > 1:
            for entry in entries:  # Doses on both sides, so every one may belong to the neighbour.
                entry.unsure_dose = True
        for entry in list(entries):
            # 用法：附子先煎 is a footnote to the 附子 above.
            if self._sieve.directions and not entry.doses and not entry.qualifiers:
                herb = self.names.herb(entry.word)
                first = next(other for other in self.draft.entries if self.names.herb(other.word) == herb)
                if first is not entry and (entry.notes or first not in entries):
                    first.notes += entry.notes
                    self.draft.remove(entry)
                    entries.remove(entry)
