"""Holds the piles on a tray's photos against a prescription's lines. In doubt it asks for a look by eye."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from herbscope.core.findings import Findings, Item, Status, Verdict
from herbscope.core.prescription import Line
from herbscope.core.recheck import Extra, Recheck, State


def tallied(sheet: Recheck, photos: Mapping[int, Findings], known: Collection[str]) -> Recheck:
    """`photos` are the findings by record id, and `known` the herbs with enough references to tick a line off."""
    lines = sheet.prescription.lines
    piles = {
        (record, index): item for record in sheet.counted_photos for index, item in enumerate(photos[record].items)
    }
    seen = {item.name for item in piles.values() if _is_sure(item) and item.name in known} & set(sheet.herbs)
    waiting = [line for line in lines if line.name not in seen]
    rest = {place: item for place, item in piles.items() if not (_is_sure(item) and item.name in seen)}
    hinted = [line for line in waiting if any(_may_be(item, line, known) for item in rest.values())]
    spare = {place: item for place, item in rest.items() if not any(_may_be(item, line, known) for line in hinted)}
    # Piles that the station cannot name are the lines that it does not know, as long as the numbers allow it.
    unnamed = [place for place, item in spare.items() if item.status is not Status.IDENTIFIED]
    if len(unnamed) <= sum(line.name not in known and line not in hinted for line in waiting):
        spare = {place: item for place, item in spare.items() if place not in unnamed}
    extra = [Extra(*place, _whole(item, photos[place[0]]), item.name, item.status) for place, item in spare.items()]
    extra += [
        Extra(record, None, (0, 0, photos[record].width, photos[record].height), None, Status.UNKNOWN)
        for record in sheet.counted_photos
        if not photos[record].items
    ]

    def state(line: Line) -> State:
        if line.name in seen:
            return State.SEEN
        return State.NOT_SEEN if line.name in known and line not in hinted else State.CHECK_BY_EYE

    if any(one.status is Status.IDENTIFIED and one.name not in sheet.herbs for one in extra):
        verdict = Verdict.MISMATCH
    else:
        verdict = Verdict.UNSURE if waiting or extra or sheet.unread or not lines else Verdict.MATCH
    return replace(sheet, states=tuple(map(state, lines)), extra=tuple(extra), verdict=verdict)


def _is_sure(item: Item) -> bool:
    return item.status is Status.IDENTIFIED and item.taught and not item.flags


def _may_be(item: Item, line: Line, known: Collection[str]) -> bool:
    if item.name is None:
        return False
    if line.name is None or line.name in known:
        return item.name == line.name or item.name in line.options
    # A station that knows only 甘草 cannot say that a pile is not 炙甘草.
    return item.name in line.name or line.name in item.name


def _whole(item: Item, findings: Findings) -> tuple[int, int, int, int]:
    return item.box.snapped(findings.width, findings.height)
