"""Runs the station's networks on the CPU, with ONNX Runtime."""

import ctypes
import os
import sys

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Otherwise it sends usage data. It reads this as it loads.

import numpy as np
import onnxruntime

from herbscope.core.threads import CORES
from herbscope.vision.layouts import SIDE
from herbscope.vision.network import Architecture, Network

onnxruntime.disable_telemetry_events()  # On Windows, the variable does nothing.
SIDE_BY_SIDE = Architecture.SSD, Architecture.QUICK  # Too small to share out, so each core takes a pile or a tile.
PIXELS_A_RUN = SIDE**2


def _session(network: Network) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1 if network.architecture in SIDE_BY_SIDE else CORES
    options.log_severity_level = 3
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.force_spinning_stop", "1")  # Decoding needs the cores too.
    graph = network.architecture.graph.read_bytes()
    weights = {
        name: onnxruntime.OrtValue.ortvalue_from_numpy(array.astype(np.float32, copy=False))
        for name, array in network.weights().items()
        if name.encode() in graph
    }
    options.add_external_initializers(list(weights), list(weights.values()))
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


class Session:
    """Safe from any thread."""

    def __init__(self, network: Network) -> None:
        self._session = _session(network)
        if sys.platform == "linux":
            ctypes.CDLL(None).malloc_trim(0)  # Loading leaves twice the weights' size in freed memory.

    def __call__(self, images: np.ndarray) -> np.ndarray:
        """A few pixels at a time, which is no slower, because the session keeps the most memory it ever needed."""
        size = max(PIXELS_A_RUN // images[0, ..., 0].size, 1)
        parts = (images[start : start + size] for start in range(0, len(images), size))
        return np.concatenate([self._session.run(None, {"images": part})[0] for part in parts])
