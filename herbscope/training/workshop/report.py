"""One HTML file that needs nothing else: curves, figures, the confusion matrix and the worst mistakes."""

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import jinja2
import numpy as np
from matplotlib.figure import Figure
from PIL import ImageColor

from herbscope.core.files import write_whole
from herbscope.core.photo import Photo
from herbscope.imaging.annotate import annotate
from herbscope.imaging.marks import GREEN, RED, Mark, corners
from herbscope.training.workshop.example import BACKGROUND, IGNORED
from herbscope.training.workshop.metrics import Mistake, Result
from herbscope.vision.published.inputs import letterboxed

WORST_SHOWN = 12
PICTURE_SIDE = 320


@dataclass(frozen=True)
class Entry:
    facts: dict[str, Any]
    result: Result
    curve: Sequence[Sequence[float]] = ()  # Epoch, training loss and validation score.

    @property
    def line(self) -> dict[str, Any]:
        return self.facts | self.result.figures | {"classes": self.result.classes}


def _curves(entry: Entry) -> str:
    figure, encoded = Figure((9, 2.8), layout="constrained"), io.BytesIO()
    epochs, *series = zip(*entry.curve, strict=True)
    titles = "Training loss", f"Validation {next(iter(entry.result.figures))}"
    for axes, values, title in zip(figure.subplots(1, 2), series, titles, strict=True):
        axes.plot(epochs, values, marker=".")
        axes.set(title=title, xlabel="Epoch")
        axes.grid(alpha=0.3)
    figure.savefig(encoded, format="png", dpi=130)
    return base64.b64encode(encoded.getvalue()).decode()


def _picture(mistake: Mistake) -> str:
    example, encoded = mistake.example, io.BytesIO()
    pixels = example.pixels.copy()
    if example.leaf:
        pixels = np.hstack([letterboxed(one.pixels, PICTURE_SIDE // 2) for one in (example, example.leaf)])
    for mask, colour in ((example.mask, GREEN), (mistake.mask, RED)):
        if mask is not None:
            inside = ((mask != BACKGROUND) & (mask != IGNORED)).astype(np.uint8)
            contours, _ = cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
            cv2.drawContours(pixels, contours, -1, ImageColor.getrgb(colour), 2)
    boxes = [(box, "", GREEN) for box in example.boxes] + [(one.box, one.name, RED) for one in mistake.found if one.box]
    marks = [Mark(corners(box), name, colour) for box, name, colour in boxes]
    image = annotate(Photo.of(pixels), marks)
    image.thumbnail((PICTURE_SIDE * 1.5, PICTURE_SIDE * 1.5))
    image.save(encoded, "JPEG", quality=85)
    return base64.b64encode(encoded.getvalue()).decode()


def write_report(path: Path, data: Path, entries: Sequence[Entry]) -> None:
    template = jinja2.Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8"), autoescape=True)
    page = template.render(data=data, entries=entries, curves=_curves, picture=_picture, worst_shown=WORST_SHOWN)
    write_whole(path, page.encode(errors="replace"))
