"""One thing to learn from or to be tested on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from herbscope.core.errors import PhotoError, StationError
from herbscope.core.geometry import Box
from herbscope.core.variety import View

TRAIN, VAL, TEST = SPLITS = "train", "val", "test"
BACKGROUND, IGNORED = 0, 255  # In a mask.
MOST_ERRORS_SHOWN = 20


@dataclass(frozen=True, eq=False)
class Example:
    path: Path
    digest: str  # Of the file, so that a model knows its training photos under any name.
    pixels: np.ndarray  # Reduced to what training needs.
    names: tuple[str, ...]
    boxes: tuple[Box, ...] = ()  # In `pixels`, one for each name.
    mask: np.ndarray | None = None  # Over `pixels`; 1 is the first name.
    region: Box | None = None  # The part of the photo that `pixels` show, if not all.
    view: View = View.FRUIT
    leaf: "Example | None" = None  # The leaf photo that goes with this fruit photo.
    group: str = ""
    split: str = ""

    def numbered_mask(self, labels: Sequence[str]) -> np.ndarray:
        """The mask with 1 for the first of `labels`."""
        numbers = np.full(256, IGNORED, np.uint8)
        numbers[: len(self.names) + 1] = [BACKGROUND, *(labels.index(name) + 1 for name in self.names)]
        return numbers[self.mask]


def refuse(folder: Path, errors: Sequence[PhotoError]) -> None:
    """Training takes hours, so it does not start on part of a folder."""
    if causes := list(dict.fromkeys(map(str, errors))):
        raise StationError(
            "{name} cannot be used until these are put right ({count} in all):{causes}",
            name=folder,
            count=len(causes),
            causes="".join(f"\n{cause}" for cause in causes[:MOST_ERRORS_SHOWN]),
        )
