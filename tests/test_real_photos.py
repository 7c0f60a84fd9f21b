"""Holds the cards' claims against the shipped weights, on photos that they were not trained on."""

import cv2
import numpy as np
import pytest

from herbscope.core.findings import Flag, Status, Task
from herbscope.core.geometry import mask_iou
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.training import datasets, evaluation
from herbscope.training.cutouts import cut_pieces
from herbscope.training.measure_recheck import matches
from herbscope.training.measure_starter import identified
from herbscope.training.measure_teaching import remembering
from herbscope.training.teaching import Pile, herbs_of, library_of, taught_pile
from herbscope.training.trial import Trial
from herbscope.training.trial_scenes import CONDITIONS, additions_to, mixtures_on, spread_out, under
from herbscope.vision.counter import find_pieces
from herbscope.vision.taught import Rule


def test_the_detector_measures_as_its_card_says(inspector, data):
    figures = evaluation.measure_piles(Trial(data, data, MODELS, "test"))
    assert figures["Piles on trays, AP50"] >= 0.97
    assert figures["Real empty surfaces with a box"] == "0 / 5"
    assert figures["Piles on trays, AP50"] == inspector.detector.card.measured["Piles on trays, AP50"]


def test_separated_pieces_are_counted(inspector, data):
    photos = [photo for photo in datasets.piece_photos(data, "test") if photo.complete]
    found = [find_pieces(inspector.detector, load_photo(photo.path)) for photo in photos]
    assert np.mean([len(ones) == len(photo.boxes) for ones, photo in zip(found, photos, strict=True)]) >= 0.95
    precision = evaluation.average_precision([photo.boxes for photo in photos], found)
    assert precision == pytest.approx(inspector.detector.card.measured["Pieces, AP50"], abs=0.01)


def test_300_jujubes_are_counted_and_a_bean_among_them_is_flagged(inspector, data):
    photos = datasets.piece_photos(data, "test")
    jujubes, beans = (
        cut_pieces(load_photo(photo.path).pixels, photo)
        for photo in (next(one for one in photos if one.path.parent.name == kind) for kind in ("jujubes", "beans"))
    )
    scene, boxes = spread_out(np.random.default_rng(0), [*(jujubes * 60)[:299], beans[0]])
    assert len(find_pieces(inspector.detector, scene)) == 300
    scene, boxes = spread_out(np.random.default_rng(0), [*(jujubes * 4)[:19], beans[0]])
    odd = [item.box for item in inspector.inspect(scene, Task.PIECES).items if Flag.ODD in item.flags]
    assert [box.iou(boxes[-1]) > 0.5 for box in odd] == [True]


@pytest.fixture(scope="module")
def references(inspector, data):
    """Five piles of each of the trays' herbs."""
    piles = [(herb, tray, box) for tray in datasets.trays(data, "train") for herb, box in tray.named_boxes]
    chosen = []
    for herb in sorted({pile[0] for pile in piles}):
        chosen += [pile for pile in piles if pile[0] == herb][::2][:5]
    return [taught_pile(inspector, herb, tray.group, load_photo(tray.path), box) for herb, tray, box in chosen]


@pytest.fixture(scope="module")
def taught(inspector, references):
    """Ten of those herbs."""
    herbs = herbs_of(references)[:10]
    piles = [pile for pile in references if pile.herb in herbs]
    return library_of(Rule.of(inspector.starter.card), piles, Rule.of(inspector.quick.card))


def test_taught_herbs_are_identified_and_the_others_are_not(inspector, data, taught):
    right, wrong = [], []
    for number, tray in enumerate(datasets.trays(data, "test")[::2]):
        photo, piles = under(list(CONDITIONS)[number % len(CONDITIONS)], tray)
        items = inspector.inspect(photo, Task.PILES, taught=taught).items
        for herb, box in piles:
            said = identified([item for item in items if item.box.iou(box) > 0.3])
            right += [said == {herb}] * (herb in taught.herbs)
            wrong += said - {herb}
    assert (np.mean(right) >= 0.88, wrong) == (True, [])  # 95% less the sampling error of 30 piles.


def test_clean_piles_on_real_paper_match_and_mixed_ones_as_seldom_as_the_card_says(inspector, data, taught):
    rng, clean, mixed = np.random.default_rng(0), [], {0.5: [], 0.25: []}
    for tray in datasets.trays(data, "test")[::7]:
        for mix in (mix for mix in mixtures_on(rng, tray) if mix.herb in taught.herbs):
            for verdicts, whole in ((clean, load_photo(tray.path)), (mixed[mix.share], mix.photo)):
                photo = Photo.of(whole.crop(mix.box.grown(0.12)).copy())
                verdicts.append(inspector.inspect(photo, Task.PILES, mix.herb, taught).verdict == "match")
    assert np.mean(clean) >= 0.7
    assert set(mixed[0.5]) == {False}
    assert sum(mixed[0.25]) <= 1  # The card has up to one in ten.


def test_a_right_tray_matches_and_none_with_a_herb_swapped_missing_or_added(data, references):
    inspector, rng, right, wrong = remembering(MODELS), np.random.default_rng(0), [], []
    taught, trays = library_of(Rule.of(inspector.starter.card), references), datasets.trays(data, "test")
    for tray in trays[::7]:
        photo, herbs = load_photo(tray.path), [herb for herb, _ in tray.named_boxes]
        absent = min(set(taught.herbs) - set(herbs))
        right.append(matches(inspector, taught, photo, herbs))
        wrong += [matches(inspector, taught, photo, one) for one in (herbs[1:], [absent, *herbs[1:]], [absent, *herbs])]
        wrong.append(matches(inspector, taught, list(additions_to(rng, tray, trays))[-1][1], herbs))
    assert (sum(right) >= 2, any(wrong)) == (True, False)  # 89% less the sampling error of three trays.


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


@pytest.mark.parametrize("names", [["枸杞子", "twin"], ["炒枸杞子"]])
def test_the_starter_library_does_not_settle_what_taught_herbs_leave_open(inspector, berries, names):
    turns = (Photo.of(np.rot90(berries.pixels, turn).copy()) for turn in range(len(names)))
    looks = (inspector.look(photo, inspector.piles_by_size(photo)[0]) for photo in turns)
    piles = [Pile(name, "", look) for name, look in zip(names, looks, strict=True)]
    taught = library_of(Rule.of(inspector.starter.card), piles)
    assert inspector.inspect(berries, Task.PILES, "枸杞子", taught).verdict != "match"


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
        masks = [vial.outline.mask(photo.width, photo.height) for vial in inspector.inspect(photo, Task.VIALS).vials]
        overlaps.append(mask_iou(masks[0], one.outline.mask(photo.width, photo.height)) if len(masks) == 1 else 0)
    assert np.mean(overlaps) >= 0.9


def test_trays_get_no_mask(inspector, data):
    assert [
        tray.path.name
        for tray in datasets.trays(data, "test")
        if inspector.inspect(load_photo(tray.path), Task.VIALS).vials
    ] == []


def test_measure_only_photos_are_kept_out_of_training(data):
    assert {photo.path.parent.name for photo in datasets.vial_photos(data, "train")} == {"amber", "glass-oblique"}
    assert [len(datasets.trays(data, split)) for split in ("train", "val", "test")] == [42, 12, 20]
