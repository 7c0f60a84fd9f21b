import csv
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.cli.main import main
from herbscope.core.errors import StationError
from herbscope.core.geometry import Box
from herbscope.core.library import Action, Reference
from herbscope.core.prescription import Concern, Line, Prescription
from herbscope.core.rulebook import Rule, Rulebook, RuleKind, parts_of
from herbscope.pharmacy.rule_checks import RuleChecker
from herbscope.pharmacy.rulebook import shipped
from herbscope.pharmacy.safety import cautions
from herbscope.station import passwords
from herbscope.station import rules as site_rules
from herbscope.station.rules import Rules
from herbscope.station.station import Station

SIGNED = "Li Na", "药事会决定"
HEADER = "kind,name,others,grams,note\n"


@pytest.fixture
def station(home):
    with closing(Station()) as station:
        yield station


@pytest.fixture
def rules(station):
    return Rules(station)


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "规则.csv").write_bytes(text.encode(encoding))
        return path

    return write


def limit(name, grams, note=""):
    return Rule(RuleKind.DOSE, name, grams=Decimal(grams), note=note)


def rule(kind, name, *others):
    return Rule(RuleKind(kind), name, others)


def concerns(rules, *names):
    found = cautions(Prescription(tuple(Line(name, name, 9) for name in names)), rules.current())
    return [one.kind for one in found if one.needs_reason]


def test_each_save_is_a_version_with_who_why_and_the_earlier_value(rules):
    with closing(Station()) as other:
        elsewhere = Rules(other)
        assert elsewhere.current() == shipped()
        rules.add(limit("xi xin", "9"), *SIGNED)
        assert concerns(elsewhere, "细辛") == []
        rules.add(limit("細辛", "3"), "王芳", " ChP ")
        assert concerns(elsewhere, "细辛") == [Concern.DOSE]
        assert elsewhere.current().version == f"{shipped().version}+2"
        newest, first = elsewhere.history()
    assert (newest.operator, newest.reason, newest.version) == ("王芳", "ChP", f"{shipped().version}+2")
    assert (newest.edit.removed, newest.edit.added) == ((limit("细辛", "9"),), (limit("细辛", "3"),))
    assert first.edit.removed == ()


def test_saves_at_the_same_time_all_count(rules):
    names = ["细辛", "麻黄", "附子", "大黄"]
    rules.current()
    with ThreadPoolExecutor(4) as pool:
        changes = list(pool.map(lambda name: rules.add(limit(name, "3"), *SIGNED), names))
    assert sorted(change.version[-2:] for change in changes) == ["+1", "+2", "+3", "+4"]
    assert {one.name for one in rules.current().of_kind(RuleKind.DOSE)} == set(names)


def test_a_pair_is_removed_from_either_side_and_can_come_back(rules):
    rules.remove(rule("opposed", "海藻", "甘草"), *SIGNED)
    assert concerns(rules, "炙甘草", "海藻") == []
    assert concerns(rules, "炙甘草", "芫花") == [Concern.INCOMPATIBLE]
    rules.add(rule("opposed", "海藻", "甘草"), *SIGNED)
    assert rules.current().rules == shipped().rules
    assert len(parts_of(rules.remove(rule("opposed", "白及"), *SIGNED).edit.removed)) == 3


def test_a_later_release_brings_its_rules_and_keeps_the_sites(station, rules, monkeypatch):
    rules.remove(rule("opposed", "甘草", "海藻"), *SIGNED)
    rules.add(limit("细辛", "3"), *SIGNED)
    later = Rulebook((*shipped().rules, rule("opposed", "甘草", "昆布")), "later")
    monkeypatch.setattr(site_rules, "shipped", lambda: later)
    monkeypatch.setattr(site_rules, "shipped_parts", lambda: parts_of(later.rules))
    upgraded = Rules(station)
    assert upgraded.current().version == "later+2"
    assert concerns(upgraded, "甘草", "昆布", "海藻", "细辛") == [Concern.INCOMPATIBLE, Concern.DOSE]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (limit("细幸", "3"), "“细幸” is not one herb"),
        (limit("杏仁", "3"), "“杏仁” is not one herb"),
        (rule("opposed", "甘草", "昆布、海澡"), "“海澡” is not one herb"),
        (rule("controlled", " \u200b"), "needs a name"),
        (rule("alias", "生半夏", "法半夏"), "own name"),
        (rule("alias", "黃耆", "红芪"), "own name"),
        (rule("combined", "甘草", "白术", "苍术"), "own name"),
        (rule("alias", "某草", "白术", "苍术"), "exactly one"),
        (rule("combined", "某草", "白术", "白朮"), "at least two"),
        (rule("feared", "甘草", "gancao"), "other herbs than"),
        (rule("feared", "甘草"), "other herbs than"),
        (rule("controlled", "细辛", "麻黄"), "alone"),
        (rule("form", "炙甘草", "甘草"), "itself made from"),
        (Rule(RuleKind.NARCOTIC, "麻黄", grams=Decimal(3)), "Only a dose limit"),
        (rule("dose", "细辛"), "must be from"),
        *((limit("细辛", grams), "must be from") for grams in ("0", "-1", "NaN", "Infinity", "1e9")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_rule_that_could_not_work_is_refused(wrong, message):
    with pytest.raises(StationError, match=message):
        RuleChecker(shipped(), ()).checked(wrong)


@given(st.sampled_from(RuleKind), *[st.sampled_from(["双花", "xi xin", "甘草、白及"]) | st.text(max_size=6)] * 2)
def test_a_checked_rule_is_standard_or_refused_with_a_message(kind, name, others):
    checker = RuleChecker(Rulebook((), ""), ("My herb, dried",))
    try:
        checked = checker.checked(Rule(kind, name, (others,)))
    except StationError as error:
        assert str(error)
    else:
        assert checker.checked(checked) == checked
        assert set(checked.herbs) <= {"金银花", "细辛", "甘草", "白及"}


def test_a_refused_change_leaves_no_version(rules):
    rules.add(limit("细辛", "3"), *SIGNED)
    for change, message in (
        (lambda: rules.add(limit("麻黄", "9"), "Li Na", " "), "Give a reason"),
        (lambda: rules.add(limit("细辛", "3.0"), *SIGNED), "already say that"),
        (lambda: rules.add(rule("opposed", "海藻", "甘草"), *SIGNED), "already say that"),
        (lambda: rules.add(limit("细辛", "5"), *SIGNED, instead_of=limit("细辛", "4")), "changed elsewhere"),
        (lambda: rules.remove(rule("opposed", "甘草", "海藻", "昆布"), *SIGNED), "no such rule"),
        (lambda: rules.remove(rule("alias", "贝母"), *SIGNED), "no such rule"),
    ):
        with pytest.raises(StationError, match=message):
            change()
    assert len(rules.history()) == 1


def test_only_an_administrator_changes_the_rules(station, rules, file, monkeypatch):
    monkeypatch.setattr(passwords, "COST", (16, 1, 1))
    station.staff.add("Boss", "Boss", administrator=True)
    station.staff.set_password("Boss", "甘草-secret", "Boss")
    for change in (
        lambda who: rules.add(limit("细辛", "3"), who, "why"),
        lambda who: rules.remove(rule("controlled", "雄黄"), who, "why"),
        lambda who: rules.take(rules.read(file(HEADER + "dose,麻黄,,9,")), who, "why"),
    ):
        with pytest.raises(StationError, match="administrator"):
            change("Li Na")
        assert change("Boss").operator == "Boss"
    assert len(rules.history()) == 3


@pytest.mark.parametrize("name", ["rules.csv", "rules.xlsx"])
def test_the_round_trip_changes_nothing(station, rules, tmp_path, name):
    own, shelf = "Herb 007, dried", station.library.shelf
    shelf.change(Action.TAUGHT, "Li Na", [Reference(own, "0" * 64, Box(0, 0, 9, 9), "a.jpg")])
    rules.add(limit(own.upper(), "0.015", "=1+1"), *SIGNED)
    rules.add(Rule(RuleKind.FORM, "甘草", (own,), note="2025-01"), *SIGNED)
    rules.add(rule("alias", "007", own), *SIGNED)
    rules.add(rule("alias", "破故纸", "木蝴蝶"), *SIGNED)
    shelf.undo("Li Na")
    before = rules.export(tmp_path / name)
    assert concerns(rules, own, "海藻") == [Concern.INCOMPATIBLE, Concern.DOSE]
    assert rules.take(rules.read(tmp_path / name), "Li Na", "", replace=True) is None
    assert rules.current() == before


def test_a_file_is_read_as_a_pharmacy_types_it(rules, file):
    text = "本院规则;;;\r\n\r\n药名或写法;规则类型;限量（克）;相关药材\r\n"
    text += "細辛;剂量上限;３克;\r\n;;;\r\n甘草;十八反;;昆布、 海藻\r\n"
    change = rules.take(rules.read(file(text, "gb18030")), *SIGNED)
    assert (change.edit.added, change.edit.removed) == ((limit("细辛", "3"), rule("opposed", "甘草", "昆布")), ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "dose,细辛,,3,\ndose,麻簧,,9,", "row 3: “麻簧” is not one herb"),
        (HEADER + "dose,细辛,,3,\ndose,北细辛,,6,", "row 3: An earlier row"),
        (HEADER + "dose,细辛,,3-6,", "row 2: “3-6”"),
        (HEADER + "dose,细辛,,3kg,", "row 2: “3kg” is not in g"),
        (HEADER + "limit,细辛,,3,", "row 2: “limit” is not a kind"),
        (HEADER + "opposed,甘草,昆布,,,海马", "row 2: .*no heading"),
        ("kind,name,grams,grams\ndose,细辛,3,6", "grams twice"),
        ("dose,细辛,,3,", "no header"),
        (HEADER, "no rules"),
    ],
)
def test_a_bad_file_is_refused_whole(file, text, message):
    with pytest.raises(StationError, match=message):
        site_rules.read_rules(file(text), RuleChecker(shipped(), ()))


def test_a_file_removes_shipped_safety_rules_only_when_told_twice(cli, rules, tmp_path, capsys):
    path = tmp_path / "rules.csv"
    assert cli("rules", "export", path)[1][0]["rules"] == len(shipped().rules)
    rows = [row for row in csv.reader(path.read_text("utf-8-sig").splitlines()) if row[:2] != ["controlled", "雄黄"]]
    path.write_text("\n".join(map(",".join, rows)), "utf-8")
    importing = "rules", "import", str(path), "--reason", "why"
    _, [kept] = cli(*importing)
    assert (kept["saved"], kept["kept"], kept["removed"]) == (False, 1, [])
    assert main([*importing, "--replace"]) == 1
    assert "雄黄" in capsys.readouterr().err
    _, [tried] = cli(*importing, "--replace", "--dry-run")
    assert [one["name"] for one in tried["removed"]] == ["雄黄"]
    assert concerns(rules, "雄黄") == [Concern.TOXIC]
    _, [done] = cli(*importing, "--replace", "--remove-shipped")
    assert (done["saved"], done["removed"]) == (True, tried["removed"])
    assert concerns(rules, "雄黄") == []


def test_a_file_is_not_taken_over_rules_that_changed_since_it_was_read(rules, file):
    read = rules.read(file(HEADER + "dose,麻黄,,9,"))
    rules.add(limit("细辛", "3"), *SIGNED)
    with pytest.raises(StationError, match="changed elsewhere"):
        rules.take(read, *SIGNED)


def test_the_commands_add_list_remove_and_tell(cli, capsys):
    signed = "--operator", "Li Na", "--reason", "ChP"
    status, [added] = cli("rules", "add", "dose", "gancao", "--grams", "10g", "--note", "p. 88", *signed)
    wanted = {"kind": "dose", "name": "甘草", "others": [], "grams": 10, "note": "p. 88"}
    assert (status, added["added"]) == (0, [wanted])
    listed = [wanted | {"origin": "site", "version": added["version"]}]
    assert cli("rules", "--kind", "dose")[1] == cli("rules", "list", "炙甘草", "--kind", "dose")[1] == listed
    assert {"opposed", "form", "dose"} <= {one["kind"] for one in cli("rules", "炙甘草")[1]}
    assert cli("rules", "remove", "dose", "甘草", *signed)[1][0]["removed"] == [wanted]
    assert cli("rules", "history")[1][1] == added
    assert main(["rules", "history"]) == 0
    assert "Li Na\tChP\n  - dose\t甘草\t10 g\tp. 88" in capsys.readouterr().out
