"""Sums a result up in one shape, one colour and a few words."""

from dataclasses import dataclass

from herbscope.core.findings import Findings, Status, Task, Verdict
from herbscope.core.record import Decision, Record, Source
from herbscope.station.wording import NO_HERB, NO_VIAL, describe
from herbscope.ui.language import tr

SHORT_FORMS = {"good": "✓ {}", "unsure": "{} ?", "bad": "× {}"}
STATUS_TONES = {Status.IDENTIFIED: "good", Status.SUGGESTED: "unsure", Status.UNKNOWN: "neutral"}


@dataclass(frozen=True)
class Headline:
    tone: str
    title: str
    detail: str = ""
    symbol: str = ""  # An icon in place of the tone's own.


def status_word(status: Status) -> str:
    words = {Status.IDENTIFIED: tr("Identified"), Status.SUGGESTED: tr("Suggested"), Status.UNKNOWN: tr("Unknown")}
    return words[status]


def decision_word(decision: Decision | None) -> str:
    return {
        Decision.CONFIRMED: tr("Confirmed"),
        Decision.CORRECTED: tr("Corrected"),
        Decision.REJECTED: tr("Rejected"),
        None: tr("Not reviewed"),
    }[decision]


def source_word(source: Source) -> str:
    return {
        Source.FILE: tr("File"),
        Source.CAMERA: tr("Camera"),
        Source.VIDEO: tr("Video"),
        Source.CLIPBOARD: tr("Clipboard"),
        Source.SAMPLE: tr("Generated sample"),
    }[source]


def record_headline(record: Record) -> Headline:
    """Once a person has overruled the model, the model's verdict no longer leads."""
    model = headline(record.findings)
    if record.decision is Decision.REJECTED or record.corrections:
        rejected = record.decision is Decision.REJECTED
        title = decision_word(Decision.REJECTED if rejected else Decision.CORRECTED)
        return Headline("bad" if rejected else "person", title, tr("The model said: {result}", result=model.title))
    return model


def short_headline(record: Record) -> str:
    summary = record_headline(record)
    return SHORT_FORMS.get(summary.tone, "{}").format(summary.title.removesuffix(" ?"))


def headline(findings: Findings) -> Headline:
    if findings.task is Task.VIALS:
        return _vials(findings)
    if findings.verdict is None:
        return _herbs(findings)
    expected = findings.expected
    if findings.verdict is Verdict.MATCH:
        return Headline("good", tr("Match"), tr("Looks like {herb}, as expected.", herb=expected))
    if findings.verdict is Verdict.MISMATCH:
        return Headline("bad", tr("Mismatch"), tr("Expected {herb}, but found another herb.", herb=expected))
    return Headline("unsure", tr("Cannot tell"), tr("Check by eye whether this is {herb}.", herb=expected))


def _vials(findings: Findings) -> Headline:
    count = len(findings.vials)
    if not count:
        return Headline("neutral", tr(NO_VIAL), tr("Show the round bottom of the vial to the camera."))
    title = tr("1 vial") if count == 1 else tr("{count} vials", count=count)
    return Headline("person", title, tr("Bottom masked"), "vial")


def _herbs(findings: Findings) -> Headline:
    items = findings.items
    if not items:
        return Headline("neutral", tr(NO_HERB), tr("Put each herb in a pile of its own, on a plain surface."))
    if len(items) == 1:
        if items[0].name is None:
            return Headline("neutral", tr("Cannot tell"), tr("Check this one by eye."))
        herb = describe(items[0].name)
        if items[0].status is Status.IDENTIFIED:
            return Headline("good", herb.name, f"{herb.pinyin} · {herb.latin}")
        return Headline("unsure", f"{herb.name} ?", tr("Only a suggestion. Check it by eye."))
    count, doubtful = len(items), sum(item.status is not Status.IDENTIFIED for item in items)
    title = tr("{count} piles", count=count) if findings.task is Task.PILES else tr("{count} pieces", count=count)
    if doubtful:
        return Headline("unsure", title, tr("{count} to check by eye", count=doubtful))
    return Headline("good", title, tr("All identified"))
