"""Turns a vial's bottom, at any size and tilt, into a disc seen square-on, and back."""

import base64
import io

import cv2
import numpy as np
from PIL import Image

from herbscope.core.geometry import Ellipse
from herbscope.core.photo import Photo

SIDE = 160
DISC = Ellipse((SIDE / 2, SIDE / 2), (SIDE / 1.08, SIDE / 1.08), 0)
MOST_PATCHES = 80


def _to_photo(outline: Ellipse) -> np.ndarray:
    """Stretches along the axes without turning, so that up stays up."""
    turn = cv2.getRotationMatrix2D((0, 0), -outline.angle, 1)[:, :2]
    linear = turn @ np.diag(np.divide(outline.axes, DISC.axes)) @ turn.T
    return np.column_stack([linear, outline.center - linear @ DISC.center])


def rectified(photo: Photo, outline: Ellipse) -> tuple[np.ndarray, np.ndarray]:
    """The picture, and where it shows the bottom. What lies outside the photo is black."""
    stored = outline.box.grown(0.1).scaled(*photo.reduction).snapped(*photo.pixels.shape[1::-1])
    corner, far = np.reshape(stored, (2, 2)) / photo.reduction
    extent = far - corner
    size = (extent * min(1.25 * SIDE / outline.axes[0], photo.reduction[0])).round().clip(1).astype(int)
    part = photo.pixels[stored[1] : stored[3], stored[0] : stored[2]]
    part = cv2.cvtColor(cv2.resize(part, size.tolist(), interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2RGBA)
    matrix = _to_photo(outline)
    matrix[:, 2] -= corner
    matrix *= (size / extent)[:, None]
    matrix[:, 2] += (matrix[:, :2].sum(axis=1) - 1) / 2  # OpenCV maps pixel centres.
    disc = cv2.warpAffine(part, matrix, (SIDE, SIDE), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return disc[..., :3], (disc[..., 3] > 127) & DISC.mask(SIDE, SIDE)


def packed(mask: np.ndarray) -> str:
    """As a PNG in Base64, which fits into a record's JSON."""
    Image.fromarray(mask).save(encoded := io.BytesIO(), "PNG", optimize=True)
    return base64.b64encode(encoded.getvalue()).decode()


def patches_of(mask: str, outline: Ellipse) -> list[np.ndarray]:
    """The edges of a packed mask's largest patches and holes, in the photo's pixels."""
    pixels = np.asarray(Image.open(io.BytesIO(base64.b64decode(mask))).convert("L"))
    edges, _ = cv2.findContours(pixels, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    largest = sorted(edges, key=cv2.contourArea, reverse=True)[:MOST_PATCHES]
    return [cv2.transform(edge + 0.5, _to_photo(outline))[:, 0] for edge in largest]
