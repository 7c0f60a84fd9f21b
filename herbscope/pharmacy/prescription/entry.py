"""One written herb with all that belongs to it, and the lines that it gives."""

import re
from dataclasses import dataclass, field

from herbscope.core.prescription import Doubt, Line
from herbscope.core.rulebook import RuleKind
from herbscope.pharmacy.names import MAX_OPTIONS, Names
from herbscope.pharmacy.prescription import wording
from herbscope.pharmacy.prescription.amounts import Amount
from herbscope.pharmacy.prescription.tokens import Kind, Token, plain

_Meaning = tuple[RuleKind | None, tuple[str, ...]]


@dataclass(eq=False)
class Entry:
    word: str  # Empty for a dose that has no herb.
    tokens: list[Token] = field(default_factory=list)  # As written, in order.
    doses: list[Token] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    qualifiers: list[str] = field(default_factory=list)  # 炙 in 甘草(炙).
    opens_line: bool = False
    each: bool = False
    shared: bool = False  # It was written together with other names, before one dose.
    unsure_name: bool = False
    unsure_dose: bool = False
    maybe_total: bool = False  # The dose comes from a column headed 数量.
    leading: Token | None = None  # A bare number before it: a line number or the dose.
    times: Token | None = None  # ×7 after it: packets of this herb, or doses of all.

    def take(self, token: Token) -> None:
        self.tokens.append(token)
        if token.kind is Kind.AMOUNT:
            self.doses.append(token)
        elif token.kind is Kind.NOTE:
            self.notes.append(plain(token.text).lstrip("宜须需应"))
        elif token.kind is Kind.WORD:
            self.qualifiers.append(token.text)

    @property
    def written(self) -> str:
        text = ""
        for token in self.tokens:
            gap, after = plain(token.before), plain(token.after).lstrip()
            opening = token.before[gap.index("(")] if "(" in gap else ""
            closing = token.after.lstrip()[0] if token.bracketed and after.startswith(")") else ""
            inside = text and token.bracketed and not opening and token.before
            text += (inside or " " * (not token.follows_closely) + opening) + token.text + closing
        return text.strip()

    def lines(self, names: Names) -> list[Line]:
        kind, herbs = self._meaning(names)
        if self.unsure_name and kind is not None:
            kind, herbs = RuleKind.AMBIGUOUS, tuple(dict.fromkeys((*herbs, *names.near(self.word))))[:MAX_OPTIONS]
        meanings = [names.meaning(herb) for herb in herbs] if kind is RuleKind.COMBINED else [(kind, herbs)]
        dose = self._dose()
        doubt = None if dose.clear else Doubt.UNCLEAR_DOSE
        if (self.shared or len(meanings) > 1) and self.doses and not self.each and dose.clear:
            dose, doubt = Amount(text=" ".join(plain(token.text) for token in self.doses)), Doubt.SHARED_DOSE
        written, notes = self.written, tuple(dict.fromkeys(self.notes))
        return [
            Line(written, herbs[0], dose.grams, dose.text, notes, doubt)
            if kind is RuleKind.ALIAS
            else Line(written, None, dose.grams, dose.text, notes, Doubt.AMBIGUOUS if kind else Doubt.UNKNOWN, herbs)
            for kind, herbs in meanings
        ]

    def _dose(self) -> Amount:
        amounts = [token.amount for token in self.doses]
        weights = [amount for amount in amounts if amount.grams is not None]
        if not self.unsure_dose and all(amount.clear for amount in amounts):
            if len(amounts) <= 1:
                return amounts[0] if amounts else Amount()
            # 大枣3枚(9g) says one dose in two ways.
            if len(amounts) == 2 and len(weights) == 1 and self.doses[1].bracketed and weights[0].is_weight:
                return Amount(weights[0].grams, " ".join(amount.text for amount in amounts).strip())
        return Amount(text=" ".join(plain(token.text) for token in self.doses), clear=False)

    def _meaning(self, names: Names) -> _Meaning:
        word, qualifiers = self.word, self.qualifiers
        head, _, tail = word.rpartition(" ")
        if word not in names and head in names and wording.BARE_MARK.fullmatch(plain(tail)):
            word, qualifiers = head, [tail, *qualifiers]
        for qualifier in qualifiers:
            if (form := _form(word, qualifier, names)) is None:
                others = names.meaning(qualifier)[1] or names.near(qualifier + word)
                return None, tuple(dict.fromkeys([*others, *names.meaning(word)[1]]))[:MAX_OPTIONS]
            word = form
        kind, herbs = names.meaning(word)
        return kind, herbs if kind else names.near(word)


def _form(word: str, qualifier: str, names: Names) -> str | None:
    """The known name that a herb and the text in its bracket make together."""
    (kind, herbs), (other_kind, others) = names.meaning(word), names.meaning(qualifier)
    if other_kind is RuleKind.ALIAS and others[0] in herbs and kind is not RuleKind.COMBINED:
        return qualifier  # 甘草(Gan Cao), or 贝母(川贝母).
    mark = re.sub("[用品]$", "", plain(qualifier))
    marks = [
        mark,
        re.sub("^炒(?=[焦炭])|(?<=^炒)黄$|^[清微](?=炒)|^砂(?=烫)|(?<=^[蜜酒醋盐姜])[水汁]?[炙制炒]$", "", mark),
    ]
    bases = [word, *herbs] if kind is RuleKind.ALIAS else [word]
    for mark in filter(None, marks):
        for base in bases:
            for form in (mark + base, base + mark):
                # 熟地(生) is not 生熟地, which is two herbs.
                if form in names and (names.meaning(form)[0] is RuleKind.COMBINED) == (kind is RuleKind.COMBINED):
                    return form
            if (
                kind
                and wording.PROCESSING.fullmatch(mark)
                and plain(base).startswith(mark)
                and base[len(mark) :] in names
            ):
                return base  # 炙甘草(炙).
    return None
