"""What is said to be in a photo, and where."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from herbscope.core.errors import PhotoError
from herbscope.core.geometry import Box

Size = tuple[float, float]

OVERSHOOT = 0.05  # Of the photo's side. A hand slips this far; a box drawn on another picture goes further.


@dataclass(frozen=True)
class Label:
    """Without a box, the whole photo shows this herb."""

    name: str
    box: Box | None
    polygon: np.ndarray | None = field(default=None, compare=False)


@dataclass(frozen=True)
class LabelledPhoto:
    """`labels` are as their file gives them: in pixels of `stated_size`, or fractions if `relative`."""

    path: Path
    labels: tuple[Label, ...]
    stated_size: Size | None = None
    relative: bool = False

    def labels_in(self, width: int, height: int) -> list[Label]:
        """The labels in the pixels of the upright photo of this size."""
        scale = self._scale_to(width, height)
        return [self._fitted(label, scale, width, height) for label in self.labels]

    def _scale_to(self, width: int, height: int) -> Size:
        if self.relative:
            return width, height
        if self.stated_size is None or self.stated_size == (width, height):
            return 1, 1
        stated_width, stated_height = self.stated_size
        sizes = {"stated": f"{stated_width:g} × {stated_height:g}", "actual": f"{width} × {height}"}
        if self.stated_size != (height, width) and _same_shape(self.stated_size, (width, height)):
            return width / stated_width, height / stated_height
        if _same_shape(self.stated_size, (height, width)):
            raise PhotoError(
                "{name}: the annotation is for {stated} pixels, but the upright photo has {actual}. "
                "The labelling program probably ignored the photo's EXIF rotation; label the upright photo.",
                name=self.path,
                **sizes,
            )
        raise PhotoError(
            "{name}: the annotation is for {stated} pixels, but the photo has another shape, {actual}. "
            "It may have been cropped or replaced; label it again.",
            name=self.path,
            **sizes,
        )

    def _fitted(self, label: Label, scale: Size, width: int, height: int) -> Label:
        if label.box is None:
            return label
        box = label.box.scaled(*scale)
        if not (box.width > 0 and box.height > 0):
            raise PhotoError("{name}: a box of {herb} has no area.", name=self.path, herb=label.name)
        inside = clipped(box, width, height)
        overshoot = max(-box.x1 / width, -box.y1 / height, box.x2 / width - 1, box.y2 / height - 1)
        if inside is None or overshoot > OVERSHOOT:
            raise outside_photo(self.path, label.name, width, height)
        polygon = None if label.polygon is None else (label.polygon * scale).clip(0, (width, height))
        return Label(label.name, inside, polygon)


@dataclass(frozen=True)
class Annotation:
    """What one file says about one photo, before that photo is found."""

    source: Path
    photo_name: str = ""
    labels: tuple[Label, ...] = ()
    stated_size: Size | None = None
    relative: bool = False
    errors: tuple[PhotoError, ...] = ()

    @property
    def failed(self) -> bool:
        return bool(self.errors) and not self.labels


def clipped(box: Box, width: int, height: int) -> Box | None:
    inside = Box(max(box.x1, 0), max(box.y1, 0), min(box.x2, width), min(box.y2, height))
    return inside if inside.width > 0 and inside.height > 0 else None


def outside_photo(photo: Path | str, herb: str, width: int, height: int) -> PhotoError:
    return PhotoError(
        "{name}: a box of {herb} lies outside the photo ({width} × {height} pixels).",
        name=photo,
        herb=herb,
        width=width,
        height=height,
    )


def _same_shape(first: Size, second: Size) -> bool:
    """Allows for each side of the smaller copy having been rounded to a whole pixel."""
    return abs(first[0] * second[1] - first[1] * second[0]) <= max(sum(first), sum(second))
