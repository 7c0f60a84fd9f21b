"""How long one answer takes, and on what."""

import platform
import statistics
import time
from collections.abc import Callable

import torch

from herbscope.vision.runtime import best_device

ROUNDS = 5


def hardware() -> str:
    if (device := best_device()) == "cuda":
        return torch.cuda.get_device_name()
    return f"{platform.machine()} CPU, {torch.get_num_threads()} threads" if device == "cpu" else "Apple GPU"


def milliseconds(work: Callable[[], object]) -> float:
    """The median, after one round to warm up."""
    times = []
    for _ in range(ROUNDS + 1):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return round(statistics.median(times[1:]) * 1000, 1)
