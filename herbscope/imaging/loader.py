"""The one photo loader: any supported file in, an upright 8-bit sRGB photo out."""

import io
import math
import os
import re
import threading
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from herbscope.core.errors import PhotoError
from herbscope.core.photo import Photo

FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "TIFF", "BMP")
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".hif", ".webp", ".tif", ".tiff", ".bmp")
MAX_MEGAPIXELS = 210  # A "200 MP" phone sensor gives up to 201.3.
MAX_MEGABYTES = 1300  # Room for 200 MP of uncompressed 16-bit colour.
WORKING_SIDE = 4096
_ONE_AT_A_TIME = threading.Lock()  # For huge photos, which take a gigabyte each.

pillow_heif.register_heif_opener(thumbnails=False)
Image.MAX_IMAGE_PIXELS = None  # Our own limit applies, with a message that names the file.


def list_photos(folder: Path) -> list[Path]:
    """The photos in and below a folder, in natural order, without hidden files and annotation files."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found += [path for path in paths if path.suffix.lower() in SUFFIXES or _holds_photo(path)]
    return sorted(found, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path)))


def _holds_photo(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        Image.open(path, formats=FORMATS).close()
    except (OSError, ValueError):
        return False
    return True


def read_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise PhotoError("{name}: the file is too large (the limit is {limit} MB).", name=path, limit=MAX_MEGABYTES)
        return path.read_bytes()
    except FileNotFoundError as error:
        raise PhotoError("{name}: the file does not exist.", name=path) from error
    except OSError as error:
        raise PhotoError("{name}: the file cannot be read ({cause}).", name=path, cause=error.strerror) from error


def load_photo(path: Path) -> Photo:
    return decode_photo(read_file(path), str(path))


def decode_photo(data: bytes, name: str, least_side: int = WORKING_SIDE) -> Photo:
    """A JPEG is decoded at a half, a quarter or an eighth if that leaves its longer side `least_side`."""
    if not data:
        raise PhotoError("{name}: the file is empty.", name=name)
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if image.width * image.height <= MAX_MEGAPIXELS * 10**6:
            return _upright_srgb(image, least_side)
    except UnidentifiedImageError as error:
        raise PhotoError(
            "{name}: not a JPEG, PNG, HEIC, WebP, TIFF or BMP photo, or cut off in its header.", name=name
        ) from error
    except Exception as error:  # Decoders raise all kinds of errors on damaged files.
        raise PhotoError("{name}: the photo is truncated or damaged ({cause}).", name=name, cause=error) from error
    raise PhotoError(
        "{name}: the photo is too large ({width} × {height} pixels; the limit is {limit} megapixels).",
        name=name,
        width=image.width,
        height=image.height,
        limit=MAX_MEGAPIXELS,
    )


def _upright_srgb(image: Image.Image, least_side: int) -> Photo:
    width, height = image.size
    shrink = max(width, height) / least_side
    if shrink > 1:
        image.draft(None, (math.ceil(width / shrink), math.ceil(height / shrink)))
    with _ONE_AT_A_TIME if image.width * image.height > WORKING_SIDE**2 else nullcontext():
        return _decoded(image, width, height)


def _decoded(image: Image.Image, width: int, height: int) -> Photo:
    image.load()  # TIFF and HEIC turn themselves upright here and clear their orientation.
    exif, profile = image.getexif(), image.info.get("icc_profile")
    if exif.get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
        width, height = height, width
    image = _eight_bit(image)
    image.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.BILINEAR, reducing_gap=1)
    image = _to_srgb(_on_white(image), profile)
    image.getexif()[ExifTags.Base.Orientation] = exif.get(ExifTags.Base.Orientation, 1)
    # Pillow would write the metadata back, and fails on damaged blocks. Its WebP reader needs the numbers.
    image.info = {key: value for key, value in image.info.items() if isinstance(value, int)}
    ImageOps.exif_transpose(image, in_place=True)
    return Photo(np.asarray(image), width, height)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I") or image.mode == "F":
        # Pillow clips deep greys to white. Cameras also store 10 to 14 bits unscaled, so use the depth in use.
        values = np.asarray(image)
        peak = float(values.max())
        white = next((top for top in (1, 255, 1023, 4095, 16383, 65535) if peak <= top), peak)
        return Image.fromarray((values.clip(0) * np.float32(255 / white) + 0.5).astype(np.uint8))
    if image.has_transparency_data:
        mode = "LA" if image.mode in ("1", "L", "LA") else "RGBA"
        return image if image.mode == mode else image.convert(mode)
    return image if image.mode in ("L", "RGB", "CMYK", "LAB") else image.convert("RGB")


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode not in ("LA", "RGBA"):
        return image
    paper = Image.new(image.mode[:-1], image.size, "white")
    paper.paste(image, mask=image)
    return paper


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
        except ImageCms.PyCMSError:
            pass  # Like every viewer, ignore a profile that is damaged or made for another colour mode.
    return image if image.mode == "RGB" else image.convert("RGB")
