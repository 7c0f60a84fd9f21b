"""Checks a photo of an opened package against the declared herb, and adds it to its batch."""

from dataclasses import dataclass

from herbscope.core.batch import Sample
from herbscope.core.errors import StationError
from herbscope.core.findings import Flag, Task, Verdict
from herbscope.core.record import Origin
from herbscope.imaging.measure import piece_sizes
from herbscope.pharmacy.typed_values import MOST_PACKAGES
from herbscope.station.batches import BatchCase, Batches, require_open
from herbscope.station.scales import View
from herbscope.station.station import Inspection


@dataclass(frozen=True)
class Sampler:
    """Made when a photo is taken and called when the models are free, so a late result keeps its package."""

    batches: Batches
    case: BatchCase
    package: int
    task: Task
    reason: str = ""

    def __post_init__(self) -> None:
        require_open(self.case, self.reason)
        most = 1 if self.case.sheet.is_refill else self.case.sheet.packages or MOST_PACKAGES
        if not 1 <= self.package <= most:
            raise StationError("The package's number must be from 1 to {limit}.", limit=most)

    def __call__(self, data: bytes, origin: Origin) -> Inspection:
        herb = self.batches.get(self.case.id).sheet.herb
        inspection = self.batches.station.inspect(data, origin, self.task, herb)
        self.batches.add_sample(self.case.id, self._sample(inspection, herb), origin.operator, self.reason)
        return inspection

    def _sample(self, inspection: Inspection, herb: str) -> Sample:
        record, findings = inspection.record, inspection.record.findings
        pieces = findings.items if self.task is Task.PIECES else ()
        scale = self.batches.scales.all().get(View.of(record.origin, findings.width, findings.height))
        sizes = piece_sizes(inspection.photo, [item.box for item in pieces]) if scale else []
        lengths, widths = (tuple(round(size[side] * (scale or 0), 1) for size in sizes) for side in (0, 1))
        return Sample(
            self.package,
            record.id,
            findings.verdict or Verdict.UNSURE,
            pieces=len(pieces) if self.task is Task.PIECES else None,
            odd=sum(Flag.ODD in item.flags for item in pieces),
            blemished=sum(Flag.BLEMISHED in item.flags for item in pieces),
            lengths_mm=lengths,
            widths_mm=widths,
            herb=herb,
            photo_sha256=record.photo_sha256,
            mm_per_pixel=scale,
        )
