"""Who may sign, and who may change how the site is set up."""

from collections.abc import Callable
from dataclasses import replace

from herbscope.core.errors import StationError
from herbscope.core.site import Topic
from herbscope.core.spelling import fold, tidy
from herbscope.records.register import Register, Values
from herbscope.station import passwords
from herbscope.station.roster import LONGEST_OPERATOR, Account, AccountChange, Roster


class Staff:
    """Wherever a method takes an `operator`, that person has signed in."""

    def __init__(self, register: Register) -> None:
        self._register = register

    def roster(self) -> Roster:
        return _roster(self._register.values(Topic.ACCOUNT))

    def names(self) -> list[str]:
        return self.roster().names()

    def history(self) -> list[AccountChange]:
        """Newest first."""
        return [
            AccountChange(
                one.time, one.operator, one.reason, Account(**one.value), one.earlier and Account(**one.earlier)
            )
            for one in self._register.history(Topic.ACCOUNT)
        ]

    def authenticate(self, name: str, password: str = "") -> Account:
        account = self.roster().signer(name)
        if account.password_hash and not password:
            raise StationError("Give the password of {name}.", name=account.name)
        if account.password_hash and not passwords.matches(password, account.password_hash):
            raise StationError("That is not the password of {name}.", name=account.name)
        return account

    def sign_in(self, name: str, password: str = "") -> str:
        """The name as the account spells it."""
        return self.authenticate(name, password).name

    def require_administrator(self, operator: str) -> None:
        """Until an administrator has a password, anyone passes."""
        self.roster().require_administrator(operator)

    def add(self, name: str, operator: str, administrator: bool = False, reason: str = "") -> Account:
        def added(roster: Roster) -> Account:
            roster.require_administrator(operator)
            if not fold(name) or len(tidy(name)) > LONGEST_OPERATOR:
                raise StationError("An operator's name has 1 to {limit} characters.", limit=LONGEST_OPERATOR)
            if roster.find(name).retired:
                raise StationError("{name} is retired. Reinstate them instead.", name=roster.find(name).name)
            if roster.lists(name):
                raise StationError("{name} is already an operator.", name=roster.find(name).name)
            return Account(tidy(name), administrator)

        return self._store(added, operator, reason)

    def set_password(self, name: str, password: str | None, operator: str, reason: str = "") -> Account:
        """None removes it. When no administrator has one left, the station is open to anyone again."""
        password_hash = "" if password is None else passwords.hashed(password)  # Slow, so before the write lock.

        def changed(roster: Roster) -> Account:
            roster.require_password_rights(name, operator)
            return replace(roster.account(name), password_hash=password_hash)

        return self._store(changed, operator, reason)

    def set_role(self, name: str, administrator: bool, operator: str, reason: str = "") -> Account:
        return self._alter(name, lambda account: replace(account, administrator=administrator), operator, reason)

    def set_retired(self, name: str, retired: bool, operator: str, reason: str = "") -> Account:
        return self._alter(name, lambda account: replace(account, retired=retired), operator, reason)

    def _alter(self, name: str, alter: Callable[[Account], Account], operator: str, reason: str) -> Account:
        def altered(roster: Roster) -> Account:
            roster.require_administrator(operator)
            account = alter(roster.account(name))
            if roster.protected and not Roster(roster.accounts | {fold(name): account}).protected:
                raise StationError(
                    "{name} is the last administrator with a password. Give another administrator one first.",
                    name=account.name,
                )
            return account

        return self._store(altered, operator, reason)

    def _store(self, make: Callable[[Roster], Account], operator: str, reason: str) -> Account:
        """`make` runs under the write lock, so two administrators cannot retire each other at once."""
        made: list[Account] = []

        def change(values: Values) -> Values:
            made.append(account := make(_roster(values)))
            return {fold(account.name): account}

        self._register.change(Topic.ACCOUNT, change, operator, tidy(reason))
        return made[0]


def _roster(values: Values) -> Roster:
    return Roster({key: Account(**value) for key, value in values.items()})
