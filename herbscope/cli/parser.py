"""Puts the commands together."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from herbscope import __version__
from herbscope.cli.arguments import (
    batch,
    check,
    library,
    models,
    operators,
    photos,
    product,
    records,
    rules,
    safekeeping,
    upkeep,
    variety,
    workshop,
)
from herbscope.cli.arguments.common import add_command


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(
        "herbscope", description="Identifies herbs and masks vials. With no command, opens the window."
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--version", action="version", version=f"HerbScope {__version__}")
    commands = parser.add_subparsers(dest="command")
    photos.add_inspections(commands)
    check.add_check(commands)
    batch.add_batch(commands)
    batch.add_scale(commands)
    product.add_product(commands)
    teach = library.add_teach(commands)
    library.add_library(commands)
    variety.add_variety(commands)
    keeping = add_command(commands, "records", "", "search, review, export, verify and back up the records")
    actions = keeping.add_subparsers(dest="action", required=True)
    records.add_records(actions)
    safekeeping.add_safekeeping(actions)
    rules.add_rules(commands)
    operators.add_operators(commands)
    workshop.add_workshop(commands)
    models.add_models(commands)
    photos.add_sample(commands)
    upkeep.add_upkeep(commands)
    arguments, rest = parser.parse_known_args(argv)
    if rest:
        # argparse takes no more photos once an option has come between them and the argument before.
        if "photos" not in arguments or any(word.startswith("-") for word in rest):
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
        arguments.photos = [*arguments.photos, *rest]
    if arguments.command == "teach" and not (arguments.folders or arguments.record):
        teach.error("give a FOLDER or --record")
    return arguments
