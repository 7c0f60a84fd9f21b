"""Boxes and ellipses, in pixels with the origin at the top left."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


class Box(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float

    @property
    def width(self) -> float:
        return self.x2 - self.x1

    @property
    def height(self) -> float:
        return self.y2 - self.y1

    @property
    def area(self) -> float:
        return self.width * self.height

    def iou(self, other: "Box") -> float:
        width = min(self.x2, other.x2) - max(self.x1, other.x1)
        height = min(self.y2, other.y2) - max(self.y1, other.y1)
        shared = max(width, 0) * max(height, 0)
        return shared / (self.area + other.area - shared) if shared else 0

    def scaled(self, x: float, y: float) -> "Box":
        return Box(self.x1 * x, self.y1 * y, self.x2 * x, self.y2 * y)

    def grown(self, share: float) -> "Box":
        """The box with a margin of `share` of its size on every side."""
        x, y = self.width * share, self.height * share
        return Box(self.x1 - x, self.y1 - y, self.x2 + x, self.y2 + y)

    def snapped(self, width: int, height: int) -> tuple[int, int, int, int]:
        """Whole pixels inside a picture of this size, at least one of them."""
        x1, y1 = min(max(round(self.x1), 0), width - 1), min(max(round(self.y1), 0), height - 1)
        return x1, y1, min(max(round(self.x2), x1 + 1), width), min(max(round(self.y2), y1 + 1), height)

    def cut_from(self, pixels: np.ndarray) -> np.ndarray:
        x1, y1, x2, y2 = self.snapped(pixels.shape[1], pixels.shape[0])
        return pixels[y1:y2, x1:x2]

    @classmethod
    def around(cls, points: np.ndarray) -> "Box":
        return cls(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


def reading_order(boxes: list[Box]) -> list[int]:
    """Indices row by row, left to right, so that numbers on screen are easy to follow."""
    rows: list[list[int]] = []
    for index in sorted(range(len(boxes)), key=lambda i: boxes[i].y1 + boxes[i].y2):
        middle = (boxes[index].y1 + boxes[index].y2) / 2
        if not rows or middle > boxes[rows[-1][0]].y2:
            rows.append([])
        rows[-1].append(index)
    return [index for row in rows for index in sorted(row, key=lambda i: boxes[i].x1)]


@dataclass(frozen=True)
class Ellipse:
    """`axes` are the full major and minor lengths; `angle` is the major axis, degrees clockwise from horizontal."""

    center: tuple[float, float]
    axes: tuple[float, float]
    angle: float

    @classmethod
    def of(cls, x: float, y: float, along: float, across: float, angle: float) -> "Ellipse":
        """`along` lies at `angle`, and need not be the longer axis."""
        axes, turn = ((across, along), 90) if across > along else ((along, across), 0)
        return cls((x, y), axes, (angle + turn) % 180)

    def outline(self, points: int = 96) -> np.ndarray:
        turn = np.linspace(0, 2 * np.pi, points, endpoint=False)
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        along, across = np.cos(turn) * self.axes[0] / 2, np.sin(turn) * self.axes[1] / 2
        return np.stack([along * cos - across * sin, along * sin + across * cos], axis=1) + self.center

    @property
    def box(self) -> Box:
        return Box.around(self.outline())

    def scaled(self, factor: float) -> "Ellipse":
        (x, y), (major, minor) = self.center, self.axes
        return Ellipse((x * factor, y * factor), (major * factor, minor * factor), self.angle)

    def moved(self, x: float, y: float) -> "Ellipse":
        return Ellipse((self.center[0] + x, self.center[1] + y), self.axes, self.angle)

    def is_same_vial(self, other: "Ellipse") -> bool:
        return math.dist(self.center, other.center) < other.axes[1] / 2

    def local(self, width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
        """Each pixel centre along and across the major axis, scaled so that the outline is the unit circle."""
        x = np.arange(width, dtype=np.float32)[None] + np.float32(0.5 - self.center[0])
        y = np.arange(height, dtype=np.float32)[:, None] + np.float32(0.5 - self.center[1])
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return (x * cos + y * sin) * float(2 / self.axes[0]), (y * cos - x * sin) * float(2 / self.axes[1])

    def mask(self, width: int, height: int) -> np.ndarray:
        along, across = self.local(width, height)
        return along**2 + across**2 <= 1


def mask_iou(first: np.ndarray, second: np.ndarray) -> float:
    union = np.count_nonzero(first | second)
    return np.count_nonzero(first & second) / union if union else 1.0
