"""Measures a station taught from some trays on other trays, over many draws of its references."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from herbscope.core.findings import Item, Status, Task, Verdict
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.training import datasets
from herbscope.training.evaluation import average_precision
from herbscope.training.features import main_pile
from herbscope.training.figures import Figures, calibration_error, count, rate, worst_confusions
from herbscope.training.measure_starter import identified
from herbscope.training.teaching import Pile, draw, herbs_of, library_of, taught_pile
from herbscope.training.trial import Trial
from herbscope.training.trial_scenes import CONDITIONS, mixtures_on, under
from herbscope.vision.detector import Detection
from herbscope.vision.inspector import Inspector
from herbscope.vision.layouts import SIDE
from herbscope.vision.taught import Rule, Taught

log = logging.getLogger(__name__)
DRAWS = 6


@dataclass(frozen=True)
class Answer:
    herb: str
    is_taught: bool
    item: Item | None  # None if the pile got no box.

    @property
    def first(self) -> str | None:
        return self.item.candidates[0].name if self.item else None

    @property
    def accepted(self) -> str | None:
        return self.first if self.item and self.item.status is Status.IDENTIFIED else None


def remembering(models: Path) -> Inspector:
    """The same photos are shown to many libraries, so the networks see each only once."""
    inspector = Inspector(models)
    embedder, sights, features = inspector.embedder, inspector.embedder.sights, inspector.embedder.features
    known_sights = cache(lambda photo, boxes, side: sights(photo, list(boxes), side))
    known_features = cache(lambda photo, boxes: features(photo, list(boxes)))
    vars(embedder)["sights"] = lambda photo, boxes, side=SIDE: known_sights(photo, tuple(boxes), side)
    vars(embedder)["features"] = lambda photo, boxes: known_features(photo, tuple(boxes))
    vars(embedder)["closer_look"] = cache(embedder.closer_look)
    vars(inspector.detector)["find"] = cache(inspector.detector.find)
    vars(inspector.quick)["look"] = cache(inspector.quick.look)
    vars(inspector)["hints"] = cache(inspector.hints)
    return inspector


class Classes:
    """Draws libraries from the trays that are not measured on."""

    def __init__(self, trial: Trial) -> None:
        self.inspector, self._rng = remembering(trial.models), trial.rng()
        self.rule, self.quick_rule = Rule.of(self.inspector.starter.card), Rule.of(self.inspector.quick.card)
        self.piles = []
        for split in sorted({"train", "val"} - {trial.split}):
            for tray in datasets.trays(trial.data, split):
                photo = load_photo(tray.path)
                self.piles += [
                    taught_pile(self.inspector, herb, tray.group, photo, box) for herb, box in tray.named_boxes
                ]

    def libraries(self, references: int, herbs: int, draws: int = DRAWS) -> list[Taught]:
        """Within a draw, each herb is left out equally often."""
        libraries = []
        for _ in range(draws):
            order = self._rng.permutation(herbs_of(self.piles))
            for turn in range(0, len(order), len(order) - herbs or len(order))[: 3 if herbs > 2 else 7]:
                taught = np.roll(order, turn)[:herbs].tolist()
                libraries.append(
                    library_of(self.rule, draw(self._rng, self.piles, taught, references), self.quick_rule)
                )
        return libraries


Shots = Sequence[tuple[Photo, list[tuple[str, Box]]]]


def _answers(inspector: Inspector, libraries: list[Taught], shots: Shots) -> Iterator[Answer]:
    for taught in libraries:
        for photo, piles in shots:
            items = inspector.inspect(photo, Task.PILES, taught=taught).items
            for herb, box in piles:
                item = max(items, key=lambda item: item.box.iou(box), default=None)
                yield Answer(herb, herb in taught.herbs, item if item and item.box.iou(box) > 0.3 else None)


def _open_set(subject: str, answers: list[Answer], piles: int) -> Figures:
    return {
        f"{subject}, taught piles identified": rate([a.accepted == a.herb for a in answers if a.is_taught], piles),
        f"{subject}, untaught piles wrongly identified": rate(
            [a.accepted not in (None, a.herb) for a in answers if not a.is_taught], piles
        ),
    }


def _named_map(inspector: Inspector, taught: Taught, shots: Shots) -> float:
    found: dict[str, list[list[Detection]]] = defaultdict(lambda: [[] for _ in shots])
    for number, (photo, _) in enumerate(shots):
        for item in inspector.inspect(photo, Task.PILES, taught=taught).items:
            found[item.candidates[0].name][number].append(Detection(item.box, item.candidates[0].score))
    herbs = {herb for _, piles in shots for herb, _ in piles}
    truths = {herb: [[box for name, box in piles if name == herb] for _, piles in shots] for herb in herbs}
    return float(np.mean([average_precision(truths[herb], found[herb]) for herb in herbs]))


def _mixtures(trial: Trial, classes: Classes, libraries: list[Taught]) -> Figures:
    """Each pile is cut out with its surroundings, as when one herb is checked against its label."""
    passed: dict[str, list[bool]] = defaultdict(list)
    rng, seen = trial.rng(), defaultdict(set)
    for tray in datasets.trays(trial.data, trial.split):
        clean = load_photo(tray.path)
        for mix in mixtures_on(rng, tray):
            share = "Half-and-half piles" if mix.share == 0.5 else "Piles with a quarter of another herb"
            for subject, whole in (("Clean piles", clean), (share, mix.photo)):
                photo = Photo.of(whole.crop(mix.box.grown(0.12)).copy())
                for taught in (one for one in libraries if mix.herb in one.herbs):
                    guest = "" if whole is clean else ", both taught" if mix.guest in taught.herbs else ", one untaught"
                    verdict = classes.inspector.inspect(photo, Task.PILES, mix.herb, taught).verdict
                    passed[name := f"{subject}{guest}, taken for a match"].append(verdict is Verdict.MATCH)
                    seen[name].add(photo)
    return {name: rate(flags, len(seen[name])) for name, flags in sorted(passed.items())}


def _strangers_in_large_libraries(trial: Trial, classes: Classes) -> list[bool]:
    """Some photographers shot 50 to 100 herbs once each. Four in five are taught, and the others shown."""
    inspector, wrong = classes.inspector, []
    sources: dict[str, list[datasets.HerbPhoto]] = defaultdict(list)
    for one in datasets.herb_photos(trial.data, "extra"):
        sources[one.source] += [one] * (one.kind == "own")
    for photos in (photos for photos in sources.values() if 50 < len(photos) == len({one.herb for one in photos})):
        shown = [main_pile(inspector, one) for one in photos]
        piles = [
            Pile(one.herb, "", inspector.look(*pile), Pile(one.herb, "", inspector.quick.look(*pile)))
            for one, pile in zip(photos, shown, strict=True)
        ]
        for fold in range(5):
            kept = [pile for row, pile in enumerate(piles) if row % 5 != fold]
            taught = library_of(classes.rule, kept, classes.quick_rule)
            for pile, (photo, box) in zip(piles[fold::5], shown[fold::5], strict=True):
                items = [inspector.quick.opinion(photo, box, taught).item, *inspector.namer(taught).each(photo, [box])]
                wrong.append(bool(identified(items) - {pile.herb}))
    return wrong


def measure_teaching(trial: Trial) -> Figures:
    classes, trays = Classes(trial), datasets.trays(trial.data, trial.split)
    inspector, piles, herbs = classes.inspector, sum(len(tray.boxes) for tray in trays), len(herbs_of(classes.piles))
    complete, partial = classes.libraries(5, herbs), classes.libraries(5, herbs - 5)
    figures: Figures = {}
    for condition in CONDITIONS:
        log.info("Trays: %s", condition)
        shots = [under(condition, tray) for tray in trays]
        closed, opened = (list(_answers(inspector, libraries, shots)) for libraries in (complete, partial))
        figures[f"{condition}, top-1"] = rate([answer.first == answer.herb for answer in closed], piles)
        figures |= _open_set(condition, opened, piles)
        if condition == next(iter(CONDITIONS)):
            figures["Named mAP50"] = round(float(np.mean([_named_map(inspector, one, shots) for one in complete])), 3)
            claims = [(one.item.candidates[0].score, one.first == one.herb) for one in opened if one.item]
            figures["Calibration error"] = calibration_error(claims)
            figures["Worst confusions"] = worst_confusions((one.herb, one.accepted) for one in opened if one.accepted)
            for subject, size in (("One reference", (1, 10)), ("Ten references", (10, 10)), ("Two herbs", (5, 2))):
                figures |= _open_set(subject, list(_answers(inspector, classes.libraries(*size), shots)), piles)
    strangers = _strangers_in_large_libraries(trial, classes)
    figures["40 to 80 herbs with one reference, untaught piles wrongly identified"] = rate(strangers)
    others = (load_photo(path) for path in list_photos(trial.data / "not-herbs"))
    found = [identified(inspector.inspect(photo, Task.PILES, taught=complete[0]).items) for photo in others]
    return figures | _mixtures(trial, classes, partial[:6]) | {"Other things identified as a herb": count(found)}
