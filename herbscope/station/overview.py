"""Adds the days of an overview up into the figures that are shown."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from herbscope.core.case import Kind
from herbscope.core.search import Overview, Tally

PERIOD_LETTERS = {"day": 10, "month": 7, "year": 4}  # How much of an ISO date names the period.
MOST_DAYS, MOST_MONTHS = 92, 60  # More bars would be too thin to read.


class Sums(NamedTuple):
    records: int = 0
    mismatches: int = 0
    decided: int = 0
    overruled: int = 0

    @classmethod
    def of(cls, tallies: list[Tally]) -> Sums:
        return cls(*(sum(getattr(tally, name) for tally in tallies) for name in cls._fields))


def by_kind(tallies: list[Tally]) -> dict[Kind, Sums]:
    return {kind: Sums.of([tally for tally in tallies if tally.kind is kind]) for kind in Kind}


def by_period(tallies: Iterable[Tally], period: str) -> dict[str, list[Tally]]:
    grouped: dict[str, list[Tally]] = {}
    for tally in tallies:
        grouped.setdefault(_period_of(tally.day, period), []).append(tally)
    return grouped


def timeline(tallies: list[Tally], first: date | None, last: date | None) -> dict[str, dict[Kind, Sums]]:
    """Every day, month or year of the span, whichever makes a readable chart, with the idle ones."""
    if not tallies:
        return {}
    first, last = first or tallies[0].day, last or tallies[-1].day
    days = (last - first).days + 1
    period = "day" if days <= MOST_DAYS else "month" if days <= MOST_MONTHS * 31 else "year"
    names = dict.fromkeys(_period_of(first + timedelta(offset), period) for offset in range(days))
    grouped = by_period(tallies, period)
    return {name: by_kind(grouped.get(name, [])) for name in names}


def overview_json(overview: Overview, period: str) -> dict[str, Any]:
    def figures(tallies: list[Tally]) -> dict[str, Any]:
        kinds = {kind: sums._asdict() for kind, sums in by_kind(tallies).items() if sums.records}
        return Sums.of(tallies)._asdict() | {"kinds": kinds}

    periods = [{"period": name} | figures(tallies) for name, tallies in by_period(overview.days, period).items()]
    return figures(overview.days) | {"periods": periods, "suppliers": [vars(one) for one in overview.suppliers]}


def _period_of(day: date, period: str) -> str:
    return day.isoformat()[: PERIOD_LETTERS[period]]
