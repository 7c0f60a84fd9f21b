"""The shipped models' cards and their public backbone, without loading torch."""

from herbscope.core.card import EMBEDDER, SHIPPED, ModelCard
from herbscope.core.locations import MODELS
from herbscope.vision.backbone_store import Backbone


def model_cards() -> list[ModelCard]:
    return [ModelCard.read(MODELS / model_id) for model_id in SHIPPED]


def public_backbone() -> Backbone:
    return Backbone(**ModelCard.read(MODELS / EMBEDDER).backbone)
