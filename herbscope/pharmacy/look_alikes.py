"""Herbs that are mistaken for each other, and how to tell them apart by eye."""

import csv
from dataclasses import dataclass
from functools import cache

from herbscope.core.locations import RESOURCES


@dataclass(frozen=True)
class LookAlike:
    """The line names both herbs, so it reads the same from either side."""

    other: str
    en: str
    zh: str


@cache
def _by_herb() -> dict[str, list[LookAlike]]:
    found: dict[str, list[LookAlike]] = {}
    for row in csv.DictReader((RESOURCES / "look-alikes.csv").read_text(encoding="utf-8-sig").splitlines()):
        for name, other in ((row["name"], row["other"]), (row["other"], row["name"])):
            found.setdefault(name, []).append(LookAlike(other, row["en"], row["zh"]))
    return found


def look_alikes(name: str) -> list[LookAlike]:
    """For a standard name, in the file's order, which puts the dangerous pairs first."""
    return list(_by_herb().get(name, ()))
