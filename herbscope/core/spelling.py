"""Text as people type and paste it, made fit to store and to compare."""

import unicodedata

# Unicode files these under letters, marks and symbols, but they draw nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0").union(
    map(chr, (*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)))
)


def _visible(letter: str) -> str:
    if letter.isspace():
        return " "
    category = unicodedata.category(letter)
    # An undecodable byte or a private-use character may stand for a processing mark, so neither may vanish.
    if category == "Cs":
        return "\ufffd"
    return "" if category in ("Cc", "Cf") or letter in _BLANKS else letter


def tidy(text: str) -> str:
    """NFC, trimmed, with single spaces and without control or zero-width characters."""
    return unicodedata.normalize("NFC", " ".join("".join(map(_visible, text)).split()))


def fold(text: str) -> str:
    """Without tones, case, spaces, invisible characters or full-width forms."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", tidy(text)).casefold())
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] not in "MZ")


def keyboard_pinyin(pinyin: str) -> str:
    """Folded, with ü as the v that Chinese keyboards use for it."""
    return fold(unicodedata.normalize("NFD", pinyin).replace("u\u0308", "v"))
