"""Says how ready each taught herb is, and which references may be mislabelled."""

from collections.abc import Collection

import numpy as np

from herbscope.core.library import ENOUGH_REFERENCES, Readiness, TaughtHerb
from herbscope.vision.taught import Taught

MOST_NEIGHBOURS = 6
SUSPECT_LIKENESS, SUSPECT_LEAD = 0.5, 0.03
STRAY_LIKENESS = 0.4


def survey(taught: Taught, herbs: Collection[str] | None = None) -> list[TaughtHerb]:
    return [_herb(taught, name) for name in taught.herbs if herbs is None or name in herbs]


def _herb(taught: Taught, name: str) -> TaughtHerb:
    rows = taught.herbs[name]
    references = tuple(taught.references[row] for row in rows)
    neighbours = _neighbours(taught, name)
    confused = tuple(other for other in neighbours if taught.are_confused(name, other))
    own = taught.likeness(rows, name)
    bar = np.maximum(own + SUSPECT_LEAD, SUSPECT_LIKENESS)
    if len(rows) == 1:  # With nothing of its own to be nearer to, it takes more to raise a doubt.
        bar[:] = taught.least_likeness(name)
    closest = np.argmax([bar, *(taught.likeness(rows, other) for other in neighbours)], axis=0)
    suspects = {one.id: neighbours[index - 1] for one, index in zip(references, closest, strict=True) if index}
    if agreed := taught.cohesion(name) >= taught.least_likeness(name):
        suspects = {one.id: "" for one, like in zip(references, own, strict=True) if like < STRAY_LIKENESS} | suspects
    if confused:
        readiness = Readiness.CONFUSED
    elif len(rows) < ENOUGH_REFERENCES:
        readiness = Readiness.FEW
    else:
        readiness = Readiness.READY if agreed else Readiness.VARIED
    return TaughtHerb(name, references, readiness, confused, suspects)


def _neighbours(taught: Taught, name: str) -> list[str]:
    """The other herbs that any one of its references comes nearest to."""
    names = list(taught.herbs)
    cosines = taught.shapes[taught.herbs[name]] @ taught.means.T
    cosines[:, names.index(name)] = -1
    nearest = np.argsort(-cosines.max(axis=0))[:MOST_NEIGHBOURS]
    return [names[index] for index in nearest if cosines[:, index].max() > 0.25]
