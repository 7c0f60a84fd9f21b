"""Writes a record's PDF report."""

from pathlib import Path

from herbscope.station.language import Language
from herbscope.station.station import Station


def write_report(station: Station, number: int, path: Path, tr: Language) -> int:
    raise NotImplementedError
