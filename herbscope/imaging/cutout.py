"""The small photo that a library keeps of a pile."""

import io

from PIL import Image

from herbscope.core.geometry import Box
from herbscope.core.photo import Photo

MARGIN = 0.2  # The surface around a pile tells the light it was in.
LONGEST_SIDE = 896  # Enough for a later, sharper embedder.


def cut_out(photo: Photo, box: Box) -> tuple[bytes, Box]:
    """A JPEG, and the box in its pixels."""
    box = box.scaled(*photo.reduction)
    x1, y1, x2, y2 = box.grown(MARGIN).snapped(*photo.pixels.shape[1::-1])
    image = Image.fromarray(photo.pixels[y1:y2, x1:x2])
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=93, subsampling=0)
    inside = Box(box.x1 - x1, box.y1 - y1, box.x2 - x1, box.y2 - y1)
    return encoded.getvalue(), Box(
        *inside.scaled(image.width / (x2 - x1), image.height / (y2 - y1)).snapped(*image.size)
    )
