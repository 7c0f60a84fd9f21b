"""The commands that teach and tell varieties. Each returns its exit status."""

from argparse import Namespace
from pathlib import Path

from herbscope.cli import text
from herbscope.cli.library import learn, report_left_out
from herbscope.cli.output import emit, open_station, operator_of
from herbscope.core.errors import PhotoError, StorageError
from herbscope.core.record import Origin, Source
from herbscope.core.variety import View
from herbscope.station.variety_lesson import VarietyLesson
from herbscope.station.variety_sample import identify_sample, read_sample
from herbscope.station.wording import HINTS, NO_SPECIMEN, percent


def teach(arguments: Namespace) -> int:
    with open_station() as station:
        lesson = VarietyLesson(station.varieties, arguments.set, operator_of(station, arguments))
        outcome = learn(lesson, [lesson.from_folder(arguments.folder, arguments.loose)])
    for one in outcome.herbs:
        line = {"variety": one.herb, "added": one.added, "warnings": list(map(str, one.warnings))}
        emit(arguments, line, lambda line: text.learned(line | {"herb": line["variety"]}))
    return report_left_out(outcome, arguments)


def identify(arguments: Namespace) -> int:
    failed = False
    with open_station() as station:
        varieties, operator = station.varieties.named(arguments.set), operator_of(station, arguments)
        for name in arguments.photos:
            try:
                origin = Origin(Source.FILE, str(Path(name).absolute()), operator)
                record = identify_sample(station, varieties, read_sample(Path(name), arguments.loose), origin).record
            except (PhotoError, StorageError) as error:
                failed = True
                emit(arguments, {"sample": name, "error": str(error)}, text.failure)
                continue
            findings = record.findings.to_json()
            [item] = findings.pop("items") or [{"status": "unknown", "candidates": []}]
            line = {"sample": name, "record": record.id, "status": item["status"], "candidates": item["candidates"]}
            emit(arguments, line | findings, _sample)
    return int(failed)


def _sample(line: text.Line) -> str:
    said = {line["status"]: line["candidates"], **line["views"]}
    rows = [
        f"{who}: " + ", ".join(f"{one['name']} {percent(one['score'])}" for one in candidates[:3])
        for who, candidates in said.items()
        if candidates
    ]
    hints = (HINTS[hint] for hint in line["hints"])
    return "\n  ".join([f"{line['sample']} (record {line['record']})", *(rows or [NO_SPECIMEN]), *hints])


def list_sets(arguments: Namespace) -> int:
    with open_station() as station:
        for name in station.varieties.names():
            for variety, count in station.varieties.named(name).counts().items():
                line = {"set": name, "variety": variety, "fruit": count[View.FRUIT], "leaf": count[View.LEAF]}
                emit(arguments, line, "{set}\t{variety}\t{fruit} fruit\t{leaf} leaves".format_map)
    return 0


def change(arguments: Namespace) -> int:
    with open_station() as station:
        varieties, operator = station.varieties.named(arguments.set), operator_of(station, arguments)
        done = varieties.undo(operator) if arguments.action == "undo" else varieties.remove(arguments.variety, operator)
    emit(arguments, done.to_json(), text.change)
    return 0
