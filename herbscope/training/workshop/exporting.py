"""Writes a model's network as one ONNX file, with its card inside."""

import json
import logging
import warnings
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import nn

from herbscope.core.card import ADAPTED, DETECTOR, GAUGE, SEGMENTER, Kind, ModelCard
from herbscope.core.errors import ModelError
from herbscope.core.files import write_whole
from herbscope.imaging.disc import SIDE
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.shallow import Shallow
from herbscope.training.workshop.trained import Trained
from herbscope.vision.network import Architecture, Network
from herbscope.vision.weights import read_model

OWN_NETWORKS = {DETECTOR: Architecture.SSD, SEGMENTER: Architecture.VIAL, GAUGE: Architecture.CONTENTS}
OWN_INPUT = (256, 320, 3)
OPSET = 18


def _network_and_input(folder: Path) -> tuple[nn.Module, np.ndarray]:
    card = ModelCard.read(folder)
    if own := Architecture.VIAL if card.method == ADAPTED else OWN_NETWORKS.get(card.id):
        network = Network(own, lambda: read_model(folder)[1]).module()
        return network, np.zeros((SIDE, SIDE, 3) if card.id == GAUGE else OWN_INPUT, np.uint8)
    if card.task in tuple(Kind) and not isinstance((model := Trained.read(folder)).network, Shallow):
        return model.network.cpu(), model.job.prepared(Example(folder, "", np.zeros(OWN_INPUT, np.uint8), ()))
    raise ModelError("{name} is not a network, so it has no ONNX form.", name=card.id)


def as_onnx(network: nn.Module, images: torch.Tensor, options: dict[str, Any]) -> onnx.ModelProto:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network, (images,), input_names=["images"], output_names=["outputs"], verbose=False, **options
        )
    assert program is not None
    for node in program.model.graph.all_nodes():
        node.metadata_props.clear()  # They hold this computer's file paths.
    program.model.graph.metadata_props.clear()
    return program.model_proto


def export_onnx(folder: Path, path: Path) -> list[int]:
    """Returns the shape of the input, which is one example's RGB bytes."""
    network, example = _network_and_input(folder)
    model = as_onnx(network, torch.from_numpy(example[None]), {"opset_version": OPSET})
    card = asdict(ModelCard.read(folder))
    card["training"].pop("data", None)
    model.metadata_props.add(key="card", value=json.dumps(card, ensure_ascii=False))
    write_whole(path, model.SerializeToString())
    return [1, *example.shape]
