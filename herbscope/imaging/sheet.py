"""Lays the photos of one sample side by side, as the one picture of its record."""

import io
import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo

LEAST_HEIGHT, MOST_HEIGHT, GAP = 480, 1600, 8


def contact_sheet(photos: Sequence[Photo]) -> tuple[bytes, Photo, list[Box]]:
    """A JPEG, the same as a photo, and each photo's place on it."""
    across = math.ceil(len(photos) ** 0.5)
    rows = math.ceil(len(photos) / across)
    height = round(np.clip(max(photo.height for photo in photos), LEAST_HEIGHT, MOST_HEIGHT) / rows**0.5)
    places: list[Box] = []
    for number, photo in enumerate(photos):
        scale = min(height / photo.height, 2 * height / photo.width)
        x, y = places[-1].x2 + GAP if number % across else 0, number // across * (height + GAP)
        places.append(Box(x, y, x + math.ceil(photo.width * scale), y + math.ceil(photo.height * scale)))
    *_, right, bottom = Box.around(np.reshape(places, (-1, 2)))
    sheet, encoded = Image.new("RGB", (round(right), round(bottom)), "gray"), io.BytesIO()
    for photo, place in zip(photos, places, strict=True):
        resized = Image.fromarray(photo.pixels).resize((round(place.width), round(place.height)), reducing_gap=2)
        sheet.paste(resized, (round(place.x1), round(place.y1)))
    sheet.save(encoded, "JPEG", quality=93)
    return encoded.getvalue(), Photo.of(np.asarray(sheet)), places
