"""The arguments of the commands that read and review records."""

from pathlib import Path
from typing import Any

from herbscope.cli.arguments.common import Group, add_command, count, words
from herbscope.core.record import Decision


def add_records(actions: Group) -> None:
    listing = add_command(actions, "list", "records:list_records", "newest first")
    listing.add_argument("--limit", type=count, metavar="N", help="only the newest N")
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
    export = add_command(actions, "training-set", "records:training_set", "write reviewed photos with VOC boxes")
    export.add_argument("folder", type=Path, metavar="DIR")
