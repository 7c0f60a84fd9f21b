"""What the descriptions of a prescription and of a batch have in common."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from herbscope.core.case import AnySheet, Case
from herbscope.core.description import Description, Picture, Row, Section
from herbscope.core.signing import Ruling, SignOff
from herbscope.station.describing.trail import Facts, Step, trail
from herbscope.station.describing.words import joined, moment, pairs, ruling_outcome, signatures, verdict_outcome
from herbscope.station.language import Language

type FactsOf[Sheet] = Callable[[Sheet, Language], Facts]


def describe_case[Sheet: AnySheet](
    case: Case[Sheet],
    tr: Language,
    *,
    title: str,
    subject: str,
    details: Facts,
    sections: list[Section],
    pictures: list[Picture],
    facts: FactsOf[Sheet],
) -> Description:
    """`facts` words everything whose change belongs in the audit trail, but for the sign-off."""
    sheet, sign_off = case.sheet, case.sheet.sign_off
    begun = {tr("Time"): moment(case.time), tr("Operator"): case.operator}
    reason = Section(tr("Reason for the decision"), [Row((sign_off.reason,))] if sign_off and sign_off.reason else [])
    marks = {
        None: tr("UNFINISHED: not signed off"),
        Ruling.HELD: tr("UNFINISHED: on hold"),
        Ruling.CANCELLED: tr("CANCELLED: not valid"),
    }
    return Description(
        title,
        subject,
        model=verdict_outcome(sheet.verdict, tr),
        person=ruling_outcome(sheet, tr),
        warning=marks.get(case.ruling, ""),
        sections=[pairs(tr("Details"), begun | details), *sections, reason],
        pictures=pictures,
        signatures=_signatures(sign_off, tr),
        appendix=[trail(_steps(case, facts, tr), tr)],
    )


def _signatures(sign_off: SignOff | None, tr: Language) -> Section:
    """Always two places, so that a second person can sign the paper."""
    first, second = (sign_off.signer, sign_off.second) if sign_off else (None, None)
    return signatures({tr("Signed by"): first, tr("Second signature"): second}, tr)


def _steps[Sheet: AnySheet](case: Case[Sheet], facts_of: FactsOf[Sheet], tr: Language) -> Iterator[Step]:
    fields: dict[str, Any] = {}
    for revision in case.revisions:
        fields |= revision.changes
        sheet = msgspec.convert(fields, type(case.sheet))
        facts = facts_of(sheet, tr)
        if sheet.sign_off:
            decision = ruling_outcome(sheet, tr)
            facts |= {decision.label: decision.word, tr("Reason for the decision"): sheet.sign_off.reason}
            facts |= {row.cells[0]: joined(*row.cells[1:]) for row in _signatures(sheet.sign_off, tr).rows}
        yield Step(revision.time, revision.operator, revision.reason, facts)
