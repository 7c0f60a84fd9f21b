"""Turns the records that people have reviewed into a training set."""

from collections.abc import Collection, Iterator
from pathlib import Path

from herbscope.core.errors import PhotoError, StationError
from herbscope.core.findings import Task
from herbscope.core.library import UNNAMED
from herbscope.core.record import Decision, now
from herbscope.labelled.export import Sample, write_training_set
from herbscope.labelled.folder import Label
from herbscope.station.models import trained_folder
from herbscope.station.station import Station


def export_training_set(
    station: Station, folder: Path, tasks: Collection[Task] = (Task.PILES, Task.PIECES)
) -> tuple[int, list[PhotoError]]:
    """How many photos were written, and why others were not. Of a photo reviewed twice, the newer record counts."""
    lost: list[PhotoError] = []

    def samples() -> Iterator[Sample]:
        seen = set()
        for record in station.records(only_reviewed=True):
            key = record.photo_sha256, record.findings.task
            if key not in seen and record.findings.task in tasks and record.decision is not Decision.REJECTED:
                labels = [Label(entry.vouched_name or UNNAMED, entry.box) for entry in record.entries if entry.is_herb]
                try:
                    yield Sample(f"{record.findings.task}-{record.id}", station.photo_of(record), labels)
                except PhotoError as error:
                    lost.append(error)
            seen.add(key)

    count = write_training_set(folder, samples())
    if not count and not lost:
        raise StationError("No record has been confirmed or corrected yet, so there is nothing to export.")
    return count, lost


def records_as_training_set(station: Station) -> tuple[Path, list[PhotoError]]:
    """In a new folder beside the trained models, which need it again when they are compared."""
    folder = trained_folder() / f"records-{now():%Y%m%d-%H%M%S}"
    return folder, export_training_set(station, folder, (Task.PILES,))[1]
