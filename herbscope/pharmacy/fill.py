"""From the share of a vial's bottom that is covered to a mass, and from there to a pass or a fail."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from herbscope.core.vial import Curve, Doubt, Fill, Mass, Vial, Yardstick

LEAST_WEIGHED = 5
WORST_ERROR = 0.1
LEAST_ROUNDNESS = 0.7  # A tilt of 45°.
OTHER_DIAMETER = 0.05


def fit_curve(shares: Sequence[float], masses: Sequence[float]) -> Curve | None:
    """A power law, because a thin layer grows with its area and a heap faster."""
    from scipy.special import stdtrit  # Too slow to import when the window starts.

    if len(shares) < LEAST_WEIGHED or len(set(shares)) < 3:
        return None
    x, y = np.log(shares), np.log(masses)
    away, count = x - x.mean(), len(x)
    spread = float(away @ away)
    slope = float(away @ y) / spread
    residuals = y - y.mean() - slope * away
    left_out = residuals / (1 - 1 / count - away**2 / spread).clip(1e-6)
    error = float(np.sqrt(np.square(left_out).mean()))
    # Vials of one weight fit any flat line well, and it would say that weight whatever it was shown.
    is_poor = error > WORST_ERROR or error >= float(y.std()) / 2 or slope <= 0
    reach = float(stdtrit(count - 2, 0.975) * np.sqrt(residuals @ residuals / (count - 2)))
    return Curve(
        count,
        slope,
        y.mean().item(),
        x.mean().item(),
        spread,
        reach,
        error,
        is_poor,
        min(shares),
        max(shares),
        max(masses),
    )


def judged(vial: Vial, yardstick: Yardstick, is_poor_photo: bool) -> Vial:
    """Adds the millimetres and, for a product, the mass and the verdict or why there are none."""
    if not vial.cut_off:
        scale = yardstick.mm_per_pixel
        vial = replace(vial, diameter_mm=vial.outline.axes[0] * scale if scale else yardstick.diameter_mm)
    if not yardstick.product or not (yardstick.limits or yardstick.curve):
        return vial
    curve, doubt = yardstick.curve, photo_doubt(vial, yardstick.diameter_mm, is_poor_photo)
    if vial.empty and yardstick.limits and not doubt:
        return replace(vial, verdict=Fill.FAIL)
    if doubt or (doubt := _curve_doubt(curve, vial.contents_fraction)) or curve is None:
        return replace(vial, doubt=doubt, verdict=Fill.UNSURE if yardstick.limits else None)
    mass = curve.mass_at(vial.contents_fraction)
    verdict, doubt = _verdict(mass, yardstick.limits, curve) if yardstick.limits else (None, None)
    return replace(vial, mass=Mass(*(float(f"{one:.4g}") for one in mass)), verdict=verdict, doubt=doubt)


def photo_doubt(vial: Vial, diameter_mm: float | None, is_poor_photo: bool) -> Doubt | None:
    """What makes this view of a vial unfit for reading a mass, and so for calibrating too."""
    if vial.roundness is None:
        return Doubt.CUT_OFF
    if vial.roundness < LEAST_ROUNDNESS:
        return Doubt.TILTED
    if diameter_mm and vial.diameter_mm and abs(vial.diameter_mm / diameter_mm - 1) > OTHER_DIAMETER:
        return Doubt.OTHER_VIAL
    return Doubt.POOR_PHOTO if is_poor_photo else None


def _curve_doubt(curve: Curve | None, share: float) -> Doubt | None:
    if curve is None:
        return Doubt.NO_CALIBRATION
    if curve.is_poor:
        return Doubt.POOR_CALIBRATION
    return None if curve.least_share <= share <= curve.most_share else Doubt.OUT_OF_RANGE


def _verdict(mass: Mass, limits: tuple[float, float], curve: Curve) -> tuple[Fill, Doubt | None]:
    least, most = limits
    if mass.high < least or mass.low > most:
        return Fill.FAIL, None
    if mass.low < least or mass.high > most:
        return Fill.UNSURE, Doubt.NEAR_LIMIT
    # Once the bottom is covered, more powder looks the same. Only a heavier vial shows that it is not covered yet.
    return (Fill.PASS, None) if curve.heaviest_mg > most else (Fill.UNSURE, Doubt.NONE_HEAVIER)
