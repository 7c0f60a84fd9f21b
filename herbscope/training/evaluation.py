"""Measures the detector and the segmenter through the same code that the station runs."""

from collections.abc import Sequence

import cv2
import numpy as np

from herbscope.core.findings import Task, Vial
from herbscope.core.geometry import mask_iou
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets, vial_scenes
from herbscope.training.figures import Figures, count
from herbscope.training.painting import photograph
from herbscope.training.precision import average_precision
from herbscope.training.surfaces import bench
from herbscope.training.trial import Trial
from herbscope.vision.networks import CONTENTS, GLASS

RENDERED_SCENES = 100


def _mean(values: Sequence[float]) -> float:
    return round(float(np.mean(values)), 3)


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


def measure_segmenter(trial: Trial) -> Figures:
    inspector, data, split = trial.inspector, trial.data, trial.split

    def find(pixels: np.ndarray) -> tuple[Vial, ...]:
        return inspector.segmenter.find(Photo.of(pixels))

    def iou(vials: tuple[Vial, ...], truth: np.ndarray) -> float:
        masks = [vial.outline.mask(*truth.shape[::-1]) for vial in vials]
        return mask_iou(np.logical_or.reduce([np.zeros_like(truth), *masks]), truth)

    def red_lit(pixels: np.ndarray) -> np.ndarray:
        return cv2.transform(pixels, np.diag([1, 0.2, 0.12]))

    real = [(load_photo(one.path).pixels, one.outline) for one in datasets.vial_photos(data, split)]
    truths = [(pixels, outline.mask(*pixels.shape[1::-1])) for pixels, outline in real]
    rng, overlaps, errors = trial.rng(), [], []
    for scene in (vial_scenes.photographed(rng) for _ in range(RENDERED_SCENES)):
        vials = find(scene.pixels)
        overlaps.append(iou(vials, scene.masks[..., GLASS] > 0))
        if overlaps[-1] > 0.8 and len(vials) == 1:
            errors.append(
                abs(vials[0].contents_fraction - scene.masks[..., CONTENTS].sum() / scene.masks[..., GLASS].sum())
            )
    trays, herbs = datasets.trays(data, split), datasets.herb_photos(data, split)
    return {
        "Real round glass, mean IoU": _mean([iou(find(pixels), truth) for pixels, truth in truths]),
        "The same tinted red, mean IoU": _mean([iou(find(red_lit(pixels)), truth) for pixels, truth in truths]),
        "Rendered vials, mean IoU": _mean(overlaps),
        "Rendered contents, mean error": _mean(errors),
        "Trays with a mask": count([inspector.segmenter.find(load_photo(one.path)) for one in trays]),
        "Herb photos with a mask": count([inspector.segmenter.find(load_photo(one.path)) for one in herbs]),
    }
