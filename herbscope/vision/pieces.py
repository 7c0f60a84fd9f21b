"""Names counted pieces, and flags the odd and the blemished ones among them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from herbscope.core.findings import Flag, Item, Status
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.verdict import doubted
from herbscope.vision.embedder import Embedder, Sight
from herbscope.vision.layouts import GLANCE
from herbscope.vision.look import Look, colour_closeness, stacked
from herbscope.vision.namer import Namer

FULLY_NAMED, LEAST_TYPICAL = 12, 4
SAME_KIND, ODD_SHARE, ODD_SCATTERS, LEAST_ODD_GAP = 0.58, 0.72, 5, 0.2
JUJUBE_LIKENESS = 0.5


def name_pieces(embedder: Embedder, namer: Namer, photo: Photo, boxes: list[Box]) -> list[Item]:
    """A quick glance at each piece finds the odd ones. Those and some typical ones then get a full look."""
    sights = embedder.sights(photo, boxes, GLANCE)
    looks = [embedder.look(sight) for sight in sights]
    kinship = piece_similarity(looks)
    odd = odd_ones(kinship)
    typical = np.flatnonzero(~odd)
    chosen = np.flatnonzero(odd)[: FULLY_NAMED - LEAST_TYPICAL].tolist()
    chosen += typical[
        np.unique(np.linspace(0, len(typical) - 1, FULLY_NAMED - len(chosen)).round().astype(int))
    ].tolist()
    named = dict(zip(chosen, namer.each(photo, [boxes[index] for index in chosen]), strict=True))
    if all(item.status is Status.IDENTIFIED and item.name == namer.expected for item in named.values()):
        rest = [index for index in range(len(boxes)) if index not in named]  # A match answers for every piece.
        named |= zip(rest, namer.each(photo, [boxes[index] for index in rest]), strict=True)
    items = []
    for index, (box, sight, look) in enumerate(zip(boxes, sights, looks, strict=True)):
        if index in named:
            item = named[index]
        elif odd[index]:
            item = doubted(namer.of_sight(box, sight))
        else:
            kin = max((one for one in chosen if not odd[one]), key=kinship[index].__getitem__)
            item = doubted(named[kin])
        flags = [Flag.ODD] * int(odd[index]) + [Flag.BLEMISHED] * is_blemished(embedder.arrays, sight, look)
        items.append(replace(item, box=box, flags=tuple(flags)))
    return items


def piece_similarity(looks: Sequence[Look]) -> np.ndarray:
    """Single pieces vary in colour more than piles do, so colour is judged more leniently."""
    shapes, shades = stacked(looks)
    return 0.75 * shapes @ shapes.T + 0.25 * colour_closeness(shades / 3, shades / 3)


def odd_ones(kinship: np.ndarray) -> np.ndarray:
    """Pieces that are far less like the commonest kind than its own members are."""
    kin = (kinship >= SAME_KIND).sum(axis=1) + kinship.mean(axis=1)
    members = np.flatnonzero(kinship[kin.argmax()] >= SAME_KIND)
    if len(members) < 2:
        return np.zeros(len(kinship), bool)
    standing = np.nanmedian(np.where(np.eye(len(kinship)), np.nan, kinship)[:, members], axis=1)
    usual = np.median(standing[members])
    scatter = np.median(np.abs(standing[members] - usual))
    return standing < max(usual * ODD_SHARE, usual - max(ODD_SCATTERS * scatter, LEAST_ODD_GAP))


def blemish_clues(sight: Sight) -> np.ndarray:
    return np.concatenate([sight.features, sight.surface_features, [1]])


def is_blemished(arrays: Mapping[str, np.ndarray], sight: Sight, look: Look) -> bool:
    """Learned from dried jujubes, and applied to nothing else."""
    return bool(look.shape @ arrays["jujube"] > JUJUBE_LIKENESS and blemish_clues(sight) @ arrays["blemish"] > 0)
