"""What is drawn above a photo. The window and the annotated copy both draw these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from herbscope.core.findings import Findings, Item, Status, Task, Verdict
from herbscope.core.geometry import Box
from herbscope.core.recheck import Recheck, State
from herbscope.core.record import Entry, Record
from herbscope.core.variety import View
from herbscope.core.vial import Fill, Vial
from herbscope.imaging.disc import patches_of

GREEN, AMBER, GREY, RED, BLUE = "#15803d", "#b45309", "#5b6575", "#c81e1e", "#1d63d8"
CYAN = "#22d3ee"
FILLS = {Fill.PASS: ("✓", GREEN), Fill.FAIL: ("×", RED), Fill.UNSURE: ("?", AMBER), None: ("", BLUE)}
MASK_OPACITY = 0.2
MOST_FULL_LABELS = 30


@dataclass(frozen=True, eq=False)
class Mark:
    outline: np.ndarray
    label: str
    colour: str
    filled: bool = False
    thin: bool = False

    @property
    def box(self) -> Box:
        return Box.around(self.outline)

    @property
    def label_in_a_crowd(self) -> str:
        """Hundreds of labels would hide the pieces, so only those that stand out keep their number."""
        return self.label.partition(" ")[0] if self.colour in (RED, BLUE) else ""


def record_marks(record: Record) -> list[Mark]:
    return marks_for(record.findings, record.entries, record.vials)


def marks_for(findings: Findings, entries: Sequence[Entry], vials: Mapping[int, Vial]) -> list[Mark]:
    """One for each vial or entry, then those of their parts. A symbol says what the colour says."""
    marks = [_masked(index, vial, findings) for index, vial in vials.items()]
    for entry in entries:
        text, colour = f"→ {entry.name or '—'}", BLUE
        if entry.found and not entry.corrected:
            text, colour = _caption(entry.found, findings)
        marks.append(_boxed(entry.box, entry.index, text, colour))
    for vial in (one for one in vials.values() if one.contents_mask):
        marks += [Mark(patch, "", CYAN, thin=True) for patch in patches_of(vial.contents_mask, vial.outline)]
    if len(fruits := [one for one in findings.specimens if one.view is View.FRUIT]) > 1:
        marks += [Mark(corners(one.box), one.name, GREY) for one in fruits]
    return marks + [Mark(corners(patch), "", BLUE) for one in findings.specimens for patch in one.patches]


def recheck_marks(record: Record, sheet: Recheck) -> list[Mark]:
    """Green for a pile that ticks a line off, red for an extra one, and amber for one that may be an open line."""
    extra = {one.item for one in sheet.extra if one.record == record.id}
    seen = {line.name for line, state, _ in sheet.rows if state is State.SEEN}

    def caption(index: int, item: Item) -> tuple[str, str]:
        name = item.name if item.status is Status.IDENTIFIED else f"{item.name or ''} ?".strip()
        if record.id not in sheet.counted_photos:
            return f"{name}", GREY
        if index in extra:
            return f"+ {name}", RED
        return (f"✓ {name}", GREEN) if name in seen else (f"{item.name or ''} ?".strip(), AMBER)

    return [_boxed(item.box, index, *caption(index, item)) for index, item in enumerate(record.findings.items)]


def corners(box: Box) -> np.ndarray:
    x1, y1, x2, y2 = box
    return np.array([(x1, y1), (x2, y1), (x2, y2), (x1, y2)])


def _masked(index: int, vial: Vial, findings: Findings) -> Mark:
    symbol, colour = FILLS[vial.verdict]
    outline = vial.outline.outline().clip(0, (findings.width, findings.height))
    return Mark(outline, f"{index + 1}  {symbol}".strip(), colour, filled=True)


def _boxed(box: Box, index: int, text: str, colour: str) -> Mark:
    return Mark(corners(box), f"{index + 1}  {text}", colour)


def _caption(item: Item, findings: Findings) -> tuple[str, str]:
    if item.flags:
        return f"! {item.name or '?'}", RED
    if item.status is not Status.IDENTIFIED:
        # Among pieces, amber would drown the red flags.
        return (f"{item.name} ?", GREY if findings.task is Task.PIECES else AMBER) if item.name else ("?", GREY)
    if findings.verdict not in (None, Verdict.MATCH) and item.name != findings.expected:
        return f"≠ {item.name}", RED
    return f"✓ {item.name}", GREEN
