import hashlib
import os
import shutil
import subprocess
import sys
from datetime import datetime

import numpy as np
import pytest
from PIL import Image

from herbscope.cli.main import main
from herbscope.core.card import SHIPPED
from herbscope.core.geometry import Box

PILE_CENTRES = [(400, 330), (1180, 340), (430, 850), (1170, 850)]


def centres(line):
    return np.array([np.reshape(item["box"], (2, 2)).mean(axis=0) for item in line["items"]])


def test_identify_boxes_names_and_logs_each_pile(cli, tray_file, tmp_path):
    status, [line] = cli("identify", tray_file, "--annotate", tmp_path / "标注", "--operator", "QC-01")
    assert (status, line["photo"], line["width"], line["height"]) == (0, str(tray_file), 1600, 1200)
    assert centres(line) == pytest.approx(np.array(PILE_CENTRES), abs=50)
    assert line["items"][0]["candidates"][0]["name"] == "枸杞子"
    for item in line["items"]:
        scores = [candidate["score"] for candidate in item["candidates"]]
        assert (len(scores), scores) == (5, sorted(scores, reverse=True))
    assert "verdict" not in line

    _, [record] = cli("records", "list")
    assert (record["id"], record["items"], record["operator"]) == (line["record"], line["items"], "QC-01")
    assert record["photo_sha256"] == hashlib.sha256(tray_file.read_bytes()).hexdigest()
    assert datetime.fromisoformat(record["time"]).tzinfo
    assert record["models"].items() < {card["id"]: card["sha256"] for card in cli("models")[1]}.items()
    x1, y1, _, y2 = line["items"][0]["box"]
    edge = [np.array(Image.open(path).getpixel((x1, (y1 + y2) // 2))) for path in (line["annotated"], tray_file)]
    assert np.abs(edge[0] - edge[1]).max() > 40


def test_boxes_are_in_the_pixels_of_the_upright_original(cli, tray_file, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.open(tray_file).resize((6400, 4800)).transpose(Image.Transpose.ROTATE_90).save(tmp_path / "a.jpg", exif=exif)
    _, [line] = cli("identify", tmp_path / "a.jpg")
    assert (line["width"], line["height"]) == (6400, 4800)
    assert centres(line) == pytest.approx(np.array(PILE_CENTRES) * 4, abs=200)


def test_a_tray_of_several_herbs_is_no_match(cli, tray_file):
    status, [line] = cli("identify", tray_file, "--expect", "gou qi zi")
    assert (status, line["expected"]) == (0, "枸杞子")
    assert line["verdict"] != "match"


def test_vial(cli, vial_file, tray_file):
    status, [line, herbs] = cli("vial", vial_file, tray_file)
    [vial] = line["vials"]
    assert (status, herbs["vials"], vial["cut_off"]) == (0, [], False)
    assert [*vial["center"], *vial["axes"]] == pytest.approx([800, 560, 800, 780], abs=25)
    assert vial["area_px"] == pytest.approx(np.pi * 400 * 390, rel=0.05)
    assert 0 < vial["contents_fraction"] < 1


def test_bad_inputs_are_reported_in_order_and_the_rest_still_runs(cli, vial_file, tmp_path):
    folder, empty = tmp_path / "照片", tmp_path / "空"
    folder.mkdir()
    empty.mkdir()
    (folder / "1.jpg").write_bytes(vial_file.read_bytes()[:3000])
    shutil.copy(vial_file, folder / "2.jpg")
    status, lines = cli("vial", "./gone.jpg", folder, empty)
    assert status == 1
    assert [line["photo"] for line in lines] == ["./gone.jpg", str(folder / "1.jpg"), str(folder / "2.jpg"), str(empty)]
    for line, cause in zip(lines, ("does not exist", "truncated", "", "no photos"), strict=True):
        assert cause in line["error"] if cause else "error" not in line
    assert len(cli("records", "list")[1]) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has file names that are not text")
def test_a_gbk_file_name_is_logged(cli, vial_file, tmp_path):
    path = tmp_path / os.fsdecode("甘草.jpg".encode("gbk"))
    shutil.copy(vial_file, path)
    status, [line] = cli("vial", path)
    assert (status, line["photo"], line["record"]) == (0, str(path), 1)


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (5000, 2)])
@pytest.mark.parametrize("command", ["identify", "vial"])
def test_odd_shapes_find_nothing(cli, tmp_path, size, command):
    Image.new("RGB", size, "grey").save(tmp_path / "a.png")
    status, [line] = cli(command, tmp_path / "a.png", "--annotate", tmp_path)
    assert (status, line.get("items", line.get("vials"))) == (0, [])


def test_pieces(cli, data):
    _, [line] = cli("identify", "--pieces", data / "pieces/jujubes/A_026.JPG")
    assert len(line["items"]) == 6
    assert all(Box(*item["box"]).width < line["width"] / 4 for item in line["items"])


def test_plain_text(tmp_path, capsys):
    assert main(["sample", str(tmp_path / "try")]) == 0
    for command in (
        ["identify", str(tmp_path / "try")],
        ["vial", str(tmp_path / "try")],
        ["records", "list"],
        ["models"],
    ):
        assert main(command) == 0
    text = capsys.readouterr().out
    assert all(words in text for words in ("gǒu qǐ zǐ", "vial bottom at", "No vial found", "not reviewed", *SHIPPED))


@pytest.mark.parametrize("command", ["['models']", "['records', 'list']"])
def test_cards_and_records_need_neither_torch_nor_qt(command):
    script = f"import sys; from herbscope.cli.main import main; main({command}); print(sorted(sys.modules))"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.splitlines()[-1]
    assert b"'torch'" not in loaded
    assert b"'PySide6'" not in loaded
