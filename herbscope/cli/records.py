"""The commands that read and review records. Each returns its exit status."""

from argparse import Namespace
from dataclasses import fields

from herbscope.cli import record_text, text
from herbscope.cli.output import emit, open_station, operator_of
from herbscope.core.geometry import Box, Ellipse
from herbscope.core.record import Decision, Review
from herbscope.core.search import Query
from herbscope.station.describing.record import describe_record
from herbscope.station.history import History, record_json, trail_json
from herbscope.station.language import Language
from herbscope.station.overview import overview_json
from herbscope.station.reports import write_report
from herbscope.station.station import Station
from herbscope.station.training_set import export_training_set
from herbscope.station.vials import Vials, review_record


def list_records(arguments: Namespace) -> int:
    with open_station() as station:
        for record in History(station).find(_query(arguments), arguments.limit):
            emit(arguments, record_json(record), text.record)
    return 0


def show(arguments: Namespace) -> int:
    with open_station() as station:
        record = station.archive.get(arguments.record)
        described = describe_record(station, record, _language(station, arguments))
    emit(arguments, record_json(record) | {"trail": trail_json(record)}, lambda _: record_text.description(described))
    return 0


def report(arguments: Namespace) -> int:
    with open_station() as station:
        lost = write_report(station, arguments.record, arguments.file, _language(station, arguments))
    emit(arguments, {"record": arguments.record, "file": str(arguments.file), "lost_photos": lost}, record_text.report)
    return 0


def export(arguments: Namespace) -> int:
    with open_station() as station:
        language = _language(station, arguments)
        count = History(station).export(_query(arguments), arguments.file, language, arguments.limit)
    emit(arguments, {"file": str(arguments.file), "records": count}, "{file}: {records} records".format_map)
    return 0


def overview(arguments: Namespace) -> int:
    with open_station() as station:
        figures = History(station).overview(arguments.first_day, arguments.last_day)
    emit(arguments, overview_json(figures, arguments.by), record_text.overview)
    return 0


def review(arguments: Namespace) -> int:
    given = vars(arguments)
    item = given["number"] - 1 if "number" in given else None
    box = Box(*given["box"]) if "box" in given else None
    with open_station() as station:
        said = Review(Decision(arguments.decision), operator_of(station, arguments), item, given.get("name"), box=box)
        emit(arguments, record_json(review_record(station, arguments.record, said)), text.record)
    return 0


def outline(arguments: Namespace) -> int:
    index = arguments.number - 1 if "number" in arguments else None
    with open_station() as station:
        inspection, operator = station.reopen(arguments.record), operator_of(station, arguments)
        if "ellipse" in arguments:
            said = Vials(station).outlined(inspection, index, Ellipse.of(*arguments.ellipse), operator)
        else:
            said = Review(Decision.DELETED, operator, index, vial=inspection.record.vial(arguments.number - 1))
        emit(arguments, record_json(review_record(station, arguments.record, said)), record_text.vials)
    return 0


def training_set(arguments: Namespace) -> int:
    with open_station() as station:
        count, lost = export_training_set(station, arguments.folder)
    emit(arguments, {"folder": str(arguments.folder), "photos": count}, "{folder}: {photos} photos".format_map)
    for error in lost:
        emit(arguments, {"error": str(error)}, text.failure)
    return int(bool(lost))


def _query(arguments: Namespace) -> Query:
    return Query(**{one.name: value for one in fields(Query) if (value := getattr(arguments, one.name))})


def _language(station: Station, arguments: Namespace) -> Language:
    return Language.named(arguments.language or station.settings.language)
