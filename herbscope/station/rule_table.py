"""Rules as a spreadsheet."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from herbscope.core.errors import StationError
from herbscope.core.library import LONGEST_NAME
from herbscope.core.rulebook import Rule, RuleKind
from herbscope.core.spelling import fold
from herbscope.pharmacy.rule_checks import RuleChecker, read_grams
from herbscope.station.language import Language
from herbscope.station.rule_words import COLUMNS, KINDS
from herbscope.tables.reading import read_rows
from herbscope.tables.writing import write_table

MOST_RULES = 20_000  # Each pair counts as one.
GUARD = re.compile(r"^'(?=\s*[=+\-@＝＋－＠])")  # What keeps a CSV cell from being a formula.


def write_rules(path: Path, rules: Iterable[Rule]) -> int:
    rows = ((rule.kind.value, rule.name, "|".join(rule.others), rule.grams, rule.note) for rule in rules)
    return write_table(path, list(COLUMNS), rows)


def read_rules(path: Path, checker: RuleChecker) -> dict[str, Rule]:
    """The file's `parts`. One bad row refuses them all."""
    rows, headings, kinds = enumerate(read_rows(path), 1), _by_word(COLUMNS), _by_word(KINDS)
    for _, titles in rows:
        header = [headings.get(_word(title)) for title in titles]
        if "kind" in header and "name" in header:
            break
    else:
        raise StationError("{name} has no header with kind and name. Export the rules to see the form.", name=path)
    if twice := [column for column in COLUMNS if header.count(column) > 1]:
        raise StationError("{name} has the column {column} twice.", name=path, column=twice[0])
    parts: dict[str, Rule] = {}
    for number, cells in rows:
        row = {column: GUARD.sub("", cell) for column, cell in zip(header, cells, strict=True) if column}
        if not any(map(fold, row.values())) or headings.get(_word(row.get("kind", ""))) == "kind":
            continue
        try:
            if stray := [cell for title, cell in zip(titles, cells, strict=True) if cell and not title]:
                raise StationError("“{text}” is under no heading. Put / between herbs.", text=stray[0][:LONGEST_NAME])
            for key, part in checker.checked(_rule(row, kinds)).parts.items():
                if not parts.setdefault(key, part).says_the_same(part):
                    raise StationError("An earlier row has a different rule for {name}.", name=part.name)
        except StationError as error:
            raise StationError("{name}, row {row}: {cause}", name=path, row=number, cause=error) from error
        if len(parts) > MOST_RULES:
            raise StationError("{name} has more than {limit} rules.", name=path, limit=MOST_RULES)
    if not parts:
        raise StationError("{name} holds no rules.", name=path)
    return parts


def _rule(row: dict[str, str], kinds: dict[str, RuleKind]) -> Rule:
    kind, name, others, grams, note = (row.get(column, "") for column in COLUMNS)
    if _word(kind) not in kinds:
        raise StationError(
            "“{text}” is not a kind of rule. Use one of: {kinds}.", text=kind[:LONGEST_NAME], kinds=", ".join(KINDS)
        )
    return Rule(kinds[_word(kind)], name, (others,), read_grams(grams), note)


def _by_word[Code: str](labels: Mapping[Code, str]) -> dict[str, Code]:
    """People type the code, or what the window shows in either language."""
    chinese = Language(chinese=True)
    return {_word(word): code for code, label in labels.items() for word in (label, chinese(label), code)}


def _word(cell: str) -> str:
    return "".join(filter(str.isalnum, fold(cell)))
