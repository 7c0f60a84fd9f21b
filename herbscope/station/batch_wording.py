"""What a batch's fields, defects and rulings are called, in the window and on paper."""

from collections.abc import Sequence

from herbscope.core.batch import Defect
from herbscope.core.signing import Ruling
from herbscope.station.wording import translatable

FIELDS = {
    "herb": translatable("Herb"),
    "batch_number": translatable("Batch number"),
    "drawer": translatable("Drawer"),
    "specification": translatable("Specification"),
    "origin": translatable("Place of origin"),
    "made": translatable("Made on"),
    "manufacturer": translatable("Manufacturer"),
    "supplier": translatable("Supplier"),
    "approval_number": translatable("Approval number"),
    "arrived": translatable("Arrived on"),
    "quantity": translatable("Quantity"),
    "accepted_quantity": translatable("Accepted quantity"),
    "unit": translatable("Unit"),
    "packages": translatable("Packages"),
    "precious": translatable("Precious drug"),
    "note": translatable("Note"),
    "disposal": translatable("Disposal"),
}

DEFECTS = {
    Defect.MOULD: translatable("Mould"),
    Defect.SPOILED: translatable("Spoiled"),
    Defect.INSECTS: translatable("Insect damage"),
    Defect.ADULTERATED: translatable("Adulterated"),
    Defect.DYED: translatable("Dyed"),
    Defect.WEIGHTED: translatable("Weight added"),
}

RULINGS = {
    Ruling.ACCEPTED: translatable("Accepted"),
    Ruling.REJECTED: translatable("Rejected"),
    Ruling.HELD: translatable("On hold"),
    Ruling.CANCELLED: translatable("Cancelled"),
}

OBJECTIONS = {
    "mismatch": translatable("Another herb was seen in package {packages}."),
    "unsure": translatable("Check package {packages} by eye."),
    "refill_mismatch": translatable("Expected {herb}, but found another herb."),
    "refill_unsure": translatable("Check by eye whether this is {herb}."),
    "set_aside": translatable("A photo that showed another herb was set aside."),
    "same_photo": translatable("One photo stands for more than one package."),
    "packages_unknown": translatable("The number of packages is not filled in."),
    "missing": translatable("Packages still to photograph: {count}."),
    "no_photo": translatable("There is no photo yet."),
    "rejected_before": translatable("It was rejected before."),
    "defects": translatable("A defect is recorded."),
    "vials_failed": translatable("Vials that are empty or out of tolerance: {count}."),
    "vials_doubtful": translatable("Vials to check by weighing: {count}."),
    "foreign_matter": translatable("Foreign matter is {share}%, above the limit of {limit}%."),
    "batch_rejected": translatable("This batch was rejected (record {id})."),
    "batch_held": translatable("This batch is on hold (record {id})."),
    "batch_unfinished": translatable("This batch has not been accepted yet (record {id})."),
}

VIAL_COUNT = translatable("Vials: {vials}; {passed} pass, {failed} fail, {doubtful} in doubt")
SIZES = translatable("{count} measured: {lengths} mm long, {widths} mm wide")
NO_SCALE = translatable("No scale fits this photo, so it has no sizes.")


def size_ranges(lengths: Sequence[float], widths: Sequence[float]) -> dict[str, object]:
    """The details for SIZES."""
    spans = {name: f"{min(sizes):.1f}–{max(sizes):.1f}" for name, sizes in (("lengths", lengths), ("widths", widths))}
    return {"count": len(lengths), **spans}
