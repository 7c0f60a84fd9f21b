"""Holds the cards' claims against the shipped weights, on photos that they were not trained on."""

import cv2
import numpy as np
import pytest

from herbscope.core.findings import Status, Task
from herbscope.core.geometry import mask_iou
from herbscope.core.photo import Photo
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.training import datasets, evaluation


def test_the_detector_measures_as_its_card_says(inspector, data):
    figures = evaluation.measure_detector(inspector, data, "test")
    assert figures["Piles on trays, AP50"] >= 0.97
    assert figures["Real empty surfaces with a box"] == "0 / 5"
    for name in ("Piles on trays, AP50", "Pieces, AP50"):
        assert figures[name] == pytest.approx(inspector.detector.card.measured[name], abs=0.01)


def test_every_fifth_test_herb_is_named(inspector, data):
    photos = datasets.herb_photos(data, "test")[::5]
    found = [inspector.inspect(load_photo(photo.path), Task.PILES).items for photo in photos]
    right = [items and items[0].candidates[0].name == photo.herb for items, photo in zip(found, photos, strict=True)]
    assert sum(map(bool, right)) / len(right) >= 0.93  # 96% less the sampling error of 119 photos.


@pytest.fixture(scope="module")
def berries(inspector, data):
    """A test photo that is a match, for spoiling in different ways."""
    photos = (load_photo(one.path) for one in datasets.herb_photos(data, "test") if one.herb == "枸杞子")
    return next(photo for photo in photos if inspector.inspect(photo, Task.PILES, "枸杞子").verdict == "match")


def test_another_herb_is_a_mismatch(inspector, berries):
    assert inspector.inspect(berries, Task.PILES, "甘草").verdict == "mismatch"


def test_nothing_in_a_poor_photo_is_identified(inspector, berries):
    for poor in (berries.pixels // 5, cv2.GaussianBlur(berries.pixels, (0, 0), 4)):
        findings = inspector.inspect(Photo.of(poor), Task.PILES, "枸杞子")
        assert findings.hints
        assert findings.verdict == "unsure"


def test_a_pile_with_a_third_of_another_herb_is_no_match(inspector, data, berries):
    other = load_photo(next(one.path for one in datasets.herb_photos(data, "test") if one.herb == "白扁豆"))
    mixed = berries.pixels.copy()
    pile = inspector.detector.find(berries, Task.PILES)[0].box.cut_from(mixed)
    third = pile[:, pile.shape[1] * 2 // 3 :]
    third[:] = cv2.resize(other.crop(other.frame.grown(-0.3)), third.shape[1::-1])
    assert inspector.inspect(Photo.of(mixed), Task.PILES, "枸杞子").verdict != "match"


def test_other_things_are_never_identified(inspector, data):
    for path in list_photos(data / "not-herbs")[::3]:
        assert all(
            item.status is not Status.IDENTIFIED for item in inspector.inspect(load_photo(path), Task.PILES).items
        )


def test_round_glass_from_unseen_sources_is_masked(inspector, data):
    overlaps = []
    for one in datasets.vial_photos(data, "test"):
        photo = load_photo(one.path)
        masks = [vial.outline.mask(photo.width, photo.height) for vial in inspector.segmenter.find(photo)]
        overlaps.append(mask_iou(masks[0], one.outline.mask(photo.width, photo.height)) if len(masks) == 1 else 0)
    assert np.mean(overlaps) >= 0.9


def test_trays_get_no_mask(inspector, data):
    assert [
        tray.path.name for tray in datasets.trays(data, "test") if inspector.segmenter.find(load_photo(tray.path))
    ] == []


def test_measure_only_photos_are_kept_out_of_training(data):
    assert {photo.path.parent.name for photo in datasets.vial_photos(data, "train")} == {"amber", "glass-oblique"}
    assert [len(datasets.trays(data, split)) for split in ("train", "val", "test")] == [42, 12, 20]
