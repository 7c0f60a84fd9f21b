"""Finds single pieces, in tiles when they are too small for one look at the whole photo."""

import itertools
import math

import numpy as np

from herbscope.core.findings import Task
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.threads import spread
from herbscope.imaging.resizing import resize
from herbscope.vision.detector import Detection, Detector, suppress

TILE, OVERLAP = 384, 112
BEST_PIECE_SIDE = 40  # In the network's pixels.
BLIND_ZOOM, MOST_ZOOM, WORTH_ZOOMING = 3, 8, 1.35
FAINT_SCORE, CLEAR_SCORE, LEAST_SCORE_AT_EDGE = 0.25, 0.5, 0.75
Span = tuple[int, float, float]


def find_pieces(detector: Detector, photo: Photo) -> list[Detection]:
    found = overview = detector.find(photo, Task.PIECES)
    plain_scale = math.sqrt(detector.card.preprocessing["area"] / photo.frame.area)
    zoom = 1.0
    for _ in range(2):  # From afar, a clump of seeds passes for one piece, so a closer look may ask for another.
        sides = [math.sqrt(one.box.area) * plain_scale for one in found]
        wanted = min(BEST_PIECE_SIDE / float(np.median(sides)) if sides else BLIND_ZOOM, MOST_ZOOM)
        if wanted < zoom * WORTH_ZOOMING:
            break
        zoom = wanted
        found = _credible(_merged(_in_tiles(detector, photo, plain_scale * zoom), overview))
    return [one for one in found if one.score >= LEAST_SCORE_AT_EDGE or not _at_edge(one.box, photo)]


def tile_spans(length: int) -> list[Span]:
    """Each tile's start, and the stretch that it answers for. Those stretches meet in the middle of the overlaps."""
    count = max(math.ceil((length - OVERLAP) / (TILE - OVERLAP)), 1)
    starts = np.linspace(0, max(length - TILE, 0), count).round().astype(int).tolist()
    seams = [0, *((first + TILE + second) / 2 for first, second in itertools.pairwise(starts)), length]
    return list(zip(starts, seams, seams[1:], strict=False))


def _in_tiles(detector: Detector, photo: Photo, scale: float) -> list[Detection]:
    width, height = (max(round(side * scale / 32), 2) * 32 for side in (photo.width, photo.height))
    pixels = resize(photo.pixels, (width, height))

    def in_tile(spans: tuple[Span, Span]) -> list[Detection]:
        (x, left, right), (y, top, bottom), found = *spans, []
        for one in detector.find_as_is(pixels[y : y + TILE, x : x + TILE], Task.PIECES, FAINT_SCORE):
            box = Box(*np.add(one.box, (x, y, x, y)).tolist())
            # Two tiles may disagree slightly on where a piece is, so both keep one that lies on their seam.
            mine = left - 6 <= (box.x1 + box.x2) / 2 <= right + 6 and top - 6 <= (box.y1 + box.y2) / 2 <= bottom + 6
            if mine:
                found.append(Detection(box.scaled(photo.width / width, photo.height / height), one.score))
        return found

    return [one for tile in spread(in_tile, itertools.product(tile_spans(width), tile_spans(height))) for one in tile]


def _merged(close: list[Detection], overview: list[Detection]) -> list[Detection]:
    """The overview adds only what no tile saw, such as an object that is larger than a tile."""
    sure = [one for one in overview if one.score >= LEAST_SCORE_AT_EDGE]
    rows = [(one.score + 1, *one.box) for one in close] + [(one.score, *one.box) for one in sure]
    kept = suppress(np.reshape(rows, (-1, 5))).tolist()
    return [Detection(Box(*box), score - (score > 1)) for score, *box in kept]


def _credible(found: list[Detection]) -> list[Detection]:
    """A faint box counts where it lies alone and is not far from the size of the clear ones."""
    clear = [one for one in found if one.score >= CLEAR_SCORE]
    if not clear:
        return []
    usual = float(np.median([one.box.area for one in clear]))
    faint = (one for one in found if one.score < CLEAR_SCORE and usual / 6 < one.box.area < usual * 4)
    return clear + [one for one in faint if all(one.box.iou(other.box) < 0.05 for other in clear)]


def _at_edge(box: Box, photo: Photo) -> bool:
    """Where the table shows beyond the paper, the detector half believes in a piece."""
    gap = min(box.x1, box.y1, photo.width - box.x2, photo.height - box.y2)
    return gap < 0.006 * max(photo.width, photo.height)
