import csv
import json
import re
import unicodedata
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st
from PIL import ImageFont

from herbscope.core.locations import FONT, MODELS, RESOURCES
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.catalogue import Herb, describe, herbs, search, standard_name
from herbscope.pharmacy.look_alikes import LookAlike, look_alikes

CONTROLLED = """砒石 红砒 白砒 砒霜 水银 生马钱子 生川乌 生草乌 生白附子 生附子 生半夏 生南星 生巴豆 斑蝥 青娘虫 红娘虫
生甘遂 生狼毒 生藤黄 生千金子 生天仙子 闹羊花 雪上一枝蒿 红升丹 白降丹 蟾酥 洋金花 红粉 轻粉 雄黄 罂粟壳"""
INCOMPATIBLE = """川乌 制川乌 草乌 制草乌 附子 黑顺片 白附片 淡附片 半夏 法半夏 姜半夏 清半夏 瓜蒌 瓜蒌子 瓜蒌皮 天花粉
川贝母 浙贝母 平贝母 伊贝母 湖北贝母 白蔹 白及 甘草 炙甘草 海藻 京大戟 红大戟 甘遂 芫花 藜芦 人参 人参叶 红参 西洋参
党参 丹参 玄参 苦参 南沙参 北沙参 细辛 白芍 赤芍 硫黄 朴硝 芒硝 玄明粉 狼毒 密陀僧 巴豆 巴豆霜 牵牛子 丁香 母丁香
郁金 牙硝 三棱 犀角 五灵脂 肉桂 赤石脂"""
EASILY_MERGED = "生姜 炮姜 川牛膝 土茯苓 白附子 沙苑子 山银花 香附 地肤子 土贝母 草豆蔻 焦山楂 焦神曲 焦麦芽 麸炒白术"
# As the ConvFormer paper and the DenseNet paper write their 60 and 50 herbs.
SIXTY = """蠶砂 覆盆子 蒺藜 使君子 王不留行 白英 當歸 黨參 膽南星 蓽茇 紫草 葛根 鉤藤 黃柏 牛膝 太子參 檀香 制遠志
土茯苓 續斷 白芍 白芷 白術 拔契 檳榔 川穹 丹參 大血藤 防風 佛手 黑附片 紅景天 紅參片 黃芪 雞血藤 姜半夏 桔梗 木通
苧麻根 大腹皮 刀豆殼 茯苓 龜板 海桐皮 雞內金 焦山楂 焦神曲 連翹 木瓜 藕節炭 三棱 射干 升麻 生地 柿子蒂 熟地 松節
梔子炭 制川烏"""
FIFTY = """猪苓 枳壳 知母 预知子 郁金 灵芝 西洋参 天麻 天花粉 锁阳 水牛角 山楂 升麻 地龙 三棱 人参 青风藤 木通 木瓜
金樱子 鸡血藤 黄药子 黄柏 虎杖 大血藤 红景天 合欢皮 葛根 藁本 防己 防风 大黄 川芎 陈皮 苍术 槟榔 桑白皮 桑螵蛸 白术 泽泻
异叶天南星 全蝎 土茯苓 地黄 瓜蒌 姜黄 骨碎补 乳香 地骨皮 椿皮"""
OTHER_SPELLINGS = """双花=金银花 二花=金银花 元胡=延胡索 川军=大黄 坤草=益母草 大力子=牛蒡子 仙灵脾=淫羊藿 破故纸=补骨脂
山萸肉=山茱萸 枣皮=山茱萸 夜交藤=首乌藤 红藤=大血藤 云苓=茯苓 丹皮=牡丹皮 生地=生地黄 熟地=熟地黄 双钩=钩藤 交藤=首乌藤
苡米=薏苡仁 公英=蒲公英 北杏=苦杏仁 川穹=川芎 白敛=白蔹 牛夕=牛膝 雙花=金银花 仙靈脾=淫羊藿 雲苓=茯苓 黃耆=黄芪
黃芪=黄芪 白朮=白术 乾薑=干姜 穀芽=谷芽 栝樓=瓜蒌 瓜蔞=瓜蒌 鬱金=郁金 製川烏=制川乌 炙黃耆=炙黄芪 薑半夏=姜半夏"""
MUST_WARN = """防己/广防己 木通/关木通 川木通/关木通 凌霄花/洋金花 龙胆/桃儿七 威灵仙/桃儿七 五加皮/香加皮 三七/菊三七
人参/商陆 八角茴香/莽草 山豆根/北豆根 鸡血藤/大血藤 半夏/水半夏 川贝母/浙贝母 生地黄/熟地黄 苦杏仁/桃仁 金银花/山银花
白芍/赤芍 山药/天花粉 山药/粉葛 天花粉/粉葛 黄芪/红芪 黄芪/甘草 党参/当归 桔梗/南沙参"""


def rows(file):
    return list(csv.DictReader((RESOURCES / file).read_text(encoding="utf-8-sig").splitlines()))


def chinese(herb):
    return {herb.name, *herb.traditional, *herb.aliases}


def names(found):
    return [herb.name for herb in found]


def test_every_entry_is_complete():
    assert len(rows("catalogue.csv")) == len(herbs()) >= 600
    for herb in herbs().values():
        assert herb.latin and herb.traditional, herb
        assert {len(herb.pinyin.split()), *map(len, herb.traditional)} == {len(herb.name)}, herb
        assert all(re.fullmatch("[\u3400-\u9fff]{2,}", spelling) for spelling in chinese(herb)), herb


def test_no_chinese_spelling_belongs_to_two_entries():
    owners = Counter(spelling for herb in herbs().values() for spelling in set(map(fold, chinese(herb))))
    assert [spelling for spelling, count in owners.items() if count > 1] == []


def test_every_spelling_gives_its_herb_except_the_few_that_are_shared():
    shared = set()
    for herb in herbs().values():
        for written in (*chinese(herb), herb.pinyin, herb.latin):
            if standard_name(written) != herb.name:
                assert standard_name(written) == written
                shared.add(written)
    assert shared == {"dà jǐ", "dà jì", "Lophatheri Herba", "Ocimi Basilici Herba", "Rehmanniae Radix"}


def test_no_alias_adds_or_strips_a_processing_mark():
    def marks(name):
        name = name.translate(str.maketrans("製鹽薑燙麩", "制盐姜烫麸"))
        return re.match("(麸炒|土炒|[生熟炒焦炙蜜酒醋盐姜煅煨制燀烫炮])?", name)[0], re.search("[炭霜粉]?$", name)[0]

    odd = {
        (herb.name, other) for herb in herbs().values() for other in chinese(herb) if marks(other) != marks(herb.name)
    }
    # 蜜 and 炙 are one process for these two, 天花粉 is a root, and the 姜 of 姜炭 is the drug.
    assert {name for name, _ in odd} == {"炙甘草", "炙黄芪", "天花粉", "姜炭"}


def test_the_readings_are_the_pharmacy_ones():
    readings = {"参": "shēn", "术": "zhú", "阿": "ē", "朴": "pò", "芎": "xiōng", "蛤": "gé", "没": "mò", "重": "chóng"}
    for herb in herbs().values():
        for character, syllable in zip(herb.name, herb.pinyin.split(), strict=True):
            assert readings.get(character, syllable) == syllable, herb


def test_traditional_forms_have_no_converter_mistakes():
    written = "".join(form for herb in herbs().values() for form in herb.traditional)
    assert not set(written) & set("術幹葯鬆蔔捲裡衚姜谷制")
    assert [describe(name).traditional for name in ("白芷", "厚朴", "射干")] == [("白芷",), ("厚朴",), ("射干",)]


def test_drugs_with_rules_of_their_own_are_entries_of_their_own():
    assert set(f"{CONTROLLED} {INCOMPATIBLE} {EASILY_MERGED}".split()) - herbs().keys() == set()


def test_the_herbs_of_the_papers_are_covered():
    assert [name for name in f"{SIXTY} {FIFTY} 枸杞".split() if standard_name(name) not in herbs()] == []


def test_the_photographed_herbs_are_covered(data):
    folders = {folder.name for folder in (data / "herbs").iterdir() if folder.is_dir()}
    boxed = {name.text for file in (data / "trays").glob("*.xml") for name in ElementTree.parse(file).iter("name")}
    assert len(folders) >= 384 and len(boxed) >= 15
    assert (folders | boxed) - herbs().keys() == set()


def test_the_classic_formulas_are_covered_but_for_ambiguous_names(data):
    def load(file):
        return json.loads((data / "names" / file).read_text(encoding="utf-8"))

    written = {herb["key"]: herb["name_zh"] for herb in load("bencaodian-herbs.json")}
    used = {written[part["herb_key"]] for one in load("bencaodian-formulas.json") for part in one["composition"]}
    assert {name for name in used if standard_name(name) not in herbs()} == {"杏仁", "藿香"}


def test_every_herb_of_the_library_has_pinyin_and_latin():
    card = json.loads((MODELS / "starter-library" / "card.json").read_text(encoding="utf-8"))
    assert set(card["labels"]) - herbs().keys() == set()


@pytest.mark.parametrize(
    "written",
    [
        "甘草",
        " 甘　草 ",
        "\ufeff甘\u200b草\u3164",
        "Gan Cao",
        "gāncǎo",
        "ｇａｎｃａｏ",
        "glycyrrhizae radix et rhizoma",
    ],
)
def test_names_as_people_type_them(written):
    assert standard_name(written) == "甘草"


def test_aliases_and_traditional_forms():
    wanted = dict(pair.split("=") for pair in OTHER_SPELLINGS.split())
    assert {written: standard_name(written) for written in wanted} == wanted


def test_pinyin_as_a_keyboard_gives_it():
    assert {standard_name(written) for written in ("nvzhenzi", "nu zhen zi", "nü zhen zi")} == {"女贞子"}
    assert {standard_name(written) for written in ("huang bo", "huang bai")} == {"黄柏"}
    assert {standard_name(written) for written in ("zhi qiao", "zhi ke")} == {"枳壳"}


@pytest.mark.parametrize(
    "written",
    [
        *("贝母", "貝母", "沙参", "芍药", "大戟", "杏仁", "藿香", "萆薢", "附片", "制半夏", "焦三仙", "二冬"),
        *("炙甘草", "生半夏", "生甘草", "炒甘草", "hq", "甘", "da ji", "甘草?", "甘草/黄芪", "\ue000桃仁", ""),
    ],
)
def test_a_name_is_never_guessed(written):
    assert standard_name(written) == written


def test_unknown_text_is_tidied():
    assert standard_name("\u200b Cafe\u0301\x00 \t\n blend\u202e ") == "Café blend"
    assert standard_name("\udcc9半夏") == "\ufffd半夏"


def test_taught_names():
    taught = ["House Blend", "双花", "黄芪", "Gan Cao"]
    assert standard_name("house  blend", taught) == "House Blend"
    assert standard_name(" 双花", taught) == "双花"
    assert standard_name("二花", taught) == "金银花"
    assert standard_name("huangqi", taught) == "黄芪"
    assert standard_name("Gan Cao", taught) == "Gan Cao"
    assert standard_name("gancao", taught) == "gancao"
    assert standard_name("MIX", ["Mix", "mix"]) == "MIX"
    assert standard_name("", ["\u200b"]) == ""


@seed(1)
@given(st.text(max_size=12))
def test_any_text_gives_a_herb_or_itself(text):
    name = standard_name(text)
    assert name in herbs() or name == tidy(text)
    assert standard_name(name) == name
    assert fold(tidy(text)) == fold(text) == fold(fold(text))


@seed(2)
@given(st.sampled_from(list(herbs().values())), st.data())
def test_case_tones_width_and_invisible_characters_change_nothing(herb, choices):
    def pick(*options):
        return choices.draw(st.sampled_from(options))

    def disguised(letter):
        parts = unicodedata.normalize("NFD", letter)
        wide = chr(ord(letter) + 0xFEE0) if "!" <= letter <= "~" else letter
        return pick(letter, letter.upper(), parts, parts[0], wide) + pick("", " ", "\u3000", "\t", "\u200b", "\ufe0f")

    plain = pick(*sorted(chinese(herb)), herb.pinyin, herb.latin)
    written = "".join(map(disguised, plain))
    assert standard_name(written) == (herb.name if standard_name(plain) == herb.name else tidy(written))
    assert herb in search(written)


def test_search_by_initials():
    assert {"黄芪", "黄芩"} <= set(names(search("hq")[:3]))
    assert "枳壳" in names(search("zk"))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("甘草", "甘草"),
        ("黃耆", "黄芪"),
        ("元胡", "延胡索"),
        ("nvzh", "女贞子"),
        ("nuzh", "女贞子"),
        ("Coptidis", "黄连"),
    ],
)
def test_search_puts_the_closest_first(text, first):
    assert search(text)[0].name == first


def test_search_offers_the_choices_for_an_ambiguous_name():
    assert {"川贝母", "浙贝母"} <= set(names(search("贝母")))
    assert {"苦杏仁", "甜杏仁"} <= set(names(search("杏仁")))
    assert search("no such herb") == []


def test_search_includes_taught_names_once():
    taught = ["House Blend", "甘草", "双花"]
    assert search("blend", taught) == [Herb("House Blend")]
    assert names(search("双花", taught)) == ["双花", "金银花"]
    assert len(search("", taught)) == len(herbs()) + 2


def test_look_alikes_are_short_symmetric_and_name_both_herbs():
    pairs = rows("look-alikes.csv")
    assert len({frozenset((row["name"], row["other"])) for row in pairs}) == len(pairs) >= 50
    for name, other, en, zh in (row.values() for row in pairs):
        assert name != other and {name, other} <= herbs().keys()
        assert LookAlike(other, en, zh) in look_alikes(name)
        assert LookAlike(name, en, zh) in look_alikes(other)
        assert all(herb in line for herb in (name, other) for line in (en, zh))
        assert len(en) <= 130 and len(zh) <= 65
    assert look_alikes("House Blend") == []


def test_the_well_known_look_alikes_are_there():
    for name, other in (pair.split("/") for pair in MUST_WARN.split()):
        assert other in [one.other for one in look_alikes(name)], name
    assert look_alikes("木通")[0].other == "关木通"


@pytest.mark.parametrize("file", ["catalogue.csv", "look-alikes.csv"])
def test_the_font_draws_every_character(file):
    font = ImageFont.truetype(FONT, 16, layout_engine=ImageFont.Layout.BASIC)
    missing = bytes(font.getmask("\U0010fffd"))
    characters = set((RESOURCES / file).read_text(encoding="utf-8-sig")) - set(" \n")
    assert [character for character in characters if bytes(font.getmask(character)) == missing] == []
