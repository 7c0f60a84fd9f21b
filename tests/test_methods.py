import colorsys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn
from torchvision.models.detection.anchor_utils import DefaultBoxGenerator
from torchvision.models.detection.ssd import SSD
from torchvision.models.resnet import Bottleneck, ResNet
from torchvision.ops import Conv2dNormActivation, box_iou, deform_conv2d

from herbscope.core.card import ModelCard
from herbscope.core.variety import View
from herbscope.training.workshop import bench, boxing, run
from herbscope.training.workshop.methods import METHODS
from herbscope.training.workshop.trained import Trained
from herbscope.vision.published import inputs, segmenters
from herbscope.vision.published.classifiers import Fusion
from herbscope.vision.published.convformer import hsi
from herbscope.vision.published.imagenet import started
from herbscope.vision.published.segmenters import Deformable
from herbscope.vision.published.ssd300 import NamingSsd, ssd300
from tests import toy_sets

VIEWS = tuple(View)


@pytest.fixture
def small(monkeypatch):
    """Shrinks a method's input, and whatever else is given."""
    monkeypatch.setattr(bench, "milliseconds", lambda work: 0)

    def shrink(name, build=None, **recipe):
        method = METHODS[name]
        recipe = replace(method.recipe, **{"side": 32, "batch": 6, "repeats": 1, "most_reviews": 1} | recipe)
        monkeypatch.setitem(METHODS, name, replace(method, recipe=recipe, build=build or method.build))

    return shrink


def small_ssd(classes, weights):
    """VGG16 takes seconds a photo, and no photo under 300 pixels."""
    backbone = nn.Sequential(
        *(Conv2dNormActivation(width, 24, stride=step) for width, step in ((3, 2), (24, 2), (24, 1)))
    )
    backbone.out_channels = [24]
    return NamingSsd(SSD(backbone, DefaultBoxGenerator([[2]], scales=[0.42, 0.6]), (32, 32), classes + 1), 32, [8])


def small_fcn(classes, weights):
    """With one thin block a stage."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(segmenters.models, "resnet50", partial(ResNet, Bottleneck, [1] * 4, width_per_group=4))
        patch.setattr(segmenters, "DECODER_WIDTH", 8)
        network = segmenters.FcnDcn(classes, weights)
    for layer in network.modules():
        layer.momentum = 0.8  # Batch statistics would need more steps to settle than the weights do.
    return network


small_fusion = partial(Fusion, name="test_resnet", views=VIEWS)
fruit_and_leaves = partial(toy_sets.class_folders, views=VIEWS[:2])


def names_a_herb(cli, model, folder):
    cli("models", "activate", model)
    assert model in cli("identify", folder / "青黛" / "0.png")[1][0]["models"]
    _, activated, alone = cli("models", "try", model)[1]
    assert activated["accuracy"] == alone["accuracy"]


def boxes_herbs(cli, model, folder):
    cli("models", "activate", model)
    items = cli("identify", folder / "0.png")[1][0]["items"]
    assert {(item["status"], item["candidates"][0]["name"]) for item in items} == {
        ("suggested", name) for name in toy_sets.COLOURS
    }


def masks_a_vial(cli, model, folder):
    cli("models", "activate", model)
    [line] = cli("vial", folder / "JPEGImages" / "0.png")[1]
    assert model in line["models"]
    assert line["vials"][0]["axes"] == pytest.approx([32, 32], abs=6)


def serves_a_set(cli, model, folder):
    for path in folder.glob("*/*/[2-9].png"):
        path.unlink()
    cli("variety", "teach", "set", folder)
    assert cli("models", "activate", model, "--set", "set")[1][0]["untaught"] == []
    both, fruit = cli("variety", "identify", "set", folder / "青黛", folder / "青黛" / "fruit" / "0.png")[1]
    assert (both["candidates"][0]["name"], model in both["models"], model in fruit["models"]) == ("青黛", True, False)
    assert cli("models", "rollback", "--set", "set")[1] == [{"role": "variety/set", "model": None}]


AT_WORK = {"classify": names_a_herb, "detect": boxes_herbs, "segment": masks_a_vial, "fuse": serves_a_set}


def weights_of(line):
    return Trained.read(Path(line["folder"])).network.state_dict()


@pytest.mark.parametrize(
    ("name", "make", "figure", "recipe"),
    [
        ("convformer", toy_sets.class_folders, "accuracy", {"epochs": 6}),
        ("densenet201", toy_sets.class_folders, "accuracy", {"epochs": 5, "batch": 7}),
        ("ssd300", toy_sets.trays, "map50", {"epochs": 200, "rate": 0.01, "build": small_ssd}),
        ("fcn-dcn", toy_sets.vials, "miou", {"epochs": 50, "rate": 0.1, "build": small_fcn}),
        ("jujube-fusion", fruit_and_leaves, "accuracy", {"epochs": 15, "rate": 0.02, "build": small_fusion}),
        ("knn", toy_sets.class_folders, "accuracy", {}),
    ],
)
@pytest.mark.usefixtures("shared_models")
def test_a_method_learns_and_runs_in_the_station(name, make, figure, recipe, small, cli, tmp_path, home):
    small(name, **recipe)
    status, [line] = cli("train", name, make(tmp_path / "照片"), "--scratch")
    assert (status, line["method"]) == (0, name)
    assert line[figure] > 0.7  # Measured on the model as read back from its folder.
    folder = home / "trained" / line["model"]
    assert {path.name for path in folder.iterdir()} == {"card.json", "weights.safetensors", "split.json", "report.html"}
    assert ModelCard.read(folder).measured[figure] == line[figure]
    assert "<b>" not in (folder / "report.html").read_text(encoding="utf-8")
    AT_WORK[METHODS[name].kind](cli, line["model"], tmp_path / "照片")


def test_a_transfer_keeps_or_tunes_the_earlier_weights(small, cli, tmp_path):
    for name in ("convformer", "convformer-frozen", "convformer-tuned"):
        small(name, epochs=1)
    _, [first] = cli("train", "convformer", toy_sets.class_folders(tmp_path / "first"))
    data = toy_sets.class_folders(tmp_path / "second", 3, colours={"a": (0, 0, 0), "b": (99, 0, 0), "c": (0, 99, 0)})
    assert cli("train", "convformer-frozen", data) == (1, [])
    before = weights_of(first)
    for name, stays in (("convformer-frozen", True), ("convformer-tuned", False)):
        after = weights_of(cli("train", name, data, "--start", first["model"])[1][0])
        assert after["head.bias"].shape == (3,)
        assert all(torch.equal(before[key], after[key]) for key in before if "head" not in key) is stays
        assert torch.allclose(before["stem.0.weight"], after["stem.0.weight"], atol=0.001)


def test_a_sweep_chooses_on_validation_and_skips_what_it_has_tried(small, cli, tmp_path, monkeypatch):
    small("convformer", lambda classes, weights: nn.Sequential(Colour(), nn.Linear(3, classes)), epochs=5)
    monkeypatch.setattr(bench, "SWEEP_RATES", (1e-9, 0.5))
    data = toy_sets.class_folders(tmp_path, colours={"a": (200, 0, 0), "b": (0, 200, 0), "c": (0, 0, 200)})
    _, [line] = cli("train", "convformer", data, "--sweep", "--batch", 4, "--out", tmp_path / ".models")
    assert (line["rate"], line["batch"], line["accuracy"]) == (0.5, 4, 1)
    monkeypatch.setattr(run, "fit", None)
    assert cli("train", "convformer", data, "--sweep", "--batch", 4, "--out", tmp_path / ".models") == (0, [line])


class Colour(nn.Module):
    def forward(self, images):
        return (images / 255).mean(dim=(1, 2))


TRIED_ELSEWHERE = ("convformer", "knn", "hog-svm", "densenet201", "ssd300")


@pytest.mark.parametrize("name", [name for name in METHODS if not name.startswith(TRIED_ELSEWHERE)])
def test_every_network_gives_a_score_for_each_class(name):
    method = METHODS[name]
    views = [len(method.views)] * bool(method.views)
    with torch.device("meta"):
        output = method.build(3, None).eval()(torch.zeros(1, *views, 100, 100, 3))
    assert output.shape == ((1, 4, 100, 100) if method.kind == "segment" else (1, 3))


def test_ssd300_has_its_8732_default_boxes_and_starts_from_vgg16():
    convolutions = (0, 2, 5, 7, 10, 12, 14, 17, 19, 21, 24, 26, 28)
    widths = (3, 64, 64, 128, 128, 256, 256, 256, *[512] * 6)
    weights = {}
    for number, before, after in zip(convolutions, widths, widths[1:], strict=False):
        weights[f"features.{number}.weight"] = torch.tensor(float(number)).expand(after, before, 3, 3)
        weights[f"features.{number}.bias"] = torch.zeros(after)
    network = ssd300(2, weights)
    assert network.ssd.backbone.extra[0][5].weight.mean() == 28
    assert len(network.default_boxes) == 8732
    assert network.to("meta")(torch.zeros(1, 300, 300, 3, device="meta")).shape == (1, 8732, 7)


def test_the_ssd_loss_is_torchvisions():
    network = small_ssd(2, None)
    outputs = torch.randn(2, len(network.default_boxes), 7, generator=torch.Generator().manual_seed(0))
    truths = [
        {"boxes": torch.tensor([[1.0, 2, 15, 14], [16, 12, 31, 30]]), "labels": torch.tensor([2, 1])},
        {"boxes": torch.tensor([[9.0, 9, 13, 12]]), "labels": torch.tensor([1])},
    ]
    matches = [network.ssd.proposal_matcher(box_iou(truth["boxes"], network.default_boxes)) for truth in truths]
    parts = {"bbox_regression": outputs[..., :4], "cls_logits": outputs[..., 4:]}
    theirs = sum(network.ssd.compute_loss(truths, parts, [network.default_boxes] * 2, matches).values())
    targets = torch.stack([boxing.assigned(network, truth["boxes"], truth["labels"]) for truth in truths])
    assert boxing.multibox_loss(outputs, targets).item() == pytest.approx(theirs.item())


def test_a_deformable_convolution_starts_as_the_plain_one():
    plain, maps = nn.Conv2d(4, 4, 3, 2, 2, 2, bias=False), torch.rand(1, 4, 9, 9)
    assert torch.allclose(Deformable(plain)(maps), plain(maps), atol=1e-5)


@pytest.mark.parametrize(("stride", "reach"), [(1, 1), (2, 1), (1, 4)])
def test_a_deformable_convolution_is_torchvisions(stride, reach):
    torch.manual_seed(0)
    layer, maps = Deformable(nn.Conv2d(6, 5, 3, stride, reach, reach, bias=False)), torch.randn(2, 6, 13, 10)
    nn.init.normal_(layer.steering.weight, std=0.3)
    offsets, strengths = layer.steering(maps).split([18, 9], dim=1)
    theirs = deform_conv2d(maps, offsets, layer.weight, None, stride, reach, reach, 2 * strengths.sigmoid())
    assert torch.allclose(layer(maps), theirs, atol=1e-4)


def test_fusion_adds_leaf_and_texture_and_joins_fruit():
    with torch.device("meta"):
        network = Fusion(2, None, "resnet18", VIEWS)
    network.normalise, network.head = nn.Flatten(), nn.Identity()
    network.branches = nn.ModuleDict({view: nn.Identity() for view in VIEWS})
    assert network(torch.tensor([[[1.0], [20], [300]]])).tolist() == [[1, 320]]


def test_weights_that_do_not_cover_a_network_are_not_used():
    with pytest.raises(KeyError):
        started(nn.Linear(1, 1), {"weight": torch.ones(1, 1)})


@pytest.mark.parametrize("colour", [(255, 0, 0), (0, 255, 0), (50, 50, 200), (200, 200, 50), (90, 90, 90), (0, 0, 0)])
def test_hsi(colour):
    saturation = 1 - 3 * min(colour) / sum(colour) if any(colour) else 0
    expected = [colorsys.rgb_to_hsv(*colour)[0], saturation, sum(colour) / 765]
    assert hsi(torch.tensor(colour, dtype=torch.uint8)).tolist() == pytest.approx(expected, abs=1e-5)


def test_a_letterbox_keeps_the_shape():
    boxed = inputs.letterboxed(np.full((30, 120, 3), 255, np.uint8), 40)
    assert (boxed.shape, np.flatnonzero(boxed.all(axis=(1, 2))).tolist()) == ((40, 40, 3), list(range(15, 25)))
