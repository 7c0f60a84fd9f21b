import cv2
import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from herbscope.core.findings import Findings, Status
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.variety import View
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.imaging.patches import texture_patches
from herbscope.imaging.sheet import contact_sheet
from herbscope.vision.variety import Traits, Varieties
from tests import toy_sets

pytestmark = pytest.mark.usefixtures("shared_models")


def specimen(rng, centre, view=View.FRUIT):
    middle = np.random.default_rng(centre).normal(size=(3, 385))
    drawn = (middle + rng.normal(0, 0.5, middle.shape)).astype(np.float32)
    return {view: Traits(drawn[:, 1:], drawn[0, :15])}


def taught(rng, centres, count=12, view=View.FRUIT):
    return [(name, specimen(rng, centre, view)) for name, centre in centres.items() for _ in range(count)]


def test_a_variety_is_identified_and_a_stranger_is_not():
    rng = np.random.default_rng(0)
    varieties = Varieties(taught(rng, {name: centre for centre, name in enumerate("abcdef")}))
    assert [varieties.rule([specimen(rng, 1)]).candidates[0].name for _ in range(9)] == ["b"] * 9
    assert varieties.rule([specimen(rng, 1) for _ in range(5)]).status is Status.IDENTIFIED
    assert varieties.rule([specimen(rng, 99)]).status is Status.UNKNOWN
    assert varieties.rule([specimen(rng, 99)], {"a": 1}).status is not Status.IDENTIFIED
    mixed = varieties.rule([specimen(rng, centre) for centre in (1, 1, 1, 1, 2)])
    assert (mixed.status, mixed.votes[View.FRUIT]) == (Status.SUGGESTED, list("bbbbc"))


def test_each_view_settles_what_the_other_cannot():
    rng = np.random.default_rng(0)
    fruits, leaves = {"a": 0, "b": 0, "c": 1, "d": 1}, {"a": 2, "b": 3, "c": 2, "d": 3}
    varieties = Varieties(taught(rng, fruits) + taught(rng, leaves, view=View.LEAF))
    for name in "abcd":
        fruit = specimen(rng, fruits[name])
        assert varieties.rule([fruit]).status is Status.SUGGESTED
        assert varieties.rule([fruit, specimen(rng, leaves[name], View.LEAF)]).candidates[0].name == name


@pytest.mark.parametrize("count", [1, 2])
def test_a_photo_or_two_only_suggest(count):
    rng = np.random.default_rng(0)
    ruling = Varieties(taught(rng, {"a": 0, "b": 1}, count)).rule([specimen(rng, 1)])
    assert (ruling.status, ruling.candidates[0].name) == (Status.SUGGESTED, "b")


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(1, 900), st.integers(1, 900)), min_size=2, max_size=6))
def test_photos_lie_apart_on_their_sheet(sizes):
    _, sheet, places = contact_sheet([Photo.of(np.zeros((*size, 3), np.uint8)) for size in sizes])
    assert Box.around(np.reshape(places, (-1, 2))) == sheet.frame
    assert not any(one.iou(other) for index, one in enumerate(places) for other in places[:index])


def test_texture_comes_from_inside_the_leaf():
    pixels = np.full((300, 500, 3), 235, np.uint8)
    cv2.ellipse(pixels, (300, 150), (150, 90), 20, 0, 360, (40, 110, 50), -1)
    patches = texture_patches(photo := Photo.of(pixels), Box(140, 40, 460, 260))
    assert len(set(patches)) == 3
    assert all((photo.crop(patch)[..., 0] < 100).mean() > 0.85 for patch in patches)


def test_a_set_is_taught_asked_and_undone(cli, piles, save, tmp_path):
    folder = toy_sets.varieties(tmp_path / "贝母", piles)
    save("贝母/loose.png", piles(0))
    status, lines = cli("variety", "teach", "川贝母", folder)
    assert (status, [(line.get("variety"), line.get("added")) for line in lines]) == (
        1,
        [("松贝", 4), ("青贝", 4), (None, None)],
    )
    assert [line["added"] for line in cli("variety", "teach", "川贝母", folder)[1][:2]] == [0, 0]
    assert cli("variety", "list")[1][0] == {"set": "川贝母", "variety": "松贝", "fruit": 2, "leaf": 2}
    assert cli("library", "history") == (0, [])
    fruit, leaf = save("样品/果实/1.png", toy_sets.fruit(1, 9)), save("样品/叶片/1.png", piles(3, 50))
    blank = save("blank.png", np.full((200, 200, 3), 220, np.uint8))
    status, lines = cli("variety", "identify", "川贝母", fruit.parents[1], fruit, leaf, tmp_path / "none.png", blank)
    assert status == 1
    assert [line["candidates"][0]["name"] for line in lines[:3]] == ["青贝"] * 3
    assert [list(line["views"]) for line in lines[:3]] == [["fruit", "leaf", "texture"], ["fruit"], ["leaf", "texture"]]
    assert "does not exist" in lines[3]["error"]
    assert (lines[4]["status"], lines[4]["candidates"]) == ("unknown", [])
    stored = cli("records", "list")[1][-1]
    assert json_of(Findings.from_json(stored)) == {key: stored[key] for key in json_of(Findings.from_json(stored))}
    assert cli("records", "report", stored["id"], tmp_path / "report.pdf")[0] == 0
    cli("variety", "remove", "川贝母", "松贝")
    assert cli("variety", "identify", "川贝母", fruit) == (1, [])
    cli("variety", "undo", "川贝母")
    assert len(cli("variety", "list")[1]) == 2
    assert cli("variety", "identify", "枣", fruit) == (1, [])
    assert cli("records", "verify")[0] == 0


def json_of(findings):
    return msgspec.json.decode(msgspec.json.encode(findings.to_json()))


def test_real_dates_vote(cli, data, save, tmp_path):
    dates = data / "varieties" / "dates"
    for name in ("Ajwa", "Mejdool", "Sokari"):
        for path in list_photos(dates / "train" / name)[:4]:
            save(f"set/{name}/{path.stem}.png", load_photo(path).pixels)
    cli("variety", "teach", "dates", tmp_path / "set")
    photos = [load_photo(path).pixels[:, 150:450] for path in list_photos(dates / "test" / "Sokari")[:3]]
    foreign = list_photos(data / "varieties" / "fritillary" / "test")[0]
    several, other = cli("variety", "identify", "dates", save("three.png", np.hstack(photos)), foreign)[1]
    assert [one["name"] for one in several["specimens"]] == ["Sokari"] * 3
    assert other["status"] != "identified"
