"""Reads the arguments and starts a command, or the window when there is none."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from herbscope import __version__
from herbscope.core.errors import StationError
from herbscope.core.findings import Task


def _words(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("must not be empty")
    return text.strip()


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("must be a whole number")
    return int(text)


def build_parser() -> argparse.ArgumentParser:
    output = argparse.ArgumentParser(add_help=False)
    output.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object a line")
    photos = argparse.ArgumentParser(add_help=False, parents=[output])
    photos.add_argument("photos", nargs="+", metavar="PHOTO", help="a photo, or a folder of them")
    photos.add_argument("--annotate", type=Path, metavar="DIR", help="save a marked copy of each photo here")
    photos.add_argument("--operator", type=_words, metavar="NAME", help="log this name, not the one in the settings")

    parser = argparse.ArgumentParser(
        "herbscope",
        parents=[output],
        description="Identifies herbs and masks vials. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"HerbScope {__version__}")
    commands = parser.add_subparsers(dest="command")

    identify = commands.add_parser("identify", parents=[photos], help="find and name the herbs in photos")
    identify.add_argument("--expect", type=_words, default=None, metavar="HERB", help="check against this herb")
    identify.add_argument(
        "--pieces", dest="task", action="store_const", const=Task.PIECES, default=Task.PILES, help="box single pieces"
    )
    commands.add_parser("vial", parents=[photos], help="mask vial bottoms").set_defaults(task=Task.VIALS, expect=None)

    records = commands.add_parser("records", parents=[output], help="read the inspection log")
    listing = records.add_subparsers(required=True).add_parser("list", parents=[output], help="newest first")
    listing.add_argument("--limit", type=_count, metavar="N", help="only the newest N")

    models = commands.add_parser("models", parents=[output], help="show the models' cards")
    fetch = models.add_subparsers(dest="action").add_parser("fetch", help="install the public backbone now")
    fetch.add_argument("--from", dest="folder", type=Path, metavar="DIR", help="copy it from here, with no network")

    sample = commands.add_parser("sample", help="write two generated photos to try the other commands on")
    sample.add_argument("folder", type=Path, metavar="DIR")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    arguments = build_parser().parse_args(argv, argparse.Namespace(json=False))
    if arguments.command is None:
        from herbscope.ui.app import run_window

        return run_window()
    from herbscope.cli.commands import COMMANDS

    try:
        return COMMANDS[arguments.command](arguments)
    except StationError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
