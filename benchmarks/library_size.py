"""Times naming a tray with 15 and with 600 taught herbs: python -m benchmarks.library_size TRAY_PHOTO"""

import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from herbscope.core.findings import Task
from herbscope.core.locations import MODELS
from herbscope.imaging.loader import load_photo
from herbscope.training.teaching import Pile, library_of
from herbscope.vision.inspector import Inspector
from herbscope.vision.look import Look, unit
from herbscope.vision.taught import Rule

ROUNDS, REFERENCES = 9, 20


def main(path: Path) -> None:
    inspector, photo, rng = Inspector(MODELS), load_photo(path), np.random.default_rng(0)
    looks = [inspector.quick.look(photo, box) for box in inspector.piles_by_size(photo)]

    def varied(look: Look, amount: float) -> Look:
        shape = unit(look.shape + amount * unit(rng.normal(size=look.shape.shape)))
        return Look(shape, look.shades + rng.normal(0, amount / 10, look.shades.shape), look.sketch, look.spots)

    # The tray's own piles are taught, so that every check runs. The other herbs are made up from them.
    kept = [Look.from_bytes(look.to_bytes()) for look in looks]
    herbs = kept + [varied(kept[number % len(kept)], 2) for number in range(600 - len(kept))]
    piles = [Pile(str(number), "", varied(herb, 0.4)) for number, herb in enumerate(herbs) for _ in range(REFERENCES)]
    piles, rule = [replace(pile, quick=pile) for pile in piles], Rule.of(inspector.quick.card)
    libraries = [library_of(rule, piles[: size * REFERENCES], rule) for size in (15, 600)]
    rounds = []
    for _ in range(ROUNDS):
        for taught in libraries:
            start = time.perf_counter()
            inspector.inspect(photo, Task.PILES, taught=taught)
            rounds.append(time.perf_counter() - start)
    few, many = rounds[::2], rounds[1::2]
    ratios = np.divide(many, few)
    print(f"15 herbs: {statistics.median(few) * 1000:.0f} ms; 600 herbs: {statistics.median(many) * 1000:.0f} ms")
    print(f"Ratio: {np.median(ratios):.2f} ({ratios.min():.2f} to {ratios.max():.2f})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
