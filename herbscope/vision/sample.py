"""From the photos of one sample to its variety: find each fruit and leaf, describe it, and let them vote."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from herbscope.core.findings import Findings, Item, Task
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.variety import Specimen, View
from herbscope.core.verdict import doubted
from herbscope.imaging.cutout import cut_out
from herbscope.imaging.loader import decode_photo
from herbscope.imaging.patches import texture_patches
from herbscope.imaging.quality import judge
from herbscope.vision.adopted import Adopted
from herbscope.vision.inspector import Inspector, checksums
from herbscope.vision.variety import Traits, Varieties

Placed = tuple[Photo, View, Box]  # The box is the photo's place in the record's picture.


@dataclass(frozen=True, eq=False)
class Seen:
    view: View
    box: Box
    traits: Mapping[View, Traits]


def seen_in(inspector: Inspector, photo: Photo, view: View) -> list[Seen]:
    """Each is cut out just as a reference is, or the finest texture would differ between the two."""
    seen = []
    for box in inspector.specimens(photo, view):
        data, inside = cut_out(photo, box)
        seen.append(Seen(view, box, inspector.describer.traits(decode_photo(data, view), inside, view)))
    return seen


def inspect_sample(
    inspector: Inspector, photos: Sequence[Placed], frame: Box, taught: Varieties, model: Adopted | None = None
) -> Findings:
    hints = tuple(dict.fromkeys(hint for photo, _, _ in photos for hint in judge(photo.pixels)))
    found = [(one, photo, place) for photo, view, place in photos for one in seen_in(inspector, photo, view)]
    items, specimens, views = [], [], {}
    if found:
        first = {view: photo.pixels for photo, view, _ in reversed(photos)}
        answer = model.variety(first.get(View.FRUIT), first.get(View.LEAF)) if model else {}
        model, ruling = model if answer else None, taught.rule([one.traits for one, _, _ in found], answer)
        votes, views = {view: iter(names) for view, names in ruling.votes.items()}, ruling.views
        for one, photo, place in found:
            boxes = [one.box, *(texture_patches(photo, one.box) if one.view is View.LEAF else ())]
            box, *patches = (_moved(box, photo, place) for box in boxes)
            specimens.append(Specimen(one.view, box, next(votes[one.view]), tuple(patches)))
        item = Item(Box.around(np.reshape([one.box for one in specimens], (-1, 2))), ruling.status, ruling.candidates)
        items.append(doubted(item) if hints else item)
    return Findings(
        Task.VARIETY,
        round(frame.width),
        round(frame.height),
        tuple(items),
        hints=hints,
        models=checksums(inspector.detector, inspector.embedder, model),
        device=inspector.runtime.name,
        specimens=tuple(specimens),
        views=views,
    )


def _moved(box: Box, photo: Photo, place: Box) -> Box:
    scaled = box.scaled(place.width / photo.width, place.height / photo.height)
    return Box(*np.add(scaled, place[:2] * 2).round().tolist())
