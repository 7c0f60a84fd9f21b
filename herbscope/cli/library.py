"""The commands that teach and keep the library. Each returns its exit status."""

from argparse import Namespace
from dataclasses import asdict

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of, show_progress
from herbscope.station.lesson import Lesson, Outcome, Steps, Teaching
from herbscope.station.wording import look_alikes, search


def teach(arguments: Namespace) -> int:
    with open_station() as station:
        lesson = Lesson(station.library, operator_of(station, arguments))
        if arguments.herb:
            return _learn(lesson, [lesson.from_files(arguments.herb, arguments.folders)], arguments)
        records = [station.logbook.get(number) for number in arguments.record]
        sources = [lesson.from_record(record, station.photo_of(record)) for record in records]
        return _learn(lesson, sources + [lesson.from_folder(folder) for folder in arguments.folders], arguments)


def import_library(arguments: Namespace) -> int:
    with open_station() as station:
        lesson = Lesson(station.library, operator_of(station, arguments))
        return _learn(lesson, [lesson.from_library_file(arguments.file)], arguments)


def learn(lesson: Teaching, sources: list[Steps]) -> Outcome:
    for steps in sources:
        for done, total in steps:
            show_progress(done, total)
    return lesson.finish()


def _learn(lesson: Lesson, sources: list[Steps], arguments: Namespace) -> int:
    outcome = learn(lesson, sources)
    version = lesson.library.current().version
    for herb in outcome.herbs:
        line = {"herb": herb.herb, "added": herb.added, "warnings": list(map(str, herb.warnings))}
        line |= {"references": len(herb.now.references), "readiness": herb.now.readiness} if herb.now else {}
        emit(arguments, line | {"library_version": version}, text.learned)
    return report_left_out(outcome, arguments)


def report_left_out(outcome: Outcome, arguments: Namespace) -> int:
    for error in outcome.left_out:
        emit(arguments, {"photo": str(error.details.get("name", "")), "error": str(error)}, text.failure)
    return int(bool(outcome.left_out))


def list_herbs(arguments: Namespace) -> int:
    with open_station() as station:
        for herb in station.library.survey():
            emit(arguments, herb.to_json(), text.taught_herb)
    return 0


def history(arguments: Namespace) -> int:
    with open_station() as station:
        for change in station.library.shelf.history():
            emit(arguments, change.to_json(), text.change)
    return 0


def change_library(arguments: Namespace) -> int:
    with open_station() as station:
        library, operator = station.library, operator_of(station, arguments)
        if arguments.action == "undo":
            change = library.undo(operator)
        elif arguments.action == "rename":
            change = library.rename(arguments.herb, arguments.name, operator)
        else:
            change = library.remove(arguments.herb, operator, arguments.reference)
    emit(arguments, change.to_json(), text.change)
    return 0


def export_library(arguments: Namespace) -> int:
    with open_station() as station:
        taught = station.library.export(arguments.file)
    line = {"file": str(arguments.file), "herbs": len(taught.herbs), "references": len(taught.references)}
    emit(arguments, line, "{file}: {herbs} herbs, {references} references".format_map)
    return 0


def catalogue(arguments: Namespace) -> int:
    for herb in search(" ".join(arguments.text)):
        emit(arguments, asdict(herb) | {"look_alikes": list(map(asdict, look_alikes(herb.name)))}, text.herb)
    return 0
