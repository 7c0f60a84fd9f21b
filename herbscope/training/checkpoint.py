"""Where a run stands, as one safetensors file: tensors, and notes in JSON under the same checksum."""

import json
import zlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from torch.optim import Optimizer

from herbscope.core.errors import ModelError
from herbscope.core.files import write_whole

Parts = Mapping[str, nn.Module]


def _checksum(tensors: Mapping[str, Tensor]) -> int:
    total = 0
    for name in sorted(tensors):
        total = zlib.crc32(tensors[name].numpy().data, total)
    return total


def save_checkpoint(path: Path, parts: Parts, optimiser: Optimizer, notes: dict[str, Any]) -> None:
    tensors = dict(nn.ModuleDict(parts).state_dict())
    for number, state in optimiser.state_dict()["state"].items():
        tensors |= {f"optimiser.{number}.{name}": tensor for name, tensor in state.items()}
    tensors = {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}
    tensors["notes"] = torch.frombuffer(bytearray(json.dumps(notes).encode()), dtype=torch.uint8)
    write_whole(path, safetensors.torch.save(tensors | {"checksum": torch.tensor(_checksum(tensors))}))


def load_checkpoint(path: Path, parts: Parts, optimiser: Optimizer) -> dict[str, Any]:
    """Restores the parts and the optimiser, and returns the notes."""
    damaged = ModelError("The checkpoint {name} is damaged. Delete it to train from the start.", name=path)
    try:
        tensors = safetensors.torch.load(path.read_bytes())
        if tensors.pop("checksum").item() != _checksum(tensors):
            raise damaged
        whole = nn.ModuleDict(parts)
        whole.load_state_dict({name: tensors.pop(name) for name in whole.state_dict()})
    except (OSError, SafetensorError, KeyError, RuntimeError) as error:
        raise damaged from error
    notes = json.loads(tensors.pop("notes").numpy().tobytes())
    weights = [weight for group in optimiser.param_groups for weight in group["params"]]
    states: dict[int, dict[str, Tensor]] = defaultdict(dict)
    for key, tensor in tensors.items():
        _, number, name = key.split(".")
        # A fused optimiser needs its moments laid out in memory as the weight is.
        states[int(number)][name] = torch.empty_like(weights[int(number)]).copy_(tensor) if tensor.dim() else tensor
    optimiser.load_state_dict(optimiser.state_dict() | {"state": states})
    return notes
