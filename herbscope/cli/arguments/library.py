"""The arguments of the commands that teach and keep the library."""

from argparse import ArgumentParser
from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command, count, words


def add_teach(commands: Group) -> ArgumentParser:
    teach = add_command(commands, "teach", "library:teach", "add reference photos to the library", True)
    about = "one subfolder a herb, or photos with VOC, COCO, YOLO or Labelme boxes"
    teach.add_argument("folders", nargs="*", type=Path, metavar="FOLDER", help=about)
    source = teach.add_mutually_exclusive_group()
    source.add_argument("--herb", type=words, metavar="NAME", help="all the photos and folders given show this herb")
    source.add_argument(
        "--record", type=count, action="append", default=[], metavar="ID", help="teach what a person said of a record"
    )
    return teach


def add_library(commands: Group) -> None:
    library = add_command(commands, "library", "library:list_herbs", "show or change what has been taught")
    add_command(commands, "catalogue", "library:catalogue", "look herbs up").add_argument(
        "text", nargs="*", metavar="TEXT", help="a name, alias, pinyin, initials or Latin"
    )
    actions = library.add_subparsers(dest="action")
    add_command(actions, "list", "library:list_herbs", "each herb, its references and how ready it is")
    add_command(actions, "history", "library:history", "every version, newest first")
    add_command(actions, "undo", "library:change_library", "take back the last change", True)
    remove = add_command(actions, "remove", "library:change_library", "remove a herb or some of its references", True)
    rename = add_command(actions, "rename", "library:change_library", "rename a herb, or merge it into another", True)
    for command in (remove, rename):
        command.add_argument("herb", type=words, metavar="HERB")
    remove.add_argument("--reference", type=count, action="append", metavar="ID", help="only this reference")
    rename.add_argument("name", type=words, metavar="NAME")
    for command in (
        add_command(actions, "export", "library:export_library", "write the library to one file"),
        add_command(actions, "import", "library:import_library", "add the references of an exported library", True),
    ):
        command.add_argument("file", type=Path, metavar="FILE")
