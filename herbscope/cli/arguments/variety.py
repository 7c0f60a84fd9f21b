"""The arguments of the commands that teach and tell varieties."""

from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command, words
from herbscope.core.variety import View


def add_variety(commands: Group) -> None:
    variety = add_command(commands, "variety", "variety:list_sets", "tell varieties or grades apart")
    actions = variety.add_subparsers(dest="action")
    add_command(actions, "list", "variety:list_sets", "each set's varieties and their references")
    teach = add_command(actions, "teach", "variety:teach", "add reference photos to a set", True)
    identify = add_command(actions, "identify", "variety:identify", "name samples within a set", True)
    remove = add_command(actions, "remove", "variety:change", "remove a variety, or all of a set", True)
    undo = add_command(actions, "undo", "variety:change", "take back a set's last change", True)
    for command in (teach, identify, remove, undo):
        command.add_argument("set", type=words, metavar="SET")
    teach.add_argument("folder", type=Path, metavar="FOLDER", help="VARIETY/fruit/* and VARIETY/leaf/*")
    identify.add_argument("photos", nargs="+", metavar="SAMPLE", help="a photo, or a folder with fruit/ and leaf/")
    remove.add_argument("variety", nargs="?", type=words, metavar="VARIETY")
    for command in (teach, identify):
        about = "photos outside a fruit or leaf subfolder show leaves, not fruit"
        command.add_argument("--leaf", dest="loose", action="store_const", const=View.LEAF, help=about)
        command.set_defaults(loose=View.FRUIT)
