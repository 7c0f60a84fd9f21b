"""The QR codes in a camera frame or a photo."""

import re
from contextlib import suppress

import cv2
import numpy as np
import zxingcpp

# Hospital systems rarely declare GBK, and zxing then takes it for Latin-1 or for half-width kana.
MISREAD_GBK = re.compile("[\\x80-\\xd6\\xd8-\\xff\\uff61-\\uff9f]")


def read_codes(pixels: np.ndarray) -> list[str]:
    """The text of each different code in an RGB picture."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    # A QR code is found at any angle without turning the picture.
    codes = zxingcpp.read_barcodes(
        grey, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode), try_rotate=False
    )
    return list(dict.fromkeys(_text(code) for code in codes))


def _text(code: zxingcpp.Barcode) -> str:
    with suppress(UnicodeDecodeError):
        return code.bytes.decode("utf-8-sig")
    return code.bytes.decode("gb18030", errors="replace") if MISREAD_GBK.search(code.text) else code.text
