"""A trained model's folder: its card, its weights, and which photos it has seen."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from torch import nn

from herbscope.core.card import ADAPTED, WEIGHTS_FILE, Kind, ModelCard, damaged_trained, trained_card
from herbscope.core.errors import StationError
from herbscope.core.files import write_whole, writing
from herbscope.training.workshop.boxing import Boxing
from herbscope.training.workshop.example import TEST
from herbscope.training.workshop.job import Job
from herbscope.training.workshop.masking import Masking
from herbscope.training.workshop.methods import Method, method_named
from herbscope.training.workshop.naming import Fusing, Naming
from herbscope.training.workshop.shallow import Shallow
from herbscope.training.workshop.splits import Dataset
from herbscope.vision.networks import as_tensors
from herbscope.vision.runtime import best_device
from herbscope.vision.weights import checked, write_model

SPLIT_FILE = "split.json"
JOBS: dict[Kind, type[Job]] = {Kind.CLASSIFY: Naming, Kind.FUSE: Fusing, Kind.DETECT: Boxing, Kind.SEGMENT: Masking}


def job_for(method: Method, labels: list[str]) -> Job:
    return JOBS[method.kind](method, labels)


def built(card: ModelCard, weights: bytes) -> tuple[Job, nn.Module]:
    """On the CPU. Raises ValueError if the weights are not the card's."""
    method = method_named(card.method)
    try:
        method = replace(method, recipe=replace(method.recipe, side=card.preprocessing["side"]))
        network = method.build(len(card.labels), None)
        tensors = as_tensors(checked(weights, card.sha256))
        (network.restore if isinstance(network, Shallow) else network.load_state_dict)(tensors)
    except (KeyError, TypeError, RuntimeError) as error:
        raise ValueError("the weights do not fit the card") from error
    return job_for(method, card.labels), network.eval()


@dataclass(frozen=True)
class Trained:
    folder: Path
    card: ModelCard
    job: Job
    network: nn.Module

    @classmethod
    def read(cls, folder: Path) -> "Trained":
        if (card := trained_card(folder)).method == ADAPTED:
            raise StationError("{name} was tested when it was adapted. The figures are on its card.", name=card.id)
        try:
            job, network = built(card, (folder / WEIGHTS_FILE).read_bytes())
        except (OSError, ValueError) as error:
            raise damaged_trained(folder / WEIGHTS_FILE) from error
        return cls(folder, card, job, network.to(best_device()))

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
            raise damaged_trained(self.folder / SPLIT_FILE) from error
