"""Who may sign, and who may change how the site is set up."""

from herbscope.records.register import Register


class Staff:
    def __init__(self, register: Register) -> None:
        self._register = register

    def names(self) -> list[str]:
        return []

    def sign_in(self, name: str, password: str = "") -> str:
        """The name as the account spells it."""
        return name

    def require_administrator(self, operator: str) -> None:
        """`operator` has signed in. Until an administrator has a password, anyone passes."""
