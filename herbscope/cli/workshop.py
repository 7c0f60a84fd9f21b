"""The commands that train, evaluate and compare the published methods."""

import logging
from argparse import Namespace
from typing import Any

from herbscope.cli.output import emit, show_download
from herbscope.station.workshop import Workshop

SETTINGS = ("epochs", "rate", "batch", "minutes", "seed", "scratch", "start")
FIGURES = {"accuracy": "accuracy", "map50": "mAP50", "miou": "mIoU", "pixel_accuracy": "pixel accuracy"}


def _workshop(arguments: Namespace) -> Workshop:
    logging.getLogger("herbscope.training").setLevel(logging.INFO)  # Its progress.
    return Workshop(arguments.out, show_download)


def _settings(arguments: Namespace) -> dict[str, Any]:
    return {name: value for name, value in vars(arguments).items() if name in SETTINGS}


def _text(line: dict[str, Any]) -> str:
    figures = ", ".join(f"{title} {line[name]:.1%}" for name, title in FIGURES.items() if name in line)
    return (
        f"{line['model']}: {figures} on {line['tested']} test examples; {line['latency_ms']:g} ms each\n"
        f"  Report: {line['report']}"
    )


def train(arguments: Namespace) -> int:
    line = _workshop(arguments).train(arguments.method, arguments.data, _settings(arguments), arguments.sweep)
    emit(arguments, line, _text)
    return 0


def evaluate(arguments: Namespace) -> int:
    emit(arguments, _workshop(arguments).evaluate(arguments.model, arguments.data), _text)
    return 0


def compare(arguments: Namespace) -> int:
    for line in _workshop(arguments).compare(arguments.data, arguments.methods, _settings(arguments)):
        emit(arguments, line, _text)
    return 0
