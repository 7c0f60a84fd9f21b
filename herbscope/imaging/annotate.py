"""Draws marks into a copy of a photo."""

import io
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

from herbscope.core.files import write_whole
from herbscope.core.locations import FONT
from herbscope.core.photo import Photo
from herbscope.imaging.marks import MASK_OPACITY, MOST_FULL_LABELS, Mark

LEAST_FONT_SIZE = 13


def annotate(photo: Photo, marks: list[Mark]) -> Image.Image:
    image = Image.fromarray(photo.pixels).copy()
    draw = ImageDraw.Draw(image, "RGBA")
    labelled = [mark for mark in marks if mark.label]
    size = max(max(image.size) // (45 if len(labelled) < 15 else 75), LEAST_FONT_SIZE)
    font, pad = ImageFont.truetype(FONT, size), size // 4
    for mark in marks:
        points = [(x, y) for x, y in (mark.outline * photo.reduction).tolist()]
        if mark.filled:
            draw.polygon(points, fill=(*ImageColor.getrgb(mark.colour), round(255 * MASK_OPACITY)))
        draw.line(
            [*points, *points[:2]],
            fill=mark.colour,
            width=max(size // 20, 1) if mark.thin else max(size // 7, 2),
            joint="curve",
        )
    for mark in labelled:
        if not (text := mark.label_in_a_crowd if len(labelled) > MOST_FULL_LABELS else mark.label):
            continue
        box = mark.box.scaled(*photo.reduction)
        width, height = draw.textlength(text, font) + 2 * pad, size + 2 * pad
        left = (box.x1 + box.x2 - width) / 2 if mark.filled else box.x1
        x, y = max(min(left, image.width - width), 0), max(box.y1 - height, 0)
        draw.rectangle((x, y, x + width, y + height), fill=mark.colour)
        draw.text((x + pad, y + height / 2), text, fill="white", font=font, anchor="lm")
    return image


def save_annotated(photo: Photo, marks: list[Mark], path: Path) -> None:
    """As PNG if the name says so, otherwise as JPEG."""
    encoded = io.BytesIO()
    annotate(photo, marks).save(encoded, "PNG" if path.suffix.lower() == ".png" else "JPEG", quality=92)
    write_whole(path, encoded.getvalue())
