"""Inspects vials against a product and for a batch, and measures them again within a person's outline."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace

from herbscope.core.batch import VialCount
from herbscope.core.card import GAUGE, SEGMENTER, VIALS, ModelCard
from herbscope.core.errors import PhotoError, StationError
from herbscope.core.findings import Task
from herbscope.core.geometry import Ellipse
from herbscope.core.locations import MODELS
from herbscope.core.record import Decision, Origin, Record, Review
from herbscope.core.vial import Curve, Fill, Vial, Yardstick
from herbscope.pharmacy.fill import fit_curve, judged, photo_doubt
from herbscope.station.batches import Batches, require_open
from herbscope.station.products import Product, Products, Weighed
from herbscope.station.scales import Scales, View
from herbscope.station.station import Examined, Inspection, Station

LEAST_AXIS = 16  # Pixels.


@dataclass(frozen=True)
class Calibration:
    product: Product
    shares: dict[Weighed, float | None]  # None for a vial that no longer counts.
    curve: Curve | None

    @property
    def yardstick(self) -> Yardstick:
        product = self.product
        return Yardstick(product.name, product.diameter_mm, None, product.target_mg, product.tolerance, self.curve)


class Vials:
    """Belongs to the models' thread."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self.products, self.scales = Products(station), Scales(station.register, of_vials=True)
        self._measured_again: dict[tuple[object, ...], Vial | None] = {}

    def inspect(
        self, data: bytes, origin: Origin, product: str = "", diameter_mm: float | None = None, batch: int | None = None
    ) -> Inspection:
        return self.log(self._station.examine(data, origin.name, Task.VIALS), origin, product, diameter_mm, batch)

    def log(
        self, examined: Examined, origin: Origin, product: str, diameter_mm: float | None, batch: int | None
    ) -> Inspection:
        station, found = self._station, examined.findings
        scale = self.scales.all().get(View.of(origin, found.width, found.height))
        known = self.calibration(product).yardstick if product else Yardstick()
        yardstick = replace(known, diameter_mm=diameter_mm or known.diameter_mm, mm_per_pixel=scale, batch=batch)
        vials = tuple(judged(vial, yardstick, bool(found.hints)) for vial in found.vials)
        record = station.logbook.add(examined.data, origin, replace(found, vials=vials, yardstick=yardstick))
        _count_in_batch(station, record, origin.operator)
        return Inspection(record, examined.photo)

    def require_open_batch(self, number: int) -> None:
        require_open(Batches(self._station).get(number), "")

    def calibration(self, name: str) -> Calibration:
        product, models = self.products.named(name), self._models()
        shares = {one: self._share(one, models) for one in product.weighed}
        points = {one: share for one, share in shares.items() if share}
        return Calibration(product, shares, fit_curve(list(points.values()), [one.mg for one in points]))

    def outlined(self, inspection: Inspection, index: int | None, outline: Ellipse, operator: str) -> Review:
        """The review that moves a vial's outline, or without an index adds one."""
        record, photo, yardstick = inspection.record, inspection.photo, inspection.record.findings.yardstick
        if record.findings.task is not Task.VIALS:
            raise StationError("Record {id} is not a photo of vials.", id=record.id)
        (x, y), (major, minor) = outline.center, outline.axes
        fits = LEAST_AXIS <= minor <= major <= 3 * max(photo.width, photo.height) and math.isfinite(outline.angle)
        if not (fits and 0 <= x <= photo.width and 0 <= y <= photo.height):
            raise StationError("The outline is too small, too large or outside the photo.")
        gauge = self._station.inspector.gauge
        if record.findings.models.get(GAUGE) != gauge.card.sha256:  # Its curve was made with another gauge.
            yardstick = replace(yardstick, curve=None)
        vial = judged(gauge.measure(photo, outline)[0], yardstick, bool(record.findings.hints))
        return Review(Decision.ADDED if index is None else Decision.MOVED, operator, index, vial=vial)

    def _models(self) -> frozenset[str]:
        """The checksums of those at work, without loading them."""
        active = self._station.adoptions.active().get(VIALS)
        outliner = active.card if active else ModelCard.read(MODELS / SEGMENTER)
        return frozenset((outliner.sha256, ModelCard.read(MODELS / GAUGE).sha256))

    def _share(self, weighed: Weighed, models: frozenset[str]) -> float | None:
        """As today's models see it, because they will read the samples."""
        record = self._station.logbook.get(weighed.record)
        vial = None if record.decision is Decision.REJECTED else record.vials.get(weighed.vial)
        if vial and models != set(record.findings.models.values()):
            key = record.photo_sha256, vial.outline, models
            if key not in self._measured_again:
                with suppress(PhotoError):
                    self._measured_again[key] = self._again(record, weighed.vial)
            vial = self._measured_again.get(key)
        return vial.contents_fraction if vial and not photo_doubt(vial, None, False) else None

    def _again(self, record: Record, index: int) -> Vial | None:
        inspector, photo, outline = self._station.inspector, self._station.photo_of(record), record.vials[index].outline
        if record.is_outlined(index):
            return inspector.gauge.measure(photo, outline)[0]
        return next(
            (one for one in inspector.inspect(photo, Task.VIALS).vials if one.outline.is_same_vial(outline)), None
        )


def review_record(station: Station, number: int, review: Review) -> Record:
    """Any photo's record. A batch follows what is said of its vials."""
    record = station.review(number, review)
    _count_in_batch(station, record, review.operator)
    return record


def _count_in_batch(station: Station, record: Record, operator: str) -> None:
    if (batch := record.findings.yardstick.batch) is None:
        return
    vials = record.vials.values()
    states = [Fill.FAIL if one.empty else one.verdict for one in vials]
    if record.decision is Decision.REJECTED:
        states = [Fill.UNSURE] * len(vials)
    counts = (states.count(state) for state in (Fill.PASS, Fill.FAIL, Fill.UNSURE))
    count = VialCount(record.id, record.findings.yardstick.product or "", len(vials), *counts)
    Batches(station).count_vials(batch, count, operator)
