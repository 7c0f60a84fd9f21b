"""The commands that recheck a prescription. Each returns its exit status."""

import os
from argparse import Namespace
from pathlib import Path

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of, signed_in
from herbscope.core.errors import PhotoError, StationError
from herbscope.core.recheck import Recheck
from herbscope.core.record import Origin, Source
from herbscope.station.inputs import expand, read_input
from herbscope.station.language import Language
from herbscope.station.recheck import Draft, Rechecks, names_a_file
from herbscope.station.recheck_wording import STATES, dose_text, extra_texts, line_name, recheck_json

ENGLISH = Language(chinese=False)


def check(arguments: Namespace) -> int:
    given = arguments.prescription
    source = Path(given) if os.path.exists(given) or names_a_file(given) else given  # noqa: PTH110  Text may be long.
    with open_station() as station:
        operator = operator_of(station, arguments)
        try:
            draft = Rechecks(station).read(source, arguments.number or "")
        except StationError as error:
            emit(arguments, {"error": str(error)}, text.failure)
            return 1
        failed = _add_photos(draft, operator, arguments)
        draft.store(operator)
        _show(draft, arguments)
    return int(failed)


def recheck(arguments: Namespace) -> int:
    with open_station() as station:
        operator, draft = operator_of(station, arguments), Rechecks(station).resume(arguments.record)
        dispenser = signed_in(station, arguments.dispenser, second=True) if arguments.dispenser else ""
        for number, herb, grams in arguments.answer:
            draft.answer(number - 1, herb, grams, operator)
        for number in arguments.tick:
            draft.tick(number - 1, True, operator)
        for number in sorted(set(arguments.strike), reverse=True):  # Striking a line moves those below it.
            draft.strike(number - 1, operator)
        for photo in arguments.set_aside:
            draft.set_aside(photo, True, operator)
        failed = _add_photos(draft, operator, arguments)
        if arguments.ruling and not failed:
            draft.sign(draft.sheet, arguments.ruling, operator, arguments.reason or "", dispenser)
        _show(draft, arguments)
    return int(failed)


def _add_photos(draft: Draft, operator: str, arguments: Namespace) -> bool:
    """Whether any could not be read."""
    failed = False
    for path in expand(map(Path, arguments.photos)):
        try:
            draft.photograph(read_input(path), Origin(Source.FILE, str(path.absolute()), operator))
        except PhotoError as error:
            failed = True
            draft.miss_photo(operator)
            emit(arguments, {"photo": str(path), "error": str(error)}, text.failure)
    return failed


def _show(draft: Draft, arguments: Namespace) -> None:
    case = draft.as_read()
    emit(arguments, {"record": case.id} | recheck_json(case), lambda _: _as_text(case.id, case.sheet))


def _as_text(record: int, sheet: Recheck) -> str:
    rows = [
        "\t".join(
            [
                f"{number}. {line_name(line, ENGLISH)}{'' if line.name else ' ?'}",
                " ".join([dose_text(line), *line.notes]),
                STATES[state] + ", ticked by eye" * ticked,
            ]
        )
        for number, (line, state, ticked) in enumerate(sheet.rows, 1)
    ]
    rows += extra_texts(sheet, ENGLISH)
    rows += [f"{'warning' if one.needs_reason else 'note'}: {one.text}" for one in sheet.warnings]
    if signed := sheet.sign_off:
        rows.append(f"{signed.ruling} by {' and '.join(one.name for one in signed.signatures)} {signed.reason}".strip())
    photos = f", photos {' '.join(map(str, sheet.photos))}" if sheet.photos else ""
    heading = f"{sheet.verdict.upper()} {sheet.prescription.number}".strip()
    return "\n  ".join([f"{heading} (record {record}{photos}, rules {sheet.rules_version})", *rows])
