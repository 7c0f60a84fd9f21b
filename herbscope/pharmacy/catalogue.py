"""The herbs' standard names, and the other ways in which people write them."""

import csv
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from herbscope.core.locations import RESOURCES
from herbscope.core.spelling import fold, keyboard_pinyin, tidy

# Pharmacy reads these two its own way (bò, qiào), but most people type the everyday reading.
EVERYDAY_READINGS = {"柏": "bǎi", "壳": "ké"}


def _initials(pinyin: str) -> str:
    return fold("".join(syllable[0] for syllable in pinyin.split()))


@dataclass(frozen=True)
class Herb:
    name: str
    pinyin: str = ""
    latin: str = ""
    traditional: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()

    @cached_property
    def _everyday_pinyin(self) -> str:
        pairs = zip(self.name, self.pinyin.split(), strict=False)
        return " ".join(EVERYDAY_READINGS.get(character, syllable) for character, syllable in pairs)

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every whole name of the herb, folded."""
        written = (self.name, self.pinyin, self._everyday_pinyin, self.latin, *self.traditional, *self.aliases)
        return frozenset({*map(fold, written), keyboard_pinyin(self.pinyin)} - {""})

    @cached_property
    def initials(self) -> str:
        return _initials(self.pinyin)

    @cached_property
    def _keys(self) -> str:
        # Folded text holds no line break, so one substring test finds a whole key, a beginning or a part.
        return "\n".join(("", *self.spellings, self.initials, _initials(self._everyday_pinyin), ""))


def _several(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split("|")))


@cache
def herbs() -> dict[str, Herb]:
    # utf-8-sig, because a spreadsheet adds a byte order mark when it saves the file.
    rows = csv.DictReader((RESOURCES / "catalogue.csv").read_text(encoding="utf-8-sig").splitlines())
    return {
        row["name"]: Herb(
            row["name"], row["pinyin"], row["latin"], _several(row["traditional"]), _several(row["aliases"])
        )
        for row in rows
    }


@cache
def _owners() -> dict[str, set[str]]:
    owners: dict[str, set[str]] = {}
    for herb in herbs().values():
        for spelling in herb.spellings:
            owners.setdefault(spelling, set()).add(herb.name)
    return owners


@lru_cache(maxsize=4096)
def describe(name: str) -> Herb:
    return herbs().get(name) or Herb(name)


def standard_name(written: str, taught: Collection[str] = ()) -> str:
    """The one herb that has exactly this spelling; otherwise the text as written, tidied.

    `taught` holds the site's own names. One that is written exactly wins over the catalogue.
    """
    text, wanted = tidy(written), fold(written)
    for exact in (written, text):
        if exact in taught:
            return exact
    found = {name for name in taught if wanted in describe(name).spellings}.union(_owners().get(wanted, ()))
    return found.pop() if len(found) == 1 else text


def search(text: str, taught: Collection[str] = ()) -> list[Herb]:
    """Herbs to offer while someone types: whole names and initials first, then beginnings, then parts."""
    wanted = fold(text)
    offered = [*herbs().values(), *map(describe, sorted(set(taught) - herbs().keys()))]
    if not wanted:
        return offered

    def rank(herb: Herb) -> tuple[bool, bool, bool]:
        return herb.name != text, f"\n{wanted}\n" not in herb._keys, f"\n{wanted}" not in herb._keys

    return sorted((herb for herb in offered if wanted in herb._keys), key=rank)
