"""Which drugs a line of a prescription is, or may be, as far as the safety rules are concerned."""

import re
from dataclasses import dataclass

from herbscope.core.prescription import Doubt, Line
from herbscope.core.rulebook import SPELLINGS, Rulebook, RuleKind
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.catalogue import herbs, standard_name

# 土 and 米 are marks only before 炒: 土贝母 is no 贝母.
MARK = re.compile("土炒|米炒|砂炒|砂烫|麸炒|麩炒|[生炒焦炙蜜酒醋盐鹽姜薑煅煨制製燀烫燙炮熟蒸煮鲜鮮净淨麸麩]")
ENDINGS = "炭霜粉片末丝絲段块塊"
WORD = re.compile(r"[\u3400-\u9fff]+")
LONGEST_WORD = 12


@dataclass(frozen=True)
class Drug:
    label: str  # Never text that could be a patient's name.
    names: tuple[str, ...]  # One standard name if `sure`; otherwise those that it may be, or be a form of.
    sure: bool


def has_dose(line: Line) -> bool:
    return line.grams is not None or bool(line.amount)


class Kinship:
    def __init__(self, rulebook: Rulebook) -> None:
        self._meanings = {fold(rule.name): rule.others for rule in rulebook.of_kind(*SPELLINGS)}
        self._aliases = {fold(rule.name): rule.others[0] for rule in rulebook.of_kind(RuleKind.ALIAS)}
        self._sources: dict[str, list[str]] = {}
        for rule in rulebook.of_kind(RuleKind.FORM):
            for form in rule.others:
                self._sources.setdefault(self.standard(form), []).append(self.standard(rule.name))

    def standard(self, name: str) -> str:
        """A site may have taught a herb under a name that has since become an alias."""
        return name if name in herbs() else self._aliases.get(fold(name)) or standard_name(name)

    def lineage(self, name: str) -> list[str]:
        """The herb, then the drugs that it is made from, nearest first."""
        found = [name]
        for one in found:
            found += [source for source in self._sources.get(one, ()) if source not in found]
        return found

    def drug(self, line: Line) -> Drug | None:
        """None if nothing says what the line may be."""
        if line.name:
            name = self.standard(line.name)
            is_placed = name in herbs() or name in self._sources
            stems = () if is_placed else self._stems(name)
            return Drug(name, (name, *stems), sure=not stems)
        text = tidy(line.written)
        for part in filter(None, (line.amount, *line.notes)):
            text = text.replace(part, " ")
        words = WORD.findall(text)
        for word in words:
            if stems := self._stems(word):
                return Drug(word, stems, sure=False)
        if line.options and (line.doubt is Doubt.AMBIGUOUS or has_dose(line)):
            label = words[0] if words and has_dose(line) else "/".join(line.options)
            return Drug(label, line.options, sure=False)
        return None

    def _stems(self, word: str) -> tuple[str, ...]:
        """The whole names that are left once the fewest processing marks are taken off. They only ever warn."""
        layer = [word] if len(word) <= LONGEST_WORD else []
        while layer:
            if found := [name for stem in layer for name in self._meant_by(stem)]:
                return tuple(dict.fromkeys(found))
            unmarked = [stem[mark.end() :] for stem in layer if (mark := MARK.match(stem))]
            uncut = [stem[:-1] for stem in layer if stem[-1] in ENDINGS]
            layer = list(dict.fromkeys(filter(None, unmarked + uncut)))
        return ()

    def _meant_by(self, word: str) -> tuple[str, ...]:
        name = standard_name(word)
        return self._meanings.get(fold(word)) or ((name,) if name in herbs() or name in self._sources else ())
