"""A small network that knows a taught herb when it is plain to see. In any doubt the full embedder decides."""

from pathlib import Path

import numpy as np

from herbscope.core.findings import Item, Status
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.verdict import ranked
from herbscope.imaging.subject import isolate
from herbscope.vision.embedder import spots_on
from herbscope.vision.layouts import QUICK_SHAPE_ROWS, SIDE
from herbscope.vision.look import SHAPE_SIZE, Look, unit
from herbscope.vision.network import Architecture, Network
from herbscope.vision.runtime import Runtime
from herbscope.vision.taught import Taught
from herbscope.vision.weights import read_model


class QuickEmbedder:
    """Its looks are compared only with its own looks of the references."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.card, arrays = read_model(folder)
        self._runtime, self._network = runtime, Network(Architecture.QUICK, lambda: arrays)

    def look(self, photo: Photo, box: Box) -> Look:
        subject = isolate(photo, box, SIDE)
        shape, grid = np.split(self._runtime.run(self._network, subject.pixels[None])[0], [QUICK_SHAPE_ROWS])
        grains, tones = spots_on(subject, grid)
        shape = np.pad(unit(shape.ravel()), (SHAPE_SIZE - shape.size, 0))
        return Look(shape, subject.shades, unit(subject.sketch), np.hstack([unit(grains), tones]))

    def identified(self, box: Box, look: Look, taught: Taught) -> Item | None:
        assert taught.quick
        guesses = taught.quick.guess(look)
        herb, *rivals = guesses
        best = guesses[herb]
        is_sure = best.backed and best.chance >= self.card.thresholds["sure"]
        if not is_sure or best.mixture > min(taught.quick.rule.mixture_bars):
            return None
        if any(taught.are_confused(herb, rival) for rival in rivals[:2]):
            return None
        candidates = ranked({name: guess.chance for name, guess in guesses.items()})
        return Item(box, Status.IDENTIFIED, candidates, reference=best.reference, taught=True)
