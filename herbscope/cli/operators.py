"""The commands that keep the operators' accounts. Each returns its exit status."""

import sys
from argparse import Namespace
from typing import Any

from herbscope.cli.output import emit, open_station, operator_of, secret, signed_in
from herbscope.station.passwords import confirmed

NEW_PASSWORD = "HERBSCOPE_NEW_PASSWORD"


def list_accounts(arguments: Namespace) -> int:
    with open_station() as station:
        for account in station.staff.roster().listed():
            emit(arguments, account.to_json(), _account_text)
    return 0


def history(arguments: Namespace) -> int:
    with open_station() as station:
        for change in station.staff.history():
            emit(arguments, change.to_json(), "{time}\t{operator}\t{change}\t{name}\t{role}\t{reason}".format_map)
    return 0


def change_account(arguments: Namespace) -> int:
    with open_station() as station:
        staff, name, operator = station.staff, arguments.name, operator_of(station, arguments)
        if arguments.action == "add":
            account = staff.add(name, operator, arguments.administrator, arguments.reason)
        elif arguments.action == "role":
            account = staff.set_role(name, arguments.role == "administrator", operator, arguments.reason)
        else:
            account = staff.set_retired(name, arguments.action == "retire", operator, arguments.reason)
    emit(arguments, account.to_json(), _account_text)
    return 0


def set_password(arguments: Namespace) -> int:
    with open_station() as station:
        before, remembered = station.staff.roster(), station.settings.operator
        name = before.account(arguments.name).name
        signer = arguments.operator or (remembered if before.may_set_password(name, remembered) else name)
        before.require_password_rights(name, signer)  # Before anything is typed.
        operator = signed_in(station, signer)
        password = None if arguments.remove else _new_password(name)
        account = station.staff.set_password(name, password, operator, arguments.reason)
        protected = station.staff.roster().protected
    emit(arguments, account.to_json(), _account_text)
    if protected and not before.protected:
        print("From now on only listed operators sign, and only administrators change the set-up.", file=sys.stderr)
    elif before.protected and not protected:
        print("No administrator has a password now, so anyone may sign and change anything.", file=sys.stderr)
    return 0


def _new_password(name: str) -> str:
    return confirmed(secret(f"New password of {name}", NEW_PASSWORD), secret("New password again", NEW_PASSWORD))


def _account_text(line: dict[str, Any]) -> str:
    password = "password" if line["has_password"] else "no password"
    return "\t".join([line["name"], line["role"], password, "retired" if line["retired"] else "active"])
