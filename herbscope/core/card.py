"""A model card: what a model is, how it is fed, where it came from and how well it measured."""

import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from herbscope.core.errors import ModelError

CARD_FILE = "card.json"
WEIGHTS_FILE = "weights.safetensors"
REPORT_FILE, CHALLENGE_FILE = "report.html", "in-the-station.html"
DETECTOR, EMBEDDER, LIBRARY, SEGMENTER = "pile-ssd", "herb-embedder", "starter-library", "vial-segmenter"
GAUGE, QUICK = "vial-contents", "quick-embedder"
SHIPPED = (DETECTOR, EMBEDDER, QUICK, LIBRARY, SEGMENTER, GAUGE)
ADAPTED = "adapted-segmenter"  # The method of a segmenter that a site has fitted to its own rig.
HERBS, VIALS = "herbs", "vials"  # The roles in which a trained model can be active; each variety set is one too.


class Kind(StrEnum):
    """The task of a trained model."""

    CLASSIFY = "classify"
    FUSE = "fuse"
    DETECT = "detect"
    SEGMENT = "segment"


class Setup(StrEnum):
    """The three ways in which a trained model is tried before it is activated."""

    NOW = "now"
    ACTIVATED = "activated"
    ALONE = "alone"


def variety_role(set_name: str) -> str:
    return f"variety/{set_name}"


@dataclass(frozen=True)
class ModelCard:
    id: str
    task: str
    method: str
    architecture: str
    preprocessing: dict[str, Any]
    labels: list[str]
    thresholds: dict[str, float]
    training: dict[str, Any]
    licence: str
    sha256: str = ""
    backbone: dict[str, Any] = field(default_factory=dict)  # Unchanged public weights: fetched, not shipped.
    measured: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "ModelCard":
        try:
            return cls(**json.loads((folder / CARD_FILE).read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise damaged_model(folder / CARD_FILE) from error

    def write(self, folder: Path) -> None:
        text = json.dumps(asdict(self), ensure_ascii=False, indent=2)
        (folder / CARD_FILE).write_text(text + "\n", encoding="utf-8")


def damaged_model(path: Path) -> ModelError:
    return ModelError("The model file {name} is missing or damaged. Install HerbScope again.", name=path)


def damaged_trained(name: object) -> ModelError:
    return ModelError("The model file {name} is missing or damaged. Train the model again.", name=name)


def trained_card(folder: Path) -> ModelCard:
    try:
        return ModelCard.read(folder)
    except ModelError as error:
        raise damaged_trained(folder / CARD_FILE) from error
