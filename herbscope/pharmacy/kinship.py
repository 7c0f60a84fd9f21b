"""Which drugs a line of a prescription is, or may be, as far as the safety rules are concerned."""

import re
from dataclasses import dataclass

from herbscope.core.prescription import Doubt, Line
from herbscope.core.rulebook import Rulebook, RuleKind
from herbscope.core.spelling import tidy
from herbscope.pharmacy.catalogue import herbs
from herbscope.pharmacy.names import names_of, simplified

# 土, 米 and 砂 are marks only before 炒 or 烫: 土贝母 is no 贝母.
MARK = re.compile("[土米砂麸][炒烫]|[生炒焦炙蜜酒醋盐姜煅煨制燀烫炮熟蒸煮鲜鮮净麸]")
ENDINGS = "炭霜粉片末丝段块"
WORD = re.compile(r"[\u3400-\u9fff]+")
LONGEST_WORD = 12


@dataclass(frozen=True)
class Drug:
    label: str  # Never text that could be a patient's name.
    name: str | None
    guesses: tuple[str, ...]  # What it may be, or be a form of.

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.guesses) if self.name else self.guesses


def has_dose(line: Line) -> bool:
    return line.grams is not None or bool(line.amount)


class Kinship:
    def __init__(self, rulebook: Rulebook) -> None:
        self._names = names_of(rulebook)
        self._sources: dict[str, list[str]] = {}
        for rule in rulebook.of_kind(RuleKind.FORM):
            for form in rule.others:
                self._sources.setdefault(self.standard(form), []).append(self.standard(rule.name))

    def standard(self, name: str) -> str:
        """A site may have taught a herb under a name that has since become an alias."""
        return name if name in herbs() else self._names.herb(name)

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
            return Drug(name, name, () if self._is_placed(name) else self._stems(name))
        text = tidy(line.written)
        for part in filter(None, (line.amount, *line.notes)):
            text = text.replace(part, " ")
        words = WORD.findall(text)
        choices = line.options if line.doubt is Doubt.AMBIGUOUS else ()
        for word in words:
            if stems := self._stems(word):
                return Drug(word, None, tuple(dict.fromkeys(stems + choices)))
        if choices or (line.options and has_dose(line)):
            label = words[0] if words and has_dose(line) else "/".join(line.options)
            return Drug(label, None, choices or line.options[:1])  # Of a misspelling, only the nearest name.
        return None

    def _stems(self, word: str) -> tuple[str, ...]:
        """The whole names that are left once the fewest processing marks are taken off. They only ever warn."""
        layer = [simplified(word)] if len(word) <= LONGEST_WORD else []
        while layer:
            if found := [name for stem in layer for name in self._meant_by(stem)]:
                return tuple(dict.fromkeys(found + self._raw(found) if word.startswith("生") else found))
            unmarked = [stem[mark.end() :] for stem in layer if (mark := MARK.match(stem))]
            uncut = [stem[:-1] for stem in layer if stem[-1] in ENDINGS]
            layer = list(dict.fromkeys(filter(None, unmarked + uncut)))
        return ()

    def _raw(self, names: list[str]) -> list[str]:
        """生附片 may be 生附子."""
        raw = (self.standard(f"生{source}") for name in names for source in self.lineage(name))
        return list(filter(self._is_placed, raw))

    def _meant_by(self, word: str) -> tuple[str, ...]:
        name, meanings = self.standard(word), self._names.meaning(word)[1]
        return (name, *meanings) if self._is_placed(name) else meanings

    def _is_placed(self, name: str) -> bool:
        return name in herbs() or name in self._sources
