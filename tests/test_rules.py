from dataclasses import replace

import cv2
import numpy as np
import pytest

from herbscope.core.findings import Candidate, Flag, Hint, Item, Status, Verdict
from herbscope.core.geometry import Box
from herbscope.core.verdict import status_of, verdict_of
from herbscope.imaging.quality import is_blank, is_plain, judge

KNOWN = ["甘草", "黄芪"]
SURE, MAYBE = Status.IDENTIFIED, Status.SUGGESTED


def item(name, status):
    return Item(Box(0, 0, 1, 1), status, (Candidate(name, 0.9),))


@pytest.mark.parametrize(
    ("items", "expected", "verdict"),
    [
        ([("甘草", SURE), ("甘草", SURE)], "甘草", Verdict.MATCH),
        ([("甘草", SURE), ("黄芪", SURE)], "甘草", Verdict.MISMATCH),
        ([("甘草", SURE), ("甘草", MAYBE)], "甘草", Verdict.UNSURE),
        ([("黄芪", MAYBE)], "甘草", Verdict.UNSURE),
        ([("甘草", SURE)], "炙甘草", Verdict.UNSURE),
        ([], "甘草", Verdict.UNSURE),
    ],
)
def test_verdicts(items, expected, verdict):
    assert verdict_of([item(*one) for one in items], expected, KNOWN) is verdict


def test_a_name_that_no_library_backs_is_never_identified():
    assert [status_of(score, backed=True) for score in (0.99, 0.5, 0.1)] == [SURE, MAYBE, Status.UNKNOWN]
    assert status_of(1, backed=False) is MAYBE


@pytest.mark.parametrize("flag", Flag)
def test_a_flagged_item_is_no_match(flag):
    assert verdict_of([replace(item("甘草", SURE), flags=(flag,))], "甘草", KNOWN) is Verdict.UNSURE


def test_quality_hints(tray):
    assert judge(tray.pixels) == ()
    assert judge(tray.pixels // 2) == ()
    assert judge(cv2.GaussianBlur(tray.pixels, (0, 0), 12)) == (Hint.BLURRED,)
    assert judge(tray.pixels // 8) == (Hint.DARK,)
    assert judge(cv2.add(tray.pixels, (170, 170, 170, 0))) == (Hint.BURNT_OUT,)
    assert judge(np.full((1, 1, 3), 128, np.uint8)) == ()


def test_grainy_shaded_paper_is_plain_and_a_pale_herb_is_not(tray):
    grain = np.random.default_rng(0).normal(0, 6, (64, 64, 1))
    paper = (np.linspace(190, 200, 64)[:, None] + grain).repeat(3, axis=2).astype(np.uint8)
    beans = tray.crop(Box(1050, 750, 1300, 1000))
    assert [is_plain(paper), is_blank(paper), is_plain(beans), is_blank(beans)] == [True, True, False, False]
