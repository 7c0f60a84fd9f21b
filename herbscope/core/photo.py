"""An upright sRGB picture, ready for the models."""

from dataclasses import dataclass

import numpy as np

from herbscope.core.geometry import Box


@dataclass(frozen=True, eq=False)
class Photo:
    """`pixels` may be a reduced copy; results always use `width` and `height`, the upright original's size."""

    pixels: np.ndarray
    width: int
    height: int

    @classmethod
    def of(cls, pixels: np.ndarray) -> "Photo":
        return cls(pixels, pixels.shape[1], pixels.shape[0])

    @property
    def frame(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def reduction(self) -> tuple[float, float]:
        """What takes the original's x and y to those of `pixels`."""
        return self.pixels.shape[1] / self.width, self.pixels.shape[0] / self.height

    def crop(self, box: Box) -> np.ndarray:
        return box.scaled(*self.reduction).cut_from(self.pixels)
