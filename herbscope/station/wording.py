"""Words and names that the window and the command line share."""

from herbscope.core.findings import Hint
from herbscope.pharmacy.catalogue import Herb, describe, search

__all__ = ["HINTS", "NO_HERB", "NO_VIAL", "Herb", "describe", "percent", "search", "translatable"]


def translatable(text: str) -> str:
    """Marks text for the translation files; the window translates it when it shows it."""
    return text


NO_HERB = translatable("No herb found")
NO_VIAL = translatable("No vial found")
HINTS = {
    Hint.BLURRED: translatable("The photo is blurred. Hold still and let the camera focus."),
    Hint.DARK: translatable("The photo is too dark. Add light."),
    Hint.BURNT_OUT: translatable("The photo is burnt out. Dim the light or lower the exposure."),
}


def percent(score: float) -> str:
    """Never 100%: a photo cannot give certainty."""
    return "<1%" if score < 0.01 else f"{min(score, 0.99):.0%}"
