import itertools

import cv2
import numpy as np
import pytest

from herbscope.imaging.loader import load_photo
from herbscope.imaging.rig import drifts, read_rig
from herbscope.training import datasets

CHANGES = {
    "brightness": lambda pixels: cv2.convertScaleAbs(pixels, alpha=0.8),
    "tint": lambda pixels: cv2.transform(pixels, np.diag([1.04, 1, 0.9])),
    "evenness": lambda pixels: (pixels * np.linspace(0.85, 1.05, pixels.shape[1])[:, None]).astype(np.uint8),
    "focus": lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 3),
    "distance": lambda pixels: cv2.warpAffine(
        pixels, cv2.getRotationMatrix2D((800, 600), 0, 0.8), pixels.shape[1::-1], borderMode=cv2.BORDER_REPLICATE
    ),
    "picture": lambda pixels: cv2.resize(pixels, (1280, 960), interpolation=cv2.INTER_AREA),
}


@pytest.mark.parametrize("aspect", CHANGES)
def test_each_change_is_named(cli, save, tray, tray_file, aspect):
    assert cli("daily-check", tray_file, "--standard")[1][0]["standard"]
    status, [line] = cli("daily-check", save("today.bmp", CHANGES[aspect](tray.pixels)))
    assert (status, line["changed"]) == (0, [aspect])


def test_a_moved_sample_passes_and_every_check_is_kept(cli, save, tray, tray_file):
    moved = cv2.warpAffine(
        tray.pixels, np.float32([[1, 0, 60], [0, 1, -40]]), (1600, 1200), None, 0, cv2.BORDER_REPLICATE
    )
    cli("daily-check", tray_file, "--standard", "--operator", "王芳")
    for _ in range(2):
        assert cli("daily-check", save("moved.bmp", moved), "--operator", "李娜")[1][0]["changed"] == []
    kept = [(line["operator"], line["standard"]) for line in cli("daily-check")[1]]
    assert kept == [("李娜", False), ("李娜", False), ("王芳", True)]
    assert cli("records", "verify")[0] == 0


def test_it_needs_a_standard_a_sample_and_a_good_picture(cli, save, tray, tray_file):
    for arguments in (
        [tray_file],
        ["--standard"],
        [save("bare.png", np.full((300, 400, 3), 220, np.uint8)), "--standard"],
        [save("soft.bmp", cv2.GaussianBlur(tray.pixels, (0, 0), 12)), "--standard"],
    ):
        assert cli("daily-check", *arguments) == (1, [])
    assert cli("daily-check") == (0, [])


def test_the_same_pieces_rearranged_on_one_rig_seldom_count_as_a_change(data):
    alarms = []
    for _, trays in itertools.groupby(datasets.trays(data, "test"), lambda tray: tray.group):
        readings = [read_rig(load_photo(tray.path)) for tray in trays]
        alarms += [any(one.is_change for one in drifts(*pair)) for pair in itertools.combinations(readings, 2)]
    print(sum(alarms), len(alarms))
    assert np.mean(alarms) <= 0.15
