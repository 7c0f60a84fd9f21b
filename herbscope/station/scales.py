"""How many millimetres a pixel is. That holds for one camera or folder of photos, at one picture size."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path

from herbscope.core.errors import StationError
from herbscope.core.record import Origin, Source
from herbscope.core.site import Topic
from herbscope.pharmacy.typed_values import read_measure
from herbscope.records.register import Register

LEAST_PIXELS = 50  # A click is a pixel or two off, which would spoil a shorter span.
Point = tuple[float, float]


@dataclass(frozen=True)
class View:
    source: str
    name: str
    width: int
    height: int

    @classmethod
    def of(cls, origin: Origin, width: int, height: int) -> View:
        """A file does not say how far away its camera was, so the folder that a rig saves into stands for it."""
        name = str(Path(origin.name).parent) if origin.source is Source.FILE else origin.name
        return cls(origin.source, name.encode(errors="replace").decode(), width, height)

    @property
    def key(self) -> str:
        return f"{self.source} {self.width}×{self.height} {self.name}".strip()


class Scales:
    """Vials have scales of their own, because a bottom is not at the height of the tray."""

    def __init__(self, register: Register, of_vials: bool = False) -> None:
        self._register, self._topic = register, Topic.VIAL_SCALE if of_vials else Topic.SCALE

    def all(self) -> dict[View, float]:
        values = self._register.values(self._topic).values()
        return {View(**value["view"]): value["mm_per_pixel"] for value in values}

    def calibrate(self, view: View, first: Point, second: Point, millimetres: str, operator: str) -> float:
        if not all(0 <= x <= view.width and 0 <= y <= view.height for x, y in (first, second)):
            details = {"width": view.width, "height": view.height}
            raise StationError("Both points must lie in the photo, which is {width} × {height} pixels.", **details)
        if (pixels := math.dist(first, second)) < LEAST_PIXELS:
            raise StationError("Choose two points at least {limit} pixels apart.", limit=LEAST_PIXELS)
        if not (distance := read_measure(millimetres, "mm")):
            raise StationError("The distance must be more than 0.")
        scale = float(distance) / pixels
        value = {"view": asdict(view), "mm_per_pixel": scale, "points": [first, second], "mm": distance}
        self._register.change(self._topic, lambda _: {view.key: value}, operator)
        return scale

    def forget(self, view: View, operator: str) -> None:
        self._register.change(self._topic, lambda _: {view.key: None}, operator)
