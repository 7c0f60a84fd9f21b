"""The rules that come with HerbScope."""

import csv
import hashlib
from decimal import Decimal
from functools import cache

from herbscope.core.locations import RESOURCES
from herbscope.core.rulebook import Rule, Rulebook, RuleKind, parts_of


@cache
def shipped() -> Rulebook:
    texts = [path.read_text(encoding="utf-8-sig") for path in sorted((RESOURCES / "rules").glob("*.csv"))]
    rules = tuple(_rule(row) for text in texts for row in csv.DictReader(text.splitlines()))
    # The warnings depend on these two as well, so the version must follow them.
    texts += [(RESOURCES / name).read_text(encoding="utf-8-sig") for name in ("catalogue.csv", "look-alikes.csv")]
    return Rulebook(rules, "r" + hashlib.sha256("\0".join(texts).encode()).hexdigest()[:7])


@cache
def shipped_parts() -> dict[str, Rule]:
    return parts_of(shipped().rules)


def is_shipped(rule: Rule) -> bool:
    return rule.is_among(shipped_parts())


def _rule(row: dict[str, str]) -> Rule:
    others, grams = tuple(filter(None, row["others"].split("|"))), Decimal(row["grams"]) if row["grams"] else None
    return Rule(RuleKind(row["kind"]), row["name"], others, grams, row["note"])
