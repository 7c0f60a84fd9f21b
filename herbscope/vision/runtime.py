"""Runs networks on the best device, and on the CPU once that device has failed."""

import copy
import logging

import numpy as np
import torch
from torch import nn

log = logging.getLogger(__name__)
CPU = torch.device("cpu")


def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps") if torch.backends.mps.is_available() else CPU


class Runtime:
    def __init__(self, device: torch.device | None = None) -> None:
        self.device = device or best_device()
        self.gpu_failure: str | None = None
        self._copies: dict[nn.Module, nn.Module] = {}

    @property
    def name(self) -> str:
        return self.device.type.upper()

    def run(self, network: nn.Module, images: np.ndarray) -> np.ndarray:
        """`network` keeps its weights on the CPU, because a failed GPU may not hand them back."""
        batch = torch.from_numpy(np.array(images))
        with torch.inference_mode():
            if self.device != CPU:
                try:
                    return self._run_on_gpu(network, batch)
                except (RuntimeError, AssertionError) as error:
                    self.device, self.gpu_failure = CPU, str(error).partition("\n")[0] or type(error).__name__
                    self._copies.clear()
                    log.warning("The GPU failed, so HerbScope continues on the CPU: %s", self.gpu_failure)
            return network(batch).numpy()

    def _run_on_gpu(self, network: nn.Module, batch: torch.Tensor) -> np.ndarray:
        if network not in self._copies:
            self._copies[network] = copy.deepcopy(network).to(self.device)
        output = self._copies[network](batch.to(self.device)).cpu().numpy()
        if not np.isfinite(output).all():
            raise RuntimeError("the results are not numbers")
        return output
