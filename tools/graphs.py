"""Writes each architecture as ONNX without its weights: python -m tools.graphs [ARCHITECTURE...]"""

import sys

import torch
from onnx import TensorProto, helper
from onnxscript.optimizer import optimize
from torch.export import Dim

from herbscope.imaging import disc
from herbscope.training.workshop.exporting import as_onnx
from herbscope.vision.layouts import GLANCE, SIDE
from herbscope.vision.network import Architecture
from herbscope.vision.networks import BUILDERS, loaded

FIXED_SIDES = {
    Architecture.CONTENTS: disc.SIDE,
    Architecture.DINO: SIDE,
    Architecture.DINO_GLANCE: GLANCE,
    Architecture.QUICK: SIDE,
}


def write_graph(architecture: Architecture) -> None:
    module = BUILDERS[architecture]()
    weights = {name: torch.zeros(one.shape).numpy() for name, one in module.state_dict().items()}
    side = FIXED_SIDES.get(architecture)
    images = torch.zeros(2, side or 256, side or 352, 3, dtype=torch.uint8)
    free = dict.fromkeys([0] if side else [0, 1, 2], Dim.DYNAMIC)
    model = as_onnx(
        loaded(module, weights), images, {"dynamic_shapes": (free,), "optimize": False, "opset_version": 21}
    )
    # As inputs, the weights keep their names while the rest is simplified.
    held = [TensorProto(name=one.name, data_type=one.data_type, dims=one.dims) for one in model.graph.initializer]
    held = [one for one in held if one.name in weights]
    constants = [one for one in model.graph.initializer if one.name not in weights]
    del model.graph.initializer[:]
    model.graph.initializer.extend(constants)
    model.graph.input.extend(helper.make_tensor_value_info(one.name, one.data_type, one.dims) for one in held)
    model = optimize(model)
    del model.graph.input[1:], model.graph.value_info[:]
    for node in model.graph.node:
        del node.metadata_props[:]
    used = {name for node in model.graph.node for name in node.input}
    for tensor in (one for one in held if one.name in used):
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="weights")
        model.graph.initializer.append(tensor)
    architecture.graph.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    for name in sys.argv[1:] or Architecture:
        write_graph(Architecture(name))
