import json
import shutil
from contextlib import closing
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from herbscope.cli.main import main
from herbscope.core.findings import Candidate, Item, Status
from herbscope.core.geometry import Box
from herbscope.station.station import Station
from herbscope.training.workshop.trained import Trained
from herbscope.vision.adopted import weighed
from tests import toy_sets

pytestmark = pytest.mark.usefixtures("shared_models")
chances = st.dictionaries(st.sampled_from("abcd"), st.floats(0.001, 1), min_size=1).map(
    lambda scores: {name: score / max(sum(scores.values()), 1) for name, score in scores.items()}
)


def item(status, **scores):
    best = sorted(scores, key=scores.get, reverse=True)
    return Item(Box(0, 0, 1, 1), status, tuple(Candidate(name, scores[name]) for name in best), (), 7, True)


@given(chances, chances, st.sampled_from(Status), st.sets(st.sampled_from("abcd")))
def test_a_trained_model_identifies_nothing_that_the_library_does_not(library, model, status, taught):
    before = item(status, **library)
    after = weighed(before, model, taught)
    assert after.status is not Status.IDENTIFIED or (status, before.name) == (Status.IDENTIFIED, after.name)
    assert sum(one.score for one in after.candidates) <= 1.001


def test_a_trained_model_suggests_doubts_and_keeps_out_of_other_herbs():
    sure = item(Status.IDENTIFIED, a=0.98, b=0.01)
    assert weighed(sure, {"a": 0.95, "b": 0.05}, "ab").status is Status.IDENTIFIED
    assert weighed(sure, {"a": 0.1, "b": 0.9}, "ab").status is Status.SUGGESTED
    assert weighed(sure, {"b": 1, "c": 0}, "ab").status is Status.IDENTIFIED
    guess = weighed(item(Status.UNKNOWN, a=0.1), {"b": 0.99, "c": 0.01}, ())
    assert (guess.status, guess.name, guess.reference, guess.taught) == (Status.SUGGESTED, "b", None, False)


@pytest.fixture
def herbs(piles, tmp_path):
    """The second name is in traditional characters."""
    for name, number in (("枸杞子", 0), ("黃芪", 1)):
        for turn in range(0, 120, 20):
            toy_sets.put(tmp_path / "herbs" / name / f"{turn}.png", piles(number, turn))
    return tmp_path / "herbs"


def test_a_model_is_tried_activated_and_rolled_back(cli, herbs, piles, save, vial_file):
    first, second = (cli("train", method, herbs)[1][0]["model"] for method in ("knn", "hog-svm"))
    photo, stranger = save("photo.png", piles(1, 130)), save("stranger.png", piles(2))

    def seen(path=photo):
        [line] = cli("identify", path)[1]
        return (
            line["items"][0]["status"],
            line["items"][0]["candidates"][0]["name"],
            {first, second} & {*line["models"]},
        )

    status, lines = cli("models", "try", first)
    assert (status, [line["setup"] for line in lines]) == (0, ["now", "activated", "alone"])
    assert [line["accuracy"] for line in lines[1:]] == [1, 1]
    assert lines[1]["identified"] == 0
    assert cli("models", "activate", first)[1] == [{"role": "herbs", "model": first, "untaught": ["枸杞子", "黄芪"]}]
    assert seen() == ("suggested", "黄芪", {first})
    cli("teach", herbs)
    assert seen() == ("identified", "黄芪", {first})
    assert seen(stranger)[0] != "identified"
    assert all(one["status"] != "identified" for one in cli("identify", vial_file)[1][0]["items"])
    cli("models", "activate", second, "--reason", "trial")
    assert {line["id"] for line in cli("models")[1] if line["active"]} == {second}
    assert [cli("models", "rollback", "herbs")[1][0]["model"] for _ in range(2)] == [first, None]
    assert seen()[2] == set()
    assert cli("models", "rollback", "herbs") == (1, [])
    assert [line["model"] for line in cli("models", "history")[1]] == [None, first, second, first]


def test_an_active_model_outlives_its_folder_and_is_in_backups(cli, herbs, home, tmp_path, monkeypatch, capsys):
    [trained] = cli("train", "knn", herbs)[1]
    cli("models", "activate", trained["model"])
    shutil.rmtree(home / "trained")
    assert cli("records", "backup", tmp_path / "all.zip")[0] == 0
    monkeypatch.setenv("HERBSCOPE_HOME", str(other := tmp_path / "other"))
    assert cli("records", "restore", tmp_path / "all.zip")[0] == 0
    [line] = cli("identify", herbs / "枸杞子" / "0.png")[1]
    weights = next(other.glob(f"library/*/{line['models'][trained['model']]}"))
    assert cli("records", "verify")[0] == 0
    weights.write_bytes(b"damaged")
    assert cli("records", "verify")[0] == 1
    assert str(weights) in cli("identify", herbs / "枸杞子" / "0.png")[1][0]["error"]
    cli("models", "rollback", "herbs")
    assert cli("identify", herbs / "枸杞子" / "0.png")[0] == 0


def test_what_cannot_be_activated_says_why(cli, herbs, home, capsys):
    def refusal(*arguments):
        assert main(["models", "activate", *arguments]) == 1
        return capsys.readouterr().err

    [trained] = cli("train", "knn", herbs)[1]
    assert "own models" in refusal("pile-ssd")
    assert "no other model takes one" in refusal(trained["model"], "--set", "枣")
    (Path(trained["folder"]) / "weights.safetensors").write_bytes(b"half")
    assert "weights.safetensors is missing or damaged" in refusal(trained["model"])
    with closing(Station(home)) as station:
        station.staff.add("张三", "张三", administrator=True)
        station.staff.set_password("张三", "a long password", "张三")
        station.staff.add("李四", "张三")
        assert "administrator" in refusal(trained["model"], "--operator", "李四")
        assert station.adoptions.active() == {}


def test_an_export_gives_the_networks_numbers_and_no_path(cli, tmp_path):
    [trained] = cli("train", "convformer", toy_sets.class_folders(tmp_path / "set", 3), "--epochs", 1, "--batch", 2)[1]
    path = tmp_path / "模型.onnx"
    assert cli("models", "export", trained["model"], path)[1][0]["input"] == [1, 224, 224, 3]
    session = onnxruntime.InferenceSession(path.read_bytes())
    images = np.random.default_rng(0).integers(0, 256, (1, 224, 224, 3), np.uint8)
    expected = Trained.read(Path(trained["folder"])).network.cpu()(torch.from_numpy(images)).detach().numpy()
    assert session.run(None, {"images": images})[0] == pytest.approx(expected, abs=1e-3)
    assert json.loads(session.get_modelmeta().custom_metadata_map["card"])["labels"] == ["甘草", "青黛"]
    assert b"site-packages" not in path.read_bytes()
    assert str(tmp_path).encode() not in path.read_bytes()
    assert cli("models", "export", "starter-library", path) == (1, [])
