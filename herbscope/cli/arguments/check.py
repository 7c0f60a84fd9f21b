"""Arguments."""

from herbscope.cli.arguments.common import Group


def add_check(commands: Group) -> None:
    pass
