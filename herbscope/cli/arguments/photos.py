"""The arguments of the commands that inspect photos."""

from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command, count, words
from herbscope.core.findings import Task


def add_inspections(commands: Group) -> None:
    identify = add_command(commands, "identify", "commands:inspect_photos", "find and name the herbs in photos", True)
    vial = add_command(commands, "vial", "commands:inspect_photos", "measure vial bottoms and their contents", True)
    for command in (identify, vial):
        command.add_argument("photos", nargs="+", metavar="PHOTO", help="a photo, or a folder of them")
        command.add_argument("--annotate", type=Path, metavar="DIR", help="save a marked copy of each photo here")
    identify.add_argument("--expect", type=words, metavar="HERB", help="check against this herb")
    identify.add_argument(
        "--pieces", dest="task", action="store_const", const=Task.PIECES, default=Task.PILES, help="count single pieces"
    )
    vial.add_argument("--product", type=words, metavar="NAME", help="read the mass by its calibration")
    vial.add_argument("--diameter", metavar="MM", help="the vial's outer diameter, for millimetres")
    vial.add_argument("--batch", type=count, metavar="ID", help="add the results to this batch's record")
    vial.set_defaults(task=Task.VIALS)


def add_sample(commands: Group) -> None:
    sample = add_command(
        commands, "sample", "commands:write_samples", "write two generated photos to try the commands on"
    )
    sample.add_argument("folder", type=Path, metavar="DIR")
