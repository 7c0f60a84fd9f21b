"""Arguments."""

from herbscope.cli.arguments.common import Group


def add_operators(commands: Group) -> None:
    pass
