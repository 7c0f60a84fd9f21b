"""What the networks take and give, for code that runs them without torch."""

import numpy as np

PILE, PIECE = 0, 1
GLASS, CONTENTS = 0, 1

SIDE, PATCH = 224, 14
GLANCE = SIDE // 2  # A quarter of the work, for comparing hundreds of pieces with each other.
BLOCKS = (2, 5, 7, 9, 11)
# In the middle a token still describes its own spot; by the end it has blended with the rest.
MIDDLE, LAST = BLOCKS.index(7), BLOCKS.index(11)

QUICK_SHAPE_ROWS = 3  # The quick embedder gives rows of a grain's size: these for the shape, then one for each spot.


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logits.clip(-30, 30)))


def pool(tokens: np.ndarray) -> np.ndarray:
    """The class token beside the mean patch token."""
    return np.concatenate([tokens[..., 0, :], tokens[..., 1:, :].mean(axis=-2, dtype=np.float32)], axis=-1)
