"""A small network that knows a taught herb when it is plain to see. In any doubt the full embedder decides."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from herbscope.core.findings import Item, Status
from herbscope.core.geometry import Box
from herbscope.core.library import ENOUGH_REFERENCES
from herbscope.core.photo import Photo
from herbscope.core.threads import spread
from herbscope.core.verdict import IDENTIFIED_SCORE, doubted, ranked, status_of
from herbscope.imaging.subject import isolate
from herbscope.vision.embedder import spots_on
from herbscope.vision.layouts import QUICK_SHAPE_ROWS, SIDE
from herbscope.vision.look import SHAPE_SIZE, Look, unit
from herbscope.vision.namer import Namer
from herbscope.vision.network import Architecture, Network
from herbscope.vision.runtime import Runtime
from herbscope.vision.taught import Taught
from herbscope.vision.weights import read_model


@dataclass(frozen=True)
class Opinion:
    item: Item  # Identified only if that is plain to see.
    is_likely: bool  # Enough for a live frame.
    is_mixed: bool
    allows: str | None  # The one taught herb that the full embedder may identify the pile as.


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

    def opinion(self, photo: Photo, box: Box, taught: Taught) -> Opinion:
        own, bars = taught.quick, self.card.thresholds
        assert own
        guesses = own.guess(self.look(photo, box))
        herb, *rivals = guesses
        best, (surely_mixed, maybe_mixed) = guesses[herb], own.rule.mixture_bars
        margin = best.likeness - own.bar_for(herb)
        lead = best.likeness - max((guesses[rival].likeness for rival in rivals), default=0)
        is_backed = best.backed and len(own.herbs[herb]) >= ENOUGH_REFERENCES
        # An untaught twin is seldom as like a herb as its references are to each other, or far from all of its kin.
        is_sure = (
            is_backed
            and best.chance >= bars["sure"]
            and margin >= bars["likeness_margin"]
            and lead >= bars["lead"]
            and best.likeness >= own.cohesion(herb) - bars["below_cohesion"]
            and best.mixture <= maybe_mixed
            and not any(taught.are_confused(herb, rival) for rival in rivals)
        )
        candidates = ranked({name: guess.chance for name, guess in guesses.items()})
        return Opinion(
            Item(box, status_of(best.chance, is_sure), candidates, reference=best.reference, taught=is_sure),
            is_likely=is_backed and best.chance >= IDENTIFIED_SCORE,
            is_mixed=is_backed and best.mixture > surely_mixed,
            allows=herb if margin >= bars["veto_margin"] and lead >= bars["veto_lead"] else None,
        )

    def piles(self, photo: Photo, boxes: list[Box], taught: Taught, namer: Namer) -> list[Item]:
        """Two ways to say yes would let more strangers through than one, so this one can also say no."""
        opinions = dict(zip(boxes, spread(partial(self.opinion, photo, taught=taught), boxes), strict=True))
        items = {box: opinion.item for box, opinion in opinions.items()}
        rest = [box for box in boxes if items[box].status is not Status.IDENTIFIED]
        namer.suspects = {box for box in rest if opinions[box].is_mixed}
        for item in namer.piles(photo, rest, has_neighbours=len(boxes) > 1):
            knows_it = item.taught and len(taught.herbs[item.candidates[0].name]) >= ENOUGH_REFERENCES
            items[item.box] = doubted(item) if knows_it and item.name != opinions[item.box].allows else item
        return [items[box] for box in boxes]
