"""Imports torch without holding up the other threads, above all the window's."""

import ctypes
import gc
import importlib.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def importing_torch() -> Iterator[None]:
    """Python keeps its global lock while it loads a large library or collects garbage, for up to a second."""
    if "torch" in sys.modules:
        yield
        return
    torch = importlib.util.find_spec("torch")
    if sys.platform == "linux" and torch and torch.origin:
        # A call through ctypes releases the lock. On Windows, torch does the same by itself.
        for name, mode in (("libtorch_global_deps.so", os.RTLD_GLOBAL), ("libtorch_python.so", os.RTLD_LOCAL)):
            ctypes.CDLL(None).dlopen(bytes(Path(torch.origin).with_name("lib") / name), os.RTLD_NOW | mode)
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # These modules stay for good, so later collections need not walk them.
        gc.enable()
