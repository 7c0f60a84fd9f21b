"""The accounts at one moment, and what they allow."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from herbscope.core.errors import StationError
from herbscope.core.spelling import fold, tidy

LONGEST_OPERATOR = 60


@dataclass(frozen=True)
class Account:
    name: str
    administrator: bool = False
    retired: bool = False
    password_hash: str = field(default="", repr=False)

    @property
    def in_charge(self) -> bool:
        """Anyone can sign as an administrator who has no password, so that role alone allows nothing."""
        return self.administrator and not self.retired and bool(self.password_hash)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "role": "administrator" if self.administrator else "operator",
            "has_password": bool(self.password_hash),
            "retired": self.retired,
        }


@dataclass(frozen=True)
class Roster:
    accounts: dict[str, Account] = field(default_factory=dict)  # By folded name.

    @property
    def protected(self) -> bool:
        return any(account.in_charge for account in self.accounts.values())

    def listed(self) -> list[Account]:
        """By name, with the retired last."""
        return sorted(self.accounts.values(), key=lambda account: (account.retired, fold(account.name)))

    def names(self) -> list[str]:
        """Those who are not retired."""
        return [account.name for account in self.listed() if not account.retired]

    def lists(self, name: str) -> bool:
        return fold(name) in self.accounts

    def find(self, name: str) -> Account:
        """A name that is not listed has no role and no password."""
        return self.accounts.get(fold(name)) or Account(tidy(name))

    def account(self, name: str) -> Account:
        if not self.lists(name):
            raise StationError("{name} is not among this station's operators.", name=tidy(name))
        return self.find(name)

    def signer(self, name: str) -> Account:
        """Refuses a name that may not sign. The password is still to be checked."""
        if not fold(name):
            raise StationError("Give a name.")
        if self.protected and self.account(name).retired:
            raise StationError("{name} is retired. An administrator can reinstate them.", name=self.find(name).name)
        return self.find(name)

    def may_change(self, operator: str) -> bool:
        return not self.protected or self.find(operator).in_charge

    def require_administrator(self, operator: str) -> None:
        if not self.may_change(operator):
            raise StationError(
                "Only an administrator with a password may do this. {name} is signed in.", name=tidy(operator)
            )

    def may_set_password(self, name: str, operator: str) -> bool:
        account = self.find(name)
        if self.find(operator).in_charge:
            return True
        if fold(name) == fold(operator):
            # Otherwise anyone could take charge by giving an unguarded administrator a password.
            return not (self.protected and (account.administrator or account.retired))
        return not self.protected and not account.password_hash

    def require_password_rights(self, name: str, operator: str) -> None:
        account = self.account(name)
        if not self.may_set_password(name, operator):
            raise StationError("Ask an administrator with a password to set the password of {name}.", name=account.name)


class Event(StrEnum):
    ADDED = "added"
    PROMOTED = "promoted"
    DEMOTED = "demoted"
    RETIRED = "retired"
    REINSTATED = "reinstated"
    PASSWORD_SET = "password_set"
    PASSWORD_CHANGED = "password_changed"
    PASSWORD_REMOVED = "password_removed"


@dataclass(frozen=True)
class AccountChange:
    time: datetime
    operator: str
    reason: str
    account: Account
    earlier: Account | None

    @property
    def event(self) -> Event:
        new, old = self.account, self.earlier
        if old is None:
            return Event.ADDED
        if new.administrator != old.administrator:
            return Event.PROMOTED if new.administrator else Event.DEMOTED
        if new.retired != old.retired:
            return Event.RETIRED if new.retired else Event.REINSTATED
        if not new.password_hash:
            return Event.PASSWORD_REMOVED
        return Event.PASSWORD_CHANGED if old.password_hash else Event.PASSWORD_SET

    def to_json(self) -> dict[str, Any]:
        signed = {"time": self.time.isoformat(), "operator": self.operator, "change": self.event, "reason": self.reason}
        return signed | self.account.to_json() | {"earlier": self.earlier.to_json() if self.earlier else None}
