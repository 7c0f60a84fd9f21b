"""The commands that verify, back up and restore. Each returns its exit status."""

from argparse import Namespace

from herbscope.cli.output import emit, open_station, operator_of, show_progress
from herbscope.core.errors import StationError
from herbscope.station.safekeeping import Kept, Safekeeping
from herbscope.station.station import Station


class _Run:
    """Prints each finding as it comes, then a summary."""

    def __init__(self, station: Station, arguments: Namespace) -> None:
        self._arguments, self._findings = arguments, 0
        self.keeping = Safekeeping(station, self._found, _show_progress)

    def _found(self, finding: StationError) -> None:
        self._findings += 1
        where = {key: value for key, value in finding.details.items() if isinstance(value, int) or key == "table"}
        emit(self._arguments, {"finding": str(finding), **where}, "{finding}".format_map)

    def sum_up(self, text: str = "", **line: object) -> int:
        line = {key: str(value) for key, value in line.items()} | {"findings": self._findings, "ok": not self._findings}
        emit(self._arguments, line, (text + "Findings: {findings}. Chain head: {head}").format_map)
        return int(bool(self._findings))

    def backed_up(self, kept: Kept) -> int:
        return self.sum_up("Backed up to {backup}\n", backup=kept.path, head=kept.head)


def _show_progress(done: int, total: int) -> None:
    if total and done % 200 == 0:
        show_progress(done, total)


def verify(arguments: Namespace) -> int:
    with open_station() as station:
        run = _Run(station, arguments)
        return run.sum_up(head=run.keeping.verify(arguments.head))


def reindex(arguments: Namespace) -> int:
    with open_station() as station:
        station.archive.reindex()
    emit(arguments, {"reindexed": True}, lambda _: "The search index was built again.")
    return 0


def backup(arguments: Namespace) -> int:
    with open_station() as station:
        run = _Run(station, arguments)
        return run.backed_up(run.keeping.back_up(arguments.file))


def daily(arguments: Namespace) -> int:
    with open_station() as station:
        run = _Run(station, arguments)
        if arguments.folder or arguments.off:
            station.change_settings(backup_folder="" if arguments.off else run.keeping.prepare_daily(arguments.folder))
            station.save_settings()
        if arguments.off:
            emit(arguments, {"backup": None}, lambda _: "The daily backup is off.")
            return 0
        return run.backed_up(run.keeping.back_up_daily())


def restore(arguments: Namespace) -> int:
    with open_station() as station:
        run = _Run(station, arguments)
        named = arguments.operator or station.settings.operator
        operator = operator_of(station, arguments) if run.keeping.has_accounts() else named
        kept = run.keeping.restore(arguments.file, operator, arguments.reason, arguments.despite_lost_photos)
    text = "Restored {restored}\nWhat it replaced is kept in {replaced}\n"
    return run.sum_up(text, restored=arguments.file, replaced=kept.path, head=kept.head)
