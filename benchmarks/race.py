"""Times two runners in turn on the same inputs, and words the ratio."""

import time
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

type Runner[Input] = Callable[[Input], float]  # Gives the seconds that it took.


def timed(work: Callable[[Any], object]) -> Runner[Any]:
    def run(given: object) -> float:
        start = time.perf_counter()
        work(given)
        return time.perf_counter() - start

    return run


def race[Input](
    name: str, inputs: Iterable[Input], ours: Runner[Input], peer: Runner[Input], warm_up: bool = True
) -> None:
    """The ratio is of the total times, so a few slow rounds count in full. The spread is that of single rounds."""
    rounds: list[tuple[float, float]] = []
    for given in inputs:
        if warm_up and not rounds:
            ours(given), peer(given)
        rounds.append((ours(given), peer(given)))
    own, theirs = np.transpose(rounds) * 1000
    low, middle, high = np.percentile(theirs / own, (0, 50, 100))
    ratios = f"{theirs.sum() / own.sum():.2f}× | {low:.1f}, {middle:.1f}, {high:.1f}"
    print(f"| {name} | {own.mean():,.0f} ms | {theirs.mean():,.0f} ms | {ratios} | {len(rounds)} |", flush=True)
