"""The audit trail: who changed what, when and why, and what it held before."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from herbscope.core.description import Row, Section
from herbscope.station.describing.words import NOTHING, joined, moment
from herbscope.station.language import Language

Facts = dict[str, str]  # In words, by their labels.


class Step(NamedTuple):
    time: datetime
    operator: str
    reason: str
    facts: Facts  # As they stood after it.


def trail(steps: Iterable[Step], tr: Language) -> Section:
    rows: list[Row] = []
    before: Facts | None = None
    for step in steps:
        why = step.reason and tr("Reason: {reason}", reason=step.reason)
        begun = tr("Record begun") if before is None else ""
        rows.append(Row((joined(moment(step.time), step.operator, begun, why),), "heading"))
        if before is not None:
            values = [(label, before.get(label, ""), step.facts.get(label, "")) for label in step.facts | before]
            rows += [Row((label, old or NOTHING, new or NOTHING)) for label, old, new in values if old != new]
        before = step.facts
    return Section(tr("Audit trail"), rows, (tr("What changed"), tr("Earlier value"), tr("New value")), (26, 37, 37))
