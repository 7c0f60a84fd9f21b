"""Measures the naming of varieties on the stand-in sets, through the same code that the station runs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from herbscope.core.findings import Status
from herbscope.core.variety import View
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.labelled.views import view_in
from herbscope.training.figures import Figures, count, rate
from herbscope.training.trial import Trial
from herbscope.vision.sample import seen_in
from herbscope.vision.variety import Traits, Varieties

FEW, DRAWS, HELD_OUT = 10, 10, 5


class Shot(NamedTuple):
    variety: str
    view: View
    specimens: list[Mapping[View, Traits]]


def _read(trial: Trial, folder: Path, loose: View) -> tuple[list[Shot], list[Shot]]:
    """What is taught and what is asked. Validation asks about every fifth training photo."""

    def shots(split: str) -> Iterator[Shot]:
        for path in list_photos(folder / split):
            view = view_in(above := path.relative_to(folder / split).parts[:-1], loose)
            yield Shot(above[0], view, [one.traits for one in seen_in(trial.inspector, load_photo(path), view)])

    taught = list(shots("train"))
    if trial.split == "test":
        return taught, list(shots("test"))
    return [one for number, one in enumerate(taught) if number % HELD_OUT], taught[::HELD_OUT]


def _grouped(shots: Sequence[Shot]) -> dict[tuple[str, View], list[Shot]]:
    groups: dict[tuple[str, View], list[Shot]] = {}
    for shot in shots:
        groups.setdefault((shot.variety, shot.view), []).append(shot)
    return groups


def _samples(shots: Sequence[Shot]) -> Iterator[tuple[str, list[Mapping[View, Traits]]]]:
    """Each fruit photo gets a leaf photo of its variety, if there are any. The scarcer are used again."""
    groups = _grouped(shots)
    for variety in sorted({shot.variety for shot in shots}):
        views = [some for (name, _), some in groups.items() if name == variety]
        for together in islice(zip(*map(cycle, views), strict=True), max(map(len, views))):
            yield variety, [one for shot in together for one in shot.specimens]


def _taught(shots: Sequence[Shot]) -> Varieties:
    return Varieties([(shot.variety, one) for shot in shots for one in shot.specimens])


def _with_leaves(fruit: list[Shot], leaves: list[Shot]) -> list[Shot]:
    """As `stand_ins.py` pairs them."""
    dates, vines = sorted({one.variety for one in fruit}), list(_grouped(leaves).values())
    return fruit + [one._replace(variety=date) for date, some in zip(dates, cycle(vines)) for one in some]


def _figures(trial: Trial, taught: list[Shot], asked: list[Shot]) -> Iterator[tuple[str, str]]:
    samples, whole, rng = list(_samples(asked)), _taught(taught), trial.rng()
    rulings = [(name, whole.rule(specimens)) for name, specimens in samples]
    yield "top-1", rate([one.candidates[0].name == name for name, one in rulings])
    for view in whole.judges if len(whole.judges) > 1 else ():
        yield f"{view} alone", rate([one.views[view][0].name == name for name, one in rulings])
    identified = [one.candidates[0].name == name for name, one in rulings if one.status is Status.IDENTIFIED]
    yield "identified", f"{sum(identified)} rightly, {identified.count(False)} wrongly"
    rights = []
    for _ in range(DRAWS):
        few = _taught([some[at] for some in _grouped(taught).values() for at in rng.permutation(len(some))[:FEW]])
        rights += [few.rule(specimens).candidates[0].name == name for name, specimens in samples]
    yield "ten photos a variety", f"{np.mean(rights):.1%}"
    without = {name: _taught([one for one in taught if one.variety != name]) for name in whole.names}
    passed = [without[name].rule(specimens).status is Status.IDENTIFIED for name, specimens in samples]
    yield "identified when its variety is left out", count(passed)


def measure_varieties(trial: Trial) -> Figures:
    loose = {"dates": View.FRUIT, "fritillary": View.FRUIT, "vine-leaves": View.LEAF, "citrus": View.FRUIT}
    sets = {name: _read(trial, trial.data / "varieties" / name, view) for name, view in loose.items()}
    taught, asked = map(_with_leaves, sets["dates"], sets["vine-leaves"])
    figures: Figures = {
        f"{name}, {what}": figure
        for name, parts in (sets | {"dates with vine leaves": (taught, asked)}).items()
        for what, figure in _figures(trial, *parts)
    }
    foreign = []
    for name, (lessons, _) in sets.items():
        varieties = _taught(lessons)
        others = (shot for other, (_, shots) in sets.items() if other != name for shot in shots)
        foreign += [varieties.rule(one.specimens).status for one in others if one.view in varieties.judges]
    return figures | {"Photos of another set identified": count([status is Status.IDENTIFIED for status in foreign])}
