"""The products that are filled into vials: their sizes, their tolerances and their weighed vials."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import msgspec

from herbscope.core.errors import StationError
from herbscope.core.library import LONGEST_NAME
from herbscope.core.record import Record
from herbscope.core.site import Topic
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.fill import photo_doubt
from herbscope.pharmacy.typed_values import read_measure
from herbscope.records.register import Values
from herbscope.station.station import Station
from herbscope.station.vial_wording import DOUBTS

MOST_WEIGHED = 100
UNITS = {"diameter_mm": "mm", "target_mg": "mg", "tolerance": "%"}


@dataclass(frozen=True)
class Weighed:
    """The covered share is not kept here: it follows the record's corrections, and the models."""

    record: int
    vial: int  # An index.
    mg: float
    photo_sha256: str


@dataclass(frozen=True)
class Product:
    name: str
    diameter_mm: float | None = None
    target_mg: float | None = None
    tolerance: float | None = None
    weighed: tuple[Weighed, ...] = ()


def read_positive(text: str, unit: str) -> float:
    if not (value := read_measure(tidy(text).removeprefix("±") if unit == "%" else text, unit)):
        raise StationError("“{value}” must be more than 0.", value=tidy(text))
    return float(value)


class Products:
    """Safe from any thread. Once an administrator has a password, only an administrator changes them."""

    def __init__(self, station: Station) -> None:
        self._station = station

    def all(self) -> list[Product]:
        values = self._station.register.values(Topic.PRODUCT).values()
        return sorted((msgspec.convert(value, Product) for value in values), key=lambda one: one.name)

    def named(self, name: str) -> Product:
        return _among(self._station.register.values(Topic.PRODUCT), name)

    def save(self, name: str, texts: Mapping[str, str], operator: str) -> Product:
        """Makes it if it is new. `texts` are by the names in UNITS; an empty one clears its field."""
        if not 0 < len(name := tidy(name)) <= LONGEST_NAME:
            raise StationError("A product's name has 1 to {limit} characters.", limit=LONGEST_NAME)
        values: Values = {key: read_positive(text, UNITS[key]) if tidy(text) else None for key, text in texts.items()}

        def filled(before: Product) -> Product:
            product = replace(before, **values)
            if (product.target_mg is None) != (product.tolerance is None) or (product.tolerance or 0) >= 100:
                raise StationError("Give both a target and a tolerance below 100%, or neither.")
            return product

        return self._change(name, filled, operator, new=True)

    def remove(self, name: str, operator: str) -> None:
        self._station.staff.require_administrator(operator)
        self._station.register.change(Topic.PRODUCT, lambda held: {fold(_among(held, name).name): None}, operator)

    def weigh(self, name: str, record: Record, index: int, milligrams: str, operator: str) -> Product:
        """A vial that is weighed again, also in another record of the same photo, counts once."""
        vial, new = record.vial(index), Weighed(record.id, index, read_positive(milligrams, "mg"), record.photo_sha256)
        if vial.empty is not False:
            raise StationError("No contents are seen in this vial, so it cannot calibrate.")

        def added(product: Product) -> Product:
            measured = vial if record.findings.yardstick.mm_per_pixel else replace(vial, diameter_mm=None)
            if doubt := photo_doubt(measured, product.diameter_mm, bool(record.findings.hints)):
                raise StationError(DOUBTS[doubt])
            kept = [one for one in product.weighed if (one.photo_sha256, one.vial) != (new.photo_sha256, index)]
            if len(kept) >= MOST_WEIGHED:
                raise StationError("A product holds at most {limit} weighed vials.", limit=MOST_WEIGHED)
            return replace(product, weighed=(*kept, new))

        return self._change(name, added, operator)

    def drop(self, name: str, record: int, index: int | None, operator: str) -> Product:
        """Without an index, every weighed vial of that record."""

        def dropped(product: Product) -> Product:
            kept = tuple(one for one in product.weighed if one.record != record or index not in (None, one.vial))
            if kept == product.weighed:
                raise StationError("That vial of record {id} does not calibrate {name}.", id=record, name=product.name)
            return replace(product, weighed=kept)

        return self._change(name, dropped, operator)

    def _change(self, name: str, change: Callable[[Product], Product], operator: str, new: bool = False) -> Product:
        def changed(held: Values) -> Values:
            return {fold(name): change(Product(name) if new and fold(name) not in held else _among(held, name))}

        self._station.staff.require_administrator(operator)
        self._station.register.change(Topic.PRODUCT, changed, operator)
        return self.named(name)


def _among(held: Values, name: str) -> Product:
    if fold(name) not in held:
        raise StationError("There is no product called {name}.", name=tidy(name))
    return msgspec.convert(held[fold(name)], Product)
