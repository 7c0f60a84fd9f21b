"""Reads the arguments and starts a command, or the window when there is none."""

import io
import logging
import os
import pkgutil
import sys
from collections.abc import Sequence

from herbscope.cli.parser import parse
from herbscope.core.errors import StationError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    arguments = parse(argv)
    if arguments.command is None:
        from herbscope.ui.app import run_window

        return run_window()
    # Imported late, so that --help and the window do not wait for the commands.
    command = pkgutil.resolve_name(f"herbscope.cli.{arguments.run}")
    try:
        return command(arguments)
    except StationError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
