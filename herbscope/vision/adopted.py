"""How a model that the site has trained takes part. It knows only its own list, so it never has the last word."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from herbscope.core.card import ModelCard
from herbscope.core.findings import Item, Status
from herbscope.core.geometry import Box, Ellipse
from herbscope.core.photo import Photo
from herbscope.core.verdict import ranked, status_of

Chances = dict[str, float]


class Adopted:
    """A model answers the question of its own task, and has nothing to say to the others."""

    card: ModelCard

    def piles(self, photo: Photo, boxes: list[Box]) -> dict[Box, Chances]:
        """For each of these boxes and any more that it finds, a chance for every herb of its list."""
        return {box: {} for box in boxes}

    def outlines(self, photo: Photo) -> list[Ellipse]:
        """Of the vial bottoms, in reading order."""
        return []

    def variety(self, fruit: np.ndarray | None, leaf: np.ndarray | None) -> Chances:
        """Empty if a photo that it needs is missing."""
        return {}


def weighed(item: Item, chances: Mapping[str, float], taught: Collection[str]) -> Item:
    """The library and the model count half each. What is `identified` afterwards was so before.

    The model has no say on a herb outside its list that the site has taught or the library has identified.
    """
    library = {one.name: one.score for one in item.candidates}
    identified = item.name if item.status is Status.IDENTIFIED else None
    beyond = {
        name: score for name, score in library.items() if name not in chances and (name in taught or name == identified)
    }
    model = {name: chance * max(1 - sum(beyond.values()), 0) for name, chance in chances.items()} | beyond
    candidates = ranked({name: (library.get(name, 0) + model.get(name, 0)) / 2 for name in library | model})
    best = candidates[0]
    if not item.candidates or best.name != item.candidates[0].name:
        item = replace(item, reference=None, taught=False)
    return replace(item, candidates=candidates, status=status_of(best.score, best.name == identified))
