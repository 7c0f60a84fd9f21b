"""Words measured results, with their uncertainty."""

from collections import Counter
from collections.abc import Iterable, Sequence

from scipy.stats import norm

Figures = dict[str, float | str]


def count(flags: Sequence[object]) -> str:
    return f"{sum(map(bool, flags))} / {len(flags)}"


def rate(flags: Sequence[object], distinct: int | None = None) -> str:
    """With its 95% Wilson interval. Asking again about the same `distinct` things does not narrow it."""
    share, size, z = sum(map(bool, flags)) / len(flags), distinct or len(flags), norm.ppf(0.975)
    middle, reach = share + z**2 / (2 * size), z * (share * (1 - share) / size + z**2 / (4 * size**2)) ** 0.5
    low, high = (abs(middle + sign * reach) / (1 + z**2 / size) for sign in (-1, 1))
    return f"{share:.1%} ({low * 100:.1f}–{high * 100:.1f}), {count(flags)}"


def worst_confusions(pairs: Iterable[tuple[str, str | None]]) -> str:
    wrong = Counter(pair for pair in pairs if pair[0] != pair[1])
    return ", ".join(f"{truth}→{said or '?'} {times}" for (truth, said), times in wrong.most_common(4)) or "–"


def calibration_error(claims: Sequence[tuple[float, bool]]) -> float:
    """The mean gap between the score shown and the share that is right, over ten bands of score."""
    gaps: dict[int, float] = dict.fromkeys(range(11), 0)
    for score, right in claims:
        gaps[int(score * 10)] += score - right
    return round(sum(map(abs, gaps.values())) / len(claims), 3)
