"""Teaching and keeping the library, through the command line."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing

import cv2
import numpy as np
import pytest

from herbscope.station import lesson
from herbscope.station.station import Station

OWN_NAME = "<b>一级</b> =1+1"


@pytest.fixture(autouse=True)
def loaded_once(inspector, monkeypatch):
    monkeypatch.setattr(Station, "inspector", inspector)


@pytest.fixture
def taught(cli, save, piles, tmp_path):
    for herb, number, turn in [("枸杞子", 0, 0), ("枸杞子", 0, 100), ("黃耆", 1, 0)]:
        save(f"herbs/{herb}/{turn}.jpg", piles(number, turn))
    status, lines = cli("teach", tmp_path / "herbs")
    assert (status, [(line["herb"], line["added"]) for line in lines]) == (0, [("枸杞子", 2), ("黄芪", 1)])


def held(cli):
    return {line["herb"]: len(line["references"]) for line in cli("library")[1]}


def test_a_taught_herb_is_identified_at_once_and_no_longer_after_an_undo(cli, save, piles, taught):
    assert cli("teach", "--herb", OWN_NAME, save("a.png", piles(2)))[1][0]["added"] == 1
    photo = save("ask.jpg", piles(2, 200))
    [line] = cli("identify", photo, "--expect", OWN_NAME)[1]
    assert (line["verdict"], line["library_version"], line["items"][0]["reference"]) == ("match", 2, 4)
    assert cli("identify", photo, "--expect", "黄芪")[1][0]["verdict"] == "mismatch"
    assert cli("library", "undo")[1][0]["undoes"] == 2
    [line] = cli("identify", photo, "--expect", OWN_NAME)[1]
    assert (line["verdict"], line["library_version"]) == ("unsure", 3)
    assert [record["library_version"] for record in cli("records", "list")[1]] == [3, 2, 2]
    with closing(Station()) as station:
        assert list(station.reopen(1).references) == [4]


def test_bad_photos_are_named_and_the_good_ones_taught(cli, save, piles, tmp_path):
    save("in/甘草/good.jpg", piles(0))
    save("in/甘草/smaller copy.png", cv2.resize(piles(0), (400, 400), interpolation=cv2.INTER_AREA))
    save("in/甘草/nothing.jpg", np.full((400, 400, 3), 225, np.uint8))
    shutil.copy(save("in/甘草/both.jpg", piles(1)), save("in/白芍/both.jpg", piles(1)))
    (tmp_path / "in/甘草/cut.jpg").write_bytes(b"\xff\xd8\xff")
    (tmp_path / "in/empty").mkdir()
    status, lines = cli("teach", tmp_path / "in")
    errors = {line["photo"].removeprefix(f"{tmp_path}/in/"): line["error"] for line in lines if "error" in line}
    causes = {"empty": "no photos", "甘草/cut.jpg": "cut off", "甘草/nothing.jpg": "no herb was found"}
    causes |= {"甘草/both.jpg": "also given as 白芍", "白芍/both.jpg": "also given as 甘草"}
    assert (status, errors.keys()) == (1, causes.keys())
    assert all(causes[name] in errors[name] for name in causes)
    assert (lines[0]["added"], "duplicate" in lines[0]["warnings"][0]) == (1, True)
    assert held(cli) == {"甘草": 1}


def test_what_adds_nothing_makes_no_new_version(cli, taught, tmp_path, capsys):
    assert [line["added"] for line in cli("teach", tmp_path / "herbs")[1]] == [0, 0]
    assert "also given as 黄芪" in cli("teach", "--herb", "甘草", tmp_path / "herbs/黃耆")[1][-1]["error"]
    assert "does not exist" in cli("teach", tmp_path / "nowhere")[1][0]["error"]
    assert cli("teach", "--herb", "长" * 41, tmp_path / "herbs/黃耆") == (1, [])
    assert len(cli("library", "history")[1]) == 1


def test_a_photo_that_looks_like_another_herb_gets_a_warning(cli, save, piles, taught):
    [line] = cli("teach", "--herb", "黄芪", save("wrong.jpg", piles(0, 230)))[1]
    assert any("wrong.jpg: taught as 黄芪, but it looks like 枸杞子" in warning for warning in line["warnings"])


def test_a_full_library_refuses_more(cli, save, piles, taught, monkeypatch):
    monkeypatch.setattr(lesson, "MOST_REFERENCES", 3)
    assert cli("teach", "--herb", "甘草", save("a.jpg", piles(2))) == (1, [])
    assert held(cli) == {"枸杞子": 2, "黄芪": 1}


def test_changes_are_undone_newest_first(cli, taught):
    states = [held(cli)]
    for change in (("remove", "枸杞子", "--reference", 1), ("rename", "huang qi", "枸杞子"), ("remove", "枸杞子")):
        assert cli("library", *change)[0] == 0
        states.append(held(cli))
    assert states[1:] == [{"枸杞子": 1, "黄芪": 1}, {"枸杞子": 2}, {}]
    for state in [*states[-2::-1], {}]:
        cli("library", "undo")
        assert held(cli) == state
    assert [cli("library", *change)[0] for change in (["undo"], ["remove", "甘草"])] == [1, 1]


def test_only_what_a_person_said_is_taught_and_exported(cli, tray_file, tmp_path, home, monkeypatch):
    [line] = cli("identify", tray_file)[1]
    assert [
        cli(*command)[0] for command in (("teach", "--record", 1), ("records", "training-set", tmp_path / "a"))
    ] == [1, 1]
    cli("records", "correct", 1, 1, "甘草")
    cli("records", "delete-box", 1, 2)
    cli("records", "delete-box", 1, 3)
    cli("records", "add-box", 1, "白芍", *line["items"][1]["box"])
    assert [(one["herb"], one["added"]) for one in cli("teach", "--record", 1)[1]] == [("甘草", 1), ("白芍", 1)]
    assert cli("records", "training-set", tmp_path / "set")[1][0]["photos"] == 1
    monkeypatch.setenv("HERBSCOPE_HOME", str(tmp_path / "other"))
    assert "nobody has named" in cli("teach", tmp_path / "set")[1][-1]["error"]
    assert held(cli) == {"甘草": 1, "白芍": 1}


def test_references_are_embedded_again_for_a_new_embedder(cli, save, piles, taught, home):
    photo = save("ask.jpg", piles(1, 200))
    before = cli("identify", photo)[1][0]["items"]
    with closing(sqlite3.connect(home / "records.sqlite", isolation_level=None)) as sql:
        sql.execute("UPDATE library_looks SET embedder = 'an earlier ' || embedder")
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            sql.execute("DELETE FROM library_references")
        assert cli("identify", photo)[1][0]["items"] == before
        sql.execute("DELETE FROM library_looks")
    next(path for path in (home / "library").rglob("*") if path.is_file()).unlink()
    assert sum(held(cli).values()) == 2


def rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            if (data := change(name, old.read(name))) is not None:
                new.writestr(name, data)
    return target


def with_index(**changes):
    return lambda name, data: json.dumps(json.loads(data) | changes) if name == "library.json" else data


def test_a_library_moves_to_another_counter_whole_or_not_at_all(cli, save, piles, taught, tmp_path, monkeypatch):
    file, photo = tmp_path / "药库.herblib", save("ask.jpg", piles(1, 200))
    before = cli("identify", photo)[1][0]["items"]
    assert cli("library", "export", file)[1][0]["references"] == 3
    monkeypatch.setenv("HERBSCOPE_HOME", str(tmp_path / "other"))
    bad, data = tmp_path / "bad.herblib", file.read_bytes()
    for damaged in (b"", photo.read_bytes(), data[: len(data) // 2], data[:5000] + b"x" * 50 + data[5050:]):
        bad.write_bytes(damaged)
        assert cli("library", "import", bad) == (1, [])
    for change in (
        lambda name, data: None if name.startswith("photos") else data,
        lambda name, data: data[::-1] if name.startswith("photos") else data,
        lambda name, data: bytes(len(data)) if name.startswith("looks") else data,
        with_index(herbscope_library=2),
        with_index(references=[{"herb": 3}]),
    ):
        assert cli("library", "import", rewritten(file, bad, change)) == (1, [])
    assert cli("library", "history")[1] == []
    assert [line["added"] for line in cli("library", "import", file)[1]] == [2, 1]
    assert cli("identify", photo)[1][0]["items"] == before
    assert [line["added"] for line in cli("library", "import", file)[1]] == [0, 0]
    monkeypatch.setenv("HERBSCOPE_HOME", str(tmp_path / "third"))
    older = rewritten(file, bad, with_index(embedder="an earlier one"))
    assert [line["added"] for line in cli("library", "import", older)[1]] == [2, 1]


def test_the_catalogue_is_searched_by_initials(cli):
    lines = {line["name"]: line for line in cli("catalogue", "hq")[1]}
    assert "黃耆" in lines["黄芪"]["traditional"]
    assert "红芪" in [one["other"] for one in lines["黄芪"]["look_alikes"]]
