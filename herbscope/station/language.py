"""Translation without Qt, for reports and exports. It reads the same Linguist file that the window's is built from."""

import locale
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

from herbscope.core.locations import RESOURCES

TRANSLATIONS = RESOURCES / "translations" / "herbscope_zh_CN.ts"


@cache
def translated() -> dict[str, str]:
    messages = ElementTree.parse(TRANSLATIONS).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


@dataclass(frozen=True)
class Language:
    """Called like the window's `tr`."""

    chinese: bool

    @classmethod
    def named(cls, code: str) -> Language:
        """`code` is "zh" or "en"; anything else follows the system."""
        if code not in ("zh", "en"):
            code = locale.setlocale(locale.LC_CTYPE).lower()
        return cls(code.startswith(("zh", "chinese")))

    def __call__(self, text: str, /, **details: object) -> str:
        return ((self.chinese and translated().get(text)) or text).format(**details)
