"""What a written name stands for, by the catalogue, the site's own herbs and the rules on names."""

from collections.abc import Collection
from difflib import SequenceMatcher
from functools import cache, lru_cache

from herbscope.core.rulebook import Rule, Rulebook, RuleKind
from herbscope.core.spelling import fold, tidy
from herbscope.pharmacy.catalogue import describe, herbs, standard_name

MAX_OPTIONS = 8
# The traditional characters of aliases, footnotes and forms that no standard name has. Each pair is old, then new.
_OTHER_CHARACTERS = """
術术 雙双 軍军 紋纹 雲云 懷怀 門门 紙纸 遼辽 斂敛 蘚藓 撥拨 淨净 條条 絨绒 塊块 極极 個个 隻只 對对 張张 顆颗 釐厘
適适 許许 後后 沖冲 衝冲 燉炖 兌兑 搗捣 單单 劑剂 貼贴 處处 號号 碼码 編编 別别 齡龄 歲岁 電电 話话 機机 診诊 臨临
證证 醫医 師师 審审 調调 複复 復复 發发 費费 額额 價价 計计 總总 數数 規规 腳脚 註注 備备 稱称 項项 飲饮 產产 湯汤
減减 溫温 飯饭 時时 間间 頓顿 週周 囑嘱 箋笺 歷历 類类 體体 過过 簽签 聯联 繫系 約约 鐘钟 點点 開开 為为 與与 並并
擇择 貳贰 叄叁 議议 協协 現现 訴诉 脈脉 則则 療疗 區区 應应 臥卧 於于 潤润 狀状 況况 濃浓 煙烟 燻熏 續续 會会 臺台
貢贡 蔔卜 縮缩 國国 級级 選选 統统
"""


@cache
def _simplified() -> dict[int, str]:
    pairs = [pair for herb in herbs().values() for old in herb.traditional for pair in zip(old, herb.name, strict=True)]
    # 栝楼 stays as it is, since 栝 is no other form of 瓜.
    table = {old: new for old, new in pairs if old != "栝"} | {"樓": "楼"}
    return str.maketrans(table | {pair[0]: pair[1] for pair in _OTHER_CHARACTERS.split()})


def simplified(text: str) -> str:
    """Character for character, as far as herbs and prescriptions need."""
    return text.translate(_simplified())


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    return simplified(fold(text))


@cache
def _catalogue_keys() -> dict[str, set[str]]:
    owners: dict[str, set[str]] = {}
    for herb in herbs().values():
        for spelling in herb.spellings:
            owners.setdefault(simplified(spelling), set()).add(herb.name)
    return owners


class Names:
    """Whole names only: nothing is matched by a part, and no processing mark is added or stripped."""

    def __init__(self, rulebook: Rulebook, taught: frozenset[str]) -> None:
        self.taught = taught
        self._owners = dict(_catalogue_keys())
        for name in taught:
            self._owners[_key(name)] = self._owners.get(_key(name), set()) | {name}
        naming = rulebook.of_kind(RuleKind.ALIAS, RuleKind.COMBINED, RuleKind.AMBIGUOUS)
        self._rules = {_key(rule.name): rule for rule in naming if rule.others}
        self._keys = sorted(self._owners.keys() | self._rules.keys())
        self._longest = max(map(len, self._keys))
        self._beginnings = {key[:end] for key in self._keys for end in range(1, len(key) + 1)}

    def __contains__(self, written: str) -> bool:
        key = _key(written)
        return key in self._owners or key in self._rules

    def ends(self, text: str, start: int) -> list[int]:
        """Where each known name that begins at `start` ends, the shortest first."""
        found, key = [], ""
        for at in range(start, len(text)):
            key += (letter := _key(text[at]))
            if key not in self._beginnings:
                break
            if letter and (key in self._owners or key in self._rules):
                found.append(at + 1)
        return found

    def mentioned(self, text: str) -> bool:
        """Whether a known name is any part of the text. That is a reason to ask, never a match."""
        return any(self.ends(text, start) for start in range(len(text)) if not text[start].isascii())

    def split(self, text: str) -> list[str]:
        """The text if it is one name, the names if it divides into names in just one way, or else nothing."""
        if text in self:
            return [text]
        ways, next_end = {len(text): 1}, {}
        for start in reversed(range(len(text))):
            inside_latin_word = start > 0 and _key(text[start - 1 : start + 1]).isascii() and text[start - 1] != " "
            if text[start] == " ":
                ways[start], next_end[start] = ways.get(start + 1, 0), start + 1
            elif not inside_latin_word:
                for end in self.ends(text, start):
                    if ways.get(end):
                        ways[start], next_end[start] = min(2, ways.get(start, 0) + ways[end]), end
        parts, start = [], 0
        while ways.get(0) == 1 and start < len(text):
            parts.append(text[start : next_end[start]])
            start = next_end[start]
        return [part for part in parts if part != " "]

    def herb(self, written: str) -> str:
        """The standard or taught name; otherwise the text as written, tidied."""
        rule = self._rule(written)
        return self._listed(rule.others[0] if rule and rule.kind is RuleKind.ALIAS else written)

    def meaning(self, written: str) -> tuple[RuleKind | None, tuple[str, ...]]:
        """ALIAS and the one herb, COMBINED and all of them, AMBIGUOUS and the choices, or None and nothing."""
        rule = self._rule(written)
        owners = sorted(self._owners.get(_key(written), ()))
        if rule and rule.kind is RuleKind.AMBIGUOUS:
            return rule.kind, tuple(dict.fromkeys([*map(self.herb, rule.others), *self.taught.intersection(owners)]))
        if rule:
            return rule.kind, tuple(map(self._listed if rule.kind is RuleKind.ALIAS else self.herb, rule.others))
        name = self._listed(written)
        if name in self.taught or name in herbs():
            return RuleKind.ALIAS, (name,)
        return (RuleKind.AMBIGUOUS if owners else None), tuple(owners)

    def near(self, written: str) -> tuple[str, ...]:
        """Herbs to offer for an unknown name, the closest spelling first."""
        key = _key(written)
        if not 0 < len(key) <= self._longest:
            return ()
        letters, least = set(key), 0.8 if key.isascii() else 0.5
        shortest, longest = len(key) * least / (2 - least), len(key) * (2 - least) / least
        matcher = SequenceMatcher(b=key, autojunk=False)
        scores = {}
        for known in self._keys:
            if known in key and (len(known) > 5 or not known.isascii()):  # With a mark or a grade that is not known.
                scores[known] = max(least, 2 * len(known) / (len(known) + len(key))) + 0.1
            elif shortest <= len(known) <= longest and not letters.isdisjoint(known):
                matcher.set_seq1(known)
                if matcher.quick_ratio() >= least:
                    scores[known] = 1 if sorted(known) == sorted(key) else matcher.ratio()  # 半夏生, Radix Astragali.
        close = sorted((known for known, score in scores.items() if score >= least), key=lambda known: -scores[known])
        by_initials = [name for name in (*self.taught, *herbs()) if key.isascii() and describe(name).initials == key]
        found = [*by_initials, *(name for known in close[:MAX_OPTIONS] for name in self.meaning(known)[1])]
        return tuple(dict.fromkeys(found))[:MAX_OPTIONS]

    def _rule(self, written: str) -> Rule | None:
        """A rule may have a standard or taught name asked about, but never turns it into another herb."""
        key = _key(written)
        rule = self._rules.get(key)
        is_own_name = any(_key(name) == key for name in self._owners.get(key, ()))
        return None if rule and is_own_name and rule.kind is not RuleKind.AMBIGUOUS else rule

    def _listed(self, written: str) -> str:
        text, owners = tidy(written), self._owners.get(_key(written), set())
        if text not in self.taught and len(owners) == 1:
            return next(iter(owners))
        return standard_name(written, self.taught) if owners else text


@lru_cache(maxsize=4)
def _names(rulebook: Rulebook, taught: frozenset[str]) -> Names:
    return Names(rulebook, taught)


def names_of(rulebook: Rulebook, taught: Collection[str] = ()) -> Names:
    return _names(rulebook, frozenset(taught))


def herb_name(written: str, rulebook: Rulebook, taught: Collection[str] = ()) -> str:
    """`standard_name`, with the rulebook's aliases. For many names at once, `names_of(...).herb` is quicker."""
    return names_of(rulebook, taught).herb(written)
