"""Sums a result up in one shape, one colour and a few words."""

from collections.abc import Collection
from dataclasses import dataclass

from herbscope.core.findings import Findings, Status, Task, Verdict
from herbscope.core.record import Decision, Record
from herbscope.core.vial import Vial, Yardstick
from herbscope.station.describing.words import DECISIONS, joined
from herbscope.station.vial_wording import FILL_TONES, FILLS, count_words, overall, tolerance_words
from herbscope.station.wording import FLAGS, NO_HERB, NO_SPECIMEN, NO_VIAL
from herbscope.ui.feed import Feed, FeedState
from herbscope.ui.herb_field import spelled
from herbscope.ui.language import tr

SHORT_FORMS = {"good": "✓ {}", "unsure": "{} ?", "bad": "× {}"}
STATUS_TONES = {Status.IDENTIFIED: "good", Status.SUGGESTED: "unsure", Status.UNKNOWN: "neutral"}


@dataclass(frozen=True)
class Headline:
    tone: str
    title: str
    detail: str = ""
    symbol: str = ""  # An icon in place of the tone's own.


def record_headline(record: Record) -> Headline:
    """Once a person has overruled the model, the model's verdict no longer leads."""
    model = headline(record.findings)
    said = tr("The model said: {result}", result=model.title)
    if record.decision is Decision.REJECTED:
        return Headline("bad", tr(DECISIONS[Decision.REJECTED]), said)
    if record.findings.task is Task.VIALS:  # A corrected outline is measured again, so its verdict holds.
        return _vials(record.vials.values(), record.findings.yardstick)
    if record.is_edited and record.findings.task is Task.PIECES:
        return Headline("person", tr("{count} pieces", count=sum(one.is_herb for one in record.entries)), said)
    if record.is_edited:
        return Headline("person", tr(DECISIONS[Decision.CORRECTED]), said)
    return model


def short_headline(record: Record) -> str:
    summary = record_headline(record)
    return SHORT_FORMS.get(summary.tone, "{}").format(summary.title.removesuffix(" ?"))


def headline(findings: Findings) -> Headline:
    if findings.task is Task.VIALS:
        return _vials(findings.vials, findings.yardstick)
    if findings.verdict is None:
        return _herbs(findings)
    expected = findings.expected
    if findings.verdict is Verdict.MATCH:
        return Headline("good", tr("Match"), tr("Looks like {herb}, as expected.", herb=expected))
    if findings.verdict is Verdict.MISMATCH:
        return Headline("bad", tr("Mismatch"), tr("Expected {herb}, but found another herb.", herb=expected))
    return Headline("unsure", tr("Cannot tell"), tr("Check by eye whether this is {herb}.", herb=expected))


def _vials(vials: Collection[Vial], yardstick: Yardstick) -> Headline:
    if not vials:
        return Headline("neutral", tr(NO_VIAL), tr("Show the round bottom of the vial to the camera."))
    count, against = count_words(len(vials), tr), joined(yardstick.product, tolerance_words(yardstick))
    if all(vial.empty for vial in vials):
        return Headline("bad" if yardstick.limits else "person", tr("Empty"), joined(count, against), "vial")
    if verdict := overall(vials):
        return Headline(FILL_TONES[verdict], tr(FILLS[verdict]), against)
    return Headline("person", count, against or tr("Bottom masked"), "vial")


def _herbs(findings: Findings) -> Headline:
    items = findings.items
    if not items and findings.task is Task.VARIETY:
        return Headline("neutral", tr(NO_SPECIMEN), tr("Put the fruit or the leaf on a plain surface."))
    if not items:
        return Headline("neutral", tr(NO_HERB), tr("Put each herb in a pile of its own, on a plain surface."))
    if len(items) == 1:
        if items[0].name is None:
            return Headline("neutral", tr("Cannot tell"), tr("Check this one by eye."))
        name = items[0].name
        if items[0].status is Status.IDENTIFIED:
            return Headline("good", name, findings.variety_set or spelled(name))
        why = tr(FLAGS[items[0].flags[0]]) if items[0].flags else tr("Only a suggestion. Check it by eye.")
        return Headline("unsure", f"{name} ?", why)
    count, doubtful = len(items), sum(item.status is not Status.IDENTIFIED for item in items)
    title = tr("{count} piles", count=count) if findings.task is Task.PILES else tr("{count} pieces", count=count)
    if flagged := sum(bool(item.flags) for item in items):
        return Headline("unsure", title, tr("{count} flagged in red", count=flagged))
    if doubtful:
        return Headline("unsure", title, tr("{count} to check by eye", count=doubtful))
    return Headline("good", title, tr("All identified"))


def feed_message(feed: Feed) -> tuple[Headline, str]:
    """The headline, and the advice that stands in for the picture."""
    match feed.state:
        case FeedState.OFF:
            advice = tr("Choose a camera below, or drop, paste or open photos.")
            return Headline("neutral", tr("Ready"), tr("The result will appear here."), "camera"), advice
        case FeedState.STARTING:
            return Headline("neutral", tr("Starting…"), symbol="live"), tr("Waiting for the first picture.")
        case FeedState.LIVE:
            return Headline("neutral", tr("Live"), tr("Preview. Press Space to log it."), "live"), ""
        case FeedState.FROZEN:
            title, advice = tr("Picture frozen"), tr("No new picture is arriving. Check the cable and the lens cover.")
        case FeedState.UNPLUGGED:
            title, advice = tr("Camera unplugged"), tr("Plug in {camera}, or choose another.", camera=feed.name)
        case FeedState.ENDED:
            title, advice = tr("Video ended"), tr("Choose the video again to replay it.")
        case FeedState.FAILED:
            title, advice = tr("No picture"), tr("{name} cannot be used ({cause}).", name=feed.name, cause=feed.failure)
    return Headline("unsure", title, tr("Capture is off."), "camera"), advice
