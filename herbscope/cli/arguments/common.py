"""What the commands' arguments share."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, _SubParsersAction

from herbscope.core.spelling import tidy

type Group = _SubParsersAction[ArgumentParser]


def words(text: str) -> str:
    if not tidy(text):
        raise ArgumentTypeError("must not be empty")
    return tidy(text)


def count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("must be a whole number")
    return int(text)


def add_command(group: Group, name: str, run: str, about: str, signed: bool = False) -> ArgumentParser:
    command = group.add_parser(name, help=about, description=about)
    command.set_defaults(run=run)
    command.add_argument("--json", action="store_true", default=SUPPRESS, help="print one JSON object a line")
    if signed:
        command.add_argument(
            "--operator", type=words, metavar="NAME", help="log this name, not the one in the settings"
        )
    return command
