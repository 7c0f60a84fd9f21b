"""What people decided about a prescription or a batch. It is kept apart from the model's verdict."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from herbscope.core.errors import StationError
from herbscope.core.record import now
from herbscope.core.spelling import fold


class Ruling(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    HELD = "held"
    CANCELLED = "cancelled"  # Begun by mistake.


@dataclass(frozen=True)
class Signature:
    name: str
    time: datetime = field(default_factory=now)


@dataclass(frozen=True)
class SignOff:
    ruling: Ruling
    signer: Signature
    reason: str = ""
    second: Signature | None = None

    def __post_init__(self) -> None:
        if self.second and fold(self.second.name) == fold(self.signer.name):
            raise StationError("{name} has already signed. The second person must be another.", name=self.signer.name)
        if self.ruling is not Ruling.ACCEPTED and not fold(self.reason):
            raise StationError("Give a reason for this decision.")

    @property
    def signatures(self) -> tuple[Signature, ...]:
        return (self.signer, self.second) if self.second else (self.signer,)
