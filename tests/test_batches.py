from contextlib import closing
from decimal import Decimal

import pytest
from painted import by_colour, painted

from herbscope.cli.main import main
from herbscope.core.batch import Batch, Weighing
from herbscope.core.errors import StationError
from herbscope.core.findings import Task
from herbscope.core.record import Origin, Source
from herbscope.core.signing import Ruling
from herbscope.station.batches import Batches
from herbscope.station.sampling import Sampler
from herbscope.station.station import Station
from herbscope.vision.inspector import Inspector


@pytest.fixture
def photo(monkeypatch, save):
    monkeypatch.setattr(Inspector, "inspect", by_colour)
    return lambda herb, shade=0: save(f"rig/{herb}{shade}.png", painted(herb, shade))


@pytest.fixture
def batch(cli):
    """Runs a `batch` command that must succeed, and returns its last line."""

    def run(*arguments):
        status, lines = cli("batch", *arguments)
        assert status == 0
        return lines[-1]

    return run


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        assert main(["batch", *map(str, arguments)]) == 1
        return capsys.readouterr().err

    return run


@pytest.fixture
def matched(batch, photo):
    """Record 1: two packages of 甘草, both seen."""
    batch("new", "甘草", "--batch", "0042", "--packages", 2, "--quantity", "20公斤", "--operator", "Li")
    batch("photo", 1, photo("甘草", 1), photo("甘草", 2))


def kinds(line):
    return [one["kind"] for one in line["objections"]]


def test_packages_to_open():
    wanted = {1: 1, 4: 4, 5: 5, 99: 5, 100: 5, 101: 6, 1000: 50, 1001: 51, 2000: 60, None: None}
    assert {count: Batch("甘草", "1", packages=count).packages_to_open for count in wanted} == wanted
    assert Batch("甘草", "1", packages=300, precious=True).packages_to_open == 300


@pytest.mark.parametrize(
    ("grams", "limit", "rounded", "passes"),
    [
        ([("100", "3.4")], "3", "3", True),
        ([("100", "3.4")], "3.0", "3.4", False),
        ([("100", "2.5")], "2", "2", True),
        ([("30", "1"), ("30", "1.1")], "3", "4", False),
        ([("100", "2"), ("50", "2.05")], "3.0", "3.0", True),
    ],
)
def test_foreign_matter_is_rounded_half_to_even_to_the_limits_decimals(grams, limit, rounded, passes):
    weighings = tuple(Weighing(*map(Decimal, pair)) for pair in grams)
    sheet = Batch("甘草", "1", weighings=weighings, foreign_limit=Decimal(limit))
    assert (str(sheet.foreign_rounded), sheet.foreign_passes) == (rounded, passes)


def test_a_good_batch_is_accepted_and_countersigned_by_another(matched, batch, refusal, cli, capsys):
    assert batch("weigh", 1, "100g", "3.4")["foreign_passes"] is True
    assert "not decided yet" in refusal("countersign", 1, "Wang")
    assert "no more than arrived" in refusal("accept", 1, "--quantity", 21)
    line = batch("accept", 1, "--operator", "Li")
    assert (line["verdict"], line["batch_number"], line["accepted_quantity"]) == ("match", "0042", "20")
    assert "must be another" in refusal("countersign", 1, " li")
    assert batch("countersign", 1, "Wang")["sign_off"]["second"]["name"] == "Wang"
    assert "already countersigned" in refusal("countersign", 1, "Zhao")
    assert (cli("batch", "list")[1], batch("list", "--decided")["id"]) == ([], 1)
    assert main(["batch", "show", "1"]) == 0
    assert "ACCEPTED by Li and Wang" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("step", "kind"),
    [
        (lambda photo: ("photo", 1, photo("白芍"), "--package", 2), "mismatch"),
        (lambda photo: ("photo", 1, photo(None), "--package", 2), "unsure"),
        (lambda photo: ("photo", 1, photo("甘草", 1), "--package", 2), "same_photo"),
        (lambda _: ("set", 1, "--packages", 3), "missing"),
        (lambda _: ("set", 1, "--packages", ""), "packages_unknown"),
        (lambda _: ("set", 1, "--defects", "mould"), "defects"),
        (lambda _: ("weigh", 1, 100, 3.6), "foreign_matter"),
        (lambda _: ("set-aside", 1, 2), "missing"),
    ],
)
def test_accepting_past_an_objection_takes_a_reason(matched, batch, refusal, photo, step, kind):
    batch(*step(photo))
    assert kinds(batch("show", 1)) == [kind]
    assert "takes a reason" in refusal("accept", 1, "--reason", " \u200b")
    assert batch("accept", 1, "--reason", "seen by eye")["sign_off"]["ruling"] == "accepted"


def test_a_retaken_mismatch_stays_in_the_record_and_is_remarked(matched, batch, photo):
    line = batch("set-aside", 1, batch("photo", 1, photo("白芍"), "--package", 1)["record"])
    assert (line["verdict"], len(line["samples"]), kinds(line)) == ("match", 3, ["set_aside"])


def test_another_herb_leaves_no_match_standing(matched, batch):
    assert batch("set", 1, "--herb", "gancao", "--origin", "甘肃")["verdict"] == "match"
    line = batch("set", 1, "--herb", "炙甘草")
    assert (line["verdict"], line["packages_missing"]) == ("unsure", 2)


def test_a_decided_batch_changes_only_with_a_reason_and_loses_its_signatures(matched, batch, refusal, photo):
    batch("hold", 1, "--reason", "no certificate")
    assert batch("set", 1, "--origin", "甘肃")["sign_off"]["ruling"] == batch("list")["sign_off"]["ruling"] == "held"
    assert "Give a reason" in refusal("reject", 1, "--disposal", "return")
    assert "what becomes" in refusal("reject", 1, "--reason", "smell")
    assert batch("reject", 1, "--reason", "smell", "--disposal", "return")["accepted_quantity"] == "0"
    for step in (
        ("set", 1, "--batch", "9"),
        ("weigh", 1, 9, 0),
        ("photo", 1, photo("甘草"), "--package", 1),
        ("accept", 1),
    ):
        assert "is decided" in refusal(*step)
    line = batch("set", 1, "--batch", "9", "--reason", "typo")
    assert (line["sign_off"], line["disposal"], kinds(line)) == (None, "", ["rejected_before"])


def test_bad_entries_are_refused_and_change_nothing(matched, batch, refusal, photo, cli):
    before = batch("show", 1)
    for step, cause in {
        ("set", 1, "--made", "2025-03-02", "--arrived", "2025-03-01"): "lies after",
        ("set", 1, "--origin", "x" * 121): "longer than 120",
        ("set", 1, "--packages", 1): "Package 2 has a photo",
        ("set", 1, "--herb", "沙参"): "may be",
        ("set", 1, "--quantity", 0): "more than 0",
        ("weigh", 1, 3, 100): "no less than",
        ("weigh", 1, "1kg", 1): "not in g",
        ("photo", 1, photo("甘草"), "--package", 3): "from 1 to 2",
        ("photo", 1, photo("甘草")): "more photos than packages",
        ("set-aside", 1, 1): "not a photo of",
        ("show", 2): "not a batch",
    }.items():
        assert cause in refusal(*step)
    assert cli("refill", "甘草", __file__, "--batch", 1) == (1, [])
    assert (batch("show", 1), len(cli("batch", "list")[1])) == (before, 1)


def test_an_unreadable_photo_moves_no_other_to_its_package(batch, cli, photo):
    batch("new", "甘草", "--batch", 1, "--packages", 2)
    status, (bad, good) = cli("batch", "photo", 1, __file__, photo("甘草"))
    assert (status, "error" in bad, good["package"]) == (1, True, 2)


def test_a_late_photo_lands_on_its_package_and_under_no_signature_or_other_herb(matched, photo, monkeypatch):
    data, origin = photo("白芍").read_bytes(), Origin(Source.CAMERA, "USB", "Li")
    with closing(Station()) as station:
        batches = Batches(station)
        sampler = Sampler(batches, seen := batches.get(1), 2, Task.PILES)
        batches.decide(seen, Ruling.ACCEPTED, "Li")
        sampler(data, origin)
        sheet = batches.get(1).sheet
        assert (sheet.sign_off, sheet.package_verdicts) == (None, {1: "match", 2: "mismatch"})
        with pytest.raises(StationError, match="changed meanwhile"):
            batches.decide(seen, Ruling.ACCEPTED, "Li", "looked fine")

        def renamed_meanwhile(*arguments):
            batches.fill_in(1, {"herb": "白芍"}, "Li")
            return by_colour(*arguments)

        monkeypatch.setattr(Inspector, "inspect", renamed_meanwhile)
        sampler(photo("甘草").read_bytes(), origin)
        assert batches.get(1).sheet.counted_samples == []


def test_limits_hold_for_all_or_one_herb_and_are_an_administrators(matched, batch, refusal, monkeypatch):
    assert batch("weigh", 1, 100, 3.4)["objections"] == []
    batch("limit", "5")
    assert batch("limit", "3.0%", "--herb", "甘草") == {"herb": "甘草", "limit": "3.0"}
    assert kinds(batch("show", 1)) == ["foreign_matter"]
    assert batch("weigh", 1, 100, 3, "--afresh")["foreign_limit"] == "3.0"
    assert batch("limit", "--forget", "--herb", "甘草")["limit"] == "5"
    with closing(Station()) as station:
        station.staff.add("Chief", "Chief", administrator=True)
        station.staff.add("Li", "Chief")
        station.staff.set_password("Chief", "a long password", "Chief")
    assert "administrator" in refusal("limit", "9", "--operator", "Li")


def test_only_photos_that_the_scale_fits_get_millimetres(batch, cli, capsys, photo, save):
    ruler = photo(None)
    batch("new", "甘草", "--batch", 1)
    for point, cause in ((9, "at least 50 pixels"), ("nan", "lie in the photo")):
        assert main(["scale", str(ruler), "--points", "0", "0", str(point), "9", "--mm", "10"]) == 1
        assert cause in capsys.readouterr().err
    assert cli("scale", ruler, "--points", 10, 10, 310, 10, "--mm", 60)[1][0]["mm_per_pixel"] == 0.2
    line = batch("photo", 1, photo("甘草"), "--pieces")
    assert [*line["lengths_mm"], *line["widths_mm"]] == pytest.approx([30, 12], abs=0.4)
    for other in (save("rig/large.png", painted("甘草", size=(320, 400))), save("phone/a.png", painted("甘草"))):
        assert batch("photo", 1, other, "--pieces")["lengths_mm"] == []


def test_a_refill_is_signed_only_when_nothing_speaks_against_it(matched, batch, cli, photo):
    def refill(herb):
        [line] = cli("refill", "甘草", photo(herb), "--batch", "0042", "--drawer", "A3")[1]
        assert bool(line["sign_off"]) != bool(line["objections"])
        return kinds(line)

    assert refill("甘草") == ["batch_unfinished"]
    batch("hold", 1, "--reason", "no certificate")
    assert refill("甘草") == ["batch_held"]
    batch("accept", 1)
    assert [refill(herb) for herb in ("甘草", "白芍", None)] == [[], ["refill_mismatch"], ["refill_unsure"]]
    batch("reject", 1, "--reason", "recalled", "--disposal", "return")
    assert refill("甘草") == ["batch_rejected"]


def test_real_jujubes_are_counted_and_measured(data, batch, cli, inspector, monkeypatch):
    monkeypatch.setattr(Station, "inspector", inspector)
    jujubes = data / "pieces" / "jujubes" / "D_003_tty.JPG"
    cli("scale", jujubes, "--points", 0, 0, 500, 0, "--mm", 100)
    batch("new", "大枣", "--batch", 1)
    line = batch("photo", 1, jujubes, "--pieces")
    assert (line["pieces"], len(line["lengths_mm"]), line["verdict"]) == (6, 6, "unsure")
    assert line["blemished"] >= 4
    assert all(20 < length < 50 for length in line["lengths_mm"])
