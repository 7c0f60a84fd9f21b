"""The one rule that turns scores into a status, and statuses into a verdict. In doubt it cannot tell."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from herbscope.core.findings import Candidate, Item, Status, Task, Verdict

IDENTIFIED_SCORE, SUGGESTED_SCORE = 0.9, 0.15
CANDIDATES = 5


def ranked(scores: Mapping[str, float]) -> tuple[Candidate, ...]:
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:CANDIDATES]
    return tuple(Candidate(name, scores[name]) for name in best)


def status_of(score: float, backed: bool) -> Status:
    """A likely name is not enough: a library must also have the references to back it."""
    if backed and score >= IDENTIFIED_SCORE:
        return Status.IDENTIFIED
    return Status.SUGGESTED if score >= SUGGESTED_SCORE else Status.UNKNOWN


def doubted(item: Item) -> Item:
    return replace(item, status=Status.SUGGESTED) if item.status is Status.IDENTIFIED else item


def is_quick(task: Task, expected: str | None) -> bool:
    """No `match` hangs on such a photo, so it may be decoded smaller, and the quick embedder may go first."""
    return task is Task.PILES and not expected


def verdict_of(items: Sequence[Item], expected: str, known: Collection[str]) -> Verdict:
    """Names must be equal: 炙甘草 is not 甘草, and of a herb outside the library nothing can be said."""
    if expected not in known or not items:
        return Verdict.UNSURE
    names = {item.name if item.status is Status.IDENTIFIED else None for item in items}
    if names - {expected, None}:
        return Verdict.MISMATCH
    return Verdict.MATCH if names == {expected} and not any(item.flags for item in items) else Verdict.UNSURE
