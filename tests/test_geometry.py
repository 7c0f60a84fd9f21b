import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.core.geometry import Box, Ellipse, mask_iou, reading_order
from herbscope.vision.detector import suppress
from herbscope.vision.outline import fit_outline

places, sides = st.floats(-50, 150), st.floats(1, 100)
boxes = st.builds(lambda x, y, width, height: Box(x, y, x + width, y + height), places, places, sides, sides)


@given(boxes)
def test_a_crop_is_never_empty(box):
    assert box.cut_from(np.ones((60, 80))).size > 0


@given(boxes, boxes)
def test_iou_is_a_symmetric_share(first, second):
    assert 0 <= first.iou(second) == second.iou(first) <= 1 + 1e-9
    assert first.iou(first) == pytest.approx(1)


@given(st.lists(boxes, max_size=12))
def test_reading_order_keeps_every_box(some):
    assert sorted(reading_order(some)) == list(range(len(some)))


def test_reading_order_goes_row_by_row():
    assert reading_order([Box(50, 60, 70, 80), Box(50, 0, 70, 20), Box(0, 5, 20, 25), Box(0, 64, 20, 84)]) == [
        2,
        1,
        3,
        0,
    ]


@given(st.lists(st.tuples(st.floats(0, 1), boxes), max_size=15))
def test_suppression_keeps_the_best_and_leaves_no_doubles(found):
    kept = suppress(np.array([(score, *box) for score, box in found]).reshape(-1, 5))
    assert kept[:1, 0].tolist() == sorted(score for score, _ in found)[-1:]
    assert all(Box(*one[1:]).iou(Box(*other[1:])) < 0.46 for i, one in enumerate(kept) for other in kept[:i])


@given(st.floats(90, 110), st.floats(60, 160), st.floats(0.5, 0.85), st.floats(0, 179))
def test_an_ellipse_is_recovered_from_its_mask(x, major, ratio, angle):
    mask = Ellipse((x, 100), (major, major * ratio), angle).mask(200, 200)
    fitted = fit_outline(mask)
    assert mask.sum() == pytest.approx(math.pi * major**2 * ratio / 4, rel=0.02)
    assert (*fitted.center, *fitted.axes) == pytest.approx((x, 100, major, major * ratio), abs=0.8)
    assert abs((fitted.angle - angle + 90) % 180 - 90) < 2


def test_the_angle_runs_clockwise_on_screen():
    mask = Ellipse((50, 50), (80, 10), 45).mask(100, 100)
    assert mask[70, 70]
    assert not mask[30, 70]


def test_the_frame_is_not_taken_for_the_edge_of_a_cut_off_vial():
    mask = Ellipse((90, 60), (170, 170), 0).mask(200, 120)
    fitted = fit_outline(mask)
    assert fitted.axes == pytest.approx((170, 170), abs=1)
    assert mask_iou(fitted.mask(200, 120), mask) > 0.99
    assert fit_outline(np.ones((50, 50), bool)) is None
