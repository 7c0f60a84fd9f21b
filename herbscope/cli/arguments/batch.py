"""Arguments."""

from herbscope.cli.arguments.common import Group


def add_batch(commands: Group) -> None:
    pass
