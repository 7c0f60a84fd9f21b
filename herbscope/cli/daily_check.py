"""The command that checks the lamp and the camera. It returns its exit status."""

from argparse import Namespace

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of
from herbscope.core.errors import StationError
from herbscope.imaging.loader import load_photo
from herbscope.station.daily_check import CHANGES, DailyChecks


def daily_check(arguments: Namespace) -> int:
    if arguments.standard and not arguments.photo:
        raise StationError("Give the photo that is to be the standard.")
    with open_station() as station:
        checks = DailyChecks(station.register, station.staff)
        if arguments.photo:
            run = checks.set_standard if arguments.standard else checks.check
            shown = [run(load_photo(arguments.photo), "", operator_of(station, arguments))]
        else:
            shown = checks.history()
    for one in shown:
        line = {"time": one.time.isoformat(timespec="seconds"), "operator": one.operator, "standard": one.is_standard}
        emit(arguments, line | {"changed": one.changed, "drift": one.drift}, _said)
    return 0


def _said(line: text.Line) -> str:
    result = "Set as the standard." if line["standard"] else " ".join(CHANGES[one] for one in line["changed"])
    return f"{line['time']}  {line['operator']}  {result or 'Unchanged.'}"
