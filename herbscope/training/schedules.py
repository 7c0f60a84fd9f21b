"""How the learning rate changes. Each is a function of the step and the reviews, so a checkpoint need not hold it."""

import math
from collections.abc import Sequence

from herbscope.training.loop import Review

WARM_UP_STEPS = 100
PLATEAU_REVIEWS, PLATEAU_CUT = 3, 0.1
LATEST_CUT = 0.6


def constant(step: int, steps: int, reviews: Sequence[Review]) -> float:
    return 1


def cosine(step: int, steps: int, reviews: Sequence[Review]) -> float:
    return 0.51 + 0.49 * math.cos(math.pi * step / steps)


def warm_cosine(step: int, steps: int, reviews: Sequence[Review]) -> float:
    return min(step / WARM_UP_STEPS, 1) * cosine(step, steps, reviews)


def polynomial(step: int, steps: int, reviews: Sequence[Review]) -> float:
    return (1 - (step - 1) / steps) ** 0.9


def plateau(step: int, steps: int, reviews: Sequence[Review]) -> float:
    """Much of the gain comes after the first cut, so a run too short to stall gets one all the same."""
    share, best, waited = 1.0, -math.inf, 0
    for review in reviews:
        best, waited = (review.score, 0) if review.score > best else (best, waited + 1)
        if waited == PLATEAU_REVIEWS:
            share, waited = share * PLATEAU_CUT, 0
    return min(share, PLATEAU_CUT) if step > LATEST_CUT * steps else share
