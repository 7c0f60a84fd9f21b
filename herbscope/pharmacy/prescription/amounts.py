"""Doses as they are written. Only metric weights become grams: a 钱 has had several weights."""

import re
from dataclasses import dataclass
from decimal import Decimal

MAX_GRAMS = 5000  # A larger number is a code or a slip of the hand.

_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True))
_DIGITS |= dict(zip("两壹贰叁肆伍陆柒捌玖", (2, *range(1, 10)), strict=True))
_TENS = {"十": 10, "拾": 10, "百": 100, "佰": 100}
_D = "[一二三四五六七八九壹贰叁肆伍陆柒捌玖]"
_CHINESE_WHOLE = rf"(?:{_D}|两)[百佰](?:零{_D}|{_D}[十拾]{_D}?|{_D})?|{_D}?[十拾]{_D}?|{_D}|[两零]"
WHOLE = rf"(?:[0-9]{{1,4}}+(?![0-9])|{_CHINESE_WHOLE})"
_CHINESE = rf"(?:(?:{_CHINESE_WHOLE})(?:点(?:{_D}|零){{1,3}})?|半)"
# A comma is a decimal mark unless commas part the fields (甘草,6,42) or a line number follows (甘草6,2.黄芪).
_ARABIC = r"(?:(?<!,)[0-9]++,[0-9]++(?![.、)]|,[0-9])|\.?[0-9]++(?:\.[0-9]++)*+)"
NUMBER = rf"(?:{_ARABIC}|{_CHINESE})"
TO = " ?(?:[-~至到]|--) ?"

_WEIGHTS = {
    **dict.fromkeys(("公克", "克", "grams", "gram", "gm", "g"), Decimal(1)),
    **dict.fromkeys(("毫克", "mg", "㎎"), Decimal("0.001")),
    **dict.fromkeys(("千克", "公斤", "kg", "㎏"), Decimal(1000)),
}
_WEIGHT = f"(?:{'|'.join(_WEIGHTS)})(?![a-z])"
_OLD = "(?:[斤两钱铢升]|[厘合](?![汤散])|分(?![钟次早冲服吞]))"
_COUNT = (
    "(?:[大小]?[枚片个条只根茎段节对粒颗块张把撮匙勺滴支枝朵具丸袋盒杯盅]|包(?!煎)|毫升"
    "|(?:ml|pieces?|slices?|pcs)(?![a-z]))"
)
_UNIT = f"(?:{_WEIGHT}|{_OLD}|{_COUNT})"
_HALF = "(?:半(?![夏枝边]))?"

# After a separator most units must stand alone, or the 合 of 合计 would be one.
AMOUNT = re.compile(
    rf"""(?P<vague>适量|少许|少量|若干|酌量|等分|等份|等量|钱半|q\.?s(?![a-z]))
    |(?P<about>约[ ]?)?(?P<total>共计?[ ]?)?(?:(?P<low>{NUMBER})(?P<low_unit>[ ]?{_UNIT})?{TO.replace(" ", "[ ]")})?
    (?:(?P<number>{_ARABIC})|(?P<chinese>{_CHINESE})(?={_UNIT}|[ ]{_WEIGHT}))(?P<fraction>/[0-9]++)?
    (?:(?:[ ]?|[,|;](?={_UNIT}(?!\w)))(?P<weight>{_WEIGHT})
      |(?:|[ ](?=[枚片条粒个])|[ ,|;](?={_UNIT}(?![^\W0-9])))(?P<unit>{_OLD}(?:{NUMBER}{_OLD}){{0,3}}|{_COUNT})
      |(?P<odd>%|[a-wyz][a-z0-9]{{0,2}}(?![a-z])))?
    (?(unit){_HALF})(?P<half>(?<=克)半(?![夏枝边]))?
    (?:/[剂付帖日天]|(?P<packet>/[袋包盒瓶支次]))?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Amount:
    grams: float | None = None
    text: str = ""  # Empty where the grams say it all.
    bare: bool = False  # It has no unit, so it may be a line number.
    clear: bool = True
    total: bool = False  # 共30g.

    @property
    def is_weight(self) -> bool:
        return self.grams is not None and not self.bare


def number(text: str) -> Decimal | None:
    """None for 1,500 and 1.2.3, which have no one reading."""
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9}|,[0-9]{1,2})?|0,[0-9]{3}", text):
        return Decimal(text.replace(",", "."))
    if text.isascii():
        return None
    if text == "半":
        return Decimal("0.5")
    whole, _, decimals = text.partition("点")
    total = digit = 0
    for character in whole:
        if character in _TENS:
            total, digit = total + (digit or 1) * _TENS[character], 0
        else:
            digit = _DIGITS[character]
    total += digit * (10 if whole[-2:-1] in ("百", "佰") else 1)  # 一百五 is 150.
    return Decimal(f"{total}.{''.join(str(_DIGITS[character]) for character in decimals)}")


def amount(match: re.Match[str]) -> Amount:
    text = re.sub(r"[,|;](?![0-9])", "", match[0])
    if match["total"]:
        return Amount(text=text, clear=False, total=True)
    if match["vague"]:
        return Amount(text=text)
    unclear = Amount(text=text, clear=False)
    value = number(match["number"] or match["chinese"])
    if not value or match["odd"] or match["packet"] or match["half"]:
        return unclear
    if match["unit"]:
        return Amount(text=text)
    scale = _WEIGHTS[match["weight"] or "g"]
    if match["low"]:
        low, low_scale = number(match["low"]), _WEIGHTS.get((match["low_unit"] or match["weight"] or "g").strip())
        if not low or not low_scale or low * low_scale >= value * scale:
            return unclear
    bare = not match["weight"]
    if match["fraction"] or value * scale > MAX_GRAMS:
        return Amount(text=text, bare=bare, clear=False)
    return Amount(float(value * scale), text if match["low"] or match["about"] else "", bare)
