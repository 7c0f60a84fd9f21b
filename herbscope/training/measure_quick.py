"""Measures what the quick embedder changes, against the full embedder alone on the same piles and libraries."""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy

from herbscope.core.findings import Status
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.imaging.subject import subject_of
from herbscope.training import datasets
from herbscope.training.figures import Figures, count
from herbscope.training.measure_teaching import Classes
from herbscope.training.teaching import herbs_of, library_of, taught_pile
from herbscope.training.trial import Trial
from herbscope.training.trial_scenes import mixtures_on
from herbscope.vision.taught import Taught

Question = tuple[str, Taught, Photo, Box]  # The figure that it counts towards comes first.
TWIN_SETS, TWIN_PHOTOS = ("dates", "fritillary"), 15


def _trays(trial: Trial, classes: Classes) -> Iterator[Question]:
    libraries, rng = classes.libraries(5, len(herbs_of(classes.piles)) - 5, draws=3), trial.rng()
    for tray in datasets.trays(trial.data, trial.split):
        photo = load_photo(tray.path)
        for mix in mixtures_on(rng, tray):
            for taught in libraries:
                yield f"{'Taught' if mix.herb in taught.herbs else 'Untaught'} piles", taught, photo, mix.box
                yield "Mixed piles", taught, mix.photo, mix.box


def _twins(trial: Trial, classes: Classes) -> Iterator[Question]:
    """Each grade or cultivar is shown to a library that knows the others of its set."""
    for kind in TWIN_SETS:
        folders = sorted((trial.data / "varieties" / kind / ("test" if trial.split == "test" else "train")).iterdir())
        shown = {
            folder.name: [
                (photo, subject_of(photo) or photo.frame)
                for photo in map(load_photo, list_photos(folder)[:TWIN_PHOTOS])
            ]
            for folder in folders
        }
        piles = [taught_pile(classes.inspector, name, "", *one) for name, ones in shown.items() for one in ones[:5]]
        for name, ones in shown.items():
            taught = library_of(classes.rule, [pile for pile in piles if pile.herb != name], classes.quick_rule)
            yield from (("Untaught twins", taught, *one) for one in ones)


def measure_quick(trial: Trial) -> Figures:
    classes = Classes(trial)
    answers: dict[str, list[bool]] = defaultdict(list)
    for subject, taught, photo, box in (one for ask in (_trays, _twins) for one in ask(trial, classes)):
        full = copy(taught)
        full.quick = None
        glance = classes.inspector.quick.opinion(photo, box, taught).item
        for way, item in (
            ("by it alone", glance),
            ("with it", classes.inspector.name_pile(photo, box, taught)),
            ("without it", classes.inspector.name_pile(photo, box, full)),
        ):
            answers[f"{subject} identified {way}"].append(item.status is Status.IDENTIFIED)
    return {name: count(flags) for name, flags in sorted(answers.items())}
