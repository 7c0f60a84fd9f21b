"""The log of warnings and unexpected errors, for whoever is asked to help. It stays on this PC."""

import io
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

from herbscope import __version__
from herbscope.core.errors import StationError
from herbscope.station.settings import data_home

log = logging.getLogger(__name__)
MOST_BYTES, OLDER_LOGS = 10**6, 3


class _LogFile(RotatingFileHandler):
    def _open(self) -> io.TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        return super()._open()


class _WithoutTraceback(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return record.getMessage()


def log_file() -> Path:
    return data_home() / "logs" / "herbscope.log"


@contextmanager
def keeping_log() -> Iterator[None]:
    terminal = logging.StreamHandler()
    terminal.setFormatter(_WithoutTraceback())
    file = _LogFile(log_file(), "a", MOST_BYTES, OLDER_LOGS, "utf-8", delay=True, errors="backslashreplace")
    file.setLevel(logging.WARNING)
    file.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(name)s: %(message)s"))
    with closing(file):
        for handler in (terminal, file):
            logging.root.addHandler(handler)
        try:
            yield
        finally:
            for handler in (terminal, file):
                logging.root.removeHandler(handler)


def plain(error: BaseException) -> StationError:
    """What to tell the user. An unexpected error's details go to the log instead."""
    if isinstance(error, StationError):
        return error
    log.error("Unexpected error: %r", error, exc_info=error)
    return unexpected()


def unexpected() -> StationError:
    return StationError("Something unexpected went wrong. The details are in {log}", log=log_file())
