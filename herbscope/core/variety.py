"""A sample of fruit and leaves, and what a set of varieties made of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from herbscope.core.geometry import Box

MOST_IN_A_SET = 4000  # References. Judging them against each other takes their square in memory.


class View(StrEnum):
    FRUIT = "fruit"
    LEAF = "leaf"
    TEXTURE = "texture"  # Patches from inside the leaf.


@dataclass(frozen=True)
class Specimen:
    """One fruit or leaf, and its own vote."""

    view: View
    box: Box
    name: str
    patches: tuple[Box, ...] = ()

    def boxes(self, view: View) -> tuple[Box, ...]:
        """What that view saw of it."""
        return self.patches if view is View.TEXTURE else (self.box,) * (view is self.view)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Specimen":
        return cls(View(data["view"]), Box(*data["box"]), data["name"], tuple(Box(*one) for one in data["patches"]))
