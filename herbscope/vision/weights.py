"""Reads and writes a model's weights, always against the checksum on its card."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import safetensors.numpy
from numpy.typing import ArrayLike

from herbscope.core.card import WEIGHTS_FILE, ModelCard, damaged_model

STEP = ".step"  # Beside an array of bytes: what one unit stands for in each of its rows.
Arrays = dict[str, np.ndarray]


def checked(data: bytes, sha256: str) -> Arrays:
    if hashlib.sha256(data).hexdigest() != sha256:
        raise ValueError("the checksum is wrong")
    arrays = safetensors.numpy.load(data)
    for name in [name for name in arrays if name + STEP in arrays]:
        arrays[name] = arrays[name] * arrays.pop(name + STEP).astype(np.float32)
    return arrays


def read_model(folder: Path) -> tuple[ModelCard, Arrays]:
    card = ModelCard.read(folder)
    try:
        return card, checked((folder / WEIGHTS_FILE).read_bytes(), card.sha256)
    except (OSError, ValueError) as error:
        raise damaged_model(folder / WEIGHTS_FILE) from error


def in_bytes(weights: Mapping[str, ArrayLike]) -> Arrays:
    """Halves the size of the large arrays once more. They are read back as floats."""
    arrays = {name: np.asarray(array) for name, array in weights.items()}
    for name, array in list(arrays.items()):
        if array.ndim > 1 and array.size > 4096:
            peak = np.abs(array).max(axis=tuple(range(1, array.ndim)), keepdims=True)
            step = arrays[name + STEP] = (peak / 126).clip(1e-4).astype(np.float16)
            arrays[name] = (array / step).round().astype(np.int8)
    return arrays


def write_model(models: Path, card: ModelCard, weights: Mapping[str, ArrayLike]) -> ModelCard:
    """Stores floats in half precision, which halves the size."""
    folder = models / card.id
    folder.mkdir(parents=True, exist_ok=True)
    arrays = {name: np.asarray(array) for name, array in weights.items()}
    data = safetensors.numpy.save(
        {name: one.astype(np.float16 if one.dtype.kind == "f" else one.dtype, "C") for name, one in arrays.items()}
    )
    (folder / WEIGHTS_FILE).write_bytes(data)
    card = replace(card, sha256=hashlib.sha256(data).hexdigest())
    card.write(folder)
    return card
