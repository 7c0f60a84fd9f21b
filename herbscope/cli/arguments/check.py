"""The arguments of the commands that recheck a prescription."""

import re
from argparse import ArgumentTypeError

from herbscope.cli.arguments.common import Group, add_command, count, words
from herbscope.core.signing import Ruling


def _answer(text: str) -> tuple[int, str, float | None]:
    if not (parts := re.fullmatch(r"(\d+)=(.+?)(?::(\d+(?:\.\d+)?))?", text)):
        raise ArgumentTypeError("must be LINE=HERB or LINE=HERB:GRAMS")
    return int(parts[1]), parts[2], float(parts[3]) if parts[3] else None


def add_check(commands: Group) -> None:
    check = add_command(commands, "check", "check:check", "hold a prescription against the rules and its tray", True)
    check.add_argument(
        "prescription", metavar="PRESCRIPTION", help="its text; or a text, CSV or XLSX file; or a QR code"
    )
    check.add_argument("--number", type=words, help="the prescription's number, if the text has none")
    again = add_command(commands, "recheck", "check:recheck", "go on with a checked prescription, and sign it", True)
    again.add_argument("record", type=count, metavar="ID")
    for command in (check, again):
        command.add_argument("photos", nargs="*", metavar="PHOTO", help="a photo of the tray, or a folder of them")
    for option, kind, shape, about in (
        ("--answer", _answer, "LINE=HERB[:GRAMS]", "say what a line in doubt means"),
        ("--strike", count, "LINE", "say that an unrecognised line is no herb"),
        ("--tick", count, "LINE", "you have seen this line by eye"),
        ("--set-aside", count, "ID", "this photo was retaken and no longer counts"),
    ):
        again.add_argument(option, type=kind, action="append", default=[], metavar=shape, help=about)
    rulings = again.add_mutually_exclusive_group()
    rulings.add_argument("--accept", dest="ruling", action="store_const", const=Ruling.ACCEPTED, help="sign it off")
    rulings.add_argument("--reject", dest="ruling", action="store_const", const=Ruling.REJECTED, help="send it back")
    again.add_argument("--reason", type=words, help="why you send it back, or go ahead past a warning")
    again.add_argument("--dispenser", type=words, metavar="NAME", help="the second person who signs")
