import numpy as np
import pytest

from herbscope.cli.main import main
from herbscope.core.findings import Task
from herbscope.imaging.loader import list_photos, load_photo
from herbscope.training import adapting, datasets
from tests.vial_rig import MASSES, shot

pytestmark = pytest.mark.usefixtures("shared_models")


@pytest.fixture
def photo(save):
    return lambda mg, **options: save(f"rig/{mg}-{len(options)}.png", shot(mg, **options).pixels)


@pytest.fixture
def vial(cli):
    def first(*arguments):
        status, [line] = cli("vial", *arguments)
        assert status == 0
        return line["vials"][0] | {"record": line["record"]}

    return first


@pytest.fixture
def calibrated(cli, photo):
    cli("product", "set", "麝香 A", "--diameter", "22毫米", "--target", "25 mg", "--tolerance", "±30％")
    return [cli("product", "weigh", "麝香 A", mg, photo(mg))[1][0] for mg in MASSES][-1]


def ellipse(outline, factor=1):
    return *outline.center, outline.axes[0] * factor, outline.axes[1] * factor, outline.angle


def test_millimetres_come_from_a_diameter_or_a_scale_and_survive_a_tilt(cli, vial, photo):
    tilted, truth = photo(25, roundness=0.75), shot(25, roundness=0.75)
    assert vial(tilted)["diameter_mm"] is None
    seen = vial(tilted, "--diameter", 20)
    assert (seen["roundness"], seen["tilt"]) == (pytest.approx(0.75, abs=0.02), pytest.approx(41, abs=3))
    assert (seen["empty"], seen["contents_mm2"]) == (False, pytest.approx(truth.share * 314, rel=0.12))
    cli("scale", tilted, "--points", 0, 0, 400, 0, "--mm", 40)
    assert vial(tilted)["diameter_mm"] is None  # That scale is the tray's.
    cli("scale", tilted, "--vials", "--points", 0, 0, 400, 0, "--mm", 40)
    assert vial(tilted)["diameter_mm"] == pytest.approx(truth.outline.axes[0] / 10, rel=0.02)


def test_each_of_several_vials_is_measured_unless_it_is_cut_off(cli, save):
    row = np.hstack([shot(0).pixels, shot(25).pixels, shot(30).pixels[:, :320]])
    vials = cli("vial", save("row.png", row), "--diameter", 20)[1][0]["vials"]
    told = [(one["empty"], one["cut_off"], one["diameter_mm"]) for one in vials]
    assert told == [(True, False, 20), (False, False, 20), (False, True, None)]


def test_a_calibrated_product_gives_a_mass_and_a_verdict(cli, vial, photo, calibrated):
    assert (calibrated["curve"]["count"], calibrated["curve"]["is_poor"]) == (len(MASSES), False)
    right, light, overfull, empty = (vial(photo(mg), "--product", "麝香a") for mg in (25, 12, 80, 0))
    assert right["mass"]["low"] < right["mass"]["mg"] < right["mass"]["high"]
    assert (right["mass"]["mg"], light["mass"]["mg"]) == pytest.approx((25, 12), rel=0.15)
    assert [one["verdict"] for one in (right, light, overfull, empty)] == ["pass", "fail", "unsure", "fail"]
    assert (overfull["mass"], overfull["doubt"], empty["mass"]) == (None, "out_of_range", None)
    again = cli("product", "weigh", "麝香 A", 10.2, photo(10))[1][0]
    assert [one["mg"] for one in again["weighed"]] == [*MASSES[1:], 10.2]
    cli("records", "delete-outline", 2, 1)
    cli("product", "drop", "麝香 A", 3)
    assert vial(photo(25), "--product", "麝香 A")["doubt"] == "no_calibration"
    assert cli("records", "show", right["record"])[1][0]["vials"][0]["mass"] == right["mass"]


def test_a_correction_is_measured_again_and_reaches_the_batch(cli, vial, photo, calibrated, capsys, tmp_path):
    batch = cli("batch", "new", "麝香 A", "--batch", "0042", "--packages", 1)[1][0]["id"]
    record = vial(photo(25), "--product", "麝香 A", "--batch", batch)["record"]
    assert cli("batch", "show", batch)[1][0]["vial_counts"][0]["passed"] == 1
    cli("batch", "accept", batch, "--reason", "seen by eye")
    [line] = cli("records", "move-outline", record, 1, *ellipse(shot(25).outline, 0.85))[1]
    assert (line["vials"][0]["verdict"], line["corrected_vials"][0]["verdict"]) == ("pass", "fail")
    [sheet] = cli("batch", "show", batch)[1]
    assert sheet["sign_off"] is None
    assert "vials_failed" in [one["kind"] for one in sheet["objections"]]
    main(["records", "show", str(record), "--language", "zh"])
    assert "已更正 · 不合格" in capsys.readouterr().out
    assert [cli("records", "report", one, tmp_path / "a.pdf")[0] for one in (record, batch)] == [0, 0]
    assert cli("records", "verify")[0] == 0


def test_bad_input_is_named_and_changes_nothing(cli, photo, vial, capsys, tray_file):
    cli("product", "set", "P")
    empty = vial(photo(0))["record"]
    for arguments, cause in (
        (("product", "set", "P", "--target", 5), "both"),
        (("product", "set", "P", "--diameter", "2,2"), "not an amount"),
        (("product", "weigh", "P", "0.02 g", photo(20)), "not in mg"),
        (("product", "weigh", "P", 20, "--record", empty), "No contents"),
        (("product", "weigh", "P", 20, tray_file), "0 vials"),
        (("vial", photo(20), "--product", "Q"), "no product called Q"),
        (("vial", photo(20), "--batch", empty), "not a batch"),
        (("vial", photo(20), "--diameter", 0), "more than 0"),
        (("records", "move-outline", empty, 2, 200, 200, 90, 90, 0), "no vial 2"),
        (("records", "add-outline", empty, 200, 200, "nan", 90, 0), "outline is too"),
        (("records", "add-outline", empty, 200, 200, 90, "nan", 0), "outline is too"),
        (("models", "adapt"), "There are 0"),
    ):
        assert main(list(map(str, arguments))) == 1
        assert cause in capsys.readouterr().err
    assert cli("product")[1][0]["weighed"] == []
    assert [line["reviews"] for line in cli("records", "list")[1]] == [[], []]


def test_corrected_outlines_adapt_the_segmenter_and_the_calibration_follows(cli, vial, photo, calibrated, monkeypatch):
    """This site means a ring inside the glass."""
    monkeypatch.setattr(adapting, "STEPS", 70)
    for mg in range(11, 18):
        cli("records", "move-outline", vial(photo(mg))["record"], 1, *ellipse(shot(mg).outline, 0.85))
    [line] = cli("models", "adapt")[1]
    assert (line["trained"], line["tested"], line["better"]) == (5, 2, True)
    assert line["before"] < 0.8 < 0.9 < line["after"]
    earlier = vial(photo(25), "--product", "麝香 A")
    assert earlier["axes"][0] == pytest.approx(shot(25).outline.axes[0], rel=0.03)
    cli("models", "activate", line["model"])
    seen = vial(photo(25), "--product", "麝香 A")
    assert seen["axes"][0] == pytest.approx(shot(25).outline.axes[0] * 0.85, rel=0.05)
    assert seen["mass"]["mg"] == pytest.approx(earlier["mass"]["mg"], rel=0.1)
    cli("models", "rollback", "vials")
    assert cli("product")[1] == [calibrated]


def test_real_amber_vials_that_were_not_trained_on_are_told_empty_or_not(inspector, data):
    learned = {one.path for one in datasets.vial_photos(data, "train")}
    for path in set(list_photos(data / "vials" / "amber")) - learned:
        [seen] = inspector.inspect(load_photo(path), Task.VIALS).vials
        assert seen.empty is path.name.startswith("empty")
