"""A failure that belongs to no one photo."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Problem:
    error: Exception
    retry: Callable[[], object] | None = None
    abandon: Callable[[], object] = lambda: None
