"""The arguments of the commands that keep the operators' accounts."""

from argparse import ArgumentParser

from herbscope.cli.arguments.common import Group, add_command, words


def add_operators(commands: Group) -> None:
    operators = add_command(commands, "operators", "operators:list_accounts", "show or change who may sign")
    actions = operators.add_subparsers(dest="action")
    add_command(
        actions, "list", "operators:list_accounts", "each operator, their role and whether they have a password"
    )
    add_command(actions, "history", "operators:history", "every change to the accounts, newest first")
    _add_change(actions, "add", "add an operator").add_argument(
        "--administrator", action="store_true", help="who may change rules, accounts and the library"
    )
    about = "set a password, from HERBSCOPE_NEW_PASSWORD or typed twice"
    _add_change(actions, "password", about, "operators:set_password").add_argument(
        "--remove", action="store_true", help="take the password away"
    )
    _add_change(actions, "role", "change an operator's role").add_argument(
        "role", choices=("operator", "administrator")
    )
    _add_change(actions, "retire", "retire an operator; their records stay")
    _add_change(actions, "reinstate", "let a retired operator sign again")


def _add_change(actions: Group, name: str, about: str, run: str = "operators:change_account") -> ArgumentParser:
    command = add_command(actions, name, run, about, True)
    command.add_argument("name", type=words, metavar="NAME")
    command.add_argument("--reason", default="", metavar="TEXT", help="why, for the history")
    return command
