import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest
import zxingcpp
from hypothesis import given, settings
from hypothesis import strategies as st

from herbscope.core.errors import StationError
from herbscope.core.findings import Candidate, Findings, Flag, Item, Status, Task, Verdict
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.prescription import Doubt, Line, Prescription
from herbscope.core.recheck import Recheck, State
from herbscope.core.signing import Ruling
from herbscope.imaging.strays import strays
from herbscope.pharmacy.tally import tallied
from herbscope.station.recheck import Rechecks
from herbscope.station.station import Station

KNOWN = ("甘草", "黄芪", "当归")


def pile(name, status=Status.IDENTIFIED, taught=True, flags=()):
    return Item(Box(0, 0, 5, 5), status, (Candidate(name, 0.95),), flags, taught=taught)


def tally(lines, *photos, **fields):
    lines = tuple(Line(line, line) if isinstance(line, str) else line for line in lines)
    findings = {number: Findings(Task.PILES, 9, 9, tuple(items)) for number, items in enumerate(photos, 1)}
    return tallied(Recheck(Prescription(lines), photos=tuple(findings), **fields), findings, KNOWN)


names = st.sampled_from([*KNOWN, "炙甘草", "海藻"])
any_pile = st.builds(pile, names, st.sampled_from(Status), st.booleans(), st.sampled_from([(), (Flag.MIXED,)]))


@given(st.lists(names, min_size=1, max_size=3), st.lists(st.lists(any_pile, max_size=2), max_size=2), st.booleans())
def test_a_match_is_every_line_surely_seen_and_nothing_else(lines, photos, with_right_photo):
    photos = photos + [[pile(name) for name in lines]] * with_right_photo
    piles = [one for photo in photos for one in photo]
    sure = all(one.status is Status.IDENTIFIED and one.taught and not one.flags for one in piles)
    right = sure and all(photos) and {one.name for one in piles} == set(lines) <= set(KNOWN)
    sheet = tally(lines, *photos)
    assert (sheet.verdict is Verdict.MATCH) == right == (set(sheet.states) == {State.SEEN} and not sheet.extra)


def test_photos_add_up_and_a_retaken_one_can_be_set_aside():
    photos = [pile("甘草"), pile("当归")], [pile("甘草")], [pile("黄芪")]
    sheet = tally(["甘草", "黄芪"], *photos)
    assert (sheet.verdict, [(one.record, one.item, one.name) for one in sheet.extra]) == ("mismatch", [(1, 1, "当归")])
    assert tally(["甘草", "黄芪"], *photos, set_aside=(1,)).verdict is Verdict.MATCH
    assert tally(["甘草", "黄芪"], *photos, set_aside=(1,), unread=1).verdict is Verdict.UNSURE
    assert tally(["甘草", "黄芪"], photos[1]).states == (State.SEEN, State.NOT_SEEN)


@pytest.mark.parametrize(
    ("line", "found", "extra"),
    [
        ("海藻", [pile("当归", Status.UNKNOWN)], 0),
        ("海藻", [pile("当归", Status.UNKNOWN)] * 2, 2),
        ("海藻", [pile("海藻", taught=False)], 0),
        ("炙甘草", [pile("甘草")], 0),
        ("黄芪", [pile("黄芪", Status.SUGGESTED)], 0),
        (Line("黄茋", None, doubt=Doubt.UNKNOWN, options=("黄芪",)), [pile("黄芪")], 0),
    ],
)
def test_what_the_station_does_not_know_well_is_left_to_the_eye(line, found, extra):
    sheet = tally([line], found)
    assert (sheet.states, len(sheet.extra), sheet.verdict) == ((State.CHECK_BY_EYE,), extra, Verdict.UNSURE)


@settings(max_examples=12)
@given(st.integers(150, 1050), st.integers(450, 750), st.sampled_from([(120, 70, 30), (30, 30, 30), (235, 215, 150)]))
def test_a_piece_outside_the_boxes_is_found_and_the_trays_rim_is_not(x, y, colour):
    pixels = np.full((900, 1200, 3), 60, np.uint8)
    pixels[50:850, 60:1140] = 225
    cv2.rectangle(pixels, (75, 65), (1125, 835), (120, 120, 120), 12)
    cv2.circle(pixels, (300, 250), 100, (150, 90, 40), -1)
    cv2.circle(pixels, (x, y), 22, colour, -1)
    [found] = strays(Photo.of(pixels), [Box(200, 150, 400, 350)])
    assert found.iou(Box(x - 22, y - 22, x + 22, y + 22)) > 0.5


def test_rules_work_without_a_model_and_going_ahead_takes_a_reason(cli):
    status, [line] = cli("check", "处方号：00123\n炙甘草6g，海藻１０克 贝母9g", "--operator", "王芳")
    assert (status, line["verdict"], line["extra"], line["prescription"]) == (0, "unsure", [], "00123")
    assert [(one["name"], one["grams"], one["state"]) for one in line["lines"]] == [
        ("炙甘草", 6, "check_by_eye"),
        ("海藻", 10, "check_by_eye"),
        (None, 9, "check_by_eye"),
    ]
    grave = [(one["kind"], set(one["herbs"])) for one in line["warnings"] if one["needs_reason"]]
    assert grave[0] == ("incompatible", {"炙甘草", "海藻"}) and [kind for kind, _ in grave[1:]] == ["name"]

    again = "recheck", line["record"], "--operator", "王芳"
    assert cli(*again, "--accept", "--reason", "医师已再签字") == (1, [])  # No line is ticked.
    assert cli(*again, "--answer", "3=川贝", "--tick", 1, "--tick", 2, "--tick", 3, "--accept") == (1, [])
    status, [line] = cli(*again, "--accept", "--reason", "医师已再签字")
    assert (line["lines"][2]["name"], line["verdict"]) == ("川贝母", "unsure")
    assert (line["sign_off"]["signer"]["name"], line["sign_off"]["reason"]) == ("王芳", "医师已再签字")
    assert cli(*again, "--reject", "--reason", "too late") == (1, [])


def test_a_controlled_drug_takes_two_people(cli):
    _, [line] = cli("check", "生半夏3g")
    sign = "recheck", line["record"], "--operator", "QC 1", "--tick", 1, "--accept", "--reason", "外用"
    assert cli(*sign)[0] == cli(*sign, "--dispenser", "ｑｃ1")[0] == 1
    assert cli(*sign, "--dispenser", "QC 2")[1][0]["sign_off"]["second"]["name"] == "QC 2"


def test_a_patients_name_is_never_stored(cli, home):
    _, [line] = cli("check", "姓名：李小明 男 45岁\n欧阳娜\n甘草6g 黄芪15g")
    assert [one["written"] for one in line["lines"] if not one["name"]] == ["欧阳娜"]
    with closing(sqlite3.connect(home / "records.sqlite")) as database:
        stored = "\n".join(str(row) for row in database.execute("SELECT * FROM revisions"))
    assert "甘草" in stored and "李小明" not in stored and "欧阳娜" not in stored
    assert [one["name"] for one in cli("recheck", line["record"], "--strike", 1)[1][0]["lines"]] == ["甘草", "黄芪"]


def test_a_signature_covers_only_what_was_shown(home):
    with closing(Station(home)) as station:
        draft = Rechecks(station).read("甘草6g 黄芪15g")
        for index in (0, 1):
            draft.tick(index, True, "甲")
        shown = draft.sheet
        draft.set_number("other", "甲")
        with pytest.raises(StationError, match="changed meanwhile"):
            draft.sign(shown, Ruling.ACCEPTED, "甲")
        draft.store("甲")
        Rechecks(station).resume(draft.case.id).tick(0, False, "乙")
        with pytest.raises(StationError, match="changed elsewhere"):
            draft.sign(draft.sheet, Ruling.ACCEPTED, "甲")


def test_a_prescription_comes_from_a_file_or_a_photo_of_its_code(cli, save, tmp_path):
    (written := tmp_path / "处方.txt").write_text("甘草6g 黄芪15g", encoding="gbk")
    code = np.array(zxingcpp.create_barcode("甘草6g 黄芪15g", zxingcpp.QRCode).to_image(scale=8))
    for source in (written, save("code.png", code)):
        assert [one["name"] for one in cli("check", source)[1][0]["lines"]] == ["甘草", "黄芪"]
    for source in (tmp_path / "missing.txt", save("blank.png", code * 0), " "):
        status, [line] = cli("check", source)
        assert (status, list(line)) == (1, ["error"])
