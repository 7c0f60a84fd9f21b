"""The arguments of the commands that read and review records."""

from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from pathlib import Path
from typing import Any

from herbscope.cli.arguments.common import Group, add_command, count, words
from herbscope.core.case import Kind
from herbscope.core.record import Decision
from herbscope.core.search import VERDICTS


def day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        raise ArgumentTypeError("must be a day such as 2027-01-31") from error


def _add_span(command: ArgumentParser) -> None:
    command.add_argument("--from", dest="first_day", type=day, metavar="DAY", help="the first day, as YYYY-MM-DD")
    command.add_argument("--to", dest="last_day", type=day, metavar="DAY", help="the last day, which is included")


def _add_search(command: ArgumentParser) -> None:
    _add_span(command)
    command.add_argument("--kind", choices=list(map(str, Kind)))
    for name, metavar, about in (
        ("herb", "HERB", "by name, alias, traditional form or pinyin"),
        ("batch", "NUMBER", "the whole batch number"),
        ("supplier", "NAME", "the supplier's whole name"),
        ("prescription", "NUMBER", "the prescription's whole number"),
        ("operator", "NAME", "anyone who made, changed or signed the record"),
    ):
        command.add_argument(f"--{name}", type=words, metavar=metavar, help=about)
    command.add_argument("--verdict", choices=list(map(str, VERDICTS)), help="the model's or a person's")
    command.add_argument("--limit", type=count, metavar="N", help="only the newest N")


def _add_reading(actions: Group) -> None:
    _add_search(add_command(actions, "list", "records:list_records", "records of every kind, newest first"))
    show = add_command(actions, "show", "records:show", "one record with its audit trail")
    report = add_command(actions, "report", "records:report", "write a record's PDF report")
    export = add_command(actions, "export", "records:export", "write the records found as a spreadsheet")
    for command in (show, report):
        command.add_argument("record", type=count, metavar="ID")
    report.add_argument("file", type=Path, metavar="FILE", help="a name that ends in .pdf")
    export.add_argument("file", type=Path, metavar="FILE", help="a name that ends in .xlsx or .csv")
    _add_search(export)
    for command in (show, report, export):
        command.add_argument("--language", choices=("zh", "en"), help="instead of the station's")
    overview = add_command(actions, "overview", "records:overview", "volume, mismatches, overrulings and rejections")
    _add_span(overview)
    overview.add_argument("--by", choices=("day", "month", "year"), default="month", help="default: month")


def _add_outlines(actions: Group) -> None:
    add = add_command(actions, "add-outline", "records:outline", "outline a vial that was missed", True)
    move = add_command(actions, "move-outline", "records:outline", "give a vial another outline", True)
    delete = add_command(actions, "delete-outline", "records:outline", "take a vial's outline away", True)
    for command in (add, move, delete):
        command.add_argument("record", type=count, metavar="ID")
    for command in (move, delete):
        command.add_argument("number", type=count, metavar="VIAL", help="its number, from 1")
    for command in (add, move):
        command.add_argument("ellipse", type=float, nargs=5, metavar="N", help="x y major minor angle")


def add_records(actions: Group) -> None:
    _add_reading(actions)
    parts: dict[str, dict[str, Any]] = {
        "number": {"type": count, "metavar": "BOX", "help": "its number, from 1"},
        "name": {"type": words, "metavar": "HERB"},
        "box": {"type": count, "nargs": 4, "metavar": "EDGE", "help": "x1 y1 x2 y2"},
    }
    for name, decision, about, needs in (
        ("confirm", Decision.CONFIRMED, "say that a result is right", ()),
        ("correct", Decision.CORRECTED, "give a box its right name", ("number", "name")),
        ("add-box", Decision.ADDED, "box a herb that was missed", ("name", "box")),
        ("move-box", Decision.MOVED, "give a box new edges", ("number", "box")),
        ("delete-box", Decision.DELETED, "take a box away", ("number",)),
    ):
        review = add_command(actions, name, "records:review", about, True)
        review.set_defaults(decision=decision)
        review.add_argument("record", type=count, metavar="ID")
        for part in needs:
            review.add_argument(part, **parts[part])
    _add_outlines(actions)
    export = add_command(actions, "training-set", "records:training_set", "write reviewed photos with VOC boxes")
    export.add_argument("folder", type=Path, metavar="DIR")
