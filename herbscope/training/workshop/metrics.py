"""One way to score each kind of answer, whichever method or the station gave it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sklearn.metrics import confusion_matrix

from herbscope.core.geometry import Box, mask_iou
from herbscope.training.precision import average_precision
from herbscope.training.workshop.example import BACKGROUND, IGNORED, Example
from herbscope.vision.detector import Detection

OTHER, NOTHING = "(other)", "(background)"
SAME_BOX_IOU, SHOWN_SCORE = 0.5, 0.5


class Found(NamedTuple):
    name: str
    score: float
    box: Box | None = None  # In the example's pixels.
    identified: bool | None = None  # Only the station gives a status.


@dataclass(frozen=True, eq=False)
class Mistake:
    example: Example
    badness: float
    caption: str
    found: Sequence[Found] = ()
    mask: np.ndarray | None = None


@dataclass(frozen=True, eq=False)
class Result:
    figures: dict[str, float]  # The first is the one that models are chosen by.
    classes: dict[str, dict[str, float | None]]
    confusion: np.ndarray  # True by said, for the classes and then `rest`.
    rest: str
    mistakes: list[Mistake]

    @property
    def score(self) -> float:
        return next(iter(self.figures.values()))


def _share(part: float | np.integer, whole: float | np.integer) -> float | None:
    return round(float(part / whole), 4) if whole else None


def _mean(values: Sequence[float | None]) -> float:
    return round(float(np.mean([value for value in values if value is not None] or 0)), 4)


def _per_class(labels: Sequence[str], confusion: np.ndarray) -> dict[str, dict[str, float | None]]:
    return {
        name: {"count": int(true), "recall": _share(right, true), "precision": _share(right, said)}
        for name, right, true, said in zip(
            labels, confusion.diagonal(), confusion.sum(1), confusion.sum(0), strict=False
        )
    }


def _confusion(pairs: Sequence[tuple[str, str]], labels: Sequence[str], rest: str) -> np.ndarray:
    true, said = ([name if name in labels else rest for name in side] for side in zip(*pairs, strict=True))
    return confusion_matrix(true, said, labels=[*labels, rest])


def _identified(pairs: Sequence[tuple[str, Found | None]]) -> dict[str, float]:
    rightly = [one.name == true for true, one in pairs if one and one.identified]
    has_status = any(one and one.identified is not None for _, one in pairs)
    return {"identified": sum(rightly), "wrongly_identified": len(rightly) - sum(rightly)} if has_status else {}


def score_names(examples: Sequence[Example], answers: Sequence[Found], labels: Sequence[str]) -> Result:
    cases = [(example, example.names[0], answer) for example, answer in zip(examples, answers, strict=True)]
    confusion = _confusion([(name, answer.name) for _, name, answer in cases], labels, OTHER)
    classes = _per_class(labels, confusion)
    mistakes = [
        Mistake(example, answer.score, f"{name} taken for {answer.name} ({answer.score:.0%})")
        for example, name, answer in cases
        if answer.name != name
    ]
    recalls = [row["recall"] for row in classes.values() if row["recall"] is not None]
    figures = {
        "accuracy": round(1 - len(mistakes) / len(cases), 4),
        "mean_class_accuracy": _mean(recalls),
        "worst_class_accuracy": min(recalls),
        "errors": len(mistakes),
    } | _identified([(name, answer) for _, name, answer in cases])
    return Result(figures, classes, confusion, OTHER, mistakes)


def _matched(example: Example, shown: Sequence[Found]) -> list[tuple[str, Found | None]]:
    """True names, and what was said. Each box, best first, takes the free true box that it overlaps most."""
    free, pairs = dict(enumerate(example.boxes)), list[tuple[str, Found | None]]()
    for one in sorted(shown, key=lambda one: -one.score):
        overlap, index = max(((box.iou(one.box), index) for index, box in free.items() if one.box), default=(0, 0))
        if overlap >= SAME_BOX_IOU:
            del free[index]
        pairs.append((example.names[index] if overlap >= SAME_BOX_IOU else NOTHING, one))
    return pairs + [(example.names[index], None) for index in free]


def score_boxes(examples: Sequence[Example], answers: Sequence[Sequence[Found]], labels: Sequence[str]) -> Result:
    pairs, given, mistakes = [], [], []
    for example, found in zip(examples, answers, strict=True):
        shown = [one for one in found if one.score >= SHOWN_SCORE]
        given += (matches := _matched(example, shown))
        pairs += (matched := [(true, one.name if one else NOTHING) for true, one in matches])
        if wrong := [f"{true} taken for {said}" for true, said in matched if true != said]:
            mistakes.append(Mistake(example, len(wrong), "; ".join(wrong), shown))
    confusion = _confusion(pairs, labels, NOTHING)
    classes = _per_class(labels, confusion)
    for name, row in classes.items():
        truths = [[box for true, box in zip(one.names, one.boxes, strict=True) if true == name] for one in examples]
        said = [[Detection(one.box, one.score) for one in found if one.name == name and one.box] for found in answers]
        row["ap50"] = average_precision(truths, said) if any(truths) else None
    figures = {
        "map50": _mean([row["ap50"] for row in classes.values()]),
        "errors": sum(true != said for true, said in pairs),
    } | _identified(given)
    return Result(figures, classes, confusion, NOTHING, mistakes)


def score_masks(examples: Sequence[Example], answers: Sequence[np.ndarray], labels: Sequence[str]) -> Result:
    """As in VOC, mIoU is over the pixels of all photos together, and the background is one of its classes."""
    size = len(labels) + 1
    confusion, overlaps, mistakes = np.zeros((size, size), np.int64), [], []
    for example, said in zip(examples, answers, strict=True):
        true = example.numbered_mask(labels)
        known = true != IGNORED
        confusion += np.bincount(true[known].astype(np.int64) * size + said[known], minlength=size**2).reshape(size, -1)
        overlaps.append(overlap := mask_iou(true[known] != BACKGROUND, said[known] != BACKGROUND))
        if overlap < 1:
            mistakes.append(Mistake(example, 1 - overlap, f"IoU {overlap:.3f}", mask=said))
    confusion = np.roll(confusion, -1, axis=(0, 1))  # The background goes last.
    right = confusion.diagonal()
    ious = list(map(_share, right, confusion.sum(0) + confusion.sum(1) - right))
    classes = {
        name: row | {"iou": iou} for (name, row), iou in zip(_per_class(labels, confusion).items(), ious, strict=False)
    }
    figures = {
        "miou": _mean(ious),
        "pixel_accuracy": _share(right.sum(), confusion.sum()) or 0,
        "mean_photo_iou": _mean(overlaps),
    }
    return Result(figures, classes, confusion, NOTHING, mistakes)
