"""The quick embedder names what is plain to see, and never has the last word on a match."""

import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest

from herbscope.cli import commands
from herbscope.core import threads
from herbscope.core.card import QUICK, ModelCard
from herbscope.core.locations import MODELS
from herbscope.core.verdict import doubted
from herbscope.records.folder import DATABASE_FILE
from herbscope.station import quick_looks
from herbscope.vision.embedder import Embedder
from herbscope.vision.quick import Opinion, QuickEmbedder

pytestmark = pytest.mark.usefixtures("shared_models")


@pytest.fixture
def taught(cli, save, piles, tmp_path):
    for herb, number in (("枸杞子", 0), ("黄芪", 1)):
        for turn in (0, 100, 230):
            save(f"herbs/{herb}/{turn}.jpg", piles(number, turn))
    assert cli("teach", tmp_path / "herbs")[0] == 0


@pytest.fixture
def full_looks(taught, monkeypatch):
    seen, run = [], Embedder._run
    monkeypatch.setattr(Embedder, "_run", lambda self, views: seen.extend(views) or run(self, views))
    return seen


def said(line):
    return [(item["status"], item["candidates"][0]["name"]) for item in line["items"]]


def test_a_plain_pile_skips_the_full_embedder_but_a_match_or_a_stranger_does_not(cli, save, piles, full_looks):
    [line] = cli("identify", photo := save("ask.jpg", piles(0, 50)))[1]
    assert (said(line), QUICK in line["models"], full_looks) == ([("identified", "枸杞子")], True, [])
    for arguments in ((photo, "--expect", "枸杞子"), (save("other.jpg", piles(2)),)):
        full_looks.clear()
        [line] = cli("identify", *arguments)[1]
        assert full_looks
    assert said(line)[0][0] != "identified"


def test_a_pile_that_is_half_another_herb_is_not_identified(cli, save, piles, taught):
    [line] = cli("identify", save("mixed.jpg", np.hstack([piles(0, 50)[:, :250], piles(1, 50)[:, 250:]])))[1]
    assert line["items"]
    assert [status for status, _ in said(line)] != ["identified"]


def test_the_quick_embedder_can_hold_back_a_name_but_not_a_match(cli, save, piles, taught, monkeypatch):
    opinion, photo = QuickEmbedder.opinion, save("ask.jpg", piles(0, 50))
    for allows, status in (("枸杞子", "identified"), ("黄芪", "suggested"), (None, "suggested")):

        def unsure(*given, allows=allows, **named):
            return Opinion(doubted(opinion(*given, **named).item), False, False, allows)

        monkeypatch.setattr(QuickEmbedder, "opinion", unsure)
        assert said(cli("identify", photo)[1][0]) == [(status, "枸杞子")]
    assert cli("identify", photo, "--expect", "枸杞子")[1][0]["verdict"] == "match"


def test_a_library_without_quick_looks_works_at_once_and_catches_up(cli, save, piles, home, taught, monkeypatch):
    """As 0.3.0 left it."""
    photo = save("ask.jpg", piles(1, 50))
    [first] = cli("identify", photo)[1]
    with closing(sqlite3.connect(home / DATABASE_FILE)) as connection, connection:
        assert (
            connection.execute("DELETE FROM library_looks WHERE embedder = ?", [first["models"][QUICK]]).rowcount == 6
        )
    monkeypatch.setattr(quick_looks, "AT_ONCE", 4)
    lines = [cli("identify", photo)[1][0] for _ in range(2)]
    assert [(said(line), QUICK in line["models"]) for line in lines] == [(said(first), False), (said(first), True)]
    assert (lines[1]["items"], cli("records", "verify")[0]) == (first["items"], 0)


def test_a_lost_reference_photo_only_costs_time(cli, save, piles, home, taught):
    with closing(sqlite3.connect(home / DATABASE_FILE)) as connection, connection:
        connection.execute("DELETE FROM library_looks WHERE embedder = ?", [ModelCard.read(MODELS / QUICK).sha256])
    next(path for path in (home / "library").rglob("*") if path.is_file()).unlink()
    [line] = cli("identify", save("ask.jpg", piles(1, 50)))[1]
    assert (said(line), QUICK in line["models"]) == ([("identified", "黄芪")], False)


def test_many_photos_at_once_give_the_same_lines_in_order(cli, save, piles, taught, tmp_path, monkeypatch):
    large = cv2.resize(piles(0, 50), (3600, 3600))
    photos = [save("a.jpg", piles(1, 50)), save("b.jpg", large), tmp_path / "lost.jpg", save("c.png", piles(0, 10))]
    alone = [cli("identify", photo)[1][0] for photo in photos]
    for module in (threads, commands):
        monkeypatch.setattr(module, "CORES", 3)
    status, lines = cli("identify", *photos, "--annotate", tmp_path / "marked")
    assert (status, [line.get("record") for line in lines]) == (1, [4, 5, None, 6])
    assert [line.get("items") for line in lines] == [line.get("items") for line in alone]
    assert (said(lines[1]), lines[1]["width"]) == ([("identified", "枸杞子")], 3600)
    assert cv2.imread(lines[1]["annotated"]).shape[0] == 3600
