"""Safety rules and ways of writing names, as rows that a site can edit."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from typing import Any

from herbscope.core.spelling import fold


class RuleKind(StrEnum):
    ALIAS = "alias"  # `name` is written for the one herb in `others`.
    COMBINED = "combined"  # It stands for all of them.
    AMBIGUOUS = "ambiguous"  # It may be any one of them, so a person must say which.
    FORM = "form"  # They are processed forms of `name`, and inherit its safety rules.
    OPPOSED = "opposed"  # 十八反: `name` against each of them.
    FEARED = "feared"  # 十九畏.
    CONTROLLED = "controlled"
    NARCOTIC = "narcotic"
    PROCESSED = "processed"  # The plain name is also the raw poison's, and the processed drug is meant.
    LOOK_ALIKE = "look_alike"
    DOSE = "dose"  # At most `grams` in one dose.


SPELLINGS = (RuleKind.ALIAS, RuleKind.COMBINED, RuleKind.AMBIGUOUS)
MUTUAL = (RuleKind.OPPOSED, RuleKind.FEARED, RuleKind.LOOK_ALIKE)
PAIRED = (*MUTUAL, RuleKind.FORM)
INHERITED = (RuleKind.OPPOSED, RuleKind.FEARED, RuleKind.CONTROLLED, RuleKind.NARCOTIC, RuleKind.DOSE)


@dataclass(frozen=True)
class Rule:
    kind: RuleKind
    name: str
    others: tuple[str, ...] = ()
    grams: Decimal | None = None
    note: str = ""

    @property
    def herbs(self) -> tuple[str, ...]:
        return self.others if self.kind in SPELLINGS else (self.name, *self.others)

    @property
    def parts(self) -> "dict[str, Rule]":
        """The smallest rules in this row, by what they are about. A rulebook holds one rule for each such key."""
        if self.kind in SPELLINGS:
            return {f"name|{fold(self.name)}": self}
        if self.kind not in PAIRED:
            return {f"{self.kind}|{self.name}": self}
        order = sorted if self.kind in MUTUAL else list
        return {"|".join([self.kind, *order((self.name, one))]): replace(self, others=(one,)) for one in self.others}

    def says_the_same(self, other: "Rule | None") -> bool:
        """Also when a pair is written the other way round."""
        return other is not None and (self._gist, self.parts.keys()) == (other._gist, other.parts.keys())

    def is_among(self, parts: "dict[str, Rule]") -> bool:
        return all(part.says_the_same(parts.get(key)) for key, part in self.parts.items())

    @property
    def _gist(self) -> object:
        return self.kind, {self.name, *self.others}, self.grams, self.note

    def to_json(self) -> dict[str, Any]:
        grams = None if self.grams is None else float(self.grams)
        return {"kind": self.kind, "name": self.name, "others": list(self.others), "grams": grams, "note": self.note}


def parts_of(rules: Iterable[Rule]) -> dict[str, Rule]:
    return {key: part for rule in rules for key, part in rule.parts.items()}


def rows_of(parts: Iterable[Rule]) -> tuple[Rule, ...]:
    """Joins the pairs that share a herb and a note into one row."""
    rows: dict[Rule, list[str]] = {}
    for part in parts:
        rows.setdefault(replace(part, others=()), []).extend(part.others)
    return tuple(replace(row, others=tuple(others)) for row, others in rows.items())


def in_grams(amount: Decimal) -> str:
    """30, not 30.0 or 3E+1."""
    return f"{amount.normalize():f}"


@dataclass(frozen=True)
class Rulebook:
    rules: tuple[Rule, ...]
    version: str

    def of_kind(self, *kinds: RuleKind) -> list[Rule]:
        return [rule for rule in self.rules if rule.kind in kinds]


@dataclass(frozen=True)
class RuleEdit:
    """An altered rule is in both: its earlier value is removed, and its new one added."""

    added: tuple[Rule, ...] = ()
    removed: tuple[Rule, ...] = ()

    @classmethod
    def between(cls, before: dict[str, Rule], after: dict[str, Rule]) -> "RuleEdit":
        """Both are `parts_of` a rulebook."""
        added = rows_of(part for key, part in after.items() if not part.says_the_same(before.get(key)))
        return cls(added, rows_of(part for key, part in before.items() if not part.says_the_same(after.get(key))))

    def __bool__(self) -> bool:
        return bool(self.added or self.removed)

    def to_json(self) -> dict[str, Any]:
        return {"added": [rule.to_json() for rule in self.added], "removed": [rule.to_json() for rule in self.removed]}


@dataclass(frozen=True)
class RuleChange:
    version: str
    time: datetime
    operator: str
    reason: str
    edit: RuleEdit

    def to_json(self) -> dict[str, Any]:
        signed = {"time": self.time.isoformat(), "operator": self.operator, "reason": self.reason}
        return {"version": self.version, **signed, **self.edit.to_json()}
