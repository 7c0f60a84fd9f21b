"""Adapts the vial segmenter to the outlines that people have corrected or confirmed."""

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from herbscope.core.card import VIALS
from herbscope.core.errors import PhotoError, StationError
from herbscope.core.findings import Status, Task
from herbscope.core.progress import Listener, News, Stage
from herbscope.core.record import Decision, Record
from herbscope.station.station import Station

LEAST_PHOTOS, MOST_PHOTOS, MOST_OTHERS = 6, 60, 20
LEAST_GAIN = 0.005
RECENT = 2000


def vouched_records(station: Station) -> list[Record]:
    """The newest record of each photo. Raises if they are too few."""
    newest: dict[str, Record] = {}
    for record in station.records(only_reviewed=True):
        if record.findings.task is Task.VIALS and len(newest) < MOST_PHOTOS:
            newest.setdefault(record.photo_sha256, record)
    records = [record for record in newest.values() if record.decision is not Decision.REJECTED]
    _require_enough(sum(bool(record.vials) for record in records))
    return records


def _herb_records(station: Station) -> list[Record]:
    recent = islice(station.records(), RECENT)
    herbs = (one for one in recent if any(item.status is Status.IDENTIFIED for item in one.findings.items))
    return list(islice(herbs, MOST_OTHERS))


def adapt_segmenter(station: Station, models: Path, tell: Listener) -> dict[str, Any]:
    """Photos of herbs, and those whose every outline was deleted, show it what is no vial."""
    records, inspector = vouched_records(station) + _herb_records(station), station.inspector
    from herbscope.training.adapting import Outlined, adapt  # It needs torch, which the inspector has loaded.

    photos = []
    for done, record in enumerate(records, 1):
        with suppress(PhotoError):
            outlines = [vial.outline for vial in record.vials.values()]
            photos.append(Outlined.of(station.photo_of(record), outlines, record.photo_sha256))
        tell(News(Stage.READING, done, len(records)))
    vials, others = [one for one in photos if one.outlines], [one for one in photos if not one.outlines]
    _require_enough(len(vials))
    card = adapt(inspector, station.adoptions.model(VIALS) or inspector.segmenter, vials, others, models, tell)
    examples, before, after = card.training["examples"], card.measured["miou_before"], card.measured["miou"]
    figures = {"trained": examples["train"], "tested": examples["test"], "before": before, "after": after}
    return {"model": card.id, "folder": str(models / card.id), **figures, "better": after - before >= LEAST_GAIN}


def _require_enough(count: int) -> None:
    if count < LEAST_PHOTOS:
        raise StationError(
            "Adapting takes {least} or more corrected or confirmed photos of vials. There are {count}.",
            least=LEAST_PHOTOS,
            count=count,
        )
