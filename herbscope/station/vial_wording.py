"""A vial's measurements in words, for the window, the report and the command line."""

from collections.abc import Callable, Collection

from herbscope.core.vial import Curve, Doubt, Fill, Mass, Vial, Yardstick
from herbscope.pharmacy.fill import LEAST_WEIGHED
from herbscope.station.describing.words import joined
from herbscope.station.wording import NO_VIAL, translatable

Translate = Callable[..., str]
FILLS = {Fill.PASS: translatable("Pass"), Fill.FAIL: translatable("Fail"), Fill.UNSURE: translatable("Cannot tell")}
FILL_TONES = {Fill.PASS: "good", Fill.FAIL: "bad", Fill.UNSURE: "unsure"}
DOUBTS = {
    Doubt.CUT_OFF: translatable("The bottom is cut off by the frame, so it is not measured."),
    Doubt.TILTED: translatable("The vial is tilted too far. Show its bottom square-on."),
    Doubt.POOR_PHOTO: translatable("The photo is too poor to give a mass. Take it again."),
    Doubt.OTHER_VIAL: translatable("This vial does not have the product's diameter."),
    Doubt.NO_CALIBRATION: translatable("The product is not calibrated yet, so there is no mass."),
    Doubt.POOR_CALIBRATION: translatable("The calibration is too poor to give a mass."),
    Doubt.OUT_OF_RANGE: translatable("The reading is outside the calibration's range. Weigh this vial."),
    Doubt.NEAR_LIMIT: translatable("The interval crosses a limit. Weigh this vial."),
    Doubt.NONE_HEAVIER: translatable("No vial can pass until one above the upper limit has been weighed."),
}


def mass_words(mass: Mass) -> str:
    decimals = 0 if mass.mg >= 100 else 1 if mass.mg >= 10 else 2 if mass.mg >= 1 else 3
    return "{1:.{0}f} mg ({2:.{0}f}–{3:.{0}f})".format(decimals, *mass)


def size_words(vial: Vial, tr: Translate) -> str:
    if vial.roundness is None:
        return tr("Cut off, so not measured")
    major, minor = map(round, vial.outline.axes)
    size = tr("{size} mm across", size=f"{vial.diameter_mm:.1f}") if vial.diameter_mm else f"{major} × {minor} px"
    return joined(size, tr("Roundness {ratio}", ratio=f"{vial.roundness:.2f}"))


def contents_words(vial: Vial, tr: Translate) -> str:
    if vial.empty:
        return tr("Empty")
    covered = tr("{share} covered", share=f"{vial.contents_fraction:.1%}")
    area = f"{vial.contents_mm2:.1f} mm²" if vial.contents_mm2 else ""
    return joined(covered, tr("Check by eye") if vial.empty is None else area)


def tilt_words(vial: Vial, tr: Translate) -> str:
    return tr("Rectified from a tilt of {angle}°", angle=round(vial.tilt)) if vial.tilt else ""


def vial_words(vial: Vial, tr: Translate) -> str:
    figures = size_words(vial, tr), tilt_words(vial, tr), contents_words(vial, tr), vial.mass and mass_words(vial.mass)
    return joined(vial.verdict and tr(FILLS[vial.verdict]), *figures, vial.doubt and tr(DOUBTS[vial.doubt]))


def count_words(count: int, tr: Translate) -> str:
    return {0: tr(NO_VIAL), 1: tr("1 vial")}.get(count) or tr("{count} vials", count=count)


def overall(vials: Collection[Vial]) -> Fill | None:
    """The worst of their verdicts."""
    verdicts = {vial.verdict for vial in vials}
    return next((one for one in (Fill.FAIL, Fill.UNSURE, Fill.PASS) if one in verdicts), None)


def tolerance_words(yardstick: Yardstick) -> str:
    return f"{yardstick.target_mg:g} mg ± {yardstick.tolerance:g}%" if yardstick.limits else ""


def curve_words(curve: Curve | None, tr: Translate) -> str:
    if curve is None:
        return tr("Not calibrated: weigh {count} or more vials, from too light to too heavy.", count=LEAST_WEIGHED)
    figures = tr("{count} weighed vials, cross-validated error {error}", count=curve.count, error=f"{curve.error:.1%}")
    shares = tr("{share} covered", share=f"{curve.least_share:.1%}–{curve.most_share:.1%}")
    return joined(figures, tr(DOUBTS[Doubt.POOR_CALIBRATION]) if curve.is_poor else shares)
