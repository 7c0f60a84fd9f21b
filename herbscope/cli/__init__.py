"""The command line."""

import os

# numpy's idle threads keep spinning after each small product, which slows torch by a quarter. Set before it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
