"""Measures a station that has been taught nothing."""

import logging
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from herbscope.core.findings import Item, Status, Task, Verdict
from herbscope.core.photo import Photo
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.training import datasets
from herbscope.training.datasets import LIBRARY_SPLITS, HerbPhoto
from herbscope.training.features import FeatureCache
from herbscope.training.figures import Figures, calibration_error, count, rate, worst_confusions
from herbscope.training.starter import fit_starter
from herbscope.training.trial import Trial
from herbscope.vision.embedder import close_up
from herbscope.vision.inspector import Inspector

log = logging.getLogger(__name__)
Answer = tuple[str, tuple[Item, ...]]  # The true herb, and the items found.


def identified(items: Sequence[Item]) -> set[str | None]:
    return {item.name for item in items if item.status is Status.IDENTIFIED}


def _ranking(items: Sequence[Item]) -> list[tuple[str | None, float]]:
    """A photo counts by its largest box, and as wrong when it gets none."""
    largest = max(items, key=lambda item: item.box.area, default=None)
    return [(one.name, one.score) for one in largest.candidates] if largest else [(None, 0)]


def _items(inspector: Inspector, path: Path) -> tuple[Item, ...]:
    return inspector.inspect(load_photo(path), Task.PILES).items


def _figures(subject: str, answers: list[Answer]) -> Figures:
    firsts = [(herb, *_ranking(items)[0]) for herb, items in answers]
    return {
        f"{subject}, top-1": rate([herb == name for herb, name, _ in firsts]),
        f"{subject}, top-5": rate([herb in dict(_ranking(items)) for herb, items in answers]),
        f"{subject}, rightly identified": rate([identified(items) == {herb} for herb, items in answers]),
        f"{subject}, wrongly identified": rate([identified(items) - {herb} for herb, items in answers]),
        f"{subject}, calibration error": calibration_error([(score, herb == name) for herb, name, score in firsts]),
        f"{subject}, worst confusions": worst_confusions((herb, name) for herb, name, _ in firsts),
    }


def _side_by_side(first: HerbPhoto, second: HerbPhoto) -> Photo:
    photos = load_photo(first.path), load_photo(second.path)
    halves = [cv2.resize(close_up(photo.frame).cut_from(photo.pixels), (320, 320)) for photo in photos]
    return Photo.of(np.hstack([halves[0][:, :160], halves[1][:, 160:]]))


def _one_source_out(trial: Trial) -> list[Answer]:
    """Fits the library again without each photographer in turn. Its thresholds stay as shipped."""
    photos, inspector = datasets.herb_photos(trial.data, *LIBRARY_SPLITS), Inspector(trial.models)
    herbs = inspector.starter.card.labels
    views = FeatureCache(trial.work / "features").two_views(photos)
    labels, answers = np.array([herbs.index(photo.herb) for photo in photos]), []
    for source in sorted({photo.source for photo in photos if photo.kind == "own"}):
        log.info("Leaving out %s", source)
        kept = np.array([photo.source != source for photo in photos])
        fitted = fit_starter(views[kept], labels[kept], len(herbs))
        inspector.embedder.for_starter, inspector.starter.references = fitted.projection, fitted.references
        answers += [(photo.herb, _items(inspector, photo.path)) for photo in photos if photo.source == source]
    return answers


def measure_starter(trial: Trial) -> Figures:
    inspector, photos = trial.inspector, datasets.herb_photos(trial.data, trial.split)
    answers: list[Answer] = [(photo.herb, _items(inspector, photo.path)) for photo in photos]
    piles: list[Answer] = []
    for tray in datasets.trays(trial.data, trial.split):
        items = _items(inspector, tray.path)
        piles += [(herb, tuple(item for item in items if item.box.iou(box) > 0.5)) for herb, box in tray.named_boxes]
    sure = [photo for photo, (herb, items) in zip(photos, answers, strict=True) if identified(items) == {herb}]
    pairs = [pair for pair in zip(sure, sure[::-1], strict=True) if pair[0].herb != pair[1].herb][::5]
    mixes = [inspector.inspect(_side_by_side(*pair), Task.PILES, pair[0].herb) for pair in pairs]
    others = [identified(_items(inspector, path)) for path in list_photos(trial.data / "not-herbs")]
    return {
        **_figures("31 herbs", answers),
        **_figures("Unseen photographer", _one_source_out(trial)),
        **{name: one for name, one in _figures("Untaught trays", piles).items() if "top" in name or "wrongly" in name},
        "Two herbs side by side, taken for a match": count([mix.verdict is Verdict.MATCH for mix in mixes]),
        "Other things identified as a herb": count(others),
    }
