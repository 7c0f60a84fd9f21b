"""The arguments of the commands that show and change the safety rules."""

from argparse import SUPPRESS, ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path
from typing import Any

from herbscope.cli.arguments.common import Group, add_command, words
from herbscope.core.rulebook import RuleKind

KINDS = [kind.value for kind in RuleKind]


class _ListUnlessNamed(_SubParsersAction):
    """Makes `rules 甘草` short for `rules list 甘草`."""

    def __init__(self, *arguments: Any, **options: Any) -> None:  # noqa: ANN401
        super().__init__(*arguments, **options)
        self._named, self.choices = self.choices, None  # type: ignore[assignment]

    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None) -> None:  # noqa: ANN401
        super().__call__(parser, namespace, values if values[0] in self._named else ["list", *values], option)


def add_rules(commands: Group) -> None:
    rules = add_command(commands, "rules", "rules:list_rules", "show or change the safety rules and aliases")
    actions = rules.add_subparsers(dest="action", metavar="ACTION", action=_ListUnlessNamed)
    listing = add_command(actions, "list", "rules:list_rules", "the rules in force; the word list may be left out")
    listing.add_argument("herb", nargs="?", type=words, metavar="HERB", help="only those that bear on this herb")
    for command in (rules, listing):
        command.add_argument("--kind", choices=KINDS, default=SUPPRESS, metavar="KIND", help=", ".join(KINDS))
    add = _add_change(actions, "add", "rules:add", "add a rule, or alter the one about the same herb, pair or name")
    remove = _add_change(actions, "remove", "rules:remove", "remove a rule, or some of its pairs")
    for command in (add, remove):
        command.add_argument("kind", choices=KINDS, metavar="KIND", help=", ".join(KINDS))
        command.add_argument("name", type=words, metavar="NAME")
        command.add_argument("others", nargs="*", type=words, metavar="HERB", help="the other herbs of the rule")
    add.add_argument("--grams", default="", metavar="G", help="the most in one dose, for the kind dose")
    add.add_argument("--note", default="", metavar="TEXT", help="its source, or how to tell look-alikes apart")
    add_command(actions, "history", "rules:history", "every change, newest first")
    export = add_command(actions, "export", "rules:export", "write the rules in force as CSV or XLSX")
    take = _add_change(actions, "import", "rules:import_rules", "add and alter rules from a CSV or XLSX file")
    for command in (export, take):
        command.add_argument("file", type=Path, metavar="FILE")
    take.add_argument("--replace", action="store_true", help="also remove the rules that the file lacks")
    take.add_argument("--remove-shipped", action="store_true", help="let --replace remove shipped safety rules")
    take.add_argument("--dry-run", action="store_true", help="show what would change, and change nothing")


def _add_change(actions: Group, name: str, run: str, about: str) -> ArgumentParser:
    command = add_command(actions, name, run, about, True)
    command.add_argument("--reason", default="", metavar="TEXT", help="why; a change needs one")
    return command
