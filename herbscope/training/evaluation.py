"""Measures the models through the same code that the station runs."""

import contextlib
import io
from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from herbscope.core.card import DETECTOR, EMBEDDER, LIBRARY, SEGMENTER
from herbscope.core.findings import Item, Status, Task, Verdict, Vial
from herbscope.core.geometry import Box, mask_iou
from herbscope.core.photo import Photo
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.training import datasets, vial_scenes
from herbscope.training.painting import photograph
from herbscope.training.surfaces import bench
from herbscope.vision.detector import Detection
from herbscope.vision.embedder import close_up
from herbscope.vision.inspector import Inspector
from herbscope.vision.networks import CONTENTS, GLASS

Figures = dict[str, float | str]
RENDERED_SCENES = 100


def _count(flags: Sequence[object]) -> str:
    return f"{sum(map(bool, flags))} / {len(flags)}"


def _mean(values: Sequence[float]) -> float:
    return round(float(np.mean(values)), 3)


def _seed(split: str) -> np.random.Generator:
    return np.random.default_rng(list(split.encode()))  # Training uses single numbers as seeds.


def average_precision(truths: list[list[Box]], found: list[list[Detection]]) -> float:
    """COCO's AP at an IoU of 0.5."""

    def entry(image: int, box: Box) -> dict[str, object]:
        return {"image_id": image, "category_id": 1, "bbox": [box.x1, box.y1, box.width, box.height], "area": box.area}

    marks = [entry(image, box) for image, boxes in enumerate(truths) for box in boxes]
    results = [entry(image, one.box) | {"score": one.score} for image, ones in enumerate(found) for one in ones]
    if not results:
        return 0
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = {
            "info": {},
            "images": [{"id": image} for image in range(len(truths))],
            "categories": [{"id": 1}],
            "annotations": [mark | {"id": number, "iscrowd": 0} for number, mark in enumerate(marks, 1)],
        }
        truth.createIndex()
        judge = COCOeval(truth, truth.loadRes(results), "bbox")
        judge.evaluate()
        judge.accumulate()
    return round(float(judge.eval["precision"][0, :, 0, 0, -1].mean()), 3)


def measure_detector(inspector: Inspector, data: Path, split: str) -> Figures:
    """Only the boxes that users see count, not those below the card's threshold."""

    def run(photos: list[datasets.BoxedPhoto], task: Task) -> tuple[float, str]:
        found = [inspector.detector.find(load_photo(photo.path), task) for photo in photos]
        exact = [len(ones) == len(photo.boxes) for ones, photo in zip(found, photos, strict=True)]
        return average_precision([photo.boxes for photo in photos], found), _count(exact)

    rng = _seed(split)
    drawn = [Photo.of(photograph(rng, bench(rng, (640, 480), []))) for _ in range(RENDERED_SCENES)]
    real = [load_photo(path) for path in sorted((data / "not-herbs").glob("empty-*"))]
    pieces = [photo for photo in datasets.piece_photos(data, split) if photo.complete]
    figures: Figures = {}
    figures["Piles on trays, AP50"], figures["Trays with the exact count"] = run(
        datasets.trays(data, split), Task.PILES
    )
    figures["Pieces, AP50"], figures["Piece photos with the exact count"] = run(pieces, Task.PIECES)
    for name, photos in (("Real empty surfaces with a box", real), ("Rendered empty trays with a box", drawn)):
        figures[name] = _count([inspector.inspect(photo, Task.PILES).items for photo in photos])
    return figures


def _identified(items: Sequence[Item]) -> set[str | None]:
    return {item.name for item in items if item.status is Status.IDENTIFIED}


def _side_by_side(first: Photo, second: Photo) -> Photo:
    halves = [cv2.resize(close_up(photo.frame).cut_from(photo.pixels), (320, 320)) for photo in (first, second)]
    return Photo.of(np.hstack([halves[0][:, :160], halves[1][:, 160:]]))


def measure_naming(inspector: Inspector, data: Path, split: str) -> Figures:
    """A herb photo counts by its largest box, and as wrong when it gets none."""

    def items_in(path: Path) -> tuple[Item, ...]:
        return inspector.inspect(load_photo(path), Task.PILES).items

    def is_named(item: Item | None, herb: str) -> bool:
        return item is not None and item.candidates[0].name == herb

    herbs = [(photo, items_in(photo.path)) for photo in datasets.herb_photos(data, split)]
    piles: list[tuple[str, list[Item]]] = []
    for tray in datasets.trays(data, split):
        items = items_in(tray.path)
        for box, herb in zip(tray.boxes, tray.names or [], strict=True):
            piles.append((herb, [item for item in items if item.box.iou(box) > 0.5]))
    sure = [photo for photo, items in herbs if _identified(items) == {photo.herb}]
    pairs = [pair for pair in zip(sure, sure[::-1], strict=True) if pair[0].herb != pair[1].herb][::5]
    mixes = [
        inspector.inspect(_side_by_side(load_photo(first.path), load_photo(second.path)), Task.PILES, first.herb)
        for first, second in pairs
    ]
    return {
        "31 herbs, top-1": _mean(
            [is_named(max(items, key=lambda item: item.box.area, default=None), photo.herb) for photo, items in herbs]
        ),
        "31 herbs, rightly identified": f"{len(sure)} / {len(herbs)}",
        "31 herbs, wrongly identified": _count([_identified(items) - {photo.herb} for photo, items in herbs]),
        "Tray piles, top-1": _mean([any(is_named(item, herb) for item in items) for herb, items in piles]),
        "Tray piles, wrongly identified": _count([_identified(items) - {herb} for herb, items in piles]),
        "Two herbs side by side, taken for a match": _count([mix.verdict is Verdict.MATCH for mix in mixes]),
        "Other things identified as a herb": _count(
            [_identified(items_in(path)) for path in list_photos(data / "not-herbs")]
        ),
    }


def measure_segmenter(inspector: Inspector, data: Path, split: str) -> Figures:
    def find(pixels: np.ndarray) -> tuple[Vial, ...]:
        return inspector.segmenter.find(Photo.of(pixels))

    def iou(vials: tuple[Vial, ...], truth: np.ndarray) -> float:
        masks = [vial.outline.mask(*truth.shape[::-1]) for vial in vials]
        return mask_iou(np.logical_or.reduce([np.zeros_like(truth), *masks]), truth)

    def red_lit(pixels: np.ndarray) -> np.ndarray:
        return cv2.transform(pixels, np.diag([1, 0.2, 0.12]))

    real = [(load_photo(one.path).pixels, one.outline) for one in datasets.vial_photos(data, split)]
    truths = [(pixels, outline.mask(*pixels.shape[1::-1])) for pixels, outline in real]
    rng, overlaps, errors = _seed(split), [], []
    for scene in (vial_scenes.rendered(rng, [], (384, 288)) for _ in range(RENDERED_SCENES)):
        vials = find(photograph(rng, scene.pixels, vial_scenes.RED_LIGHT))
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
        "Trays with a mask": _count([inspector.segmenter.find(load_photo(one.path)) for one in trays]),
        "Herb photos with a mask": _count([inspector.segmenter.find(load_photo(one.path)) for one in herbs]),
    }


MEASURES: dict[str, Callable[[Inspector, Path, str], Figures]] = {
    DETECTOR: measure_detector,
    EMBEDDER: measure_naming,
    LIBRARY: measure_naming,
    SEGMENTER: measure_segmenter,
}
