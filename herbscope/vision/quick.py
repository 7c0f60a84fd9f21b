"""A small network that knows a taught herb when it is plain to see. In any doubt the full embedder decides."""

from pathlib import Path

import numpy as np

from herbscope.core.findings import Flag, Item, Status
from herbscope.core.geometry import Box
from herbscope.core.library import ENOUGH_REFERENCES
from herbscope.core.photo import Photo
from herbscope.core.verdict import ranked, status_of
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

    def judged(self, box: Box, look: Look, taught: Taught) -> Item | None:
        """An identified pile, a mixed one, or None if it cannot say."""
        own = taught.quick
        assert own
        guesses, bars = own.guess(look), self.card.thresholds
        herb, *rivals = guesses
        best, (surely_mixed, maybe_mixed) = guesses[herb], own.rule.mixture_bars
        candidates = ranked({name: guess.chance for name, guess in guesses.items()})
        if not best.backed or len(own.herbs[herb]) < ENOUGH_REFERENCES:
            return None
        if best.mixture > surely_mixed:
            return Item(box, status_of(best.chance, backed=False), candidates, flags=(Flag.MIXED,))
        # An untaught twin is seldom as like a herb as its references are to each other, or far from all of its kin.
        bar = max(
            own.bar_for(herb) + bars["likeness_margin"],
            own.cohesion(herb) - bars["below_cohesion"],
            *(guesses[rival].likeness + bars["lead"] for rival in rivals),
        )
        if best.likeness < bar or best.chance < bars["sure"] or best.mixture > maybe_mixed:
            return None
        if any(taught.are_confused(herb, rival) for rival in rivals):
            return None
        return Item(box, Status.IDENTIFIED, candidates, reference=best.reference, taught=True)
