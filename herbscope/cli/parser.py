"""The commands' arguments. Each command names the function that runs it, as module:function."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from herbscope import __version__
from herbscope.core.findings import Task
from herbscope.core.record import Decision

if TYPE_CHECKING:
    from argparse import _SubParsersAction

    Group = _SubParsersAction[ArgumentParser]


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(
        "herbscope", description="Identifies herbs and masks vials. With no command, opens the window."
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--version", action="version", version=f"HerbScope {__version__}")
    commands = parser.add_subparsers(dest="command")
    _add_inspections(commands)
    teach = _add_teach(commands)
    _add_library(_command(commands, "library", "library:list_herbs", "show or change what has been taught"))
    _command(commands, "catalogue", "library:catalogue", "look herbs up").add_argument(
        "text", nargs="*", metavar="TEXT", help="a name, alias, pinyin, initials or Latin"
    )
    _add_records(_command(commands, "records", "", "read and review the inspection log"))
    models = _command(commands, "models", "commands:models", "show the models' cards")
    fetch = models.add_subparsers(dest="action").add_parser("fetch", help="install the public backbone now")
    fetch.add_argument("--from", dest="folder", type=Path, metavar="DIR", help="copy it from here, with no network")
    sample = _command(commands, "sample", "commands:write_samples", "write two generated photos to try the commands on")
    sample.add_argument("folder", type=Path, metavar="DIR")
    arguments = parser.parse_args(argv)
    if arguments.command == "teach" and not (arguments.folders or arguments.record):
        teach.error("give a FOLDER or --record")
    return arguments


def _words(text: str) -> str:
    if not text.strip():
        raise ArgumentTypeError("must not be empty")
    return text.strip()


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("must be a whole number")
    return int(text)


def _command(group: "Group", name: str, run: str, about: str, signed: bool = False) -> ArgumentParser:
    command = group.add_parser(name, help=about, description=about)
    command.set_defaults(run=run)
    command.add_argument("--json", action="store_true", default=SUPPRESS, help="print one JSON object a line")
    if signed:
        command.add_argument(
            "--operator", type=_words, metavar="NAME", help="log this name, not the one in the settings"
        )
    return command


def _add_inspections(commands: "Group") -> None:
    identify = _command(commands, "identify", "commands:inspect_photos", "find and name the herbs in photos", True)
    vial = _command(commands, "vial", "commands:inspect_photos", "mask vial bottoms", True)
    for command in (identify, vial):
        command.add_argument("photos", nargs="+", metavar="PHOTO", help="a photo, or a folder of them")
        command.add_argument("--annotate", type=Path, metavar="DIR", help="save a marked copy of each photo here")
    identify.add_argument("--expect", type=_words, metavar="HERB", help="check against this herb")
    identify.add_argument(
        "--pieces", dest="task", action="store_const", const=Task.PIECES, default=Task.PILES, help="count single pieces"
    )
    vial.set_defaults(task=Task.VIALS, expect=None)


def _add_teach(commands: "Group") -> ArgumentParser:
    teach = _command(commands, "teach", "library:teach", "add reference photos to the library", True)
    about = "one subfolder a herb, or photos with VOC, COCO, YOLO or Labelme boxes"
    teach.add_argument("folders", nargs="*", type=Path, metavar="FOLDER", help=about)
    source = teach.add_mutually_exclusive_group()
    source.add_argument("--herb", type=_words, metavar="NAME", help="all the photos and folders given show this herb")
    source.add_argument(
        "--record", type=_count, action="append", default=[], metavar="ID", help="teach what a person said of a record"
    )
    return teach


def _add_library(library: ArgumentParser) -> None:
    actions = library.add_subparsers(dest="action")
    _command(actions, "list", "library:list_herbs", "each herb, its references and how ready it is")
    _command(actions, "history", "library:history", "every version, newest first")
    _command(actions, "undo", "library:change_library", "take back the last change", True)
    remove = _command(actions, "remove", "library:change_library", "remove a herb or some of its references", True)
    rename = _command(actions, "rename", "library:change_library", "rename a herb, or merge it into another", True)
    for command in (remove, rename):
        command.add_argument("herb", type=_words, metavar="HERB")
    remove.add_argument("--reference", type=_count, action="append", metavar="ID", help="only this reference")
    rename.add_argument("name", type=_words, metavar="NAME")
    for command in (
        _command(actions, "export", "library:export_library", "write the library to one file"),
        _command(actions, "import", "library:import_library", "add the references of an exported library", True),
    ):
        command.add_argument("file", type=Path, metavar="FILE")


def _add_records(records: ArgumentParser) -> None:
    actions = records.add_subparsers(dest="action", required=True)
    listing = _command(actions, "list", "records:list_records", "newest first")
    listing.add_argument("--limit", type=_count, metavar="N", help="only the newest N")
    parts: dict[str, dict[str, Any]] = {
        "number": {"type": _count, "metavar": "BOX", "help": "its number, from 1"},
        "name": {"type": _words, "metavar": "HERB"},
        "box": {"type": _count, "nargs": 4, "metavar": "EDGE", "help": "x1 y1 x2 y2"},
    }
    for name, decision, about, needs in (
        ("confirm", Decision.CONFIRMED, "say that a result is right", ()),
        ("correct", Decision.CORRECTED, "give a box its right name", ("number", "name")),
        ("add-box", Decision.ADDED, "box a herb that was missed", ("name", "box")),
        ("move-box", Decision.MOVED, "give a box new edges", ("number", "box")),
        ("delete-box", Decision.DELETED, "take a box away", ("number",)),
    ):
        review = _command(actions, name, "records:review", about, True)
        review.set_defaults(decision=decision)
        review.add_argument("record", type=_count, metavar="ID")
        for part in needs:
            review.add_argument(part, **parts[part])
    export = _command(actions, "training-set", "records:training_set", "write reviewed photos with VOC boxes")
    export.add_argument("folder", type=Path, metavar="DIR")
