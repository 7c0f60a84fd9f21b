from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch

from herbscope.core.errors import ModelError
from herbscope.core.geometry import Box, mask_iou
from herbscope.training import figures, loop, recipes, schedules, starter, teaching, tray_scenes, vial_scenes
from herbscope.training.cutouts import cut_out_box
from herbscope.training.datasets import HerbPhoto
from herbscope.training.materials import Materials, Scene
from herbscope.training.precision import average_precision
from herbscope.training.ssd_loss import match, ssd_loss
from herbscope.training.workshop.methods import DENSENET, JUJUBE
from herbscope.vision.detector import Detection
from herbscope.vision.networks import Ssd, VialNet, default_boxes

SIZE = (128, 96)
BERRIES = Box(170, 100, 630, 560)


@pytest.fixture(scope="module")
def materials(tray):
    pile = cut_out_box(tray.pixels, BERRIES, 0.02)
    scene = Scene(cv2.resize(tray.pixels, (160, 120)), [BERRIES.scaled(0.1, 0.1)], None)
    return Materials([scene], [scene], [scene], [scene], [pile], [pile], [tray.crop(Box(300, 230, 500, 430))], [[pile]])


@pytest.mark.parametrize("seed", range(40))
def test_scenes_keep_their_boxes_inside(materials, seed):
    scene = tray_scenes.any_scene(np.random.default_rng(seed), materials, SIZE)
    assert (scene.pixels.shape, scene.pixels.dtype) == ((96, 128, 3), np.uint8)
    for box in (scene.piles or []) + (scene.pieces or []):
        assert 0 <= box.x1 < box.x2 <= 128
        assert 0 <= box.y1 < box.y2 <= 96


@pytest.mark.parametrize("seed", range(10))
def test_a_reframed_box_follows_its_pile(seed):
    pixels = np.zeros((90, 120, 3), np.uint8)
    pixels[30:50, 40:90] = 255
    scene = tray_scenes._reframed(
        np.random.default_rng(seed), Scene(pixels, [Box(40, 30, 90, 50)], None), (96, 128), 1.2
    )
    boxed = np.zeros((128, 96), bool)
    scene.piles[0].cut_from(boxed)[:] = True
    assert mask_iou(boxed, scene.pixels[..., 0] > 127) > 0.95


def test_every_true_box_gets_a_default_box():
    truth = torch.tensor([[0, 0, 128, 96], [10, 10, 16, 15], [60, 5, 66, 90]], dtype=torch.float32)
    assert set(match(default_boxes(96, 128), truth).tolist()) == {-1, 0, 1, 2}


def test_average_precision():
    truth = [[Box(0, 0, 10, 10), Box(20, 20, 30, 30)]]
    assert average_precision(truth, [[Detection(box, 0.9) for box in truth[0]]]) == 1
    assert average_precision(truth, [[Detection(truth[0][0], 0.9)]]) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("network", [Ssd, VialNet])
def test_the_networks_learn(network, materials, tmp_path, monkeypatch):
    monkeypatch.setattr(schedules, "WARM_UP_STEPS", 1)
    rng, losses = np.random.default_rng(0), []
    if network is Ssd:
        scenes, score = [tray_scenes.tray_of_piles(rng, materials, SIZE, 3) for _ in range(2)], ssd_loss
    else:
        scenes, score = [vial_scenes.rendered(rng, [], SIZE) for _ in range(2)], vial_scenes.vial_loss

    def batch_loss(model, step):
        losses.append(score(model(loop.send(np.stack([scene.pixels for scene in scenes]), step.device)), scenes))
        return losses[-1]

    torch.manual_seed(0)
    loop.fit(network(), batch_loss, recipes.station_plan(25), tmp_path / "checkpoint")
    assert losses[-1] < 0.6 * losses[0]


def tiny_run(checkpoint, plan, stop_after=99, scores=None):
    calls = iter(range(stop_after))
    torch.manual_seed(0)
    network = torch.nn.Sequential(torch.nn.Conv2d(3, 4, 2), torch.nn.BatchNorm2d(4), torch.nn.Dropout())

    def batch_loss(model, step):
        next(calls)
        return (model(torch.tensor(step.rng.random((4, 3, 3, 3), np.float32), device=step.device)) - 1).square().mean()

    network, reviews = loop.fit(network, batch_loss, plan, checkpoint, scores and (lambda _: scores.pop(0)))
    return network[0].weight, reviews


@pytest.mark.parametrize("plan", [recipes.station_plan(10), DENSENET.plan(16, 3, 60), JUJUBE.plan(1, 0, 60)])
def test_a_stopped_run_resumes_to_the_same_weights(plan, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    plan = replace(plan, steps=10, review_steps=4)
    with pytest.raises(StopIteration):
        tiny_run(tmp_path / "stopped", plan, stop_after=6)
    resumed, whole = tiny_run(tmp_path / "stopped", plan, stop_after=4), tiny_run(tmp_path / "whole", plan)
    assert torch.equal(resumed[0], whole[0])
    assert resumed[1] == whole[1]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:-900] + b"?" * 4 + data[-896:]])
def test_a_damaged_checkpoint_is_named(damage, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    tiny_run(path := tmp_path / "断点", recipes.station_plan(2))
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ModelError, match="断点 is damaged"):
        tiny_run(path, recipes.station_plan(2))


def test_a_run_stops_early_and_keeps_its_best_weights(tmp_path):
    plan = replace(JUJUBE.plan(1, 0, 60), patience=2)
    weights, reviews = tiny_run(tmp_path / "long", plan, scores=[0.1, 0.9, 0.5, 0.8, 1])
    assert [review.score for review in reviews] == [0.1, 0.9, 0.5, 0.8]
    assert torch.equal(weights, tiny_run(tmp_path / "short", replace(plan, steps=2))[0])
    assert len(tiny_run(tmp_path / "timed", replace(plan, seconds=-1))[1]) == 1


def test_a_time_limit_shortens_the_schedule(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: len(shares)))
    shares = []
    plan = replace(JUJUBE.plan(1, 0, 8), schedule=lambda step, steps, reviews: shares.append(step / steps) or 1)
    assert tiny_run(tmp_path / "timed", replace(plan, steps=50, review_steps=20))[1][-1].step == 8
    assert shares[1:] == [step / 8 for step in range(2, 9)]


def test_the_rate_falls_after_three_reviews_without_gain():
    reviews = [loop.Review(0, 0, score) for score in (0.5, 0.6, 0.6, 0.5, 0.6, 0.7)]
    assert [schedules.plateau(1, 9, reviews[:count]) for count in (4, 5, 6)] == [1, 0.1, 0.1]
    assert schedules.plateau(8, 9, reviews[:2]) == 0.1


def test_the_starter_library_learns_and_withholds_rare_herbs():
    rng = np.random.default_rng(0)
    labels = np.repeat([0, 1, 2, 3], [40, 40, 40, 6])
    features = (rng.normal(size=(4, 24))[labels][:, None] + rng.normal(0, 0.4, (126, 2, 24))).astype(np.float32)
    photos = [HerbPhoto(Path(), "", f"source {i % 10}", "own", "extra" if i % 2 else "train") for i in range(126)]
    calibration = starter.calibrate(
        photos, features, labels, ["甘草", "黄芪", "天南星", "白芍"], (features[:3, 0], ["甘草"] * 3)
    )
    assert calibration.measured["31 herbs, cross-validated top-1"] == 1
    assert calibration.well_known.tolist() == [True, True, False, False]


def test_a_rate_carries_its_wilson_interval():
    assert figures.rate([True] * 9 + [False]) == "90.0% (59.6–98.2), 9 / 10"
    assert figures.rate([False] * 100, distinct=10) == "0.0% (0.0–27.8), 0 / 100"


def test_calibration_error_is_the_gap_between_score_and_truth():
    assert figures.calibration_error([(0.75, True)] * 3 + [(0.75, False)]) == 0
    assert figures.calibration_error([(0.95, True), (0.95, False)]) == 0.45


def test_a_library_is_never_asked_about_the_pieces_that_taught_it():
    piles = [teaching.Pile(herb, group, None) for herb in "ab" for group in "xyz" for _ in range(3)]
    references = teaching.draw(np.random.default_rng(0), piles, ["a"], 5)
    rest = teaching.unseen(piles, references)
    assert [len(references), len(rest)] == [5, 12]
    assert not {one.group for one in references} & {one.group for one in rest if one.herb == "a"}
