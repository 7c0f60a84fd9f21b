"""The classic formulas, written out in several ways and read back. What is expected comes from the data alone."""

import csv
import json
import re
from collections import Counter

import pytest
import xlsxwriter

from herbscope.core.prescription import Doubt
from herbscope.pharmacy.catalogue import herbs
from herbscope.pharmacy.prescription import parse_text, read_prescription
from herbscope.pharmacy.rulebook import shipped

STANDARD = {"白豆蔻": "豆蔻", "苏子": "紫苏子", "代赭石": "赭石", "龙胆草": "龙胆", "夜交藤": "首乌藤"}
ASKED = {"杏仁": "苦杏仁", "藿香": "广藿香"}
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.fixture(scope="module")
def formulas(data):
    def load(file):
        return json.loads((data / "names" / file).read_text(encoding="utf-8"))

    by_key = {herb["key"]: herb for herb in load("bencaodian-herbs.json")}
    return [
        (one, [(by_key[part["herb_key"]], part["dosage"]) for part in one["composition"]])
        for one in load("bencaodian-formulas.json")
    ]


def traditional(herb):
    return herbs()[herb["name_zh"]].traditional[0] if herb["name_zh"] in herbs() else herb["name_zh"]


def run_together(formula, parts):
    return (
        formula["name_zh"] + "：" + "".join(herb["name_zh"] + dose + " " * dose.endswith("s") for herb, dose in parts)
    )


def hospital_form(formula, parts):
    items = [f"{place}.{herb['name_zh']} {dose}" for place, (herb, dose) in enumerate(parts, 1)]
    columns = "\n".join("    ".join(items[start : start + 3]) for start in range(0, len(items), 3))
    return f"姓名：张三 性别：男 年龄：45岁\n{formula['name_zh']}\nRp.\n{columns}\n7剂 水煎服，每日1剂\n医师：李四"


def full_width(formula, parts):
    text = "、".join(traditional(herb) + dose.replace("g", "克") for herb, dose in parts)
    return f"{text.translate(WIDE)}。\n{formula['name_zh']}　七付"


def pinyin(formula, parts):
    return "\n".join([formula["name_pinyin"], *(f"{dose} {herb['name_pinyin']}" for herb, dose in parts)])


def check(found, parts, asked=ASKED):
    assert len(found.lines) == len(parts)
    for line, (herb, dose) in zip(found.lines, parts, strict=True):
        name = herb["name_zh"]
        if name in asked:
            assert (line.name, line.doubt) == (None, Doubt.AMBIGUOUS) and asked[name] in line.options
        else:
            assert (line.name, line.doubt) == (STANDARD.get(name, name), None)
        weight = (float(dose[:-1]), "") if dose.endswith("g") else (None, dose.replace(" ", ""))
        assert (line.grams, line.amount.replace(" ", "")) == weight


def test_nearly_every_line_has_a_name(formulas):
    counts = Counter(herb["name_zh"] in ASKED for _, parts in formulas for herb, _ in parts)
    assert (len(formulas), counts[False], counts[True]) == (112, 740, 11)


@pytest.mark.parametrize(
    ("style", "doses"), [(run_together, None), (hospital_form, 7), (full_width, 7), (pinyin, None)]
)
def test_as_text(formulas, style, doses):
    for formula, parts in formulas:
        found = parse_text(style(formula, parts), shipped())
        check(found, parts, ASKED | {"大蓟": "大蓟"} if style is pinyin else ASKED)  # Dà jì and dà jǐ.
        assert (found.title, found.doses) == (formula["name_pinyin" if style is pinyin else "name_zh"], doses)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_as_a_table_with_totals(formulas, tmp_path, suffix):
    path = tmp_path / f"处方{suffix}"
    for formula, parts in formulas:
        rows = [[formula["name_zh"]], ["序号", "药品名称", "总量", "剂量", "单位", "单价"]]
        for place, (herb, dose) in enumerate(parts, 1):
            figure, unit = re.fullmatch(r"([\d.]+) ?(.+)", dose).groups()
            rows.append([place, herb["name_zh"], float(figure) * 7, json.loads(figure), unit, 0.35])
        if suffix == ".csv":
            with path.open("w", encoding="gb18030", newline="") as file:
                csv.writer(file).writerows(rows)
        else:
            with xlsxwriter.Workbook(path, {"in_memory": True}) as book:
                sheet = book.add_worksheet()
                for place, row in enumerate(rows):
                    sheet.write_row(place, 0, row)
        found = read_prescription(path, shipped())
        check(found, parts)
        assert found.title == formula["name_zh"]
