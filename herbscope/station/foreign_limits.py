"""The site's limits for foreign matter, in per cent by weight."""

from decimal import Decimal

from herbscope.core.site import Topic
from herbscope.pharmacy.acceptance import USUAL_FOREIGN_LIMIT, read_limit
from herbscope.pharmacy.batch_fields import read_note
from herbscope.station.station import Station

ALL_HERBS = "*"


class ForeignLimits:
    def __init__(self, station: Station) -> None:
        self._station = station

    def all(self) -> dict[str, Decimal]:
        """By herb, after the one for ALL_HERBS."""
        values = self._station.register.values(Topic.FOREIGN_LIMIT)
        return {ALL_HERBS: USUAL_FOREIGN_LIMIT} | {herb: Decimal(limit) for herb, limit in values.items()}

    def of(self, herb: str) -> Decimal:
        limits = self.all()
        return limits.get(herb, limits[ALL_HERBS])

    def change(self, herb: str, limit: str | None, operator: str, reason: str = "") -> None:
        """None takes the limit away, so that the more general one holds again."""
        self._station.staff.require_administrator(operator)
        value = None if limit is None else read_limit(limit)
        self._station.register.change(Topic.FOREIGN_LIMIT, lambda _: {herb: value}, operator, read_note(reason))
