"""A trained model's folder: its card, its weights, and which photos it has seen."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from torch import nn

from herbscope.core.card import ModelCard
from herbscope.core.errors import ModelError
from herbscope.core.files import write_whole, writing
from herbscope.training.workshop.boxing import Boxing
from herbscope.training.workshop.example import TEST, Kind
from herbscope.training.workshop.job import Job
from herbscope.training.workshop.masking import Masking
from herbscope.training.workshop.methods import Method, method_named
from herbscope.training.workshop.naming import Fusing, Naming
from herbscope.training.workshop.shallow import Shallow
from herbscope.training.workshop.splits import Dataset
from herbscope.vision.runtime import best_device
from herbscope.vision.weights import read_model, write_model

SPLIT_FILE = "split.json"
JOBS: dict[Kind, type[Job]] = {Kind.CLASSIFY: Naming, Kind.FUSE: Fusing, Kind.DETECT: Boxing, Kind.SEGMENT: Masking}


def job_for(method: Method, labels: list[str]) -> Job:
    return JOBS[method.kind](method, labels)


def _damaged(path: object) -> ModelError:
    return ModelError("The model file {name} is missing or damaged. Train the model again.", name=path)


@dataclass(frozen=True)
class Trained:
    folder: Path
    card: ModelCard
    job: Job
    network: nn.Module

    @classmethod
    def read(cls, folder: Path) -> "Trained":
        try:
            card, tensors = read_model(folder)
        except ModelError as error:
            raise _damaged(error.details["name"]) from error
        method = method_named(card.method)
        try:
            method = replace(method, recipe=replace(method.recipe, side=card.preprocessing["side"]))
            network = method.build(len(card.labels), None)
            (network.restore if isinstance(network, Shallow) else network.load_state_dict)(tensors)
        except (KeyError, TypeError, RuntimeError) as error:
            raise _damaged(folder) from error
        return cls(folder, card, job_for(method, card.labels), network.to(best_device()).eval())

    @classmethod
    def write(cls, models: Path, card: ModelCard, network: nn.Module, data: Dataset) -> "Trained":
        """Reads it back, so that what is measured is what was stored."""
        rows = {
            one.path: {"photo": one.path.relative_to(data.folder).as_posix(), "split": one.split, "sha256": one.digest}
            for one in data.examples
        }
        text = json.dumps(list(rows.values()), ensure_ascii=False, indent=1)
        write_whole(models / card.id / SPLIT_FILE, text.encode(errors="replace"))
        with writing(models / card.id):
            write_model(models, card, network.state_dict())
        return cls.read(models / card.id)

    def seen(self) -> set[str]:
        """The digests of the training and validation photos."""
        try:
            return {
                row["sha256"] for row in json.loads((self.folder / SPLIT_FILE).read_bytes()) if row["split"] != TEST
            }
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise _damaged(self.folder / SPLIT_FILE) from error
