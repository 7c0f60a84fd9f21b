"""The commands that accept batches and refill drawers. Each returns its exit status."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from herbscope.cli import batch_text
from herbscope.cli.output import emit, open_station, operator_of, signed_in
from herbscope.cli.text import Line
from herbscope.core.errors import PhotoError, StationError
from herbscope.core.record import Origin, Source
from herbscope.core.signing import Ruling
from herbscope.imaging.loader import decode_photo
from herbscope.station.batch_wording import FIELDS, OBJECTIONS
from herbscope.station.batches import BatchCase, Batches, batch_json
from herbscope.station.deliveries import import_delivery
from herbscope.station.inputs import expand, read_input
from herbscope.station.sampling import Sampler


@contextmanager
def signed_session(arguments: Namespace) -> Iterator[tuple[Batches, str]]:
    with open_station() as station:
        yield Batches(station), operator_of(station, arguments)


def file_origin(path: Path, operator: str) -> Origin:
    return Origin(Source.FILE, str(path.absolute()), operator)


def _texts(arguments: Namespace) -> dict[str, str]:
    return {name: text for name in FIELDS if (text := getattr(arguments, name, None)) is not None}


def _objections(batches: Batches, case: BatchCase) -> list[Line]:
    found = batches.objections(case)
    return [{"kind": one.kind, "text": OBJECTIONS[one.kind].format(**one.details)} for one in found]


def _report(arguments: Namespace, batches: Batches, case: BatchCase) -> int:
    emit(arguments, batch_json(case) | {"objections": _objections(batches, case)}, batch_text.sheet)
    return 0


def begin(arguments: Namespace) -> int:
    with signed_session(arguments) as (batches, operator):
        return _report(arguments, batches, batches.begin(_texts(arguments), operator))


def import_list(arguments: Namespace) -> int:
    with signed_session(arguments) as (batches, operator):
        for case, is_new in import_delivery(batches, arguments.file, operator, arguments.supplier):
            emit(arguments, batch_json(case) | {"new": is_new}, batch_text.summary)
    return 0


def list_batches(arguments: Namespace) -> int:
    with open_station() as station:
        for case in Batches(station).decided() if arguments.decided else Batches(station).waiting():
            emit(arguments, batch_json(case), batch_text.summary)
    return 0


def show(arguments: Namespace) -> int:
    with open_station() as station:
        batches = Batches(station)
        return _report(arguments, batches, batches.get(arguments.id))


def fill_in(arguments: Namespace) -> int:
    with signed_session(arguments) as (batches, operator):
        case = batches.fill_in(arguments.id, _texts(arguments), operator, arguments.reason, arguments.defects)
        return _report(arguments, batches, case)


def photograph(arguments: Namespace) -> int:
    failed, package = False, arguments.package
    with signed_session(arguments) as (batches, operator):
        case, paths = batches.get(arguments.id), list(expand(arguments.photos))
        # Numbered beforehand, so that an unreadable photo does not move the later ones to other packages.
        packages = case.sheet.next_packages(len(paths)) if package is None else [package] * len(paths)
        if len(packages) < len(paths):
            raise StationError("There are more photos than packages without one. Say which with --package.")
        samplers = [Sampler(batches, case, number, arguments.task, arguments.reason) for number in packages]
        for path, sampler in zip(paths, samplers, strict=True):
            try:
                record = sampler(read_input(path), file_origin(path, operator)).record
            except PhotoError as error:
                failed, line = True, {"error": str(error)}
            else:
                [sample] = (one for one in batch_json(batches.get(case.id))["samples"] if one["record"] == record.id)
                line = {"id": case.id} | record.findings.to_json() | sample
            emit(arguments, {"photo": str(path)} | line, batch_text.photo)
    return int(failed)


def set_aside(arguments: Namespace) -> int:
    with signed_session(arguments) as (batches, operator):
        case = batches.set_aside(arguments.id, arguments.records, operator, arguments.reason)
        return _report(arguments, batches, case)


def weigh(arguments: Namespace) -> int:
    with signed_session(arguments) as (batches, operator):
        grams = [(arguments.sample, arguments.foreign)]
        case = batches.weigh(arguments.id, grams, operator, arguments.reason, arguments.afresh)
        return _report(arguments, batches, case)


def decide(arguments: Namespace) -> int:
    with signed_session(arguments) as (batches, operator):
        case = batches.get(arguments.id)
        if arguments.ruling is Ruling.ACCEPTED and not arguments.reason:
            for objection in _objections(batches, case):
                print(objection["text"], file=sys.stderr)
        case = batches.decide(
            case, arguments.ruling, operator, arguments.reason, arguments.disposal, arguments.quantity
        )
        return _report(arguments, batches, case)


def countersign(arguments: Namespace) -> int:
    with open_station() as station:
        batches = Batches(station)
        case = batches.countersign(batches.get(arguments.id), signed_in(station, arguments.reviewer, second=True))
        return _report(arguments, batches, case)


def refill(arguments: Namespace) -> int:
    """It takes no reason: one given before the result is known would cover a mismatch unseen."""
    with signed_session(arguments) as (batches, operator):
        data, origin = read_input(arguments.photo), file_origin(arguments.photo, operator)
        decode_photo(data, origin.name)  # An unreadable photo must not leave a record begun.
        case = batches.begin(_texts(arguments), operator, refill=True)
        Sampler(batches, case, 1, arguments.task)(data, origin)
        if not batches.objections(case := batches.get(case.id)):
            case = batches.decide(case, Ruling.ACCEPTED, operator)
        return _report(arguments, batches, case)
