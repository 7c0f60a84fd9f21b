import json

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.core.geometry import Box, Ellipse
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.imaging.measure import piece_sizes, size_of

BROWN, PAPER = (140, 70, 40), (235, 235, 228)


def drawn(*outlines, colour=BROWN, surface=PAPER):
    """Drawn at four times the size, so that an edge lies where the outline says."""
    pixels = np.full((1200, 1600, 3), surface, np.uint8)
    for outline in outlines:
        cv2.fillPoly(pixels, [np.round(outline * 4 - 0.5).astype(np.int32)], colour)
    return Photo.of(cv2.resize(pixels, (400, 300), interpolation=cv2.INTER_AREA))


@given(st.integers(60, 200), st.floats(0.12, 0.8), st.integers(0, 179), st.booleans(), st.floats(-0.03, 0.06))
def test_a_piece_has_its_size_at_any_angle_and_in_a_loose_box(length, share, angle, is_oval, slack):
    sides = length, max(length * share, 14)
    outline = Ellipse((200, 150), sides, angle).outline() if is_oval else cv2.boxPoints(((200, 150), sides, angle))
    [size] = piece_sizes(drawn(outline), [Box.around(outline).grown(slack)])
    assert size == pytest.approx(sides, abs=2, rel=0.02)


def test_a_pale_piece_in_a_reduced_photo_is_measured_in_the_originals_pixels():
    outline = Ellipse((200, 150), (120, 50), 40).outline()
    photo = Photo(drawn(outline, colour=PAPER, surface=(30, 30, 40)).pixels, 1200, 900)
    assert piece_sizes(photo, [Box.around(outline * 3)]) == [pytest.approx((360, 150), rel=0.03)]


def test_pieces_that_touch_are_cut_off_or_do_not_show_get_no_size():
    outlines = [Ellipse(middle, (80, 40), 0).outline() for middle in ((100, 60), (176, 60), (20, 200), (250, 220))]
    boxes = [
        *(Box.around(one.clip(0)) for one in outlines),
        Box(300, 20, 360, 80),
        Box(0, 0, 400, 300),
        Box(5, 5, 6, 6),
    ]
    assert piece_sizes(drawn(*outlines), boxes) == [pytest.approx((80, 40), abs=2)]


def test_real_beans_agree_with_their_published_outlines(data):
    errors = []
    for labels in sorted((data / "pieces" / "beans").glob("*.json"))[::5]:
        photo = load_photo(labels.with_suffix(".jpg"))
        for outline in (np.array(shape["points"]) for shape in json.loads(labels.read_bytes())["shapes"]):
            if len(outline) > 4:
                errors += [np.divide(size, size_of(outline)) - 1 for size in piece_sizes(photo, [Box.around(outline)])]
    assert len(errors) >= 15
    assert np.median(np.abs(errors)) < 0.03
