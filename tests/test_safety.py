import re
import shutil
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.core.locations import RESOURCES
from herbscope.core.prescription import Concern, Doubt, Line, Prescription
from herbscope.core.rulebook import SPELLINGS, Rule, Rulebook, RuleKind, parts_of
from herbscope.pharmacy import rulebook
from herbscope.pharmacy.catalogue import herbs, standard_name
from herbscope.pharmacy.kinship import Kinship
from herbscope.pharmacy.rulebook import shipped
from herbscope.pharmacy.safety import cautions

ACONITES = "川乌 制川乌 生川乌 草乌 制草乌 生草乌 附子 生附子 黑顺片 白附片 淡附片 炮附片"
CLASHES = [
    (ACONITES, "半夏 生半夏 法半夏 姜半夏 清半夏 半夏曲 瓜蒌 瓜蒌子 炒瓜蒌子 瓜蒌皮 天花粉 白蔹 白及"),
    (ACONITES, "川贝母 浙贝母 平贝母 伊贝母 湖北贝母"),
    ("甘草 炙甘草", "海藻 大戟 京大戟 醋京大戟 红大戟 甘遂 生甘遂 醋甘遂 芫花 醋芫花"),
    ("藜芦", "人参 人参叶 红参 西洋参 党参 丹参 玄参 苦参 南沙参 北沙参 细辛 白芍 炒白芍 酒白芍 赤芍"),
    ("硫黄", "朴硝 芒硝 玄明粉"),
    ("水银", "砒霜"),
    ("狼毒 生狼毒", "密陀僧"),
    ("巴豆 生巴豆 巴豆霜", "牵牛子 炒牵牛子"),
    ("丁香 母丁香", "郁金"),
    ("牙硝 芒硝 玄明粉", "三棱 醋三棱"),
    ("川乌 制川乌 生川乌 草乌 制草乌 生草乌", "犀角"),
    ("人参 红参", "五灵脂 醋五灵脂"),
    ("肉桂", "赤石脂"),
]
POISONS = (
    "砒石 红砒 白砒 砒霜 水银 生马钱子 生川乌 生草乌 生白附子 生附子 生半夏 生南星 生巴豆 斑蝥 青娘虫 红娘虫 "
    "生甘遂 生狼毒 生藤黄 生千金子 生天仙子 闹羊花 雪上一枝蒿 红升丹 白降丹 蟾酥 洋金花 红粉 轻粉 雄黄 罂粟壳"
)


def line(name, grams=9.0, **more):
    return Line(f"{name}{grams:g}g" if grams else name, name, grams, **more)


def asked(written, grams=6.0, doubt=Doubt.UNKNOWN, **more):
    return Line(written, None, grams, doubt=doubt, **more)


def warnings(*lines, kind=None, site=()):
    prescription = Prescription(tuple(line(one) if isinstance(one, str) else one for one in lines))
    found = cautions(prescription, Rulebook(shipped().rules + tuple(site), "test"))
    return [one for one in found if kind in (None, one.kind)]


def limit(name, grams):
    return Rule(RuleKind.DOSE, name, grams=Decimal(grams))


@pytest.fixture(scope="module")
def whole_catalogue():
    return warnings(*herbs())


def test_the_whole_catalogue_raises_exactly_the_known_incompatibilities(whole_catalogue):
    wanted = {frozenset((one, other)) for left, right in CLASHES for one in left.split() for other in right.split()}
    found = [one for one in whole_catalogue if one.kind is Concern.INCOMPATIBLE]
    assert {frozenset(one.herbs) for one in found} == wanted
    assert len(found) == len(wanted)
    assert all(one.needs_reason and " is incompatible " in one.text for one in found)


def test_only_the_controlled_drugs_and_the_narcotic_take_two_signatures(whole_catalogue):
    found = [one for one in whole_catalogue if one.needs_two]
    assert sorted(one.herbs[0] for one in found) == sorted(POISONS.split())
    assert {one.kind for one in found} == {Concern.TOXIC}
    assert len(shipped().of_kind(RuleKind.CONTROLLED)) == 28
    assert not shipped().of_kind(RuleKind.DOSE)


def test_namesakes_and_routine_herbs_raise_no_warning(whole_catalogue):
    innocent = "白附子 制白附子 香附 地肤子 土贝母 草豆蔻 水半夏 太子参 明党参 桂枝 苦杏仁 艾叶 吴茱萸 生姜 生地黄"
    assert set(innocent.split()) <= herbs().keys()
    assert not {name for one in whole_catalogue if one.needs_reason for name in one.herbs} & set(innocent.split())


def test_no_processed_form_of_a_ruled_herb_is_missed():
    kinship = Kinship(shipped())
    grave = RuleKind.OPPOSED, RuleKind.FEARED, RuleKind.CONTROLLED, RuleKind.NARCOTIC, RuleKind.PROCESSED
    named = {name for rule in shipped().of_kind(*grave) for name in rule.herbs}
    ruled = {name for name in herbs() if named.intersection(kinship.lineage(name))}
    marked = re.compile("(?:土炒|[生炒麸焦炙蜜酒醋盐姜煅煨制燀烫炮熟法清鲜])*(.+?)[炭霜粉片曲]?")
    sources = {name: standard_name(marked.fullmatch(name)[1]) for name in herbs()}
    forms = {name: source for name, source in sources.items() if source != name and source in ruled}
    assert len(forms) > 25
    assert [name for name, source in forms.items() if source not in kinship.lineage(name)] == []


def test_shipped_rules_name_catalogue_herbs_and_say_nothing_twice():
    rules = shipped().rules
    assert {name for rule in rules if rule.kind not in SPELLINGS for name in rule.herbs} <= herbs().keys()
    assert len(parts_of(rules)) == sum(len(rule.parts) for rule in rules)


@pytest.mark.parametrize("name", ["rules/safety.csv", "rules/names.csv", "look-alikes.csv", "catalogue.csv"])
def test_the_version_follows_the_files_but_not_their_line_endings(name, tmp_path, monkeypatch):
    version = shipped().version
    folder = shutil.copytree(RESOURCES, tmp_path / "copy", ignore=shutil.ignore_patterns("fonts", "samples", "icons"))
    monkeypatch.setattr(rulebook, "RESOURCES", folder)
    lines = (folder / name).read_bytes().splitlines()
    (folder / name).write_bytes(b"\r\n".join([*lines, b""]))
    assert shipped.__wrapped__().version == version
    (folder / name).write_bytes(b"\n".join([*lines[:-1], b""]))
    assert shipped.__wrapped__().version != version


def test_a_poison_written_without_its_raw_mark_is_dispensed_processed():
    [rare] = warnings("川乌", kind=Concern.TOXIC)
    assert (rare.needs_reason, rare.needs_two) == (True, False)
    for everyday, raw in (("半夏", "生半夏"), ("附子", "生附子"), ("天南星", "生南星")):
        found = warnings(everyday)
        assert not any(one.needs_reason for one in found)
        assert found[0].herbs == (everyday, raw)
        assert "processed" in found[0].text
    assert not warnings("制川乌", "法半夏", "黑顺片", kind=Concern.TOXIC)


@pytest.mark.parametrize(
    ("doubtful", "other", "label"),
    [
        (asked("贝母9g", doubt=Doubt.AMBIGUOUS, options=("川贝母", "浙贝母", "土贝母")), "附子", "贝母"),
        (asked("酒炙甘草6g"), "海藻", "酒炙甘草"),
        (asked("炒甘草三钱", None, amount="三钱"), "海藻", "炒甘草"),
        (asked("蜜瓜蔞皮 6g 先煎", notes=("先煎",)), "黑顺片", "蜜瓜蔞皮"),
        (asked("白及粉3g"), "制川乌", "白及粉"),
        (asked("炒贝母", None), "附子", "炒贝母"),
        (asked("海澡6g", options=("海藻",)), "甘草", "海澡"),
        (line("米炒党参"), "藜芦", "米炒党参"),  # Taught by the site.
    ],
)
def test_a_line_that_is_still_asked_about_already_warns(doubtful, other, label):
    [found] = warnings(doubtful, other, kind=Concern.INCOMPATIBLE)
    assert set(found.herbs) == {label, other}
    assert "may be incompatible" in found.text


@pytest.mark.parametrize("written", ["炒土贝母", "焦白附子", "酒香附", "炒地肤子", "土甘草", "甘草汤"])
def test_marks_come_off_only_down_to_a_whole_name(written):
    assert not warnings(asked(f"{written}6g"), "附子", "海藻", kind=Concern.INCOMPATIBLE)
    assert not warnings(asked(f"{written}6g"), "半夏", kind=Concern.INCOMPATIBLE)


def test_an_uncatalogued_form_of_a_poison_takes_two_signatures():
    poisons = {"雄黄粉", "生半夏片", "生附片", "生乌头"}
    found = warnings(line("蜜罂粟壳"), *(asked(f"{name}3g") for name in {*poisons, "炒半夏"}), kind=Concern.TOXIC)
    assert {one.herbs[0]: one.needs_two for one in found} == dict.fromkeys([*poisons, "蜜罂粟壳"], True)


def test_duplicates_are_found_through_aliases_but_not_across_forms():
    found = warnings("金银花", "双花", "甘草", "炙甘草", "生黄芪", "黄芪", kind=Concern.DUPLICATE)
    assert [one.herbs for one in found] == [("金银花",), ("黄芪",)]


def test_doses_add_up_under_the_nearest_limit():
    def over(*lines):
        site = limit("细辛", "0.3"), limit("附子", "15"), limit("炮附片", "30")
        return [(one.herbs, one.details.get("grams")) for one in warnings(*lines, kind=Concern.DOSE, site=site)]

    assert over(line("细辛", 0.1), line("细辛", 0.2)) == []
    assert over(line("细辛", 0.2), line("细辛", 0.2)) == [(("细辛",), "0.4")]
    assert over(line("附子", 9), line("黑顺片", 9), line("炮附片", 30)) == [(("附子", "黑顺片"), "18")]
    assert over(line("细辛", None), line("附子", None, amount="1枚")) == [(("细辛",), None), (("附子",), None)]
    assert over(line("白附子", 99), line("大枣", None)) == []


def test_look_alikes_are_advice_once_a_pair_with_the_poisons_first():
    site = Rule(RuleKind.LOOK_ALIKE, "赤芍", ("白芍", "薄荷")), Rule(RuleKind.LOOK_ALIKE, "藿香", ("赤芍",), note="{0}")
    found = warnings("白芍", "赤芍", "防己", site=site)
    assert not any(one.needs_reason or one.needs_two for one in found)
    assert sorted(map(sorted, (one.herbs for one in found))) == sorted(
        map(sorted, [("赤芍", "藿香"), ("防己", "广防己"), ("白芍", "赤芍"), ("赤芍", "薄荷")])
    )
    assert [one.herbs for one in found if one.chinese] == [("防己", "广防己"), ("白芍", "赤芍")]
    assert "赤芍 can be mistaken for 藿香: {0}" in [one.text for one in found]


def test_every_doubt_warns_and_a_line_without_a_dose_is_never_quoted():
    lines = (
        line("焦山楂", doubt=Doubt.SHARED_DOSE),
        line("黄芪", None, doubt=Doubt.UNCLEAR_DOSE),
        asked("{某}草6g"),
        asked("王海藻", None, options=("海藻",)),
        Line("李四", None),
        "甘草",
    )
    found = warnings(*lines)
    names = [one for one in found if one.kind is Concern.NAME]
    assert [one.herbs for one in names] == [("焦山楂",), ("黄芪",), ("{某}草6g",), (), ()]
    assert [one.text for one in names[3:]] == ["Line 4 is not a known herb.", "Line 5 is not a known herb."]
    assert not re.search("王|李四", repr(found))


NAMES = st.sampled_from(sorted({*POISONS.split(), *" ".join(map(" ".join, CLASHES)).split()}))
LINES = st.builds(line, NAMES) | st.builds(
    asked, st.text("生炒蜜甘草贝母半夏粉片 6g{}", max_size=8), st.none() | st.just(6.0)
)


@given(st.lists(LINES, max_size=8), LINES)
def test_another_line_never_takes_a_warning_away_and_the_gravest_come_first(lines, extra):
    def grave(found):
        return {(one.kind, frozenset(one.herbs)) for one in found if one.needs_reason}

    more = warnings(extra, *lines[::-1])
    assert grave(warnings(*lines)) <= grave(more)
    assert [one.kind for one in more] == sorted((one.kind for one in more), key=list(Concern).index)
    assert all(one.text for one in more)
