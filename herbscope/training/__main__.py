"""python -m herbscope.training: rebuilds or measures a shipped model."""

import argparse
import json
import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from herbscope.core.card import DETECTOR, EMBEDDER, GAUGE, LIBRARY, QUICK, SEGMENTER, SHIPPED, ModelCard
from herbscope.core.locations import MODELS
from herbscope.training.evaluation import measure_piles
from herbscope.training.measure_pieces import measure_counting, measure_flags
from herbscope.training.measure_quick import measure_quick
from herbscope.training.measure_recheck import measure_recheck
from herbscope.training.measure_starter import measure_starter
from herbscope.training.measure_teaching import measure_teaching
from herbscope.training.measure_varieties import measure_varieties
from herbscope.training.measure_vials import measure_adapting, measure_contents, measure_mass, measure_outlines
from herbscope.training.rebuild import Workshop, rebuild_contents, rebuild_detector, rebuild_segmenter
from herbscope.training.rebuild_naming import rebuild_library
from herbscope.training.rebuild_quick import rebuild_quick
from herbscope.training.trial import Trial

REBUILDERS: dict[str, Callable[..., None]] = {
    DETECTOR: rebuild_detector,
    EMBEDDER: rebuild_library,
    QUICK: rebuild_quick,
    LIBRARY: rebuild_library,
    SEGMENTER: rebuild_segmenter,
    GAUGE: rebuild_contents,
}
MEASURES = {
    DETECTOR: (measure_piles, measure_counting),
    EMBEDDER: (measure_teaching, measure_flags, measure_recheck),
    QUICK: (measure_quick,),
    LIBRARY: (measure_starter,),
    SEGMENTER: (measure_outlines,),
    GAUGE: (measure_contents, measure_mass),
    "adapting": (measure_adapting,),
    "varieties": (measure_varieties,),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m herbscope.training")
    commands = parser.add_subparsers(dest="command", required=True)
    train, evaluate = commands.add_parser("train"), commands.add_parser("evaluate")
    for command, models in ((train, SHIPPED), (evaluate, (*MEASURES, "all"))):
        command.add_argument("model", choices=models)
        command.add_argument("data", type=Path, help="the photo collection")
        command.add_argument("--models", type=Path, metavar="DIR", help="train: WORK/models; evaluate: the shipped")
        command.add_argument("--work", type=Path, default=Path("runs"), help="features and checkpoints (default: runs)")
    train.add_argument("--steps", type=int, help="for the detector and the vial networks")
    evaluate.add_argument("--split", choices=("val", "test"), default="test")
    evaluate.add_argument("--write-card", action="store_true", help="put the figures on the model's card")
    arguments = parser.parse_args()
    if not (arguments.data / "herbs" / "index.csv").is_file():
        parser.error(f"{arguments.data} is not the photo collection: it has no herbs/index.csv")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")

    if arguments.command == "train":
        if arguments.steps and arguments.model not in (DETECTOR, SEGMENTER, GAUGE):
            parser.error(f"{arguments.model} is fitted in one go and takes no --steps")
        shop = Workshop(arguments.data, arguments.work, arguments.models or arguments.work / "models")
        REBUILDERS[arguments.model](shop, *filter(None, [arguments.steps]))
        return
    trial = Trial(arguments.data, arguments.work, arguments.models or MODELS, arguments.split)
    for model in MEASURES if arguments.model == "all" else [arguments.model]:
        figures = {name: figure for measure in MEASURES[model] for name, figure in measure(trial).items()}
        print(
            json.dumps(figures if arguments.model == model else {model: figures}, indent=2, ensure_ascii=False),
            flush=True,
        )
        if arguments.write_card and model in SHIPPED:
            card = ModelCard.read(trial.models / model)
            replace(card, measured=card.measured | figures).write(trial.models / model)


main()
