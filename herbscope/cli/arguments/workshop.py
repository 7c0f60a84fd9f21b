"""Arguments."""

from herbscope.cli.arguments.common import Group


def add_workshop(commands: Group) -> None:
    pass
