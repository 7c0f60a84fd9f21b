"""Safety rules and ways of writing names, as rows that a site can edit."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum


class RuleKind(StrEnum):
    ALIAS = "alias"  # `name` is written for the one herb in `others`.
    COMBINED = "combined"  # It stands for all of them.
    AMBIGUOUS = "ambiguous"  # It may be any one of them, so a person must say which.
    FORM = "form"  # They are processed forms of `name`, and inherit its incompatibilities.
    OPPOSED = "opposed"  # 十八反: `name` against each of them.
    FEARED = "feared"  # 十九畏.
    CONTROLLED = "controlled"
    NARCOTIC = "narcotic"
    LOOK_ALIKE = "look_alike"
    DOSE = "dose"  # At most `grams` in one dose.


@dataclass(frozen=True)
class Rule:
    kind: RuleKind
    name: str
    others: tuple[str, ...] = ()
    grams: Decimal | None = None
    note: str = ""


@dataclass(frozen=True)
class Rulebook:
    rules: tuple[Rule, ...]
    version: str

    def of_kind(self, *kinds: RuleKind) -> list[Rule]:
        return [rule for rule in self.rules if rule.kind in kinds]
