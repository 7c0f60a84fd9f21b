import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from herbscope.core.errors import StationError
from herbscope.core.prescription import Doubt, Line
from herbscope.core.rulebook import Rule, Rulebook, RuleKind
from herbscope.pharmacy.catalogue import herbs, standard_name
from herbscope.pharmacy.names import herb_name, names_of
from herbscope.pharmacy.prescription import parse_rows, parse_text
from herbscope.pharmacy.rulebook import shipped

RULES = shipped()
TAUGHT = ("House Blend", "A1", "黄芪(特级)", "001", "配方2号", "Mix 7")


def short(prescription):
    """甘草6, 大枣<3枚>, 石膏30^先煎, ? for an unknown or ambiguous name, and ! for a doubt about the dose."""

    def one(line):
        if line.name and line.doubt:
            assert line.grams is None
            return f"{line.name}!"
        dose = f"{line.grams:g}" if line.grams else ""
        return (line.name or "?") + dose + f"<{line.amount}>" * bool(line.amount) + "".join(f"^{n}" for n in line.notes)

    return " ".join(map(one, prescription.lines))


def cases(table):
    return [tuple(row.strip().replace("⏎", "\n").split(" => ")) for row in table.strip().splitlines()]


def read(text):
    return parse_text(text, RULES, TAUGHT)


def table(text):
    return parse_rows([row.split("|") for row in text.split("\n")], RULES)


@pytest.mark.parametrize(
    ("text", "wanted"),
    cases("""
    甘草6g黄芪15g => 甘草6 黄芪15
    甘草……６ｇ；黄芪——15G、白术：9克　当归=10公克 => 甘草6 黄芪15 白术9 当归10
    甘草6、黄芪15、白术9 => 甘草6 黄芪15 白术9
    甘草6.黄芪15.白术9. => 甘草6 黄芪15 白术9
    1.甘草6,2.黄芪15 => 甘草6 黄芪15
    1、甘草 6、黄芪 15 => 甘草6 黄芪15
    (1)甘草6g (2)黄芪15g ③白术9g⏎四、当归3g => 甘草6 黄芪15 白术9 当归3
    1 甘草 6 3 黄芪 15⏎2 白术 9 => 甘草6 黄芪15 白术9
    1 甘草⏎2 黄芪 => 甘草 黄芪
    6 甘草⏎15 黄芪 => 甘草6 黄芪15
    1.5g细辛 3g甘草 => 细辛1.5 甘草3
    甘草6g，3片生姜 => 甘草6 生姜<3片>
    1⏎甘草⏎6g⏎2⏎黄芪⏎15g => 甘草6 黄芪15
    甘草6g 黄芪⏎15g 白术9g => 甘草6 黄芪15 白术9
    【甘草】6g【黄芪】(15g) => 甘草6 黄芪15
    甘草 4,5g 麝香100mg 黄芪1.5kg 白术 10g/剂 => 甘草4.5 麝香0.1 黄芪1500 白术10
    黄芪9-15g 白术九至十二克 => 黄芪15<9-15g> 白术12<九至十二克>
    黄芪二十克白术一百二十克当归一点五克百合十克丹参一百五克 => 黄芪20 白术120 当归1.5 百合10 丹参150
    三七三钱半夏一钱半半枝莲十五克两面针二两细辛二钱五分 => 三七<三钱> 半夏<一钱半> 半枝莲15 两面针<二两> 细辛<二钱五分>
    生姜3片大枣十二枚 蜂蜜适量 竹沥20ml 附子1枚(15g) => 生姜<3片> 大枣<十二枚> 蜂蜜<适量> 竹沥<20ml> 附子15<1枚>
    甘草6合欢皮9两面针3 => 甘草6 合欢皮9 两面针3
    甘草6片姜黄9 => 甘草! ?9
    甘草0g 黄芪1,500g 当归1Og 川芎.5g 白芍15-9g 党参1/2g 丹参10g/袋 => 甘草! 黄芪! 当归! 川芎! 白芍! 党参! 丹参!
    甘草,6,42⏎黄芪 2026-09-15⏎白术3g×2 茯苓9g => 甘草! 黄芪! 白术! 茯苓9
    甘草6g 黄芪15g 共21g => 甘草6 黄芪15
    炙黃耆15 白朮10 生黃耆9 薑半夏6 後下 雲苓三錢 => 炙黄芪15 白术10 黄芪9 姜半夏6^后下 茯苓<三钱>
    Gān Cǎo 6g, huangqi15g Astragali Radix 9 g Da Zao 12 pieces => 甘草6 黄芪15 黄芪9 大枣<12 pieces>
    甘草(Gan Cao) 6g Huang Qi 黄芪 15g => 甘草6 黄芪15
    gan cao huang qi => 甘草 黄芪
    麻黄桂枝杏仁生地黄芪 => 麻黄 桂枝 ? 生地黄 黄芪
    当　归 10g⏎女 贞 子 9g⏎麸炒 白术 6g => 当归10 女贞子9 麸炒白术6
    生半夏9g白附子6g生 川乌3g => 生半夏9 白附子6 ?3
    半夏9g 附子9g 川乌3g 生甘草6g 生大黄3g => 半夏9 附子9 川乌3 甘草6 大黄3
    甘草(蜜炙)6g 半夏（生）9g 地榆10g(炒炭) (制)川乌3g 牛膝(川)9g => 炙甘草6 生半夏9 地榆炭10 制川乌3 川牛膝9
    半夏 生 9g⏎附子9g 生⏎甘草,炙,6 => 生半夏9 生附子9 炙甘草6
    半夏9g 生 甘草6g => 半夏9 ?6
    王小丹⏎甘草6g => ? 甘草6
    甘草6g 姜3片 => 甘草6 ?<3片>
    炒甘草6g 炒 甘草6g 甘草(煅)6g 炙甘草(生)6g 熟地(生)6g 甘草炙6g Chao Gan Cao 6g => ?6 ?6 ?6 ?6 ?6 ?6 ?6
    犀角(水牛角代)30g ?苦杏仁9g 黄芪颗粒10g 去人参 => ?30 ?9 ?10 ?
    龙骨 牡蛎各30g(先煎) 焦三仙各10g 当归 => 龙骨30^先煎 牡蛎30^先煎 焦山楂10 焦神曲10 焦麦芽10 当归
    甘草6g 当归、川芎各等分 => 甘草6 当归<等分> 川芎<等分>
    甘草⏎黄芪⏎各10g 当归6g => 甘草10 黄芪10 当归6
    各10g：甘草 黄芪 => 甘草10 黄芪10
    二冬20g 当归川芎10g 龙牡(煅)各30g 赤白芍 => 天冬! 麦冬! 当归! 川芎! 煅龙骨30 煅牡蛎30 赤芍 白芍
    石膏先煎30g薄荷(后下)6g 三七粉3g冲 砂仁6g(打,后下) => 石膏30^先煎 薄荷6^后下 三七粉3^冲 砂仁6^打^后下
    先煎 石膏30g 后下 薄荷6g => 石膏30^先煎 薄荷6^后下
    先煎：石膏30g 牡蛎30g⏎甘草6g => 石膏30^先煎 牡蛎30^先煎 甘草6
    附子9g⏎用法：附子宜先煎1小时，加生姜3片同煎，忌食绿豆、人参 => 附子9^先煎1小时 生姜<3片>
    大黄9g 芒硝6g⏎用法：大黄同煎，不后下；后下芒硝 => 大黄9 芒硝6^后下
    甘草6g⏎医嘱：清淡饮食，加冰糖，以人参汤送服 => 甘草6 ? ?
    甘草6g 日1剂 水煎400ml 分2次服 黄芪15g 忌生冷 当归 => 甘草6 黄芪15 当归
    甘草6g⏎上药水煎两次，取汁300毫升，饭后半小时温服 => 甘草6
    甘草6g⏎六一散⏎白术9g 碧玉散10g => 甘草6 ? 白术9 ?10
    House Blend 10g A1 5g 黄芪(特级)9g 001 3g 配方2号6g Mix 7 8g => House Blend10 A15 黄芪(特级)9 0013 配方2号6 Mix 78
    序号 药名 规格 剂量 总量 脚注⏎1 甘草 统 6 42⏎2 石膏 统 30 210 先煎⏎3 薄荷 6 42 后下 => 甘草6 石膏30^先煎 薄荷!
    药名\t剂量\t总量⏎甘草\t6\t42⏎黄芪\t\t105 => 甘草6 黄芪!
    | 药名 | 剂量 |⏎|---|---|⏎| 甘草 | 6 | => 甘草6
    药名 剂量⏎甘草6g 黄芪15g => 甘草6 黄芪15
    """),
)
def test_herbs_and_doses_as_people_write_them(text, wanted):
    assert short(read(text)) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    cases("""
    某某中医院处方笺⏎姓 名：张 三 性别：男 年龄：45⏎临床诊断：风寒感冒，咳嗽3天 电话:13800138000⏎甘草6g => 甘草6
    张三，男，45岁，风寒感冒 12床⏎甘草6g⏎医师：张小丹 金额：35.50元 => 甘草6
    张三男45岁 甘早 6 黄芪 15 => ?6 黄芪15
    张三(男,45岁) 6g甘草 15g黄芪 => 甘草6 黄芪15
    张三 13800138000⏎甘草6g => 甘草6
    张三⏎男⏎45岁⏎甘草6g => 甘草6
    姓名：⏎张三⏎甘草6g => 甘草6
    姓名\t性别\t年龄⏎张三\t男\t45⏎甘草6g => 甘草6
    姓名： 性别： 年龄：⏎甘早 6 => ?6
    白薇 女 45岁 甘草6g => 甘草6
    姓名：白薇 甘早 黄芪 => ? 黄芪
    姓名：张三生半夏9g黄芪15g => ?9 黄芪15
    姓名：张三 1.甘草6g 2.黄芪15g => 甘草6 黄芪15
    诊断：风寒感冒 体重45kg 甘早6g 黄芪15g => ?6 黄芪15
    过敏史：半夏 附子⏎甘草6g => 甘草6
    {"姓名":"张三","甘草":6,"黄芪":15} => 甘草6 黄芪15
    Name: Zhang San, Age: 45, Sex: M⏎Gan Cao 6g => 甘草6
    """),
)
def test_the_patient_is_left_out_and_the_herbs_beside_them_are_not(text, wanted):
    prescription = read(text)
    assert short(prescription) == wanted
    assert [
        detail for detail in ("张", "Zhang", "白薇", "男", "45", "138", "感冒") if detail in repr(prescription)
    ] == []


@pytest.mark.parametrize(
    ("text", "title", "number", "doses"),
    [
        ("四君子汤\n处方号：００１２\nRp: 甘草6g\n7剂，水煎服，每日1剂", "四君子汤", "0012", 7),
        ("No.000123 甘草6g\n炙甘草湯加減 七付", "炙甘草湯加減", "000123", 7),
        ("RX20260001\n七厘散甘草6g ×14", "七厘散", "RX20260001", 14),
        ("张三 男 45岁 桂枝汤\n【处方】甘草6g 剂数：5", "桂枝汤", "", 5),
        ("方名：自拟止咳\n甘草6g\n用法：每日，1剂，一剂煎两次", "自拟止咳", "", None),
        ("Sì Jūn Zǐ Tāng\nGan Cao 6g\n3 doses", "Sì Jūn Zǐ Tāng", "", 3),
    ],
)
def test_title_number_and_dose_count(text, title, number, doses):
    found = read(text)
    assert (short(found), found.title, found.number, found.doses) == ("甘草6", title, number, doses)


def test_lines_keep_what_was_written_and_say_what_is_in_doubt():
    assert read("1.炙甘草6g 2.石膏 30g（先煎） 3.二冬20g 4.贝母9g 5.甘早").lines[:4] == (
        Line("炙甘草6g", "炙甘草", 6),
        Line("石膏 30g（先煎）", "石膏", 30, notes=("先煎",)),
        Line("二冬20g", "天冬", None, "20g", doubt=Doubt.SHARED_DOSE),
        Line("二冬20g", "麦冬", None, "20g", doubt=Doubt.SHARED_DOSE),
    )


@pytest.mark.parametrize(
    ("written", "doubt", "offered"),
    [
        *((name, Doubt.AMBIGUOUS, "法半夏") for name in ("制半夏", "製半夏", "半夏(制)")),
        ("制附子", Doubt.AMBIGUOUS, "黑顺片"),
        ("杏仁", Doubt.AMBIGUOUS, "苦杏仁"),
        ("貝母", Doubt.AMBIGUOUS, "浙贝母"),
        ("沙参", Doubt.AMBIGUOUS, "南沙参"),
        ("芍药", Doubt.AMBIGUOUS, "赤芍"),
        ("大戟", Doubt.AMBIGUOUS, "京大戟"),
        ("藿香", Doubt.AMBIGUOUS, "广藿香"),
        ("da ji", Doubt.AMBIGUOUS, "大蓟"),
        ("金根花", Doubt.UNKNOWN, "金银花"),
        ("半夏生", Doubt.UNKNOWN, "生半夏"),
        ("Radix Astragali", Doubt.UNKNOWN, "黄芪"),
        ("hq", Doubt.UNKNOWN, "黄芩"),
        ("House Blnd", Doubt.UNKNOWN, "House Blend"),
    ],
)
def test_a_doubtful_name_is_asked_about_with_choices(written, doubt, offered):
    (line,) = read(f"{written} 9g").lines
    assert (line.name, line.grams, line.doubt) == (None, 9, doubt)
    assert offered in line.options


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No herb"),
        ("姓名：张三\n7剂 水煎服", "No herb"),
        ("甘草6g\n" * 201, "200 herbs"),
        ("焦三仙 " * 67, "200 herbs"),
        ("甘" * 30_001, "30000 characters"),
        ("桂枝汤\n桂枝9g\n麻黄汤\n麻黄9g", "two prescriptions"),
        ("处方号 01\n甘草6g\n处方号 02", "two prescriptions"),
        ("张三 男\n甘草6g\n李四 女\n黄芪9g", "two prescriptions"),
        ("方一：甘草6g\n方二：麻黄9g", "two prescriptions"),
        ("甘草6g 黄芪9g 7剂\n麻黄9g 桂枝6g 7剂", "two prescriptions"),
        ("甘草6g\n水煎服\n麻黄9g\n水煎服", "two prescriptions"),
        ("7剂\n甘草6g 黄芪9g\n5剂", r"different numbers of doses \(5, 7\)"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(StationError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "wanted"),
    cases("""
    甘草|6⏎黄芪|4,5⏎大枣|3|枚 => 甘草6 黄芪4.5 大枣<3枚>
    1|甘草|6|g|2|黄芪|15|g => 甘草6 黄芪15
    甘草|6|42 => 甘草!
    门诊清单⏎张三⏎序号|药品名称|规格|总量|剂量|单位|单价⏎1|甘草|10g/袋|42|6|g|0.05⏎2||||||⏎合计|||42 => 甘草6
    药名|剂量(钱)|脚注⏎石膏|3|先煎⏎甘草|2|炙⏎大枣|3枚|家里有 => 石膏<3钱>^先煎 炙甘草<2钱> 大枣<3枚>^家里有
    药名|炮制|剂量|备注⏎半夏|生|9|⏎黄芪|火燎|9|⏎人参||9|用党参代 => 生半夏9 ?9 ?9
    序号|药名|剂量|序号|药名|剂量⏎1|甘草|6|3|黄芪|15⏎2|白术||||⏎|||4|当归|3 => 甘草6 黄芪15 白术 当归3
    Dose|Name|Dose|Name⏎6|Gan Cao|15|Huang Qi => 甘草6 黄芪15
    药名|总量⏎甘草|42 => 甘草!
    药名|数量⏎甘草|6 => 甘草6
    药名|数量⏎甘草|42⏎7剂| => 甘草!
    药名|剂量|总量|单位⏎甘草|3|0.021|kg⏎黄芪|6|42|10g⏎大枣|3|21|枚 => 甘草! 黄芪! 大枣<3枚>
    药名|剂量⏎甘草|2026-09-15⏎黄芪|-6⏎白术|见上⏎|9 => 甘草! 黄芪! 白术! ?9
    药名|剂量⏎甘草、黄芪|10⏎焦三仙|各10 => 甘草! 黄芪! 焦山楂10 焦神曲10 焦麦芽10
    序号|药名|剂量⏎1|甘草|6⏎黄芪|15|⏎用法：加生姜3片|| => 甘草6 黄芪! 生姜<3片>
    药名|剂量||⏎甘草|6|黄芪|15 => 甘草6 黄芪!
    姓名||性别|⏎甘草|6|| => 甘草6
    """),
)
def test_tables(text, wanted):
    prescription = table(text)
    assert short(prescription) == wanted
    assert "张三" not in repr(prescription)


def test_a_table_that_repeats_the_prescription_in_every_row():
    rows = "处方号|姓名|药名|单剂量|剂数\n0012|白薇|甘草|6|7\n{}|白薇|黄芪|15|7"
    found = table(rows.format("0012"))
    assert (short(found), found.number, found.doses) == ("甘草6 黄芪15", "0012", 7)
    with pytest.raises(StationError, match="two prescriptions"):
        table(rows.format("0013"))


def test_the_rules_on_names_lead_to_herbs_and_repeat_nothing():
    rules, names = RULES.of_kind(RuleKind.ALIAS, RuleKind.COMBINED, RuleKind.AMBIGUOUS), names_of(RULES)
    assert len({rule.name for rule in rules}) == len(rules)
    assert [rule.name for rule in rules if standard_name(rule.name) in herbs()] == ["大戟"]
    for rule in rules:
        assert names.meaning(rule.name) == (rule.kind, rule.others)
        assert (len(rule.others) == 1) == (rule.kind is RuleKind.ALIAS)
        assert all(other in herbs() or (rule.kind is RuleKind.COMBINED and other in names) for other in rule.others)


def test_a_site_may_add_aliases_but_not_turn_one_herb_into_another():
    aliases = {"老甘": "国老草", "破故纸": "木蝴蝶", "生半夏": "半夏"}
    site = Rulebook(tuple(Rule(RuleKind.ALIAS, name, (other,)) for name, other in aliases.items()), "site")
    assert [herb_name(name, site, ["国老草"]) for name in aliases] == ["国老草", "木蝴蝶", "生半夏"]
    assert [herb_name(name, RULES) for name in ("生白朮", " 贝母", "二冬")] == ["白术", "贝母", "二冬"]
    assert herb_name("生甘草", RULES, ["生甘草"]) == "生甘草"


def test_every_chinese_spelling_is_read_whole():
    spellings = [(herb.name, one) for herb in herbs().values() for one in {herb.name, *herb.traditional, *herb.aliases}]
    for start in range(0, len(spellings), 200):
        part = spellings[start : start + 200]
        found = read("".join(f"{written}十克" for _, written in part))
        assert [(line.name, line.grams) for line in found.lines] == [(None if n == "大戟" else n, 10) for n, _ in part]


HERBS = st.sampled_from(sorted(herbs().keys() - {"大戟"}))


@seed(3)
@settings(max_examples=40, deadline=None)
@given(
    st.lists(st.tuples(HERBS, st.integers(1, 600), st.sampled_from(["", "先煎", "后下"])), min_size=1, max_size=8),
    st.sampled_from(
        ["{n}{g}g{f}", "{n} {g} 克 {f}", "{i}.{n}：{g}G {f}", "{n}{f}{g}g", "{i} {n} {g} {f}", "{g}g{n}{f}"]
    ),
    st.sampled_from([" ", "\n", "，", "、", ";", "\t", "\r\n"]),
    st.sampled_from(["", "桂枝汤\n", "张三 男 45岁\nRp.\n", "姓名：张三 处方：", "7剂 "]),
)
def test_any_herbs_in_any_style_come_back(parts, style, separator, heading):
    lines = [style.format(i=i, n=n, g=f"{tenths / 10:g}", f=f).strip() for i, (n, tenths, f) in enumerate(parts, 1)]
    found = read(heading + separator.join(lines))
    assert [(line.name, line.grams, line.notes, line.doubt) for line in found.lines] == [
        (name, tenths / 10, (note,) * bool(note), None) for name, tenths, note in parts
    ]


PIECES = """甘草 半夏 生 炙 ( ) 各 6 1. g 克 三 钱 半 - , . ： 先煎 水煎服 7剂 × 汤 加
男 45岁 姓名 用法 诊断 药名 剂量 总量 A1 ? 〇"""
NOISE = st.lists(
    st.sampled_from([*PIECES.split(), " ", "\n", "\t"]) | st.sampled_from("\x00\u200b\ufffd\ue000½²٣㎎é\r\x85"),
    max_size=12,
).map("".join)


@seed(4)
@settings(max_examples=60, deadline=None)
@given(NOISE, NOISE)
def test_no_text_around_a_herb_loses_it_or_crashes(before, after):
    text = f"{before}\n海马3g\n{after}"
    for parse, source in ((parse_text, text), (parse_rows, [line.split("\t") for line in text.split("\n")])):
        try:
            lines = parse(source, RULES, TAUGHT).lines
        except StationError as error:
            assert "two prescriptions" in str(error) or "different numbers" in str(error)
            continue
        assert any("海马" in line.written for line in lines)
        assert all(line.name or line.doubt for line in lines)
