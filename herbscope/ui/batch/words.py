"""A batch's state, in the window's language."""

from herbscope.core.batch import Batch, Sample
from herbscope.core.findings import Verdict
from herbscope.core.signing import Ruling
from herbscope.station.batch_wording import NO_SCALE, OBJECTIONS, RULINGS, SIZES, size_ranges
from herbscope.station.batches import BatchCase, Objection
from herbscope.station.describing.words import RULING_TONES, VERDICT_TONES, VERDICTS, joined
from herbscope.ui.headline import SHORT_FORMS, Headline
from herbscope.ui.language import tr

_ONLY_MISSING = {"missing", "no_photo", "packages_unknown"}
_ONLY_DOUBTS = {*_ONLY_MISSING, "unsure", "refill_unsure", "vials_doubtful"}


def objection_text(objection: Objection) -> str:
    return tr(OBJECTIONS[objection.kind], **objection.details)


def is_grave(objection: Objection) -> bool:
    return objection.kind not in _ONLY_DOUBTS


def marked(text: str, verdict: Verdict) -> str:
    return SHORT_FORMS[VERDICT_TONES[verdict]].format(text)


def state_word(case: BatchCase) -> str:
    return tr(RULINGS[case.ruling]) if case.ruling else tr("Unfinished")


def amount(sheet: Batch) -> str:
    return "" if sheet.quantity is None else f"{sheet.quantity} {sheet.unit}".strip()


def progress(sheet: Batch) -> str:
    return f"{len(sheet.package_verdicts)} / {sheet.packages_to_open or '?'}"


def headline(case: BatchCase, objections: list[Objection], is_waiting: bool) -> Headline:
    """Green only when nothing speaks against the batch."""
    sheet = case.sheet
    if (signed := sheet.sign_off) and not case.is_open:
        tone = "person" if signed.ruling is Ruling.ACCEPTED else RULING_TONES[signed.ruling]
        return Headline(tone, state_word(case), joined(*(one.name for one in signed.signatures))[:60])
    if is_waiting:
        return Headline("neutral", tr("Working…"), symbol="live")
    if sheet.verdict is Verdict.MISMATCH:
        return Headline("bad", tr("Mismatch"), tr("Expected {herb}, but found another herb.", herb=sheet.herb))
    if grave := sum(map(is_grave, objections)):
        return Headline("bad", tr("Warnings: {count}", count=grave), tr("Accepting takes a reason."), "unsure")
    if not objections:
        return Headline("good", tr("Match"), tr("Looks like {herb}, as expected.", herb=sheet.herb))
    if any(one.kind not in _ONLY_MISSING for one in objections):
        return Headline("unsure", tr("Cannot tell"), tr("Check by eye whether this is {herb}.", herb=sheet.herb))
    if sheet.is_refill:
        return Headline("neutral", tr("Ready"), tr("Take a photo of what goes into the drawer."), "camera")
    return Headline("neutral", progress(sheet), tr("Take a photo of each opened package."), "camera")


def package_cells(sheet: Batch, package: int, verdict: Verdict | None) -> list[str]:
    counts = [one for one in sheet.counted_samples if one.package == package and one.pieces is not None]
    counted = tr("{count} pieces", count=sum(one.pieces or 0 for one in counts)) if counts else ""
    return [str(package), marked(tr(VERDICTS[verdict]), verdict) if verdict else "—", counted]


def sample_text(sample: Sample) -> str:
    if sample.pieces is None:
        return ""
    counts = {"count": sample.pieces, "odd": sample.odd, "blemished": sample.blemished}
    sizes = tr(NO_SCALE) if sample.mm_per_pixel is None else tr("Lay the pieces apart to have them measured.")
    if sample.lengths_mm:
        sizes = tr(SIZES, **size_ranges(sample.lengths_mm, sample.widths_mm))
    return joined(tr("{count} pieces, {odd} odd, {blemished} blemished", **counts), sizes)


def foreign_text(sheet: Batch) -> str:
    if sheet.foreign_mean is None:
        return tr("Not weighed")
    share = f"{'✓' if sheet.foreign_passes else '×'} {sheet.foreign_mean:.3f}% ≈ {sheet.foreign_rounded}%"
    return f"{share} {'≤' if sheet.foreign_passes else '>'} {sheet.foreign_limit}%"
