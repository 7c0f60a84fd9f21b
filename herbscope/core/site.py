"""A change to how the site is set up, as the audit trail keeps it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any


class Topic(StrEnum):
    ACCOUNT = "account"
    RULES = "rules"
    SCALE = "scale"
    FOREIGN_LIMIT = "foreign_limit"
    RESTORE = "restore"
    MODEL = "model"
    PRODUCT = "product"
    VIAL_SCALE = "vial_scale"
    DAILY_CHECK = "daily_check"


@dataclass(frozen=True)
class SiteChange:
    id: int
    time: datetime
    operator: str
    topic: Topic
    key: str
    value: Any  # JSON.
    earlier: Any  # None if the key had no value.
    reason: str
