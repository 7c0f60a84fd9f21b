"""Runs networks on the best device, and on the CPU once that device has failed."""

import ctypes
import importlib.util
import logging
import platform
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np

from herbscope.core.loading import importing_torch
from herbscope.vision.cpu import Session
from herbscope.vision.network import Network

if TYPE_CHECKING:
    from torch import nn

log = logging.getLogger(__name__)
CPU = "cpu"


def may_have_gpu() -> bool:
    """Asks torch's files and the driver, because asking torch takes seconds."""
    if sys.platform == "darwin":
        return platform.machine() == "arm64"
    torch = importlib.util.find_spec("torch")
    if not (torch and torch.origin and any(Path(torch.origin).parent.glob("lib/*torch_cuda.*"))):
        return False
    try:
        return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1").cuInit(0) == 0
    except OSError:
        return False


def best_device() -> str:
    if not may_have_gpu():
        return CPU
    with importing_torch():
        import torch
    return "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else CPU


class Runtime:
    def __init__(self, device: str | None = None) -> None:
        self.device = device or best_device()
        self.gpu_failure: str | None = None
        self._loaded: WeakKeyDictionary[Network | nn.Module, Callable[[np.ndarray], np.ndarray]] = WeakKeyDictionary()
        self._lock = threading.Lock()

    @property
    def name(self) -> str:
        return self.device.upper()

    def run(self, network: "Network | nn.Module", images: np.ndarray) -> np.ndarray:
        """Safe from any thread. A GPU serves one at a time."""
        with self._lock:
            if self.device != CPU:
                try:
                    return self._run_on_gpu(network, images)
                except (RuntimeError, AssertionError) as error:
                    self.device, self.gpu_failure = CPU, str(error).partition("\n")[0] or type(error).__name__
                    self._loaded.clear()
                    log.warning("The GPU failed, so HerbScope continues on the CPU: %s", self.gpu_failure)
            on_cpu = self._on_cpu(network)
        return on_cpu(images)

    def _on_cpu(self, network: "Network | nn.Module") -> Callable[[np.ndarray], np.ndarray]:
        if not isinstance(network, Network):
            from herbscope.vision.gpu import run_module

            return partial(run_module, network, device=CPU)
        if network not in self._loaded:
            self._loaded[network] = Session(network)
        return self._loaded[network]

    def _run_on_gpu(self, network: "Network | nn.Module", images: np.ndarray) -> np.ndarray:
        if network not in self._loaded:
            with importing_torch():
                from herbscope.vision.gpu import OnGpu

            self._loaded[network] = OnGpu(network, self.device)
        return self._loaded[network](images)
