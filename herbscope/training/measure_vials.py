"""Measures the vial models through the same code that the station runs."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from herbscope.core.findings import Findings, Task
from herbscope.core.geometry import Ellipse, mask_iou
from herbscope.core.photo import Photo
from herbscope.core.vial import Fill, Vial, Yardstick
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.pharmacy.fill import fit_curve, judged
from herbscope.training import datasets, vial_scenes
from herbscope.training.adapting import Outlined, adapt, mean_iou
from herbscope.training.evaluation import RENDERED_SCENES
from herbscope.training.figures import Figures, count
from herbscope.training.painting import photograph, to_bytes, warp
from herbscope.training.rigs import rig_photo
from herbscope.training.surfaces import bench
from herbscope.training.trial import Trial
from herbscope.training.vial_rendering import glare
from herbscope.vision.layouts import CONTENTS, GLASS
from herbscope.vision.segmenter import Segmenter
from herbscope.vision.weights import read_model

Scene = tuple[np.ndarray, Ellipse]
CANVAS = 800, 600
RIGS, WEIGHED, READINGS = 20, np.geomspace(10, 45, 8), 10
TARGET_MG, TOLERANCE = 25, 20


def _mean(values: Sequence[float]) -> float:
    return round(float(np.mean(values)), 3)


def _seen(trial: Trial, pixels: np.ndarray) -> Findings:
    return trial.inspector.inspect(Photo.of(pixels), Task.VIALS)


def _iou(vials: Sequence[Vial], truth: np.ndarray) -> float:
    masks = [vial.outline.mask(*truth.shape[::-1]) for vial in vials]
    return mask_iou(np.logical_or.reduce([np.zeros_like(truth), *masks]), truth)


def _placed(rng: Generator, scene: Scene, sizes: tuple[float, float], roundness: tuple[float, float]) -> Scene:
    """Anywhere on a larger surface, which has the colour of the photo's corners."""
    pixels, outline = scene
    major, turn = min(CANVAS) * rng.uniform(*sizes), cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 180), 1)[:, :2]
    linear = turn @ np.diag([1, rng.uniform(*roundness)]) @ turn.T * major / outline.axes[0]
    middle = rng.uniform(0.52 * major, np.subtract(CANVAS, 0.52 * major))
    matrix = np.column_stack([linear, middle - linear @ outline.center])
    surface = np.median(pixels[[2, 2, -3, -3], [2, -3, 2, -3]], axis=0).astype(np.float32)
    soft = cv2.GaussianBlur(pixels, (0, 0), max(0.4 * outline.axes[0] / major, 0.1))
    moved = to_bytes(warp(soft - surface, matrix, CANVAS, cv2.BORDER_CONSTANT) + surface)
    (x, y), (first, second), angle = cv2.fitEllipse(cv2.transform(outline.outline()[None], matrix).astype(np.float32))
    return moved, Ellipse.of(x, y, first, second, angle)


def _glaring(rng: Generator, scene: Scene) -> Scene:
    canvas = scene[0].astype(np.float32)
    for _ in range(2):
        glare(rng, canvas, *scene[1].local(*canvas.shape[1::-1]))
    return to_bytes(canvas), scene[1]


CHANGES: dict[str, Callable[[Generator, Scene], Scene]] = {
    "Real round glass, mean IoU": lambda rng, scene: scene,
    "The same shifted": lambda rng, scene: _placed(rng, scene, (0.6, 0.8), (1, 1)),
    "The same scaled": lambda rng, scene: _placed(rng, scene, (0.25, 0.5), (1, 1)),
    "The same tilted": lambda rng, scene: _placed(rng, scene, (0.5, 0.9), (0.65, 0.9)),
    "The same red-lit": lambda rng, scene: (cv2.transform(scene[0], np.diag([1, 0.2, 0.12])), scene[1]),
    "The same with glare": _glaring,
}


def _rendered(trial: Trial) -> Iterator[tuple[vial_scenes.VialScene, Sequence[Vial]]]:
    rng = trial.rng()
    for _ in range(RENDERED_SCENES):
        yield (scene := vial_scenes.photographed(rng)), _seen(trial, scene.pixels).vials


def measure_outlines(trial: Trial) -> Figures:
    data, split, rng = trial.data, trial.split, trial.rng()
    real = [(load_photo(one.path).pixels, one.outline) for one in datasets.vial_photos(data, split)]
    figures: Figures = {}
    errors = []
    for name, change in CHANGES.items():
        overlaps = []
        for pixels, outline in (change(rng, scene) for scene in real):
            overlaps.append(_iou(vials := _seen(trial, pixels).vials, outline.mask(*pixels.shape[1::-1])))
            errors += [abs(vial.outline.axes[0] / outline.axes[0] - 1) for vial in vials if not vial.cut_off]
        figures[name] = _mean(overlaps)
    empty = [load_photo(path).pixels for path in sorted((data / "not-herbs").glob("empty-*"))]
    empty += [photograph(rng, bench(rng, (640, 480), [])) for _ in range(RENDERED_SCENES)]

    def masked(paths: Iterator[Path]) -> str:
        return count([_seen(trial, load_photo(path).pixels).vials for path in paths])

    return figures | {
        "Diameter, mean error": f"{np.mean(errors):.1%}",
        "Diameter within 2%": count(np.less_equal(errors, 0.02).tolist()),
        "Rendered vials, mean IoU": _mean([_iou(vials, one.masks[..., GLASS] > 0) for one, vials in _rendered(trial)]),
        "Empty surfaces with a mask": count([_seen(trial, pixels).vials for pixels in empty]),
        "Trays with a mask": masked(one.path for one in datasets.trays(data, split)),
        "Herb photos with a mask": masked(one.path for one in datasets.herb_photos(data, split)),
    }


def measure_contents(trial: Trial) -> Figures:
    learned = {one.path for one in datasets.vial_photos(trial.data, "train")}
    right = {
        path: [vial.empty for vial in _seen(trial, load_photo(path).pixels).vials] == [path.name.startswith("empty")]
        for path in list_photos(trial.data / "vials" / "amber")
    }
    clean = [load_photo(path).pixels for path in sorted((trial.data / "vials" / "glass-mouth").glob("good-*"))]
    shares = [
        (scene.masks[..., CONTENTS].sum() / scene.masks[..., GLASS].sum(), vials[0])
        for scene, vials in _rendered(trial)
        if len(vials) == 1 and _iou(vials, scene.masks[..., GLASS] > 0) > 0.8
    ]
    return {
        "Amber vials, empty or not": count(list(right.values())),
        "Of those, not trained on": count([flag for path, flag in right.items() if path not in learned]),
        "Clean bottle mouths called empty": count([any(one.empty for one in _seen(trial, it).vials) for it in clean]),
        "Rendered contents, mean error": _mean([abs(vial.contents_fraction - share) for share, vial in shares]),
        "Rendered empty vials called filled": count([vial.empty is False for share, vial in shares if not share]),
        "Rendered filled vials called empty": count([vial.empty for share, vial in shares if share]),
    }


def measure_mass(trial: Trial) -> Figures:
    """Each rig is calibrated by itself, and then reads other vials, tilted by up to 25°."""
    rng, curves, readings = trial.rng(), [], []

    def looked_at(rig: int, mg: float, roundness: float = 1) -> Findings:
        return _seen(trial, rig_photo(rig, rng, mg, roundness).pixels)

    for rig in rng.integers(2**31, size=RIGS).tolist():
        weighed = [(looked_at(rig, mg), mg) for mg in WEIGHED.tolist()]
        points = [
            (one, mg) for found, mg in weighed for one in found.vials[:1] if one.empty is False and not found.hints
        ]
        curves.append(curve := fit_curve([one.contents_fraction for one, _ in points], [mg for _, mg in points]))
        yardstick = Yardstick("rendered", None, None, TARGET_MG, TOLERANCE, curve)
        for mg in rng.uniform(12, 40, READINGS).tolist():
            found = looked_at(rig, mg, rng.uniform(0.9, 1))
            readings += [(judged(vial, yardstick, bool(found.hints)), mg) for vial in found.vials[:1]]
    masses = [(vial.mass, mg) for vial, mg in readings if vial.mass]
    decided = [(vial.verdict, abs(mg / TARGET_MG - 1) <= TOLERANCE / 100) for vial, mg in readings]
    return {
        "Rendered rigs that calibrate": count([curve and not curve.is_poor for curve in curves]),
        "Rendered vials given a mass": f"{len(masses)} / {RIGS * READINGS}",
        "Their mean error": f"{np.mean([abs(mass.mg / mg - 1) for mass, mg in masses]):.1%}",
        "Intervals that hold the mass": count([mass.low <= mg <= mass.high for mass, mg in masses]),
        "Passed, of those in tolerance": count([verdict is Fill.PASS for verdict, is_in in decided if is_in]),
        "Passed, of those out of it": count([verdict is Fill.PASS for verdict, is_in in decided if not is_in]),
    }


def measure_adapting(trial: Trial) -> Figures:
    """From ten photos, tested on twenty others. A site may also mean an inner ring of the real amber vials."""
    rng, inspector = trial.rng(), trial.inspector
    amber = [one for one in datasets.vial_photos(trial.data, "train") if one.path.parent.name == "amber"]
    shots = [
        [rig_photo(rig, rng, rng.uniform(0, 45), holder=1.3) for _ in range(30)]
        for rig in rng.integers(2**31, size=2).tolist()
    ]
    rigs = {
        f"Rendered holder {number}": [(Photo.of(one.pixels), one.outline) for one in some]
        for number, some in enumerate(shots, 1)
    }
    rigs["Amber vials, inner ring"] = [
        (load_photo(one.path), Ellipse(one.outline.center, one.outline.scaled(0.8).axes, 0))
        for one in (amber[index] for index in rng.permutation(len(amber))[:30])
    ]
    figures: Figures = {}
    for name, rig in rigs.items():
        photos = [Outlined.of(photo, [outline], str(number)) for number, (photo, outline) in enumerate(rig)]
        card = adapt(inspector, inspector.segmenter, photos[:10], [], trial.work, lambda news: None)
        adapted = Segmenter(*read_model(trial.work / card.id), inspector.runtime)
        before, after = (mean_iou(inspector, one, photos[10:]) for one in (inspector.segmenter, adapted))
        figures[name] = f"{before:.3f} → {after:.3f}; its own test said {card.measured['miou']:.3f}"
    return figures
