"""The commands that read and review records. Each returns its exit status."""

import itertools
from argparse import Namespace

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of
from herbscope.core.geometry import Box
from herbscope.core.record import Decision, Review
from herbscope.station.training_set import export_training_set


def list_records(arguments: Namespace) -> int:
    with open_station() as station:
        for record in itertools.islice(station.records(), arguments.limit):
            emit(arguments, record.to_json(), text.record)
    return 0


def review(arguments: Namespace) -> int:
    given = vars(arguments)
    item = given["number"] - 1 if "number" in given else None
    box = Box(*given["box"]) if "box" in given else None
    with open_station() as station:
        said = Review(Decision(arguments.decision), operator_of(station, arguments), item, given.get("name"), box=box)
        emit(arguments, station.review(arguments.record, said).to_json(), text.record)
    return 0


def training_set(arguments: Namespace) -> int:
    with open_station() as station:
        count, lost = export_training_set(station, arguments.folder)
    emit(arguments, {"folder": str(arguments.folder), "photos": count}, "{folder}: {photos} photos".format_map)
    for error in lost:
        emit(arguments, {"error": str(error)}, text.failure)
    return int(bool(lost))
