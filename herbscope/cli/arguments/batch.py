"""The arguments of the commands that accept batches and refill drawers."""

from argparse import ArgumentParser
from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command, count, words
from herbscope.core.batch import Defect
from herbscope.core.findings import Task
from herbscope.core.signing import Ruling

_FIELDS = {
    "supplier": ("--supplier", "NAME"),
    "arrived": ("--arrived", "DATE"),
    "quantity": ("--quantity", "AMOUNT"),
    "unit": ("--unit", "UNIT"),
    "packages": ("--packages", "N"),
    "specification": ("--specification", "TEXT"),
    "origin": ("--origin", "PLACE"),
    "manufacturer": ("--manufacturer", "NAME"),
    "made": ("--made", "DATE"),
    "approval_number": ("--approval", "NUMBER"),
    "note": ("--note", "TEXT"),
}


def add_batch(commands: Group) -> None:
    batch = add_command(commands, "batch", "", "inspect a delivered batch, and accept or reject it")
    actions = batch.add_subparsers(dest="action", required=True)
    _add_records(actions)
    _add_findings(actions)
    _add_decisions(actions)
    _add_site(actions)
    refill = add_command(commands, "refill", "batch:refill", "check a drawer refill, and sign it if all is well", True)
    _add_identity(refill)
    refill.add_argument("photo", type=Path, metavar="PHOTO")
    refill.add_argument("--drawer", metavar="TEXT")
    _add_pieces(refill)


def _add_identity(command: ArgumentParser) -> None:
    command.add_argument("herb", type=words, metavar="HERB")
    command.add_argument("--batch", dest="batch_number", required=True, metavar="NUMBER")


def _add_pieces(command: ArgumentParser) -> None:
    about = "count and measure single pieces"
    command.add_argument(
        "--pieces", dest="task", action="store_const", const=Task.PIECES, default=Task.PILES, help=about
    )


def _add_step(
    actions: Group, name: str, run: str, about: str, why: str = "why a decided batch is changed"
) -> ArgumentParser:
    command = add_command(actions, name, f"batch:{run}", about, True)
    command.add_argument("id", type=count, metavar="ID")
    command.add_argument("--reason", default="", metavar="TEXT", help=why)
    return command


def _add_records(actions: Group) -> None:
    new = add_command(actions, "new", "batch:begin", "begin the record of a batch", True)
    _add_identity(new)
    imported = add_command(
        actions, "import", "batch:import_list", "begin a batch for each row of a delivery list", True
    )
    imported.add_argument("file", type=Path, metavar="FILE", help="CSV or XLSX")
    imported.add_argument("--supplier", default="", metavar="NAME", help="for rows that name none")
    listed = add_command(actions, "list", "batch:list_batches", "the unfinished and held batches and refills")
    listed.add_argument("--decided", action="store_true", help="the latest accepted and rejected ones instead")
    add_command(actions, "show", "batch:show", "one batch in full").add_argument("id", type=count, metavar="ID")
    change = _add_step(actions, "set", "fill_in", "change fields or record defects; an empty value clears a field")
    change.add_argument("--herb", metavar="HERB", help="another herb sets the photos aside")
    change.add_argument("--batch", dest="batch_number", metavar="NUMBER")
    change.add_argument("--drawer", metavar="TEXT")
    change.add_argument(
        "--defects", nargs="*", choices=[*map(str, Defect)], help="all that were found; none clears them"
    )
    for command in (new, change):
        for name, (option, metavar) in _FIELDS.items():
            command.add_argument(option, dest=name, metavar=metavar)
        command.add_argument("--precious", action="store_const", const="yes", help="open every package")
    change.add_argument("--no-precious", dest="precious", action="store_const", const="no")


def _add_findings(actions: Group) -> None:
    photo = _add_step(actions, "photo", "photograph", "check photos of opened packages against the declared herb")
    photo.add_argument("photos", nargs="+", type=Path, metavar="PHOTO", help="a photo, or a folder of them")
    about = "all the photos show this package; otherwise each shows the next that has none"
    photo.add_argument("--package", type=count, metavar="N", help=about)
    _add_pieces(photo)
    aside = _add_step(actions, "set-aside", "set_aside", "keep photos in the record without counting them")
    aside.add_argument("records", nargs="+", type=count, metavar="RECORD")
    weigh = _add_step(actions, "weigh", "weigh", "add a weighed sample and its foreign matter, in grams")
    weigh.add_argument("sample", metavar="SAMPLE")
    weigh.add_argument("foreign", metavar="FOREIGN")
    weigh.add_argument("--afresh", action="store_true", help="replace the earlier weighings")


def _add_decisions(actions: Group) -> None:
    accept = _add_step(actions, "accept", "decide", "accept a batch or sign a refill", "needed past any objection")
    accept.add_argument("--quantity", default="", metavar="AMOUNT", help="the accepted part, if not all")
    accept.set_defaults(ruling=Ruling.ACCEPTED, disposal="")
    reject = _add_step(actions, "reject", "decide", "reject a batch", "needed")
    reject.add_argument("--disposal", default="", metavar="TEXT", help="what becomes of it; needed")
    reject.set_defaults(ruling=Ruling.REJECTED, quantity="")
    for name, ruling, about in (
        ("hold", Ruling.HELD, "hold a batch, to be decided later"),
        ("cancel", Ruling.CANCELLED, "cancel a record that was begun by mistake"),
    ):
        _add_step(actions, name, "decide", about, "needed").set_defaults(ruling=ruling, disposal="", quantity="")
    countersign = add_command(actions, "countersign", "batch:countersign", "sign a decision as the second person")
    countersign.add_argument("id", type=count, metavar="ID")
    countersign.add_argument("reviewer", type=words, metavar="NAME")


def _add_site(actions: Group) -> None:
    limit = add_command(actions, "limit", "batch_site:limit", "list the limits for foreign matter, or set one", True)
    value = limit.add_mutually_exclusive_group()
    value.add_argument("per_cent", nargs="?", metavar="PERCENT", help="its decimals count: 3.4 passes 3 and fails 3.0")
    value.add_argument("--forget", action="store_true", help="go back to the more general limit")
    limit.add_argument("--herb", type=words, metavar="HERB", help="for this herb only")
    limit.add_argument("--reason", default="", metavar="TEXT")


def add_scale(commands: Group) -> None:
    scale = add_command(
        commands, "scale", "batch_site:scale", "list the scales, or set one from a photo of a ruler", True
    )
    scale.add_argument("photo", nargs="?", type=Path, metavar="PHOTO")
    scale.add_argument("--points", nargs=4, type=float, metavar=("X1", "Y1", "X2", "Y2"), help="in the photo's pixels")
    scale.add_argument("--mm", metavar="DISTANCE", help="between the two points")
    scale.add_argument("--forget", action="store_true", help="take away the scale that fits this photo")
    scale.add_argument("--vials", action="store_true", help="the scale at the vials' bottoms, not that of the tray")
