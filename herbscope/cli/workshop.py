"""The commands that train, test and export the published methods."""

import logging
import sys
import time
from argparse import Namespace
from typing import Any

from herbscope.cli.output import emit, show_download
from herbscope.core.card import Setup
from herbscope.core.progress import News, Stage
from herbscope.station.workshop import Workshop

SETTINGS = ("epochs", "rate", "batch", "side", "minutes", "seed", "scratch", "start")
PROGRESS_SECONDS = 30
SETUPS = {Setup.NOW: "Now", Setup.ACTIVATED: "If activated", Setup.ALONE: "Alone"}
FIGURES = {"accuracy": "accuracy", "map50": "mAP50", "miou": "mIoU", "pixel_accuracy": "pixel accuracy"}


def _workshop(arguments: Namespace) -> Workshop:
    logging.getLogger("herbscope.training").setLevel(logging.INFO)  # Its progress.
    shown = time.monotonic()

    def tell(news: News) -> None:
        nonlocal shown
        if news.stage is Stage.FETCHING:
            show_download(news.done, news.total)
        elif time.monotonic() - shown > PROGRESS_SECONDS:
            print(f"{news.stage.capitalize()}: {news.done} of {news.total}", file=sys.stderr)
            shown = time.monotonic()

    return Workshop(arguments.out, tell)


def _settings(arguments: Namespace) -> dict[str, Any]:
    return {name: value for name, value in vars(arguments).items() if name in SETTINGS}


def _text(line: dict[str, Any]) -> str:
    figures = ", ".join(f"{title} {line[name]:.1%}" for name, title in FIGURES.items() if name in line)
    if "identified" in line:
        figures += f", {line['identified']} rightly and {line['wrongly_identified']} wrongly identified"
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


def challenge(arguments: Namespace) -> int:
    for line in _workshop(arguments).challenge(arguments.model, arguments.data, arguments.set):
        emit(arguments, line, lambda line: f"{SETUPS[line['setup']]}, {_text(line)}")
    return 0


def adapt(arguments: Namespace) -> int:
    def worded(line: dict[str, Any]) -> str:
        figures = "{model}: mean IoU from {before:.3f} to {after:.3f} on {tested} photos that it did not learn from"
        advice = "Put it to work with: models activate {model}" if line["better"] else "That is no gain."
        return f"{figures}\n  {advice}".format_map(line)

    emit(arguments, _workshop(arguments).adapt(), worded)
    return 0


def export(arguments: Namespace) -> int:
    shape = _workshop(arguments).export(arguments.model, arguments.file)
    emit(
        arguments, {"file": str(arguments.file), "input": shape}, "{file}: takes RGB bytes of shape {input}".format_map
    )
    return 0
