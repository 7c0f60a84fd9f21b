"""What a batch's fields, defects and rulings are called, in the window and on paper."""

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
