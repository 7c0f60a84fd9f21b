"""Runs networks with torch: on a GPU, and the published methods anywhere."""

import copy
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from herbscope.vision.network import Network

MOST_REPLAYS = 24  # Each holds memory, and photos can have any shape.


def run_module(module: Callable[[Tensor], Tensor], images: np.ndarray, device: str) -> np.ndarray:
    with torch.inference_mode():
        return module(torch.from_numpy(np.array(images)).to(device)).cpu().numpy()


class Replay:
    """A CUDA graph for one size of input. Launching a small network's kernels takes longer than running them."""

    def __init__(self, module: nn.Module, shape: tuple[int, ...]) -> None:
        self._images, self._graph = torch.zeros(shape, dtype=torch.uint8, device="cuda"), torch.cuda.CUDAGraph()
        with torch.no_grad(), torch.cuda.graph(self._graph, capture_error_mode="thread_local"):
            self._output = module(self._images)

    def __call__(self, images: Tensor) -> Tensor:
        self._images.copy_(images)
        self._graph.replay()
        return self._output


class OnGpu:
    """In full precision, so that its verdicts are the CPU's. The weights also stay where a failed GPU leaves them."""

    def __init__(self, network: Network | nn.Module, device: str) -> None:
        self._module = (network.module() if isinstance(network, Network) else copy.deepcopy(network)).to(device)
        self._device, self._can_replay = device, device == "cuda" and isinstance(network, Network)
        self._replays: dict[tuple[int, ...], Replay] = {}

    def __call__(self, images: np.ndarray) -> np.ndarray:
        if replay := self._replays.get(images.shape):
            output = run_module(replay, images, self._device)
        else:
            with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
                output = run_module(self._module, images, self._device)
                if self._can_replay and len(self._replays) < MOST_REPLAYS:
                    self._replays[images.shape] = Replay(self._module, images.shape)
        if not np.isfinite(output).all():
            raise RuntimeError("the results are not numbers")
        return output
