"""Writes a model's network as one ONNX file, with its card inside."""

import json
import logging
import warnings
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx_ir
import torch
from torch import nn

from herbscope.core.card import ADAPTED, DETECTOR, GAUGE, SEGMENTER, Kind, ModelCard
from herbscope.core.errors import ModelError
from herbscope.core.files import write_whole
from herbscope.imaging.disc import SIDE
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.shallow import Shallow
from herbscope.training.workshop.trained import Trained
from herbscope.vision.networks import ContentsNet, Ssd, VialNet
from herbscope.vision.weights import read_model

OWN_NETWORKS = {DETECTOR: Ssd, SEGMENTER: VialNet, GAUGE: ContentsNet}
OWN_INPUT = (256, 320, 3)
OPSET = 18


def _network_and_input(folder: Path) -> tuple[nn.Module, np.ndarray]:
    card = ModelCard.read(folder)
    if own := VialNet if card.method == ADAPTED else OWN_NETWORKS.get(card.id):
        network = own()
        network.load_state_dict(read_model(folder)[1])
        return network.eval(), np.zeros((SIDE, SIDE, 3) if card.id == GAUGE else OWN_INPUT, np.uint8)
    if card.task in tuple(Kind) and not isinstance((model := Trained.read(folder)).network, Shallow):
        return model.network.cpu(), model.job.prepared(Example(folder, "", np.zeros(OWN_INPUT, np.uint8), ()))
    raise ModelError("{name} is not a network, so it has no ONNX form.", name=card.id)


def export_onnx(folder: Path, path: Path) -> list[int]:
    """Returns the shape of the input, which is one example's RGB bytes."""
    network, example = _network_and_input(folder)
    images = torch.from_numpy(example[None])
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network, (images,), input_names=["images"], output_names=["outputs"], opset_version=OPSET, verbose=False
        )
    assert program is not None
    for node in program.model.graph.all_nodes():
        node.metadata_props.clear()  # They hold this computer's file paths.
    card = asdict(ModelCard.read(folder))
    card["training"].pop("data", None)
    program.model.metadata_props["card"] = json.dumps(card, ensure_ascii=False)
    write_whole(path, onnx_ir.to_proto(program.model).SerializeToString())
    return list(images.shape)
