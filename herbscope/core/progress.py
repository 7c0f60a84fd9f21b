"""How far a long job of the workshop has got."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Stage(StrEnum):
    READING = "reading"  # Photos.
    FETCHING = "fetching"  # Bytes of public weights.
    TRAINING = "training"  # Steps.
    TESTING = "testing"  # Examples.


class News(NamedTuple):
    stage: Stage
    done: int
    total: int
    curve: Sequence[Sequence[float]] = ()  # Epoch, training loss and validation score.


Listener = Callable[[News], None]


def fetching(tell: Listener) -> Callable[[int, int], None]:
    return lambda done, total: tell(News(Stage.FETCHING, done, total))
