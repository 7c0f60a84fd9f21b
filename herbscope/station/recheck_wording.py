"""How a prescription's recheck is worded, and its JSON."""

from collections.abc import Callable
from typing import Any

import msgspec

from herbscope.core.case import Case
from herbscope.core.findings import Status
from herbscope.core.prescription import Caution, Line
from herbscope.core.recheck import Extra, Recheck, State
from herbscope.station.wording import translatable

Translate = Callable[..., str]  # Takes an English template and its details.
STATES = {
    State.SEEN: translatable("Seen"),
    State.NOT_SEEN: translatable("Not seen"),
    State.CHECK_BY_EYE: translatable("Check by eye"),
}


def caution_text(caution: Caution, tr: Translate, chinese: bool) -> str:
    return caution.chinese if chinese and caution.chinese else tr(caution.template, **caution.details)


def dose_text(line: Line) -> str:
    return line.amount or ("" if line.grams is None else f"{line.grams:g} g")


def line_name(line: Line, tr: Translate) -> str:
    return line.name or line.written or tr("Unrecognised text, not stored")


def extra_text(extra: Extra, photo: int, tr: Translate) -> str:
    """`photo` counts from 1."""
    if extra.item is None:
        return tr("Photo {photo} shows no pile.", photo=photo)
    place = {"photo": photo, "pile": extra.item + 1}
    if extra.status is Status.IDENTIFIED:
        return tr("Photo {photo}, pile {pile}: {herb} is not on the prescription.", herb=extra.name, **place)
    return tr("Photo {photo}, pile {pile} ticks off no line. Check it by eye.", **place)


def extra_texts(sheet: Recheck, tr: Translate) -> list[str]:
    return [extra_text(one, sheet.photos.index(one.record) + 1, tr) for one in sheet.extra]


def recheck_json(case: Case[Recheck]) -> dict[str, Any]:
    sheet, prescription = case.sheet, case.sheet.prescription
    lines = [vars(line) | {"state": state, "ticked": ticked} for line, state, ticked in sheet.rows]
    warnings = [
        {name: getattr(one, name) for name in ("kind", "herbs", "text", "needs_reason", "needs_two")}
        for one in sheet.warnings
    ]
    return msgspec.to_builtins(
        {
            "id": case.id,
            "kind": case.kind,
            "time": case.time.isoformat(timespec="seconds"),
            "operator": case.operator,
            "prescription": prescription.number,
            "title": prescription.title,
            "doses": prescription.doses,
            "lines": lines,
            "warnings": warnings,
            **{name: getattr(sheet, name) for name in ("extra", "verdict", "photos", "set_aside", "sign_off")},
            "rules_version": sheet.rules_version,
        }
    )
