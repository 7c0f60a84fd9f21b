"""Spreads work over the cores. Decoders, OpenCV and the networks all release Python's lock."""

import os

CORES = int(os.environ.get("OMP_NUM_THREADS") or 0) or min(os.cpu_count() or 1, 8)
