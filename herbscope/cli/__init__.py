"""The command line."""

import os

# numpy's idle threads keep spinning after each small product, and take the cores from the networks. It reads this once.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
