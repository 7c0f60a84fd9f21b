import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from herbscope.cli.main import main
from herbscope.core.card import Kind
from herbscope.core.errors import StationError
from herbscope.core.geometry import Box, mask_iou
from herbscope.training.workshop import bench, run, splits
from herbscope.training.workshop.boxing import Boxing
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.methods import METHODS, SSD
from herbscope.training.workshop.metrics import Found, score_boxes, score_masks, score_names
from herbscope.training.workshop.reading import kind_of, read_examples
from tests import toy_sets
from tests.toy_sets import put

SHARES = (6, 2, 2)


def example(names=("a",), **fields):
    return Example(Path("photo"), "", np.zeros((4, 4, 3), np.uint8), tuple(names), **fields)


def sides(folder, kind=Kind.CLASSIFY, seed=0):
    data = splits.split(folder, read_examples(folder, kind), SHARES, seed)
    return {one.path.relative_to(folder).as_posix(): one.split for one in data.examples}


@pytest.fixture
def herbs(tmp_path):
    return toy_sets.class_folders(tmp_path / "照片")


@pytest.fixture
def refusal(capsys):
    def message(*arguments):
        assert main(list(map(str, arguments))) == 1
        return capsys.readouterr().err

    return message


@settings(max_examples=25)
@given(st.lists(st.integers(3, 25), min_size=1, max_size=4), st.integers(1, 3), st.integers(0, 99))
def test_every_class_is_on_every_side_and_no_group_on_two(groups, photos, seed):
    rng = np.random.default_rng(seed)
    examples = [
        replace(example([str(name)], group=f"{name}-{group}"), pixels=rng.integers(0, 255, (4, 4, 3), np.uint8))
        for name, count in enumerate(groups)
        for group in range(count)
        for _ in range(photos)
    ]
    data = splits.split(Path(), examples, SHARES, seed)
    assert len({(one.group, one.split) for one in data.examples}) == sum(groups)
    for name, count in enumerate(groups):
        for side, share in zip(("train", "val", "test"), SHARES, strict=True):
            held = sum(one.names == (str(name),) for one in data.part(side)) / photos
            assert held >= 1
            assert abs(held - count * share / 10) < 1.3


def test_resized_and_mirrored_copies_stay_with_their_original(herbs):
    for path in sorted((herbs / "甘草").iterdir()):
        Image.open(path).resize((96, 96), Image.Resampling.NEAREST).save(
            path.with_suffix(".jpg"), quality=99, subsampling=0
        )
        Image.open(path).transpose(Image.Transpose.FLIP_LEFT_RIGHT).save(path.with_suffix(".bmp"))
    found = sides(herbs)
    assert len({(name.partition(".")[0], side) for name, side in found.items()}) == 20
    assert found == sides(herbs) != sides(herbs, seed=1)


def test_a_stated_test_split_is_kept_and_its_copies_are_not_trained_on(herbs):
    shutil.copy(herbs / "甘草/0.png", herbs / "甘草/copy.png")
    rows = ["File,Split,Group", "甘草\\0.png,Test,", "青黛/0.png,test,x", "青黛/1.png,train,x", "青黛/2.png,extra,", ""]
    (herbs / "index.csv").write_text("\r\n".join(rows), encoding="utf-8-sig")
    found = sides(herbs)
    assert [name for name, side in found.items() if side == "test"] == ["甘草/0.png", "青黛/0.png"]
    assert not found.keys() & {"甘草/copy.png", "青黛/1.png", "青黛/2.png"}
    assert set(found.values()) == {"train", "val", "test"}


def test_folders_and_voc_lists_state_splits(tmp_path):
    toy_sets.vials(tmp_path / "voc")
    (lists := tmp_path / "voc/ImageSets/Segmentation").mkdir(parents=True)
    (lists / "test.txt").write_text("3\n4\n5\n")
    assert [name[-5] for name, side in sides(tmp_path / "voc", Kind.SEGMENT).items() if side == "test"] == list("345")
    toy_sets.class_folders(tmp_path / "set/trainval")
    put(tmp_path / "set/测试集/甘草/1.png", np.zeros((9, 9, 3), np.uint8))
    assert [name for name, side in sides(tmp_path / "set").items() if side == "test"] == ["测试集/甘草/1.png"]


def test_the_boxes_of_a_tray_are_named_one_by_one_and_stay_together(tmp_path):
    data = splits.split(tmp_path, read_examples(toy_sets.trays(tmp_path), Kind.CLASSIFY), SHARES, 0)
    assert [one.pixels.shape for one in data.examples] == [(20, 20, 3)] * 20
    assert len({(one.path, one.split) for one in data.examples}) == 10


def test_outlines_and_every_kind_of_png_give_the_same_mask(tmp_path):
    voc, labelme = toy_sets.vials(tmp_path / "voc", 3), toy_sets.vials(tmp_path / "labelme", 3, voc=False)
    clean = read_examples(voc, Kind.SEGMENT)
    for one, drawn in zip(clean, read_examples(labelme, Kind.SEGMENT), strict=True):
        assert one.names == drawn.names == ("glass",)
        assert mask_iou(one.mask, drawn.mask) > 0.92
    for number, mask in enumerate((clean[0].mask * 255, clean[1].mask > 0)):
        put(voc / "SegmentationClass" / f"{number}.png", mask)
    assert all(np.array_equal(a.mask, b.mask) for a, b in zip(clean, read_examples(voc, Kind.SEGMENT), strict=True))


def test_the_labels_tell_the_job(tmp_path, herbs):
    folders = herbs, toy_sets.class_folders(tmp_path / "a", 1, ("fruit", "Leaf")), toy_sets.trays(tmp_path / "b", 1)
    assert list(map(kind_of, (*folders, toy_sets.vials(tmp_path / "c", 1, voc=False)))) == list(Kind)


def _edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


BLACK = np.zeros((48, 48), np.uint8)


@pytest.mark.parametrize(
    ("method", "make", "spoil", "named", "cause"),
    [
        ("knn", toy_sets.class_folders, lambda at: put(at / "白芍/only.png", BLACK), "only.png", "3 or more"),
        ("knn", toy_sets.class_folders, lambda at: (at / "甘草/3.png").write_text("x"), "3.png", "not a JPEG"),
        (
            "knn",
            toy_sets.class_folders,
            lambda at: put(at / "test/白芍/1.png", BLACK),
            "1.png",
            "not among the classes",
        ),
        ("knn", toy_sets.class_folders, lambda at: (at / "index.csv").write_text("file\n9.jpg"), "9.jpg", "not exist"),
        ("knn", toy_sets.class_folders, lambda at: shutil.rmtree(at / "甘草"), "照片", "two or more"),
        ("ssd300", toy_sets.class_folders, lambda at: None, "0.png", "needs a box"),
        ("ssd300", toy_sets.trays, lambda at: (at / "4.png").unlink(), "4.xml", "photo"),
        ("ssd300", toy_sets.trays, lambda at: _edit(at / "4.xml", "<xmax>46", "<xmax>99"), "4.png", "outside"),
        ("fcn-dcn", toy_sets.trays, lambda at: None, "0.png", "needs polygons"),
        ("fcn-dcn", toy_sets.vials, lambda at: put(at / "SegmentationClass/2.png", BLACK + 7), "2.png", "class 7"),
        ("fcn-dcn", toy_sets.vials, lambda at: put(at / "SegmentationClass/2.png", BLACK[:9]), "2.png", "size"),
        ("fcn-dcn", toy_sets.vials, lambda at: (at / "SegmentationClass/2.png").unlink(), "2.png", "no mask"),
        ("jujube-fusion", toy_sets.class_folders, lambda at: None, "甘草", "leaf subfolder"),
        ("resnet", toy_sets.class_folders, lambda at: None, "resnet50", "no method"),
    ],
)
def test_bad_input_is_named_before_anything_is_fetched_or_written(
    method, make, spoil, named, cause, refusal, tmp_path, home
):
    spoil(folder := make(tmp_path / "照片"))
    message = refusal("train", method, folder)
    assert named in message
    assert cause in message
    assert not home.exists()


def test_a_full_disk_is_noticed_before_training(herbs, refusal, monkeypatch, home):
    monkeypatch.setattr(run.shutil, "disk_usage", lambda path: SimpleNamespace(free=10**6))
    assert f"The disk that holds {home}" in refusal("train", "convformer", herbs)


def test_evaluating_skips_seen_photos_and_names_what_is_wrong(herbs, cli, refusal, tmp_path):
    _, [trained] = cli("train", "knn", herbs)
    _, [again] = cli("evaluate", trained["model"], shutil.copytree(herbs, tmp_path / "moved"))
    assert (again["tested"], again["classes"]) == (2, trained["classes"])
    put(herbs / "甘草/wrong.png", toy_sets.grainy(np.random.default_rng(9), (30, 40, 160)))
    _, [line] = cli("evaluate", trained["folder"], herbs)
    report = Path(line["report"]).read_text(encoding="utf-8")
    assert (line["tested"], line["errors"], line["classes"]["甘草"]["recall"]) == (3, 1, 0.5)
    assert all(part in report for part in ("甘草 taken for 青黛", "wrong.png", "data:image/jpeg", 'class="wrong">1'))
    put(herbs / "白芍/new.png", BLACK)
    assert "new.png: 白芍 is not among" in refusal("evaluate", trained["model"], herbs)
    (Path(trained["folder"]) / "weights.safetensors").write_bytes(b"half")
    assert "weights.safetensors is missing or damaged" in refusal("evaluate", trained["model"], herbs)
    assert "nothing is neither" in refusal("evaluate", "nothing", herbs)


def test_a_comparison_puts_the_station_and_the_methods_on_one_split(piles, inspector, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(bench, "Inspector", lambda *_: inspector)
    monkeypatch.setattr(bench, "milliseconds", lambda work: 0)
    for name, number in (("枸杞子", 0), ("黄芪", 1)):
        for turn in (0, 20, 40):
            put(tmp_path / "herbs" / name / f"{turn}.png", piles(number, turn))
    status, lines = cli("compare", tmp_path / "herbs", "--methods", "knn", "hog-svm")
    assert (status, [(line["method"], line["tested"]) for line in lines]) == (
        0,
        [("station", 2), ("knn", 2), ("hog-svm", 2)],
    )
    assert lines[0]["accuracy"] == lines[1]["accuracy"] == 1
    assert Path(lines[0]["report"]).read_text(encoding="utf-8").count("Confusion matrix") == 3
    with pytest.raises(StationError, match="different jobs"):
        next(bench.Bench(tmp_path, print).compare(tmp_path / "herbs", ["knn", "ssd300"], run.Options()))


def test_a_name_outside_the_classes_is_an_error():
    result = score_names(
        [example("a"), example("a"), example("b")], [Found("a", 1), Found("z", 1), Found("b", 1)], ["a", "b"]
    )
    assert result.figures == {"accuracy": 0.6667, "mean_class_accuracy": 0.75, "worst_class_accuracy": 0.5, "errors": 1}
    assert result.confusion.tolist() == [[1, 0, 1], [0, 1, 0], [0, 0, 0]]


def test_a_box_counts_only_with_its_name_and_only_once():
    left, right = Box(0, 0, 10, 10), Box(20, 0, 30, 10)
    found = [Found("a", 0.9, left), Found("a", 0.8, left), Found("a", 0.7, right)]
    result = score_boxes([example("ab", boxes=(left, right))], [found], ["a", "b", "c"])
    assert result.figures == {"map50": 0.5, "errors": 2}
    assert [row["ap50"] for row in result.classes.values()] == [1, 0, None]


def test_mask_figures_leave_out_ignored_pixels():
    true, said = np.array([[0, 0, 0, 1, 1, 255]], np.uint8), np.array([[0, 0, 2, 2, 2, 2]], np.uint8)
    result = score_masks([example("b", mask=true)], [said], ["a", "b"])
    assert result.figures == {"miou": 0.6667, "pixel_accuracy": 0.8, "mean_photo_iou": 0.6667}
    assert result.classes["b"] == {"count": 2, "recall": 1, "precision": 0.6667, "iou": 0.6667}


@settings(max_examples=20)
@given(st.integers(0, 10**6))
def test_an_augmented_box_follows_its_pile(seed):
    pixels, box = np.zeros((90, 120, 3), np.uint8), Box(40, 30, 90, 50)
    box.cut_from(pixels)[:] = 255
    tray = replace(example(boxes=(box,)), pixels=pixels)
    varied, [moved], [number] = Boxing(METHODS["ssd300"], ["z", "a"]).varied(np.random.default_rng(seed), tray)
    boxed = np.zeros(varied.shape[:2], bool)
    Box(*moved.tolist()).cut_from(boxed)[:] = True
    assert (number, mask_iou(boxed, varied[..., 0] > 127) > 0.9) == (2, True)


def test_an_epoch_shows_every_example():
    epochs = [[index for step in steps for index in SSD.batch_at(step, 40, 0)] for steps in (range(1, 6), range(6, 11))]
    assert set(epochs[0]) == set(epochs[1]) == set(range(40))
    assert epochs[0] != epochs[1]
