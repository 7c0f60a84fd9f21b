"""A stand-in for the models, for tests about what is done with their answers."""

import cv2
import numpy as np

from herbscope.core.findings import Candidate, Findings, Item, Status
from herbscope.core.geometry import Box, Ellipse
from herbscope.core.verdict import verdict_of

PIECE = Ellipse((200, 150), (150, 60), 35)
HERBS = {(200, 160, 40): "甘草", (120, 60, 160): "白芍", (60, 60, 60): None}


def painted(herb, shade=0, size=(300, 400)):
    """One piece whose colour says what it is. `shade` makes another photo of it."""
    pixels = np.full((*size, 3), 240 - shade, np.uint8)
    colour = next(colour for colour, name in HERBS.items() if name == herb)
    return cv2.fillPoly(pixels, [PIECE.outline().round().astype(np.int32)], colour)


def by_colour(inspector, photo, task, expected=None, taught=None):
    middle = photo.pixels[photo.height // 2, photo.width // 2]
    name = HERBS[min(HERBS, key=lambda colour: np.abs(np.subtract(colour, middle, dtype=int)).sum())]
    items = (Item(Box(*PIECE.box), Status.IDENTIFIED if name else Status.UNKNOWN, (Candidate(name or "甘草", 0.95),)),)
    verdict = verdict_of(items, expected, HERBS.values()) if expected else None
    return Findings(task, photo.width, photo.height, items, expected=expected, verdict=verdict)
