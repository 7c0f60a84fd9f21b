"""The commands. Each returns its exit status."""

import itertools
import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from herbscope.cli import text
from herbscope.core.errors import ModelError, StationError, StorageError
from herbscope.core.files import write_whole, writing
from herbscope.core.findings import Task
from herbscope.core.record import Origin, Source
from herbscope.station.inputs import expand, read_input, sample_photo
from herbscope.station.models import model_cards, public_backbone
from herbscope.station.station import Station


def _emit(arguments: Namespace, line: dict[str, Any], as_text: Callable[[dict[str, Any]], str]) -> None:
    print(json.dumps(line, ensure_ascii=False) if arguments.json else as_text(line), flush=True)


def _show_download(done: int, total: int) -> None:
    if sys.stderr.isatty() or done in (0, total):
        end = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(f"Fetching the public backbone, once: {done // 10**6} of {total // 10**6} MB", end=end, file=sys.stderr)


def inspect_photos(arguments: Namespace) -> int:
    if arguments.annotate:
        with writing(arguments.annotate):
            arguments.annotate.mkdir(parents=True, exist_ok=True)
    # A file keeps the spelling it was given with, so that a script can match lines to its inputs.
    names = [
        given if path == Path(given) else str(path) for given in arguments.photos for path in expand([Path(given)])
    ]
    failed, no_model = False, None
    with closing(Station(on_download=_show_download)) as station:
        for number, name in enumerate(names, 1):
            if sys.stderr.isatty() and not sys.stdout.isatty():
                print(f"{number} of {len(names)}", end="\r" if number < len(names) else "\n", file=sys.stderr)
            try:
                result = no_model or _inspect(station, Path(name), arguments)
            except StationError as error:
                result = {"error": str(error)}
                no_model = result if isinstance(error, ModelError) else None  # Do not wait for the hub each time.
            failed |= "error" in result
            _emit(arguments, {"photo": name} | result, text.inspection)
    return int(failed)


def _inspect(station: Station, path: Path, arguments: Namespace) -> dict[str, Any]:
    origin = Origin(Source.FILE, str(path.absolute()), arguments.operator or station.settings.operator)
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


def list_records(arguments: Namespace) -> int:
    with closing(Station()) as station:
        for record in itertools.islice(station.records(), arguments.limit):
            _emit(arguments, record.to_json(), text.record)
    return 0


def models(arguments: Namespace) -> int:
    if arguments.action != "fetch":
        for card in model_cards():
            _emit(arguments, asdict(card), text.card)
        return 0
    backbone = public_backbone()
    if arguments.folder:
        backbone.install_from(arguments.folder)
    else:
        backbone.read(_show_download)
    print(f"The public backbone is in {backbone.path}", file=sys.stderr)
    return 0


def write_samples(arguments: Namespace) -> int:
    for sample in map(sample_photo, (Task.PILES, Task.VIALS)):
        write_whole(arguments.folder / sample.name, sample.read_bytes())
        _emit(arguments, {"photo": str(arguments.folder / sample.name)}, lambda line: line["photo"])
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "identify": inspect_photos,
    "vial": inspect_photos,
    "records": list_records,
    "models": models,
    "sample": write_samples,
}
