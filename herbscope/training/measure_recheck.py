"""Measures the recheck of prescriptions: right trays should match, and a tray with one herb wrong never."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from herbscope.core.findings import Task, Verdict
from herbscope.core.photo import Photo
from herbscope.core.prescription import Line, Prescription
from herbscope.core.recheck import Recheck
from herbscope.imaging.loader import load_photo
from herbscope.pharmacy.tally import tallied
from herbscope.training import datasets
from herbscope.training.figures import Figures, count, rate
from herbscope.training.measure_teaching import Classes
from herbscope.training.teaching import herbs_of, library_of
from herbscope.training.trial import Trial
from herbscope.training.trial_scenes import additions_to, mixtures_on
from herbscope.vision.inspector import Inspector
from herbscope.vision.taught import Taught

REFERENCES, DRAWS = {"Five references": 5, "Ten references": 10}, 5


def matches(inspector: Inspector, taught: Taught, photo: Photo, herbs: Sequence[str]) -> bool:
    sheet = Recheck(Prescription(tuple(Line(herb, herb) for herb in herbs)), photos=(1,))
    return tallied(sheet, {1: inspector.inspect_tray(photo, herbs, taught)}, taught.herbs).verdict is Verdict.MATCH


def _without(taught: Taught, herb: str) -> Taught:
    pairs = zip(taught.references, taught.looks, strict=True)
    return Taught(taught.rule, [pair for pair in pairs if pair[0].herb != herb])


def _faults(
    inspector: Inspector, taught: Taught, photo: Photo, tray: datasets.BoxedPhoto
) -> Iterator[tuple[str, bool]]:
    """A swap is the hardest there is: the prescription asks for the absent herb that the pile is most like."""
    herbs = sorted({herb for herb, _ in tray.named_boxes})
    for herb, box in tray.named_boxes:
        others, ignorant = [one for one in herbs if one != herb], _without(taught, herb)
        found = max((one.box for one in inspector.detector.find(photo, Task.PILES)), key=box.iou)
        twin = next(one for one in ignorant.evidence(inspector.look(photo, found)).names if one not in herbs)
        yield "a herb missing", matches(inspector, taught, photo, [*herbs, twin])
        for known, library in (("taught", taught), ("untaught", ignorant)):
            yield f"a swap, the wrong herb {known}", matches(inspector, library, photo, [*others, twin])
            yield f"an extra {known} herb", matches(inspector, library, photo, others)


def _mixtures(trial: Trial, inspector: Inspector, libraries: list[Taught]) -> dict[str, list[bool]]:
    rng = trial.rng()
    passed: dict[str, list[bool]] = defaultdict(list)
    for tray in datasets.trays(trial.data, trial.split):
        herbs = sorted({herb for herb, _ in tray.named_boxes})
        for mix in mixtures_on(rng, tray):
            fault = f"{'half' if mix.share == 0.5 else 'a quarter'} of a pile another herb"
            passed[fault] += [matches(inspector, taught, mix.photo, herbs) for taught in libraries]
    return passed


def measure_recheck(trial: Trial) -> Figures:
    classes, trays, rng = Classes(trial), datasets.trays(trial.data, trial.split), trial.rng()
    inspector, herbs = classes.inspector, len(herbs_of(classes.piles))
    libraries = {subject: classes.libraries(size, herbs, DRAWS) for subject, size in REFERENCES.items()}
    libraries["Every training pile"] = [library_of(classes.rule, classes.piles)]
    right: dict[str, list[bool]] = defaultdict(list)
    wrong: dict[str, list[bool]] = defaultdict(list)
    for tray in trays:
        photo, prescribed = load_photo(tray.path), sorted({herb for herb, _ in tray.named_boxes})
        additions = list(additions_to(rng, tray, trays))
        for subject, drawn in libraries.items():
            for taught in drawn:
                right[subject].append(matches(inspector, taught, photo, prescribed))
                for fault, passed in _faults(inspector, taught, photo, tray):
                    wrong[fault].append(passed)
                for way, added in additions:
                    wrong[way].append(matches(inspector, taught, added, prescribed))
    wrong |= _mixtures(trial, inspector, [drawn[0] for drawn in libraries.values()])
    figures: Figures = {
        f"{subject}, right trays that match": rate(flags, len(trays)) for subject, flags in right.items()
    }
    return figures | {f"Trays that match with {fault}": count(flags) for fault, flags in wrong.items()}
