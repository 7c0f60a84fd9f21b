"""Lays a described record out as a PDF file."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from herbscope import __version__
from herbscope.core.description import Description, Outcome, Picture, Section
from herbscope.core.photo import Photo
from herbscope.imaging.annotate import annotate
from herbscope.imaging.marks import RED, Mark
from herbscope.reports.paper import BODY, BOTTOM, INK, MARGIN, MUTED, SHADE, TONES, WHITE, Paper, leading

GAP = 6
MOST_LARGE = 2  # With more photos than this, two share a row.
LARGE_SIDE, SMALL_SIDE = 1100, 800  # Pixels, for some 200 to 250 dots an inch.
LOST_HEIGHT = 24


@dataclass(frozen=True)
class Print:
    """An annotated photo, small enough that hundreds fit in memory."""

    jpeg: bytes
    aspect: float

    @classmethod
    def of(cls, photo: Photo, marks: list[Mark], among: int) -> Print:
        side = LARGE_SIDE if among <= MOST_LARGE else SMALL_SIDE
        (small := Image.fromarray(photo.pixels)).thumbnail((side, side), Image.Resampling.BILINEAR, reducing_gap=1)
        image = annotate(replace(photo, pixels=np.asarray(small)), marks)
        image.save(encoded := io.BytesIO(), "JPEG", quality=82)
        return cls(encoded.getvalue(), image.width / image.height)


@dataclass(frozen=True)
class Captions:
    """The report's own words, in its language."""

    running_head: str
    foot: tuple[str, ...]
    photos: str
    sign_here: str


def render(description: Description, prints: Sequence[Print | str], captions: Captions) -> bytes:
    """`prints` has one entry for each picture: the photo, or why it cannot be shown."""
    paper = Paper(captions.running_head, description.warning, captions.foot)
    paper.set_title(captions.running_head)
    paper.set_creator(f"HerbScope {__version__}")
    paper.paragraph(description.title, 19)
    paper.paragraph(description.subject, 12, MUTED)
    _outcomes(paper, description.model, description.person)
    for section in description.sections:
        paper.section(section)
    _signatures(paper, description.signatures, captions.sign_here)
    _photos(paper, list(zip(description.pictures, prints, strict=True)), captions.photos)
    for section in description.appendix:
        paper.section(section)
    paper.finish_pages()
    return bytes(paper.output())


def _outcomes(paper: Paper, *outcomes: Outcome) -> None:
    width = (paper.epw - GAP) / 2
    words = [paper.lines(outcome.word, width - 9, 15) for outcome in outcomes]
    height = 9 + leading(15) * max(map(len, words))
    paper.make_room(height + 3)
    top = paper.y + 3
    for column, (outcome, word) in enumerate(zip(outcomes, words, strict=True)):
        x = MARGIN + column * (width + GAP)
        paper.fill(x, top, width, height, SHADE)
        paper.fill(x, top, 2, height, TONES[outcome.tone])
        below = paper.put(x + 6, top + 2, paper.lines(outcome.label, width - 9), colour=MUTED)
        paper.put(x + 6, below, word, 15, TONES[outcome.tone])
    paper.y = top + height


def _signatures(paper: Paper, section: Section, sign_here: str) -> None:
    signatures = [row.cells for row in section.rows]
    width = (paper.epw - GAP * (len(signatures) - 1)) / len(signatures)
    names = [paper.lines(name, width, 11) for _, name, _ in signatures]
    named = leading(11) * max(1, *map(len, names))
    paper.heading(section.title, named + 27)
    top = paper.y + 2
    for column, ((role, _, when), name) in enumerate(zip(signatures, names, strict=True)):
        x = MARGIN + column * (width + GAP)
        below = paper.put(x, top, paper.lines(role, width), colour=MUTED)
        paper.put(x, below, name, 11)
        paper.put(x, below + named, paper.lines(when, width, 8), 8, MUTED)
        paper.rule(x, top + named + 20, width, INK)
        paper.put(x, top + named + 20.5, paper.lines(sign_here, width, 8), 8, MUTED)
    paper.y = top + named + 25


def _photos(paper: Paper, photos: Sequence[tuple[Picture, Print | str]], title: str) -> None:
    columns, tallest = (1, 100.0) if len(photos) <= MOST_LARGE else (2, 66.0)
    if len(photos) == 1 and (room := BOTTOM - paper.y - 22) > 66:
        tallest = min(tallest, room)  # A little smaller is better than half an empty page.
    width = (paper.epw - GAP * (columns - 1)) / columns
    for first in range(0, len(photos), columns):
        row = photos[first : first + columns]
        heights = [LOST_HEIGHT if isinstance(one, str) else min(tallest, width / one.aspect) for _, one in row]
        captions = [paper.lines(" · ".join(filter(None, (one.label, one.result))), width, 8) for one, _ in row]
        height = max(heights) + 4 + leading(8) * max(map(len, captions))
        if not first:
            paper.heading(title, height)
        paper.make_room(height)
        top = paper.y + 3
        for column, ((picture, one), tall, caption) in enumerate(zip(row, heights, captions, strict=True)):
            x = MARGIN + column * (width + GAP)
            if isinstance(one, str):
                paper.fill(x, top, width, tall, SHADE)
                paper.put(x + 4, top + 4, paper.lines(one, width - 8), colour=RED)
            else:
                paper.image(io.BytesIO(one.jpeg), x, top, tall * one.aspect, tall)
                if picture.stamp:
                    stamp = paper.lines(picture.stamp, width)
                    paper.fill(x, top, paper.get_string_width(stamp[0]) + 4, leading(BODY) + 2, INK)
                    paper.put(x + 2, top + 1, stamp, colour=WHITE)
            paper.put(x, top + tall + 1, caption, 8, MUTED)
        paper.y += height
