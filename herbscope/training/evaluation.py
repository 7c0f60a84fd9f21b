"""Measures the detector through the same code that the station runs."""

from herbscope.core.findings import Task
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets
from herbscope.training.figures import Figures, count
from herbscope.training.painting import photograph
from herbscope.training.precision import average_precision
from herbscope.training.surfaces import bench
from herbscope.training.trial import Trial

RENDERED_SCENES = 100


def measure_piles(trial: Trial) -> Figures:
    """Only the boxes that users see count, not those below the card's threshold."""
    inspector, data, trays = trial.inspector, trial.data, datasets.trays(trial.data, trial.split)
    rng = trial.rng()
    drawn = [Photo.of(photograph(rng, bench(rng, (640, 480), []))) for _ in range(RENDERED_SCENES)]
    real = [load_photo(path) for path in sorted((data / "not-herbs").glob("empty-*"))]
    found = [inspector.detector.find(load_photo(tray.path), Task.PILES) for tray in trays]
    figures: Figures = {
        "Piles on trays, AP50": average_precision([tray.boxes for tray in trays], found),
        "Trays with the exact count": count(
            [len(ones) == len(tray.boxes) for ones, tray in zip(found, trays, strict=True)]
        ),
    }
    for name, photos in (("Real empty surfaces with a box", real), ("Rendered empty trays with a box", drawn)):
        figures[name] = count([inspector.detector.find(photo, Task.PILES) for photo in photos])
    return figures
