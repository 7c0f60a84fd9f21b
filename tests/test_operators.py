import getpass
import json
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.cli.main import main
from herbscope.cli.output import signed_in
from herbscope.core.errors import LibraryError, StationError
from herbscope.station import passwords
from herbscope.station.lesson import Lesson
from herbscope.station.settings import Settings
from herbscope.station.station import Station

BOSS, CLERK = "Li Na", "王芳"


@pytest.fixture(autouse=True, scope="module")
def cheap_hashes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "COST", (16, 1, 1))
        yield


@pytest.fixture
def station(home):
    with closing(Station()) as station:
        station.staff.add(BOSS, BOSS, administrator=True)
        station.staff.add(CLERK, BOSS)
        yield station


@pytest.fixture
def staff(station):
    """Of a station whose administrator has a password."""
    station.staff.set_password(BOSS, "甘草-42", BOSS)
    return station.staff


@pytest.fixture
def refused(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 1
        printed = capsys.readouterr()
        assert printed.out == ""
        return printed.err

    return run


@pytest.fixture
def terminal(monkeypatch):
    """Types the given answers, and returns the prompts."""

    def typing(*answers):
        prompts, left = [], iter(answers)
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
        monkeypatch.setattr(getpass, "getpass", lambda prompt: prompts.append(prompt) or next(left))
        return prompts

    return typing


@given(st.text(min_size=1, max_size=200).filter(str.strip))
def test_a_hash_is_salted_and_matches_only_its_password(password):
    stored = passwords.hashed(password)
    assert passwords.matches(password, stored)
    assert not passwords.matches(password + "x", stored)
    assert stored != passwords.hashed(password)


def test_anyone_signs_and_changes_until_an_administrator_has_a_password(station):
    staff = station.staff
    staff.set_password(CLERK, "7", "visitor")
    assert staff.sign_in(" visitor ") == "visitor"
    assert staff.add("新人", "visitor").name == "新人"
    with pytest.raises(StationError, match="Give the password of 王芳"):
        staff.sign_in("王 芳")
    with pytest.raises(StationError, match="Ask an administrator"):
        staff.set_password(CLERK, None, "visitor")


def test_a_spelling_makes_no_second_person(staff):
    assert staff.sign_in("ｌｉ\u200bNA", "甘草－４２") == BOSS
    for name, cause in (("LINA", "already an operator"), ("\u200b ", "1 to 60"), ("x" * 61, "1 to 60")):
        with pytest.raises(StationError, match=cause):
            staff.add(name, BOSS)
    assert staff.names() == [BOSS, CLERK]


def test_only_listed_active_operators_sign_once_an_administrator_has_a_password(staff):
    assert staff.sign_in(CLERK) == CLERK
    staff.set_retired(CLERK, True, BOSS)
    assert staff.names() == [BOSS]
    for name, cause in ((CLERK, "retired"), ("visitor", "not among"), (BOSS, "not the password"), ("", "Give a name")):
        with pytest.raises(StationError, match=cause):
            staff.sign_in(name, "wrong")
    with pytest.raises(StationError, match="Reinstate"):
        staff.add(CLERK, BOSS)
    staff.set_retired(CLERK, False, BOSS)
    assert staff.sign_in(CLERK) == CLERK


@pytest.mark.parametrize("administrator", [False, True])
def test_neither_an_operator_nor_an_administrator_without_a_password_changes_accounts(staff, administrator):
    staff.set_role(CLERK, administrator, BOSS)
    before = staff.history()
    changes = [
        lambda: staff.add("新人", CLERK),
        lambda: staff.set_role(CLERK, True, CLERK),
        lambda: staff.set_retired(BOSS, True, CLERK),
        lambda: staff.set_password(BOSS, None, CLERK),
        *([lambda: staff.set_password(CLERK, "mine", CLERK)] if administrator else []),
    ]
    for change in changes:
        with pytest.raises(StationError, match="administrator with a password"):
            change()
    assert staff.history() == before


def test_the_last_administrator_with_a_password_stays(staff):
    staff.set_role(CLERK, True, BOSS)
    for change in (lambda: staff.set_retired(BOSS, True, BOSS), lambda: staff.set_role(BOSS, False, BOSS)):
        with pytest.raises(StationError, match="last administrator"):
            change()
    staff.set_password(CLERK, "second", BOSS)
    assert staff.set_retired(BOSS, True, CLERK).retired
    assert not staff.roster().may_change(BOSS)


def test_every_library_change_is_refused_before_any_work(staff, station, refused, tmp_path, tray_file):
    for command in (
        ("teach", tmp_path),
        ("teach", "--herb", "甘草", tray_file),
        ("library", "import", tmp_path / "missing.herblib"),
        ("library", "rename", "甘草", "黄芪"),
        ("library", "remove", "甘草"),
        ("library", "undo"),
    ):
        assert "may change the library. 王芳 is signed in" in refused(*command, "--operator", CLERK)
    lesson = Lesson(station.library, CLERK)
    for step in (lesson.from_record(None, None).__next__, lesson.from_shot("甘草", None, "").__next__, lesson.finish):
        with pytest.raises(LibraryError, match="Only an administrator"):
            step()
    assert "inspector" not in vars(station)


def test_a_name_in_the_settings_or_an_argument_needs_its_password(staff, home, refused, monkeypatch, tray_file):
    assert "Sign with --operator" in refused("identify", tray_file)
    Settings(operator="li na").write(home)
    assert "set HERBSCOPE_PASSWORD" in refused("identify", tray_file)
    assert "not among" in refused("identify", tray_file, "--operator", "visitor")
    monkeypatch.setenv("HERBSCOPE_PASSWORD", "wrong")
    assert "not the password of Li Na" in refused("operators", "add", "新人", "--operator", BOSS)


def test_a_second_signer_has_a_variable_of_their_own(staff, station, monkeypatch):
    monkeypatch.setenv("HERBSCOPE_PASSWORD", "甘草-42")
    with pytest.raises(StationError, match="HERBSCOPE_SECOND_PASSWORD"):
        signed_in(station, "lina", second=True)
    monkeypatch.setenv("HERBSCOPE_SECOND_PASSWORD", "甘草-42")
    assert signed_in(station, "lina", second=True) == BOSS


def test_the_password_is_asked_once_for_many_photos(staff, cli, terminal, tmp_path):
    prompts = terminal("甘草-42")
    _, lines = cli("identify", *(tmp_path / f"{number}.jpg" for number in range(200)), "--operator", BOSS)
    assert (prompts, len(lines)) == (["Password of Li Na: "], 200)


def test_an_operator_changes_their_own_password_by_giving_the_old_one(staff, cli, refused, terminal):
    staff.set_password(CLERK, "old", BOSS)
    for typed, cause in ((["wrong"], "not the password"), (["old", "a", "b"], "differ"), (["old", "", ""], "1 to 200")):
        terminal(*typed)
        assert cause in refused("operators", "password", CLERK)
    terminal("old", "new", "new")
    assert cli("operators", "password", CLERK)[0] == 0
    assert staff.sign_in(CLERK, "new") == staff.history()[0].operator == CLERK


def test_the_commands_keep_accounts_and_a_history_that_shows_no_hash(cli, home, monkeypatch):
    monkeypatch.setenv("HERBSCOPE_NEW_PASSWORD", "甘草-42")
    monkeypatch.setenv("HERBSCOPE_PASSWORD", "甘草-42")
    Settings(operator=BOSS).write(home)
    printed = []
    for command in (
        ("add", BOSS, "--administrator"),
        ("password", BOSS),
        ("add", CLERK),
        ("role", CLERK, "administrator"),
        ("retire", CLERK, "--reason", "调离"),
        ("reinstate", CLERK),
        ("role", CLERK, "operator"),
        ("password", BOSS),
        ("password", BOSS, "--remove"),
    ):
        status, lines = cli("operators", *command)
        assert status == 0
        printed += lines
    history = cli("operators", "history")[1][::-1]
    assert " ".join(line["change"] for line in history) == (
        "added password_set added promoted retired reinstated demoted password_changed password_removed"
    )
    assert (history[4]["operator"], history[4]["reason"], history[4]["earlier"]["retired"]) == (BOSS, "调离", False)
    assert cli("operators")[1] == [
        {"name": BOSS, "role": "administrator", "has_password": False, "retired": False},
        {"name": CLERK, "role": "operator", "has_password": False, "retired": False},
    ]
    assert "scrypt" not in json.dumps(printed + history)
    assert not [path for path in home.rglob("*") if path.is_file() and "甘草-42".encode() in path.read_bytes()]
