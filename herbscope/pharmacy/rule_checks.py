"""Makes a rule that a person wrote standard, or refuses it: a misspelt herb would disarm the rule unnoticed."""

import re
from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal

from herbscope.core.errors import StationError
from herbscope.core.library import LONGEST_NAME
from herbscope.core.rulebook import PAIRED, SPELLINGS, Rule, Rulebook, RuleKind, parts_of
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.catalogue import describe, herbs
from herbscope.pharmacy.kinship import Kinship
from herbscope.pharmacy.names import names_of, simplified
from herbscope.pharmacy.rulebook import is_shipped
from herbscope.pharmacy.typed_values import read_measure

LONGEST_NOTE = 500
MOST_OTHERS = 100
LEAST_GRAMS, MOST_GRAMS = Decimal("0.0001"), Decimal(10_000)
SEPARATORS = re.compile(r"[|｜、,，;；/ ]")


def read_grams(written: str) -> Decimal | None:
    return read_measure(written, "g") if fold(written) else None


class RuleChecker:
    def __init__(self, rulebook: Rulebook, taught: Collection[str]) -> None:
        self._kinship, self._in_force = Kinship(rulebook), parts_of(rulebook.rules)
        # A rule outlives the teaching of its herb, and can still be exported, imported and altered.
        ruled = {name for rule in rulebook.rules if not is_shipped(rule) for name in rule.herbs}
        self._known = {*herbs(), *taught, *ruled}
        own = self._known - herbs().keys()
        self._names, self._unruled = names_of(rulebook, own), names_of(Rulebook((), ""), own)

    def standard(self, rule: Rule) -> Rule:
        """With standard names where there are any. It refuses nothing."""
        name = tidy(rule.name) if rule.kind in SPELLINGS else self._standard(rule.name)
        others = dict.fromkeys(one for written in rule.others for one in self._split(written))
        return replace(rule, name=name, others=tuple(others), note=tidy(rule.note))

    def checked(self, written: Rule) -> Rule:
        rule = self.standard(written)
        if rule.parts and (rule.is_among(self._in_force) or is_shipped(rule)):
            return rule
        if not fold(rule.name) or len(rule.name) > LONGEST_NAME:
            raise StationError("A rule needs a name of 1 to {limit} characters.", limit=LONGEST_NAME)
        if len(rule.note) > LONGEST_NOTE:
            raise StationError("A note has at most {limit} characters.", limit=LONGEST_NOTE)
        for name in rule.herbs:
            if name not in self._known or "|" in name:
                raise StationError(
                    "“{name}” is not one herb of the catalogue or the library. Check the spelling, or teach it first.",
                    name=name[:LONGEST_NAME],
                )
        _check_others(rule)
        _check_grams(rule)
        if rule.kind in (RuleKind.ALIAS, RuleKind.COMBINED) and self._is_own_name(rule.name):
            raise StationError("{name} is a herb's own name, so it cannot stand for another.", name=rule.name)
        if rule.kind is RuleKind.FORM and set(rule.others) & set(self._kinship.lineage(rule.name)):
            raise StationError("{name} is itself made from one of those herbs.", name=rule.name)
        return rule

    def _standard(self, written: str) -> str:
        return written if written in self._known else self._names.herb(written)

    def _split(self, written: str) -> list[str]:
        """Pinyin and a site's own names may hold spaces and commas, so whole names are tried first."""
        names: list[str] = []
        for piece in filter(fold, written.split("|")):
            whole = self._standard(piece)
            names += [whole] if whole in self._known else map(self._standard, SEPARATORS.split(tidy(piece)))
        return list(filter(None, names))

    def _is_own_name(self, written: str) -> bool:
        """A catalogue's alias is not one: 破故纸 means another herb in some regions."""
        name = self._unruled.herb(written)
        return name in self._known and fold(written) not in (fold(simplified(one)) for one in describe(name).aliases)


def _check_others(rule: Rule) -> None:
    count = len(rule.others)
    if count > MOST_OTHERS:
        raise StationError("A rule names at most {limit} herbs.", limit=MOST_OTHERS)
    if rule.kind is RuleKind.ALIAS and count != 1:
        raise StationError("The alias {name} must stand for exactly one herb.", name=rule.name)
    if rule.kind in (RuleKind.COMBINED, RuleKind.AMBIGUOUS) and count < 2:
        raise StationError("{name} must stand for at least two herbs.", name=rule.name)
    if rule.kind in PAIRED and (not count or rule.name in rule.others):
        raise StationError("This rule for {name} needs other herbs than {name} itself.", name=rule.name)
    if rule.kind not in (*PAIRED, *SPELLINGS) and count:
        raise StationError("This kind of rule is about {name} alone. Give each herb its own.", name=rule.name)


def _check_grams(rule: Rule) -> None:
    grams = rule.grams
    if rule.kind is not RuleKind.DOSE:
        if grams is not None:
            raise StationError("Only a dose limit has grams. Give {name} a rule of that kind.", name=rule.name)
    elif grams is None or not grams.is_finite() or not LEAST_GRAMS <= grams <= MOST_GRAMS:
        raise StationError(
            "The dose limit of {name} must be from {least} to {most} grams.",
            name=rule.name,
            least=LEAST_GRAMS,
            most=MOST_GRAMS,
        )
