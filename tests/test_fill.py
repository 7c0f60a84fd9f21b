from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.core.geometry import Ellipse, mask_iou
from herbscope.core.photo import Photo
from herbscope.core.vial import Doubt, Fill, Vial, Yardstick
from herbscope.imaging.disc import DISC, SIDE, packed, patches_of, rectified
from herbscope.pharmacy.fill import fit_curve, judged

SHARES = [0.1, 0.15, 0.2, 0.3, 0.4, 0.5]
CURVE = fit_curve(SHARES, [10.1, 14.8, 20.2, 29.7, 40.5, 49.8])
PRODUCT = Yardstick("P", 20, None, 30, 10, CURVE)


def vial(share, minor=200, cut_off=False):
    return Vial(Ellipse((0, 0), (200, minor), 0), 1, share, cut_off, False)


def test_the_error_is_that_of_leaving_each_vial_out():
    x, y = np.log(SHARES), np.log([11, 14, 22, 28, 43, 48])
    misses = [np.polyval(np.polyfit(np.delete(x, at), np.delete(y, at), 1), x[at]) - y[at] for at in range(len(x))]
    assert fit_curve(SHARES, np.exp(y).tolist()).error == pytest.approx(np.sqrt(np.mean(np.square(misses))))


def test_intervals_hold_the_mass_nineteen_times_in_twenty():
    rng, held = np.random.default_rng(0), []
    for _ in range(2000):
        *masses, unknown = 300 * np.power([*SHARES, 0.45], 1.5) * np.exp(rng.normal(0, 0.04, 7))
        mass = fit_curve(SHARES, masses).mass_at(0.45)
        held.append(mass.low <= unknown <= mass.high)
    assert np.mean(held) == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize(
    ("seen", "yardstick", "doubt"),
    [
        (vial(0.3), replace(PRODUCT, curve=fit_curve(SHARES[:4], [10, 15, 20, 30])), Doubt.NO_CALIBRATION),
        (vial(0.3), replace(PRODUCT, curve=fit_curve(SHARES, [10, 25, 15, 40, 28, 50])), Doubt.POOR_CALIBRATION),
        (vial(0.3), replace(PRODUCT, curve=fit_curve(SHARES, [30, 30.1, 29.9, 30, 30.2, 30])), Doubt.POOR_CALIBRATION),
        (vial(0.3), replace(PRODUCT, curve=fit_curve(SHARES, [30] * 6)), Doubt.POOR_CALIBRATION),
        (vial(0.3), replace(PRODUCT, curve=fit_curve(SHARES, [60, 40, 30, 20, 15, 12])), Doubt.POOR_CALIBRATION),
        (vial(0.51), PRODUCT, Doubt.OUT_OF_RANGE),
        (vial(0), PRODUCT, Doubt.OUT_OF_RANGE),
        (vial(0.3, cut_off=True), PRODUCT, Doubt.CUT_OFF),
        (vial(0.3, minor=120), PRODUCT, Doubt.TILTED),
        (vial(0.3), replace(PRODUCT, mm_per_pixel=0.12), Doubt.OTHER_VIAL),
    ],
)
def test_without_good_grounds_there_is_no_mass(seen, yardstick, doubt):
    result = judged(seen, yardstick, False)
    assert (result.mass, result.verdict, result.doubt) == (None, Fill.UNSURE, doubt)


def test_a_pass_needs_the_whole_interval_a_good_photo_and_a_heavier_vial():
    verdicts = [judged(vial(share), PRODUCT, False).verdict for share in (0.2, 0.27, 0.3, 0.33, 0.4)]
    assert verdicts == [Fill.FAIL, Fill.UNSURE, Fill.PASS, Fill.UNSURE, Fill.FAIL]
    assert judged(vial(0.3), PRODUCT, True).mass is None
    assert judged(vial(0.49), replace(PRODUCT, target_mg=49), False).doubt is Doubt.NONE_HEAVIER


def test_a_vial_of_the_last_release_still_opens():
    stored = {"center": [5, 6], "axes": [9, 8], "angle": 0, "area_px": 57, "contents_fraction": 0.1, "cut_off": False}
    assert Vial.from_json(stored).to_json().items() >= (stored | {"empty": None, "mass": None}).items()


@given(st.floats(90, 380), st.floats(0.5, 1), st.floats(0, 180), st.sampled_from([1, 3]))
def test_a_patch_keeps_its_share_and_its_place_at_any_tilt(major, roundness, angle, reduction):
    outline = Ellipse((220.0, 200.0), (major, major * roundness), angle)
    along, across = outline.local(440, 400)
    patch = np.hypot(along - 0.3, across + 0.1) < 0.5
    photo = Photo(np.dstack([patch * np.uint8(255)] * 3), 440 * reduction, 400 * reduction)
    pixels, seen = rectified(photo, outline.scaled(reduction))
    assert (seen == DISC.mask(SIDE, SIDE)).all()
    assert (pixels[seen][:, 0] > 127).mean() == pytest.approx(0.25, abs=0.006)
    [edge] = patches_of(packed(pixels[..., 0] > 127), outline)
    drawn = cv2.fillPoly(np.zeros((400, 440), np.uint8), [((edge - 0.5) * 16).astype(np.int32)], 1, shift=4)
    assert mask_iou(drawn > 0, patch) > 0.9
