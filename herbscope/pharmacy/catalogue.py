"""The herbs' standard Chinese, pinyin and Latin names."""

import csv
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property

from herbscope.core.locations import RESOURCES


def _fold(text: str) -> str:
    """Without tones, case, spaces, invisible characters or full-width forms."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] not in "MZC")


@dataclass(frozen=True)
class Herb:
    name: str
    pinyin: str = ""
    latin: str = ""

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        return _fold(self.name), _fold(self.pinyin), _fold(self.latin)

    @cached_property
    def initials(self) -> str:
        return _fold("".join(syllable[0] for syllable in self.pinyin.split()))


@cache
def herbs() -> dict[str, Herb]:
    rows = csv.DictReader((RESOURCES / "catalogue.csv").read_text(encoding="utf-8").splitlines())
    return {row["name"]: Herb(**row) for row in rows}


def describe(name: str) -> Herb:
    return herbs().get(name) or Herb(name)


def standard_name(written: str) -> str:
    """The one herb with exactly this Chinese, pinyin or Latin name; otherwise the text as written."""
    wanted = _fold(written)
    found = [herb.name for herb in herbs().values() if wanted and wanted in herb.spellings]
    return found[0] if len(found) == 1 else written.strip()


def search(text: str) -> list[Herb]:
    """Herbs to offer while someone types: whole names and initials first, then beginnings, then parts."""
    wanted = _fold(text)

    def rank(herb: Herb) -> int:
        keys = (*herb.spellings, herb.initials)
        return 0 if wanted in keys else 1 if any(key.startswith(wanted) for key in keys) else 2

    found = (herb for herb in herbs().values() if any(wanted in key for key in (*herb.spellings, herb.initials)))
    return sorted(found, key=rank)
