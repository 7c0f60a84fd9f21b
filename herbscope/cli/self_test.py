"""The command that tries an installation. It returns its exit status."""

import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from herbscope.cli import text
from herbscope.cli.output import emit, show_download
from herbscope.station.error_log import plain
from herbscope.station.self_test import SelfTest
from herbscope.station.station import Station


def self_test(arguments: Namespace) -> int:
    failed = False
    with (
        TemporaryDirectory(prefix="herbscope-", ignore_cleanup_errors=True) as folder,
        closing(Station(Path(folder, "data"), show_download)) as station,
    ):
        for name, check in (SelfTest(station, Path(folder)).checks() | {"video": _video}).items():
            began, line = time.monotonic(), dict[str, object](check=name, ok=True)
            try:
                check()
            except Exception as error:
                failed, line = True, line | {"ok": False, "error": str(plain(error))}
            emit(arguments, line | {"seconds": round(time.monotonic() - began, 1)}, _said)
    return int(failed)


def _video() -> None:
    from herbscope.ui.video_check import play_sample  # A missing Qt library must fail this check alone.

    play_sample()


def _said(line: text.Line) -> str:
    return f"{line['check']:10}{line['seconds']:6.1f} s  {line.get('error', 'ok')}"
