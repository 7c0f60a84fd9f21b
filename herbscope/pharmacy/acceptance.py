"""What speaks against accepting a batch, and what a decision on it needs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal

from herbscope.core.batch import Batch, Weighing
from herbscope.core.case import Case
from herbscope.core.errors import StationError
from herbscope.core.findings import Verdict
from herbscope.core.signing import Ruling, SignOff
from herbscope.core.spelling import tidy
from herbscope.pharmacy.batch_fields import read_note
from herbscope.pharmacy.typed_values import read_measure

USUAL_FOREIGN_LIMIT = Decimal(3)
MOST_WEIGHINGS = 10


@dataclass(frozen=True)
class Objection:
    kind: str
    details: dict[str, object] = field(default_factory=dict)


def objections_to(case: Case[Batch], site_limit: Decimal) -> Iterator[Objection]:
    sheet = case.sheet
    if any((one.earlier.get("sign_off") or {}).get("ruling") == Ruling.REJECTED for one in case.revisions):
        yield Objection("rejected_before")
    for verdict in (Verdict.MISMATCH, Verdict.UNSURE):
        if packages := [str(number) for number, one in sheet.package_verdicts.items() if one is verdict]:
            kind = f"refill_{verdict}" if sheet.is_refill else str(verdict)
            yield Objection(kind, {"packages": ", ".join(packages), "herb": sheet.herb})
    # Retaking until the photo matches must not make a mismatch go away unremarked.
    if any(one.set_aside and one.verdict is Verdict.MISMATCH and one.herb == sheet.herb for one in sheet.samples):
        yield Objection("set_aside")
    shown = {(one.photo_sha256, one.package) for one in sheet.counted_samples if one.photo_sha256}
    if len(shown) > len(dict(shown)):
        yield Objection("same_photo")
    if sheet.packages is None and not sheet.is_refill:
        yield Objection("packages_unknown")
    if sheet.packages_missing:
        yield Objection("no_photo" if sheet.is_refill else "missing", {"count": sheet.packages_missing})
    if sheet.defects:
        yield Objection("defects")
    for kind in ("failed", "doubtful"):
        if count := sum(getattr(one, kind) for one in sheet.vial_counts):
            yield Objection(f"vials_{kind}", {"count": count})
    # The site may have tightened its limit since the weighing.
    for judged in (sheet, replace(sheet, foreign_limit=site_limit)):
        if judged.foreign_passes is False:
            yield Objection("foreign_matter", {"share": judged.foreign_rounded, "limit": judged.foreign_limit})
            break


def objections_to_source(deliveries: Iterable[Case[Batch]]) -> Iterator[Objection]:
    """`deliveries` are those on record with a refill's herb and batch number."""
    for case in deliveries:
        if case.ruling not in (Ruling.ACCEPTED, Ruling.CANCELLED):
            yield Objection(f"batch_{case.ruling or 'unfinished'}", {"id": case.id})


def read_weighing(sample: str, foreign: str) -> Weighing:
    weighing = Weighing(read_measure(sample, "g"), read_measure(foreign, "g"))
    if not weighing.sample_grams or weighing.foreign_grams > weighing.sample_grams:
        raise StationError("The sample must weigh more than 0 g, and no less than its foreign matter.")
    return weighing


def read_limit(text: str) -> Decimal:
    if (limit := read_measure(text, "%")) > 100:
        raise StationError("“{value}” is more than 100%.", value=tidy(text))
    return limit


def unsigned(sheet: Batch) -> Batch:
    return replace(sheet, sign_off=None, accepted_quantity=None, disposal="")


def signed(sheet: Batch, sign_off: SignOff, disposal: str, accepted_quantity: str) -> Batch:
    sheet = replace(unsigned(sheet), sign_off=sign_off)
    if sign_off.ruling is Ruling.REJECTED:
        if not (disposal := read_note(disposal)) and not sheet.is_refill:
            raise StationError("Say what becomes of the rejected batch, such as a return to the supplier.")
        return replace(sheet, disposal=disposal, accepted_quantity=None if sheet.quantity is None else Decimal(0))
    if sign_off.ruling is not Ruling.ACCEPTED:
        return sheet
    quantity = read_measure(accepted_quantity, sheet.unit) if tidy(accepted_quantity) else sheet.quantity
    if quantity is not None and not 0 < quantity <= (sheet.quantity or quantity):
        raise StationError("The accepted quantity must be more than 0, and no more than arrived.")
    return replace(sheet, accepted_quantity=quantity)
