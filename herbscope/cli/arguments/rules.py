"""Arguments."""

from herbscope.cli.arguments.common import Group


def add_rules(commands: Group) -> None:
    pass
