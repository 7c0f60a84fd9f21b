"""The rules in force: the shipped ones, with what the site has added and removed."""

import msgspec

from herbscope.core.rulebook import Rule, Rulebook, parts_of, rows_of
from herbscope.core.site import Topic
from herbscope.pharmacy.rulebook import shipped
from herbscope.records.register import Values
from herbscope.station.station import Station

SAVE = "save"  # The register's key for each save as a whole. The other keys are those of `Rule.parts`.


class Rules:
    def __init__(self, station: Station) -> None:
        self._station = station

    def current(self) -> Rulebook:
        return _rulebook(self._station.register.values(Topic.RULES))


def _rulebook(values: Values) -> Rulebook:
    if not values:
        return shipped()
    own = msgspec.convert({key: value or None for key, value in values.items() if key != SAVE}, dict[str, Rule | None])
    parts = parts_of(shipped().rules) | own
    return Rulebook(rows_of(filter(None, parts.values())), f"{shipped().version}+{values[SAVE]['number']}")
