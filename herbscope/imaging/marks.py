"""What is drawn above a photo. The window and the annotated copy both draw these."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from herbscope.core.findings import Findings, Item, Status, Verdict
from herbscope.core.geometry import Box

GREEN, AMBER, GREY, RED, BLUE = "#15803d", "#b45309", "#5b6575", "#c81e1e", "#1d63d8"
MASK_OPACITY = 0.3


@dataclass(frozen=True, eq=False)
class Mark:
    outline: np.ndarray
    label: str
    colour: str
    filled: bool = False

    @property
    def box(self) -> Box:
        return Box.around(self.outline)


def marks_for(findings: Findings, corrections: Mapping[int, str | None]) -> list[Mark]:
    """One for each item or vial. A symbol says what the colour says."""
    marks = [
        Mark(vial.outline.outline().clip(0, (findings.width, findings.height)), str(index + 1), BLUE, filled=True)
        for index, vial in enumerate(findings.vials)
    ]
    for index, item in enumerate(findings.items):
        text, colour = (f"→ {corrections[index] or '—'}", BLUE) if index in corrections else _caption(item, findings)
        x1, y1, x2, y2 = item.box
        marks.append(Mark(np.array([(x1, y1), (x2, y1), (x2, y2), (x1, y2)]), f"{index + 1}  {text}", colour))
    return marks


def _caption(item: Item, findings: Findings) -> tuple[str, str]:
    if item.status is not Status.IDENTIFIED:
        return (f"{item.name} ?", AMBER) if item.name else ("?", GREY)
    if findings.verdict not in (None, Verdict.MATCH) and item.name != findings.expected:
        return f"≠ {item.name}", RED
    return f"✓ {item.name}", GREEN
