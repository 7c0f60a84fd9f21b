"""Arguments."""

from herbscope.cli.arguments.common import Group


def add_safekeeping(actions: Group) -> None:
    pass
