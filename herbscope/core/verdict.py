"""The one rule that turns scores into a status, and statuses into a verdict. In doubt it cannot tell."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from herbscope.core.findings import Item, Status, Verdict


def status_of(score: float, well_known: bool, thresholds: Mapping[str, float]) -> Status:
    """A herb that the library has seen only a few times is never more than suggested."""
    if well_known and score >= thresholds["identified"]:
        return Status.IDENTIFIED
    return Status.SUGGESTED if score >= thresholds["suggested"] else Status.UNKNOWN


def doubted(item: Item) -> Item:
    return replace(item, status=Status.SUGGESTED) if item.status is Status.IDENTIFIED else item


def verdict_of(items: Sequence[Item], expected: str, known: Collection[str]) -> Verdict:
    """Names must be equal: 炙甘草 is not 甘草, and of a herb outside the library nothing can be said."""
    if expected not in known or not items:
        return Verdict.UNSURE
    names = {item.name if item.status is Status.IDENTIFIED else None for item in items}
    if names - {expected, None}:
        return Verdict.MISMATCH
    return Verdict.MATCH if names == {expected} else Verdict.UNSURE
