"""The models' cards and folders, and the public backbone, without loading torch."""

import shutil
from contextlib import suppress
from pathlib import Path

from herbscope.core.card import CARD_FILE, EMBEDDER, SHIPPED, ModelCard
from herbscope.core.errors import ModelError
from herbscope.core.files import writing
from herbscope.core.locations import MODELS
from herbscope.station.settings import data_home
from herbscope.vision.backbone_store import Backbone


def model_cards() -> list[ModelCard]:
    return [ModelCard.read(MODELS / model_id) for model_id in SHIPPED]


def public_backbone() -> Backbone:
    return Backbone(**ModelCard.read(MODELS / EMBEDDER).backbone)


def trained_folder() -> Path:
    return data_home() / "trained"


def trained_models() -> dict[Path, ModelCard]:
    """Newest first. One whose card is damaged is left out; training it again mends it."""
    cards = {}
    for path in sorted(trained_folder().glob(f"*/{CARD_FILE}"), key=lambda path: -path.stat().st_mtime):
        with suppress(ModelError):
            cards[path.parent] = ModelCard.read(path.parent)
    return cards


def folder_of(model: str, trained: Path | None = None) -> Path:
    """`model` is an id or a folder."""
    trained = trained or trained_folder()
    for folder in (Path(model), trained / model, MODELS / model):
        if (folder / CARD_FILE).is_file():
            return folder
    raise ModelError(
        "{name} is neither a model's folder nor the id of a model in {folder}.", name=model, folder=trained
    )


def delete_trained(folder: Path) -> None:
    """An active model keeps working, from the library's copy."""
    with writing(folder):
        shutil.rmtree(folder)
