"""A photo's record in words."""

from collections.abc import Iterator
from dataclasses import replace

from herbscope.core.description import Description, Outcome, Picture, Row, Section
from herbscope.core.findings import Findings, Item, Status, Task
from herbscope.core.record import Decision, Entry, Record, Source
from herbscope.core.signing import Signature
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
from herbscope.station.wording import FLAGS, HINTS, NO_HERB, NO_SPECIMEN, NO_VIAL, VIEWS, percent


def describe_photo(record: Record, tr: Language) -> Description:
    origin, findings = record.origin, record.findings
    is_sample = origin.source is Source.SAMPLE
    details = {
        tr("Time"): moment(origin.time),
        tr("Operator"): origin.operator,
        tr("Source"): joined(tr(SOURCES[origin.source]), "" if is_sample else origin.name),
        tr("Expected herb"): findings.expected or "",
        tr("Variety set"): findings.variety_set or "",
        tr("Photo quality"): "\n".join(tr(HINTS[hint]) for hint in findings.hints),
        "SHA-256": record.photo_sha256,
    }
    reviewer = next((Signature(review.operator, review.time) for review in reversed(record.reviews)), None)
    signed = {tr("Operator"): Signature(origin.operator, origin.time), tr("Reviewed by"): reviewer}
    titles = {Task.VIALS: tr("Vial inspection"), Task.VARIETY: tr("Variety identification")}
    found = _vials(findings, tr) if findings.vials else _items(record, tr)
    return Description(
        title=titles.get(findings.task) or tr("Herb identification"),
        subject=findings.expected or findings.variety_set or "",
        model=verdict_outcome(findings.verdict, tr) if findings.verdict else _outcome(findings, tr),
        person=photo_decision(record, tr),
        warning=tr("Generated sample") if is_sample else "",
        sections=[pairs(tr("Details"), details), found, _views(findings, tr)],
        pictures=[Picture(record.id, tr("Record {id}", id=record.id))],
        signatures=signatures(signed, tr),
        appendix=[trail(_steps(record, tr), tr)],
    )


def photo_decision(record: Record, tr: Language) -> Outcome:
    """Confirming one's own corrections does not confirm the model."""
    decision = Decision.CORRECTED if record.is_edited and record.decision is not Decision.REJECTED else record.decision
    return Outcome(tr("The person's decision"), tr(DECISIONS[decision]), DECISION_TONES.get(decision, "person"))


def found_names(findings: Findings, tr: Language) -> str:
    if findings.task is Task.VIALS:
        count = len(findings.vials)
        return {0: tr(NO_VIAL), 1: tr("1 vial")}.get(count) or tr("{count} vials", count=count)
    names = (one.name if one.status is Status.IDENTIFIED else f"{one.name or ''}?" for one in findings.items)
    return listed(dict.fromkeys(names), tr) or tr(NO_HERB if findings.shows_herbs else NO_SPECIMEN)


def _outcome(findings: Findings, tr: Language) -> Outcome:
    word, tone, count = found_names(findings, tr), "neutral", len(findings.items)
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


def _vials(findings: Findings, tr: Language) -> Section:
    rows = []
    for number, vial in enumerate(findings.vials, 1):
        major, minor = map(round, vial.outline.axes)
        figures = joined(
            tr("Axes {major} × {minor} px", major=major, minor=minor),
            tr("Area {area} px", area=f"{vial.area_px:,}"),
            tr("Contents cover about {share}", share=f"{vial.contents_fraction:.0%}"),
            tr("Cut off") if vial.cut_off else "",
        )
        rows.append(Row((str(number), figures)))
    return Section(tr("What was found"), rows, ("#", tr("The model's result")), (8, 92))


def _steps(record: Record, tr: Language) -> Iterator[Step]:
    made = [(record.origin.time, record.origin.operator, "")]
    for count, step in enumerate(made + [(review.time, review.operator, review.note) for review in record.reviews]):
        then = replace(record, reviews=record.reviews[:count])
        facts = {tr("Box {number}", number=entry.index + 1): _box_words(entry, tr) for entry in then.entries}
        yield Step(*step, facts | {tr("The person's decision"): tr(DECISIONS[then.decision])})


def _box_words(entry: Entry, tr: Language) -> str:
    name = entry.name or (tr("Cannot tell") if entry.is_herb else tr("Not a herb"))
    return joined(name, ", ".join(str(round(edge)) for edge in entry.box))
