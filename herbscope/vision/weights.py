"""Reads and writes a model's weights, always against the checksum on its card."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import safetensors.torch
from torch import Tensor

from herbscope.core.card import WEIGHTS_FILE, ModelCard, damaged_model


def read_tensors(path: Path, sha256: str) -> dict[str, Tensor]:
    data = path.read_bytes() if path.is_file() else b""
    if hashlib.sha256(data).hexdigest() != sha256:
        raise damaged_model(path)
    return safetensors.torch.load(data)


def read_model(folder: Path) -> tuple[ModelCard, dict[str, Tensor]]:
    card = ModelCard.read(folder)
    return card, read_tensors(folder / WEIGHTS_FILE, card.sha256)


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
