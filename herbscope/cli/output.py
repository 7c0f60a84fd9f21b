"""What all commands share: the station, result lines and progress."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from typing import Any

from herbscope.station.station import Station


def open_station() -> closing[Station]:
    return closing(Station(on_download=show_download))


def operator_of(station: Station, arguments: Namespace) -> str:
    return arguments.operator or station.settings.operator


def emit(arguments: Namespace, line: dict[str, Any], as_text: Callable[[dict[str, Any]], str]) -> None:
    print(json.dumps(line, ensure_ascii=False) if arguments.json else as_text(line), flush=True)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{done} of {total}", end="\r" if done < total else "\n", file=sys.stderr)


def show_download(done: int, total: int) -> None:
    if sys.stderr.isatty() or done in (0, total):
        end = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(f"Fetching the public backbone, once: {done // 10**6} of {total // 10**6} MB", end=end, file=sys.stderr)


def signed_in(station: Station, name: str, second: bool = False) -> str:
    """Asks for the password if that operator has one."""
    return station.staff.sign_in(name)
