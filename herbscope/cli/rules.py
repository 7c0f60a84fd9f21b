"""The commands that show and change the safety rules. Each returns its exit status."""

import sys
from argparse import Namespace

from herbscope.cli.output import emit, open_station, operator_of
from herbscope.cli.text import Line
from herbscope.core.rulebook import Rule, RuleKind
from herbscope.station.rule_words import UNCHECKED
from herbscope.station.rules import Rules, about, is_shipped, read_grams


def list_rules(arguments: Namespace) -> int:
    herb, kind = vars(arguments).get("herb"), vars(arguments).get("kind")
    with open_station() as station:
        rulebook = Rules(station).current()
    rules = [rule for rule in (about(rulebook, herb) if herb else rulebook.rules) if kind in (None, rule.kind)]
    for rule in rules:
        line = rule.to_json() | {"origin": "shipped" if is_shipped(rule) else "site", "version": rulebook.version}
        emit(arguments, line, lambda line: f"{line['origin']}\t{_rule(line)}")
    if not arguments.json:
        print(f"Rules: {len(rules)}, version {rulebook.version}. {UNCHECKED}", file=sys.stderr)
    return 0


def add(arguments: Namespace) -> int:
    grams = read_grams(arguments.grams)
    rule = Rule(RuleKind(arguments.kind), arguments.name, tuple(arguments.others), grams, arguments.note)
    with open_station() as station:
        change = Rules(station).add(rule, operator_of(station, arguments), arguments.reason)
    emit(arguments, change.to_json(), _change)
    return 0


def remove(arguments: Namespace) -> int:
    rule = Rule(RuleKind(arguments.kind), arguments.name, tuple(arguments.others))
    with open_station() as station:
        change = Rules(station).remove(rule, operator_of(station, arguments), arguments.reason)
    emit(arguments, change.to_json(), _change)
    return 0


def history(arguments: Namespace) -> int:
    with open_station() as station:
        for change in Rules(station).history():
            emit(arguments, change.to_json(), _change)
    return 0


def export(arguments: Namespace) -> int:
    with open_station() as station:
        rulebook = Rules(station).export(arguments.file)
    line = {"file": str(arguments.file), "rules": len(rulebook.rules), "version": rulebook.version}
    emit(arguments, line, "{file}: {rules} rules, version {version}".format_map)
    return 0


def import_rules(arguments: Namespace) -> int:
    with open_station() as station:
        rules, change = Rules(station), None
        file = rules.read(arguments.file)
        if not arguments.dry_run:
            operator = operator_of(station, arguments)
            change = rules.take(file, operator, arguments.reason, arguments.replace, arguments.remove_shipped)
    line = {"version": change.version if change else file.against.version, "saved": change is not None}
    kept = 0 if arguments.replace else len(file.unlisted)
    emit(arguments, line | file.edit(arguments.replace).to_json() | {"kept": kept}, _imported)
    return 0


def _rule(line: Line) -> str:
    grams = "" if line["grams"] is None else f"{line['grams']:.10g} g"
    return "\t".join(filter(None, (line["kind"], line["name"], " ".join(line["others"]), grams, line["note"])))


def _edit(heading: str, line: Line) -> str:
    rows = [f"{sign} {_rule(rule)}" for sign, key in (("-", "removed"), ("+", "added")) for rule in line[key]]
    return "\n  ".join([heading, *rows])


def _change(line: Line) -> str:
    return _edit("version {version}\t{time}\t{operator}\t{reason}".format_map(line), line)


def _imported(line: Line) -> str:
    heading = ("Saved as version {version}." if line["saved"] else "Nothing was changed.").format_map(line)
    kept = f" Rules that the file lacks are kept ({line['kept']}); --replace removes them." if line["kept"] else ""
    return _edit(heading + kept, line)
