"""Words and names that the window and the command line share."""

from herbscope.core.findings import Flag, Hint
from herbscope.core.library import Readiness
from herbscope.core.translatable import translatable
from herbscope.core.variety import View
from herbscope.pharmacy.catalogue import Herb, describe, search, standard_name
from herbscope.pharmacy.look_alikes import look_alikes

__all__ = ["Herb", "describe", "look_alikes", "search", "standard_name"]

NO_HERB = translatable("No herb found")
NO_VIAL = translatable("No vial found")
NO_SPECIMEN = translatable("No fruit or leaf found")
VIEWS = {View.FRUIT: translatable("Fruit"), View.LEAF: translatable("Leaf"), View.TEXTURE: translatable("Leaf texture")}
HINTS = {
    Hint.BLURRED: translatable("The photo is blurred. Hold still and let the camera focus."),
    Hint.DARK: translatable("The photo is too dark. Add light."),
    Hint.BURNT_OUT: translatable("The photo is burnt out. Dim the light or lower the exposure."),
    Hint.BESIDE: translatable("Something beside the boxes may be another herb. Clear the surface around them."),
    Hint.TOO_MANY: translatable("There are too many pieces, so the count is too low. Use at most 300 in a photo."),
}
FLAGS = {
    Flag.MIXED: translatable("May be mixed with something else"),
    Flag.ODD: translatable("Unlike the other pieces"),
    Flag.BLEMISHED: translatable("May be blemished"),
}
READINESS = {
    Readiness.READY: translatable("Ready"),
    Readiness.FEW: translatable("Needs more photos"),
    Readiness.VARIED: translatable("Photos disagree"),
    Readiness.CONFUSED: translatable("Too like another herb"),
}


def percent(score: float) -> str:
    """Never 100%: a photo cannot give certainty."""
    return "<1%" if score < 0.01 else f"{min(score, 0.99):.0%}"
