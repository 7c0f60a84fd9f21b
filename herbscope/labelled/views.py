"""Which photos of a variety or a sample show fruit, and which a leaf."""

from collections.abc import Iterable

from herbscope.core.variety import View
from herbscope.labelled.layout import folded

FOLDERS = {
    **dict.fromkeys(("fruit", "fruits", "果", "果实", "果實"), View.FRUIT),
    **dict.fromkeys(("leaf", "leaves", "叶", "叶片", "叶子", "葉", "葉片"), View.LEAF),
}


def view_in(folders: Iterable[str], otherwise: View = View.FRUIT) -> View:
    """The innermost folder that names a view decides."""
    return next((FOLDERS[name] for name in map(folded, reversed(list(folders))) if name in FOLDERS), otherwise)
