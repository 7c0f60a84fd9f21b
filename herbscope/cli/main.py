"""Reads the arguments and starts a command, or the window when there is none."""

import io
import os
import pkgutil
import sys
from argparse import Namespace
from collections.abc import Sequence

from herbscope.cli.parser import parse
from herbscope.station.error_log import keeping_log, plain


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = parse(argv)
    with keeping_log():
        try:
            return _run(arguments)
        except KeyboardInterrupt:
            return 130
        except BrokenPipeError:  # The reader, such as `head`, has all it wants.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 1
        except Exception as error:
            print(plain(error), file=sys.stderr)
            return 1


def _run(arguments: Namespace) -> int:
    """Imports late, so that --help and the window do not wait for the commands."""
    if arguments.command is None:
        from herbscope.ui.app import run_window

        return run_window()
    return pkgutil.resolve_name(f"herbscope.cli.{arguments.run}")(arguments)
