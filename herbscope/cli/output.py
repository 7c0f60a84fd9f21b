"""What all commands share: the station, signing in, result lines and progress."""

import getpass
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from herbscope.core.errors import StationError
from herbscope.station.station import Station


def open_station() -> closing[Station]:
    return closing(Station(on_download=show_download))


def operator_of(station: Station, arguments: Namespace) -> str:
    """Signs the operator in, once a command."""
    if "signed_in" not in arguments:
        arguments.signed_in = signed_in(station, arguments.operator or _remembered(station))
    return arguments.signed_in


def _remembered(station: Station) -> str:
    roster, name = station.staff.roster(), station.settings.operator
    if roster.protected and not roster.lists(name):
        raise StationError("{name} is not among this station's operators. Sign with --operator NAME.", name=name)
    return name


def signed_in(station: Station, name: str, second: bool = False) -> str:
    """Asks for the password if that operator has one."""
    account = station.staff.roster().signer(name)
    variable = "HERBSCOPE_SECOND_PASSWORD" if second else "HERBSCOPE_PASSWORD"
    password = secret(f"Password of {account.name}", variable) if account.password_hash else ""
    return station.staff.sign_in(name, password)


def secret(prompt: str, variable: str) -> str:
    """Never an argument: other users can list those, and the shell remembers them."""
    if given := os.environ.get(variable):
        return given
    if sys.stdin and sys.stdin.isatty():
        with suppress(EOFError):
            return getpass.getpass(f"{prompt}: ")
    raise StationError("A password is needed. Type it at a terminal, or set {variable}.", variable=variable)


def emit(arguments: Namespace, line: dict[str, Any], as_text: Callable[[dict[str, Any]], str]) -> None:
    print(json.dumps(line, ensure_ascii=False) if arguments.json else as_text(line), flush=True)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{done} of {total}", end="\r" if done < total else "\n", file=sys.stderr)


def show_download(done: int, total: int) -> None:
    if sys.stderr.isatty() or done in (0, total):
        end = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(f"Fetching the public backbone, once: {done // 10**6} of {total // 10**6} MB", end=end, file=sys.stderr)
