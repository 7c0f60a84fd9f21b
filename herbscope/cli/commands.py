"""The commands that inspect photos. Each returns its exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of, show_progress
from herbscope.core.errors import ModelError, StationError, StorageError
from herbscope.core.files import write_whole, writing
from herbscope.core.findings import Task
from herbscope.core.record import Origin, Source
from herbscope.core.threads import CORES, ahead
from herbscope.station.inputs import expand, read_input, sample_photo
from herbscope.station.station import Examined, Inspection, Station

MOST_AHEAD, HEAVY_BYTES = 3, 40 * 10**6  # Each photo that is begun early stays in memory.


def inspect_photos(arguments: Namespace) -> int:
    if arguments.annotate:
        with writing(arguments.annotate):
            arguments.annotate.mkdir(parents=True, exist_ok=True)
    # A file keeps the spelling it was given with, so that a script can match lines to its inputs.
    names = [
        given if path == Path(given) else str(path) for given in arguments.photos for path in expand([Path(given)])
    ]
    failed, no_model = False, None

    def examine(name: str) -> Examined:
        if no_model:  # Do not wait for the hub each time.
            raise no_model
        path, expected = Path(name), getattr(arguments, "expect", None) or ""
        return station.examine(read_input(path), str(path.absolute()), arguments.task, expected)

    with open_station() as station:
        with suppress(StorageError):  # Each photo's line reports that.
            operator_of(station, arguments)
        log = _logging(station, arguments)
        # The first photo goes alone, because it loads the models.
        examined = chain(ahead(examine, names[:1], 0), ahead(examine, names[1:], _photos_ahead(names)))
        for number, (name, result) in enumerate(zip(names, examined, strict=True), 1):
            if not sys.stdout.isatty():
                show_progress(number, len(names))
            try:
                origin = Origin(Source.FILE, str(Path(name).absolute()), operator_of(station, arguments))
                line = _line(log(result(), origin), Path(name), arguments)
            except StationError as error:
                line = {"error": str(error)}
                no_model = error if isinstance(error, ModelError) else None
            failed |= "error" in line
            emit(arguments, {"photo": name} | line, text.inspection)
    return int(failed)


def _photos_ahead(names: list[str]) -> int:
    is_heavy = any(Path(name).is_file() and Path(name).stat().st_size > HEAVY_BYTES for name in names)
    return 0 if is_heavy else min(CORES, MOST_AHEAD)


def _logging(station: Station, arguments: Namespace) -> Callable[[Examined, Origin], Inspection]:
    """A wrong option stops the command before any photo is logged."""
    if arguments.task is not Task.VIALS:
        return station.log
    from herbscope.station.products import read_positive  # Herbs do not wait for these to load.
    from herbscope.station.vials import Vials

    vials = Vials(station)
    if arguments.batch is not None:
        vials.require_open_batch(arguments.batch)
    product = vials.products.named(arguments.product).name if arguments.product else ""
    diameter = None if arguments.diameter is None else read_positive(arguments.diameter, "mm")
    return partial(vials.log, product=product, diameter_mm=diameter, batch=arguments.batch)


def _line(inspection: Inspection, path: Path, arguments: Namespace) -> dict[str, Any]:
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
