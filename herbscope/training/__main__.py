"""python -m herbscope.training: rebuilds or measures a shipped model."""

import argparse
import json
import logging
from dataclasses import replace
from pathlib import Path

from herbscope.core.card import DETECTOR, SEGMENTER, SHIPPED, ModelCard
from herbscope.core.locations import MODELS
from herbscope.training.evaluation import MEASURES
from herbscope.training.rebuild import REBUILDERS, Workshop
from herbscope.vision.inspector import Inspector


def main() -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("model", choices=SHIPPED)
    common.add_argument("data", type=Path, help="the photo collection")
    common.add_argument("--models", type=Path, metavar="DIR", help="train: WORK/models; evaluate: the shipped ones")
    parser = argparse.ArgumentParser("python -m herbscope.training")
    commands = parser.add_subparsers(dest="command", required=True)
    train = commands.add_parser("train", parents=[common])
    train.add_argument("--work", type=Path, default=Path("runs"), help="for features and checkpoints (default: runs)")
    train.add_argument("--steps", type=int, help="for the detector and the segmenter")
    evaluate = commands.add_parser("evaluate", parents=[common])
    evaluate.add_argument("--split", choices=("val", "test"), default="test")
    evaluate.add_argument("--write-card", action="store_true", help="put the figures on the model's card")
    arguments = parser.parse_args()
    if not (arguments.data / "herbs" / "index.csv").is_file():
        parser.error(f"{arguments.data} is not the photo collection: it has no herbs/index.csv")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")

    if arguments.command == "train":
        if arguments.steps and arguments.model not in (DETECTOR, SEGMENTER):
            parser.error(f"{arguments.model} is fitted in one go and takes no --steps")
        shop = Workshop(arguments.data, arguments.work, arguments.models or arguments.work / "models")
        REBUILDERS[arguments.model](shop, *filter(None, [arguments.steps]))
        return
    models = arguments.models or MODELS
    figures = MEASURES[arguments.model](Inspector(models), arguments.data, arguments.split)
    print(json.dumps(figures, indent=2))
    if arguments.write_card:
        for model in (one for one in SHIPPED if MEASURES[one] is MEASURES[arguments.model]):
            card = ModelCard.read(models / model)
            replace(card, measured=card.measured | figures).write(models / model)


main()
