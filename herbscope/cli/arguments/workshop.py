"""The arguments of the commands that train, evaluate and compare the published methods."""

import math
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command, count


def _between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= count(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return whole_number


def number(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ArgumentTypeError("must be above 0")
    return float(text)


def add_workshop(commands: Group) -> None:
    train = add_command(commands, "train", "workshop:train", "train a published method on labelled photos")
    train.add_argument(
        "method",
        metavar="METHOD",
        help="convformer, densenet201, ssd300, fcn-dcn, jujube-fusion, a variant or a baseline",
    )
    evaluate = add_command(commands, "evaluate", "workshop:evaluate", "test a trained model on labelled photos")
    evaluate.add_argument("model", metavar="MODEL", help="its id or its folder")
    compare = add_command(commands, "compare", "workshop:compare", "put methods beside the station on one split")
    for command in (train, evaluate, compare):
        command.add_argument("data", type=Path, metavar="DATA", help="a folder of labelled photos")
        command.add_argument("--out", type=Path, metavar="DIR", help="where models are kept (default: the data folder)")
    compare.add_argument(
        "--methods", nargs="+", default=[], metavar="METHOD", help="or all (default: the published ones that fit DATA)"
    )
    for command in (train, compare):
        command.add_argument("--epochs", type=_between(1, 100_000), metavar="N", help="at most (default: the paper's)")
        command.add_argument("--minutes", type=number, metavar="N", help="shorten the schedule to fit this time")
        command.add_argument("--batch", type=_between(2, 1024), metavar="N", help="examples a step")
        command.add_argument("--side", type=_between(64, 1024), metavar="N", help="pixels; half is four times as quick")
        command.add_argument("--seed", type=_between(0, 10**9), default=0, metavar="N", help="for splits and weights")
        command.add_argument("--scratch", action="store_true", help="start without ImageNet weights")
    train.add_argument("--rate", type=number, help="the learning rate")
    train.add_argument("--start", metavar="MODEL", help="start from a model trained earlier")
    train.add_argument("--sweep", action="store_true", help="first choose the rate and the batch on validation photos")
