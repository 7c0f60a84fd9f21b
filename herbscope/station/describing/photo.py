"""A photo's record in words."""

from collections.abc import Iterator
from dataclasses import replace

from herbscope.core.description import Description, Outcome, Picture, Row, Section
from herbscope.core.findings import Findings, Item, Status, Task
from herbscope.core.record import Decision, Entry, Record, Source
from herbscope.core.signing import Signature
from herbscope.core.vial import Fill, Vial, Yardstick
from herbscope.station.describing.trail import Step, trail
from herbscope.station.describing.words import (
    DECISION_TONES,
    DECISIONS,
    NOTHING,
    SOURCES,
    STATUSES,
    joined,
    listed,
    moment,
    pairs,
    signatures,
    verdict_outcome,
)
from herbscope.station.language import Language
from herbscope.station.vial_wording import (
    FILL_TONES,
    FILLS,
    count_words,
    curve_words,
    mass_words,
    overall,
    tolerance_words,
    vial_words,
)
from herbscope.station.wording import FLAGS, HINTS, NO_HERB, NO_SPECIMEN, VIEWS, percent


def describe_photo(record: Record, tr: Language) -> Description:
    origin, findings = record.origin, record.findings
    is_sample = origin.source is Source.SAMPLE
    details = {
        tr("Time"): moment(origin.time),
        tr("Operator"): origin.operator,
        tr("Source"): joined(tr(SOURCES[origin.source]), "" if is_sample else origin.name),
        tr("Expected herb"): findings.expected or "",
        tr("Variety set"): findings.variety_set or "",
        **_yardstick(findings.yardstick, tr),
        tr("Photo quality"): "\n".join(tr(HINTS[hint]) for hint in findings.hints),
        "SHA-256": record.photo_sha256,
    }
    reviewer = next((Signature(review.operator, review.time) for review in reversed(record.reviews)), None)
    signed = {tr("Operator"): Signature(origin.operator, origin.time), tr("Reviewed by"): reviewer}
    titles = {Task.VIALS: tr("Vial inspection"), Task.VARIETY: tr("Variety identification")}
    found = [_vials(record, tr), _items(record, tr)]
    return Description(
        title=titles.get(findings.task) or tr("Herb identification"),
        subject=findings.expected or findings.variety_set or findings.yardstick.product or "",
        model=verdict_outcome(findings.verdict, tr) if findings.verdict else _outcome(findings, tr),
        person=photo_decision(record, tr),
        warning=tr("Generated sample") if is_sample else "",
        sections=[pairs(tr("Details"), details), *found, _views(findings, tr)],
        pictures=[Picture(record.id, tr("Record {id}", id=record.id))],
        signatures=signatures(signed, tr),
        appendix=[trail(_steps(record, tr), tr)],
    )


def photo_decision(record: Record, tr: Language) -> Outcome:
    """Confirming one's own corrections does not confirm the model."""
    decision = Decision.CORRECTED if record.is_edited and record.decision is not Decision.REJECTED else record.decision
    if decision is Decision.CORRECTED and (verdict := overall(record.vials.values())):
        word = joined(tr(DECISIONS[decision]), tr(FILLS[verdict]))
        return Outcome(tr("The person's decision"), word, FILL_TONES[verdict])
    return Outcome(tr("The person's decision"), tr(DECISIONS[decision]), DECISION_TONES.get(decision, "person"))


def found_names(findings: Findings, tr: Language) -> str:
    if findings.task is Task.VIALS:
        verdict = overall(findings.vials)
        return joined(count_words(len(findings.vials), tr), verdict and tr(FILLS[verdict]))
    names = (one.name if one.status is Status.IDENTIFIED else f"{one.name or ''}?" for one in findings.items)
    return listed(dict.fromkeys(names), tr) or tr(NO_HERB if findings.shows_herbs else NO_SPECIMEN)


def _outcome(findings: Findings, tr: Language) -> Outcome:
    word, tone, count = found_names(findings, tr), "neutral", len(findings.items)
    if verdict := overall(findings.vials):
        tone = FILL_TONES[verdict]
    if count:
        tone = "good" if all(one.status is Status.IDENTIFIED and not one.flags for one in findings.items) else "unsure"
    if count > 1:
        word = tr("{count} piles", count=count) if findings.task is Task.PILES else tr("{count} pieces", count=count)
    elif count and findings.items[0].name is None:
        word = tr("Cannot tell")
    return Outcome(tr("The model's result"), word, tone)


def _items(record: Record, tr: Language) -> Section:
    entries, items = {entry.index: entry for entry in record.entries}, dict(enumerate(record.findings.items))
    rows = []
    for index in sorted(entries.keys() | items.keys()):
        item, entry = items.get(index), entries.get(index)
        cells = str(index + 1), _said_by_model(item, tr) if item else NOTHING, _said_by_person(entry, tr)
        rows.append(Row(cells, "bad" if item and item.flags else ""))
    return Section(
        tr("What was found"), rows, ("#", tr("The model's result"), tr("The person's decision")), (8, 56, 36)
    )


def _views(findings: Findings, tr: Language) -> Section:
    said = {
        tr(VIEWS[view]): joined(*(f"{one.name} {percent(one.score)}" for one in candidates[:3]))
        for view, candidates in findings.views.items()
    }
    return pairs(tr("What each view said"), said)


def _said_by_model(item: Item, tr: Language) -> str:
    best = item.name and f"{item.name} {percent(item.candidates[0].score)}"
    return joined(tr(STATUSES[item.status]), best, *(tr(FLAGS[flag]) for flag in item.flags))


def _said_by_person(entry: Entry | None, tr: Language) -> str:
    if entry is None:
        return tr("Deleted")
    if entry.corrected:
        return joined(tr("Corrected") if entry.found else tr("Added"), entry.name or tr("Not a herb"))
    return tr("Confirmed") if entry.confirmed else NOTHING


def _vials(record: Record, tr: Language) -> Section:
    found, rows = dict(enumerate(record.findings.vials)), []
    for index in sorted(found.keys() | record.vials.keys()):
        before, after = found.get(index), record.vials.get(index)
        corrected = (vial_words(after, tr) if after else tr("Deleted")) if record.is_outlined(index) else NOTHING
        cells = str(index + 1), vial_words(before, tr) if before else NOTHING, corrected
        rows.append(Row(cells, FILL_TONES[after.verdict] if after and after.verdict not in (None, Fill.PASS) else ""))
    header = "#", tr("The model's result"), tr("With the corrected outline")
    return Section(tr("What was found"), rows, header, (8, 52, 40))


def _yardstick(yardstick: Yardstick, tr: Language) -> dict[str, str]:
    return {
        tr("Product"): joined(yardstick.product, tolerance_words(yardstick)),
        tr("Diameter"): f"{yardstick.diameter_mm:g} mm" if yardstick.diameter_mm else "",
        tr("Scale"): f"{yardstick.mm_per_pixel:.4g} mm/px" if yardstick.mm_per_pixel else "",
        tr("Calibration"): curve_words(yardstick.curve, tr) if yardstick.curve else "",
        tr("Batch"): tr("Record {id}", id=yardstick.batch) if yardstick.batch else "",
    }


def _steps(record: Record, tr: Language) -> Iterator[Step]:
    made = [(record.origin.time, record.origin.operator, "")]
    for count, step in enumerate(made + [(review.time, review.operator, review.note) for review in record.reviews]):
        then = replace(record, reviews=record.reviews[:count])
        facts = {tr("Box {number}", number=entry.index + 1): _box_words(entry, tr) for entry in then.entries}
        facts |= {tr("Vial {number}", number=index + 1): _outline_words(one) for index, one in then.vials.items()}
        yield Step(*step, facts | {tr("The person's decision"): tr(DECISIONS[then.decision])})


def _box_words(entry: Entry, tr: Language) -> str:
    name = entry.name or (tr("Cannot tell") if entry.is_herb else tr("Not a herb"))
    return joined(name, ", ".join(str(round(edge)) for edge in entry.box))


def _outline_words(vial: Vial) -> str:
    outline = "{:.0f}, {:.0f} · {:.0f} × {:.0f} px".format(*vial.outline.center, *vial.outline.axes)
    return joined(outline, vial.mass and mass_words(vial.mass))
