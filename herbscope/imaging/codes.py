"""The QR codes in a camera frame or a photo."""

import cv2
import numpy as np
import zxingcpp


def read_codes(pixels: np.ndarray) -> list[str]:
    """The text of each different code in an RGB picture."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    # A QR code is found at any angle without turning the picture.
    codes = zxingcpp.read_barcodes(
        grey, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode), try_rotate=False
    )
    return list(dict.fromkeys(_text(code.bytes) for code in codes))


def _text(payload: bytes) -> str:
    # Hospital systems rarely declare the encoding, and zxing then takes GBK for Latin-1.
    try:
        return payload.decode("utf-8-sig")
    except UnicodeDecodeError:
        return payload.decode("gb18030", errors="replace")
