"""Reads and writes a model's weights, always against the checksum on its card."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import safetensors.torch
from torch import Tensor

from herbscope.core.card import WEIGHTS_FILE, ModelCard, damaged_model


def checked(data: bytes, sha256: str) -> dict[str, Tensor]:
    if hashlib.sha256(data).hexdigest() != sha256:
        raise ValueError("the checksum is wrong")
    return safetensors.torch.load(data)


def read_model(folder: Path) -> tuple[ModelCard, dict[str, Tensor]]:
    card = ModelCard.read(folder)
    try:
        return card, checked((folder / WEIGHTS_FILE).read_bytes(), card.sha256)
    except (OSError, ValueError) as error:
        raise damaged_model(folder / WEIGHTS_FILE) from error


def write_model(models: Path, card: ModelCard, tensors: Mapping[str, Tensor]) -> ModelCard:
    """Stores floats in half precision, which halves the size."""
    folder = models / card.id
    folder.mkdir(parents=True, exist_ok=True)
    halved = {name: (t.half() if t.is_floating_point() else t).contiguous() for name, t in tensors.items()}
    data = safetensors.torch.save(halved)
    (folder / WEIGHTS_FILE).write_bytes(data)
    card = replace(card, sha256=hashlib.sha256(data).hexdigest())
    card.write(folder)
    return card
