"""A vial's bottom as measured, and what it was measured against."""

import math
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from herbscope.core.geometry import Ellipse

SQUARE_ON = 0.97  # Above this roundness, the outline's own error would pass for a tilt.


class Fill(StrEnum):
    """The mass against the product's tolerance."""

    PASS = "pass"
    FAIL = "fail"
    UNSURE = "unsure"


class Doubt(StrEnum):
    CUT_OFF = "cut_off"
    TILTED = "tilted"
    POOR_PHOTO = "poor_photo"
    OTHER_VIAL = "other_vial"
    NO_CALIBRATION = "no_calibration"
    POOR_CALIBRATION = "poor_calibration"
    OUT_OF_RANGE = "out_of_range"
    NEAR_LIMIT = "near_limit"  # This and the next come with a mass.
    NONE_HEAVIER = "none_heavier"


class Mass(NamedTuple):
    mg: float
    low: float
    high: float


@dataclass(frozen=True)
class Curve:
    """log mass = level + slope × (log share - middle)."""

    count: int
    slope: float
    level: float
    middle: float
    spread: float  # The sum of squares of the log shares about the middle.
    reach: float  # The residuals' deviation times Student's t.
    error: float  # Relative, with each vial left out in turn.
    is_poor: bool
    least_share: float
    most_share: float
    heaviest_mg: float

    def mass_at(self, share: float) -> Mass:
        """With its 95% prediction interval."""
        away = math.log(share) - self.middle
        reach = self.reach * math.sqrt(1 + 1 / self.count + away**2 / self.spread)
        return Mass(*(math.exp(self.level + self.slope * away + side * reach) for side in (0, -1, 1)))


@dataclass(frozen=True)
class Yardstick:
    """Kept in the record, so that a later change to the product changes no result."""

    product: str | None = None
    diameter_mm: float | None = None
    mm_per_pixel: float | None = None
    target_mg: float | None = None
    tolerance: float | None = None  # In per cent of the target, either way.
    curve: Curve | None = None
    batch: int | None = None

    @property
    def limits(self) -> tuple[float, float] | None:
        if self.target_mg is None or self.tolerance is None:
            return None
        return self.target_mg * (100 - self.tolerance) / 100, self.target_mg * (100 + self.tolerance) / 100

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Yardstick":
        return replace(cls(**data), curve=data["curve"] and Curve(**data["curve"]))

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Vial:
    """The mask is the part of `outline` that lies in the photo, and `area_px` is its area."""

    outline: Ellipse
    area_px: int
    contents_fraction: float
    cut_off: bool
    empty: bool | None = None  # None for "cannot tell".
    contents_mask: str = ""  # Packed, over the rectified bottom.
    diameter_mm: float | None = None
    mass: Mass | None = None
    verdict: Fill | None = None  # None without a tolerance.
    doubt: Doubt | None = None

    @property
    def roundness(self) -> float | None:
        return None if self.cut_off else self.outline.axes[1] / self.outline.axes[0]

    @property
    def tilt(self) -> float | None:
        """In degrees, if the bottom is a circle."""
        return self.roundness and math.degrees(math.acos(self.roundness)) * (self.roundness < SQUARE_ON)

    @property
    def area_mm2(self) -> float | None:
        return self.diameter_mm and math.pi * self.diameter_mm**2 / 4

    @property
    def contents_mm2(self) -> float | None:
        return self.area_mm2 and self.area_mm2 * self.contents_fraction

    def to_json(self) -> dict[str, Any]:
        digits = {"contents_fraction": 4, "roundness": 3, "tilt": 0, "diameter_mm": 2, "area_mm2": 1, "contents_mm2": 1}
        return {
            "center": [round(value, 1) for value in self.outline.center],
            "axes": [round(value, 1) for value in self.outline.axes],
            "angle": round(self.outline.angle, 1) % 180,
            "area_px": self.area_px,
            "cut_off": self.cut_off,
            **{name: (value := getattr(self, name)) and round(value, count) for name, count in digits.items()},
            "empty": self.empty,
            "mass": self.mass and self.mass._asdict(),
            "verdict": self.verdict,
            "doubt": self.doubt,
            "contents_mask": self.contents_mask,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Vial":
        return cls(
            Ellipse(tuple(data["center"]), tuple(data["axes"]), data["angle"]),
            data["area_px"],
            data["contents_fraction"],
            data["cut_off"],
            data.get("empty"),
            data.get("contents_mask", ""),
            data.get("diameter_mm"),
            Mass(**data["mass"]) if data.get("mass") else None,
            Fill(data["verdict"]) if data.get("verdict") else None,
            Doubt(data["doubt"]) if data.get("doubt") else None,
        )
