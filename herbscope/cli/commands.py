"""The commands that inspect photos. Each returns its exit status."""

import sys
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of, show_progress
from herbscope.core.errors import ModelError, StationError, StorageError
from herbscope.core.files import write_whole, writing
from herbscope.core.findings import Task
from herbscope.core.record import Origin, Source
from herbscope.station.inputs import expand, read_input, sample_photo
from herbscope.station.products import read_positive
from herbscope.station.station import Inspect, Station
from herbscope.station.vials import Vials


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
        inspect = _inspection(station, arguments)
        for number, name in enumerate(names, 1):
            if not sys.stdout.isatty():
                show_progress(number, len(names))
            try:
                result = no_model or _inspect(station, inspect, Path(name), arguments)
            except StationError as error:
                result = {"error": str(error)}
                no_model = result if isinstance(error, ModelError) else None  # Do not wait for the hub each time.
            failed |= "error" in result
            emit(arguments, {"photo": name} | result, text.inspection)
    return int(failed)


def _inspection(station: Station, arguments: Namespace) -> Inspect:
    """A wrong option stops the command before any photo is logged."""
    if arguments.task is not Task.VIALS:
        return partial(station.inspect, task=arguments.task, expected=arguments.expect or "")
    vials = Vials(station)
    if arguments.batch is not None:
        vials.require_open_batch(arguments.batch)
    product = vials.products.named(arguments.product).name if arguments.product else ""
    diameter = None if arguments.diameter is None else read_positive(arguments.diameter, "mm")
    return partial(vials.inspect, product=product, diameter_mm=diameter, batch=arguments.batch)


def _inspect(station: Station, inspect: Inspect, path: Path, arguments: Namespace) -> dict[str, Any]:
    origin = Origin(Source.FILE, str(path.absolute()), operator_of(station, arguments))
    inspection = inspect(read_input(path), origin)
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
