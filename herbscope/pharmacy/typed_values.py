"""Dates and amounts as people type them. One that can be read in two ways is refused."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from decimal import Decimal

from herbscope.core.errors import StationError
from herbscope.core.spelling import fold, tidy

YEARS = range(1950, 2101)
MOST_PACKAGES = 10_000
_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(r"[ t]*(?:[上下]午 ?)?(?<!\d)\d\d?:\d\d[\d:.]*(?: ?[ap]m|z|[+-]\d\d:?\d\d)?$")
# Commas only group thousands, as they do in Chinese and English.
_NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,2}|\d{1,9})(?:\.\d{0,6})?(?:[Ee]\+0?\d)?|\.\d{1,6}"
_AMOUNT = re.compile(rf"({_NUMBER}) ?([^\W\d_]{{1,12}}\.?|%|)")
_UNITS = {
    "公斤": "kg",
    "千克": "kg",
    "kg": "kg",
    "kgs": "kg",
    "克": "g",
    "g": "g",
    "gram": "g",
    "grams": "g",
    "毫米": "mm",
    "毫克": "mg",
}


def plain(text: str) -> str:
    """Tidy, with full-width digits and letters as ordinary ones."""
    return tidy(unicodedata.normalize("NFKC", text))


def read_date(text: str) -> date:
    written = _TIME.sub("", plain(text).lower())
    parts = re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", written))
    if len(parts) == 1 and len(parts[0]) == 8:
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    readings = set()
    if len(parts) == 3 and not re.search(r"[^\da-z ./,年月日号號–-]", written):
        first, second, third = parts
        for year, month, day in ((first, second, third), (third, second, first), (third, first, second)):
            with suppress(ValueError, OverflowError):
                readings.add(date(int(year), _month(month), int(day)))
    readings = {day for day in readings if day.year in YEARS}
    if len(readings) > 1:
        first_day, second_day = sorted(readings)
        template = {"value": tidy(text), "first": first_day, "second": second_day}
        raise StationError("“{value}” may be {first} or {second}. Write the year first.", **template)
    if not readings:
        raise StationError("“{value}” is not a whole date. Write it like 2025-03-18.", value=tidy(text))
    return readings.pop()


def _month(part: str) -> int:
    named = [number for number, name in enumerate(_MONTHS.split(), 1) if len(part) >= 3 and name.startswith(part)]
    return named[0] if named else int(part)


def read_amount(text: str) -> tuple[Decimal, str]:
    """The number with the decimals as written, and its unit if it has one."""
    if not (found := _AMOUNT.fullmatch(plain(text).replace("。", "."))):
        raise StationError("“{value}” is not an amount. Write it like 12.5.", value=tidy(text))
    return Decimal(f"{Decimal(found[1].replace(',', '')):f}"), read_unit(found[2])


def read_unit(text: str) -> str:
    return _UNITS.get(fold(text).rstrip(".。"), tidy(text))


def read_measure(text: str, unit: str) -> Decimal:
    number, written = read_amount(text)
    if written and fold(written) != fold(unit):
        raise StationError("“{value}” is not in {unit}.", value=tidy(text), unit=unit or "—")
    return number


def read_packages(text: str) -> int:
    number, unit = read_amount(text)
    if number % 1 or not 1 <= number <= MOST_PACKAGES or unit in ("kg", "g", "%"):
        details = {"value": tidy(text), "limit": MOST_PACKAGES}
        raise StationError("“{value}” is not a number of packages from 1 to {limit}.", **details)
    return int(number)


def read_yes_or_no(text: str) -> bool:
    if fold(text) in ("yes", "y", "true", "1", "是", "√", "✓", "贵细", "貴細", "贵重", "貴重"):
        return True
    if fold(text) in ("no", "n", "false", "0", "否", ""):
        return False
    raise StationError("“{value}” is neither yes nor no.", value=tidy(text))
