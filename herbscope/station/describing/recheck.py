"""A prescription's recheck in words."""

from herbscope.core.case import Case
from herbscope.core.description import Description, Picture, Row, Section
from herbscope.core.findings import Status
from herbscope.core.prescription import Line
from herbscope.core.recheck import Recheck, State
from herbscope.station.describing.case import describe_case
from herbscope.station.describing.trail import Facts
from herbscope.station.describing.words import NOTHING, VERDICTS, joined, listed
from herbscope.station.language import Language
from herbscope.station.recheck_wording import STATES, caution_text, dose_text, extra_texts, line_name

OPEN_TONES = {State.NOT_SEEN: "bad", State.CHECK_BY_EYE: "unsure"}


def describe_recheck(case: Case[Recheck], tr: Language) -> Description:
    sheet = case.sheet
    warnings = [Row((caution_text(one, tr, tr.chinese),), "bad" if one.needs_reason else "") for one in sheet.warnings]
    extra = [
        Row((text,), "bad" if one.status is Status.IDENTIFIED else "unsure")
        for one, text in zip(sheet.extra, extra_texts(sheet, tr), strict=True)
    ]
    return describe_case(
        case,
        tr,
        title=tr("Prescription recheck"),
        subject=sheet.prescription.number,
        details=_details(sheet, tr),
        sections=[
            _lines(sheet, tr),
            Section(tr("Extra on the tray"), extra),
            Section(tr("Warnings"), warnings or [Row((tr("The rules raise no warning."),))]),
        ],
        pictures=_pictures(sheet, tr),
        facts=_facts,
    )


def seen_names(sheet: Recheck, tr: Language) -> str:
    return listed((line.name for line, state, _ in sheet.rows if state is State.SEEN), tr)


def _details(sheet: Recheck, tr: Language) -> Facts:
    return {
        tr("Prescription number"): sheet.prescription.number,
        tr("Doses"): str(sheet.prescription.doses or ""),
        tr("Unreadable photos"): str(sheet.unread or ""),
        tr("Version of the rules"): sheet.rules_version,
    }


def _name(line: Line, tr: Language) -> str:
    return line.name or f"{line_name(line, tr)} ?"


def _lines(sheet: Recheck, tr: Language) -> Section:
    rows = []
    for number, (line, state, ticked) in enumerate(sheet.rows, 1):
        given = str(number), _name(line, tr), line.written, dose_text(line), listed(line.notes, tr)
        results = tr(STATES[state]), tr("✓ Seen") if ticked else NOTHING
        rows.append(Row((*given, *results), "" if ticked else OPEN_TONES.get(state, "")))
    header = "#", tr("Herb"), tr("As written"), tr("Dose"), tr("Footnote"), tr("Model"), tr("By eye")
    return Section(tr("Prescription"), rows, header, (6, 17, 20, 11, 14, 19, 13))


def _pictures(sheet: Recheck, tr: Language) -> list[Picture]:
    return [
        Picture(
            record,
            joined(tr("Photo {number}", number=number), f"#{record}"),
            stamp=tr("Set aside") if record in sheet.set_aside else "",
        )
        for number, record in enumerate(sheet.photos, 1)
    ]


def _facts(sheet: Recheck, tr: Language) -> Facts:
    facts = _details(sheet, tr)
    for number, (line, _, ticked) in enumerate(sheet.rows, 1):
        label = tr("Line {number}", number=number)
        facts[label] = joined(_name(line, tr), dose_text(line), *line.notes)
        facts[joined(label, _name(line, tr))] = tr("Ticked by eye") if ticked else ""
    facts |= {one.label: one.stamp or tr("Counts") for one in _pictures(sheet, tr)}
    return facts | {
        tr("Seen by the model"): seen_names(sheet, tr),
        tr("Extra on the tray"): "\n".join(extra_texts(sheet, tr)),
        tr("The model's result"): tr(VERDICTS[sheet.verdict]),
        tr("Warnings"): "\n".join(caution_text(one, tr, tr.chinese) for one in sheet.warnings),
    }
