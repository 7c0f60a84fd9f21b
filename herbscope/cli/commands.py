"""The commands that inspect photos. Each returns its exit status."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of, show_progress
from herbscope.core.errors import ModelError, StationError, StorageError
from herbscope.core.files import write_whole, writing
from herbscope.core.findings import Task
from herbscope.core.record import Origin, Source
from herbscope.station.inputs import expand, read_input, sample_photo
from herbscope.station.station import Station


def inspect_photos(arguments: Namespace) -> int:
    if arguments.annotate:
        with writing(arguments.annotate):
            arguments.annotate.mkdir(parents=True, exist_ok=True)
    # A file keeps the spelling it was given with, so that a script can match lines to its inputs.
    names = [
        given if path == Path(given) else str(path) for given in arguments.photos for path in expand([Path(given)])
    ]
    failed, no_model = False, None
    with open_station() as station:
        with suppress(StorageError):  # Each photo's line reports that.
            operator_of(station, arguments)
        for number, name in enumerate(names, 1):
            if not sys.stdout.isatty():
                show_progress(number, len(names))
            try:
                result = no_model or _inspect(station, Path(name), arguments)
            except StationError as error:
                result = {"error": str(error)}
                no_model = result if isinstance(error, ModelError) else None  # Do not wait for the hub each time.
            failed |= "error" in result
            emit(arguments, {"photo": name} | result, text.inspection)
    return int(failed)


def _inspect(station: Station, path: Path, arguments: Namespace) -> dict[str, Any]:
    origin = Origin(Source.FILE, str(path.absolute()), operator_of(station, arguments))
    inspection = station.inspect(read_input(path), origin, arguments.task, arguments.expect or "")
    line = {"record": inspection.record.id} | inspection.record.findings.to_json()
    if arguments.annotate:
        # The record's number keeps photos of one name apart, and originals safe.
        copy = arguments.annotate / f"{path.stem[:60]}-record-{inspection.record.id}.jpg"
        try:
            inspection.save_annotated(copy)
        except StorageError as error:
            return line | {"error": str(error)}
        line["annotated"] = str(copy)
    return line


def write_samples(arguments: Namespace) -> int:
    for sample in map(sample_photo, (Task.PILES, Task.VIALS)):
        write_whole(arguments.folder / sample.name, sample.read_bytes())
        emit(arguments, {"photo": str(arguments.folder / sample.name)}, lambda line: line["photo"])
    return 0
