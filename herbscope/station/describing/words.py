"""What the kinds, verdicts and decisions are called, and the parts that all descriptions share."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from herbscope.core.case import AnySheet, Kind
from herbscope.core.description import Outcome, Row, Section
from herbscope.core.findings import Status, Verdict
from herbscope.core.recheck import Recheck
from herbscope.core.record import Decision, Source
from herbscope.core.signing import Ruling, Signature
from herbscope.station.batch_wording import RULINGS
from herbscope.station.language import Language
from herbscope.station.wording import translatable

NOTHING = "—"
KINDS = {
    Kind.PHOTO: translatable("Photo"),
    Kind.PRESCRIPTION: translatable("Prescription"),
    Kind.BATCH: translatable("Batch"),
    Kind.REFILL: translatable("Drawer refill"),
}
VERDICTS = {
    Verdict.MATCH: translatable("Match"),
    Verdict.MISMATCH: translatable("Mismatch"),
    Verdict.UNSURE: translatable("Cannot tell"),
}
STATUSES = {
    Status.IDENTIFIED: translatable("Identified"),
    Status.SUGGESTED: translatable("Suggested"),
    Status.UNKNOWN: translatable("Unknown"),
}
DECISIONS = {
    Decision.CONFIRMED: translatable("Confirmed"),
    Decision.CORRECTED: translatable("Corrected"),
    Decision.REJECTED: translatable("Rejected"),
    Decision.ADDED: translatable("Added"),
    Decision.MOVED: translatable("Moved"),
    Decision.DELETED: translatable("Deleted"),
    None: translatable("Not reviewed"),
}
SOURCES = {
    Source.FILE: translatable("File"),
    Source.CAMERA: translatable("Camera"),
    Source.VIDEO: translatable("Video"),
    Source.CLIPBOARD: translatable("Clipboard"),
    Source.SAMPLE: translatable("Generated sample"),
}
RECHECK_RULINGS = {Ruling.ACCEPTED: translatable("Signed off"), Ruling.REJECTED: translatable("Sent back")}
VERDICT_TONES = {Verdict.MATCH: "good", Verdict.MISMATCH: "bad", Verdict.UNSURE: "unsure"}
DECISION_TONES = {Decision.CONFIRMED: "good", Decision.REJECTED: "bad", None: "neutral"}
RULING_TONES = {Ruling.ACCEPTED: "good", Ruling.REJECTED: "bad", Ruling.HELD: "unsure", Ruling.CANCELLED: "neutral"}


def moment(time: datetime) -> str:
    return time.isoformat(" ", "seconds")


def joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def listed(names: Iterable[str | None], tr: Language) -> str:
    return ("、" if tr.chinese else ", ").join(filter(None, names))


def pairs(title: str, values: Mapping[str, str]) -> Section:
    return Section(title, [Row((label, value)) for label, value in values.items() if value])


def verdict_outcome(verdict: Verdict, tr: Language) -> Outcome:
    return Outcome(tr("The model's result"), tr(VERDICTS[verdict]), VERDICT_TONES[verdict])


def ruling_outcome(sheet: AnySheet, tr: Language) -> Outcome:
    if sheet.sign_off is None:
        return Outcome(tr("The person's decision"), tr("Unfinished"), "person")
    words = RULINGS | RECHECK_RULINGS if isinstance(sheet, Recheck) else RULINGS
    ruling = sheet.sign_off.ruling
    return Outcome(tr("The person's decision"), tr(words[ruling]), RULING_TONES[ruling])


def signatures(places: Mapping[str, Signature | None], tr: Language) -> Section:
    rows = [Row((role, one.name, moment(one.time)) if one else (role, "", "")) for role, one in places.items()]
    return Section(tr("Signatures"), rows, widths=(30, 30, 40))
