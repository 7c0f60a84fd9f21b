"""Names piles: by the site's own references first, and by the starter library for the chance that they leave."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from herbscope.core.findings import Flag, Item, Status
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.core.verdict import IDENTIFIED_SCORE, doubted, ranked, status_of
from herbscope.imaging.quality import is_plain
from herbscope.vision.embedder import MARGIN, Embedder, Sight, close_up
from herbscope.vision.starter import Starter
from herbscope.vision.taught import Guess, Taught

HINT_CAUTION = 1.5  # On a real counter, the starter library's weak hints are right less often than they claim.
LONE_MARGIN = 0.35
LEAST_STRIP_SHARE = 0.15
PRESCRIBED_STRICTNESS = 0.2  # Every pile of a tray must pass, so the bar for a lone pile would fail a third of them.
SUSPECT_STRICTNESS = 0.7
CORNER_SHARE, LEAST_CORNER_SCORE = 0.42, 0.6


class Namer:
    def __init__(
        self, embedder: Embedder, starter: Starter, taught: Taught, expected: str | None, prescribed: Collection[str]
    ) -> None:
        self.expected, self._prescribed = expected, prescribed
        self.suspects: Collection[Box] = ()  # Piles that the quick embedder takes for mixed.
        self._embedder, self._starter, self._taught = embedder, starter, taught

    def piles(self, photo: Photo, boxes: list[Box], has_neighbours: bool = False) -> list[Item]:
        items = [self._lone(photo, boxes[0])] if len(boxes) == 1 and not has_neighbours else self.each(photo, boxes)
        return [doubted(item) if self._has_doubtful_corner(photo, item) else item for item in items]

    def prescribed_piles(self, photo: Photo, boxes: list[Box]) -> list[Item]:
        """A pile that falls just short of a prescribed herb gets a closer look. A mixed one gets no second chance."""
        items = []
        for box, sight in zip(boxes, self._embedder.sights(photo, boxes), strict=True):
            item = self.of_sight(box, sight)
            if item.name in self._prescribed and item.reference and not item.taught:
                guesses = self._taught.guess(self._embedder.closer_look(photo, box, sight), self._prescribed)
                item = self._item(box, guesses, sight.features[None])
            items.append(item if item.taught else doubted(item))  # The starter library never decides a tray.
        return items

    def each(self, photo: Photo, boxes: list[Box]) -> list[Item]:
        return list(map(self.of_sight, boxes, self._embedder.sights(photo, boxes)))

    def of_sight(self, box: Box, sight: Sight) -> Item:
        return self._item(box, self._guess(sight), sight.features[None])

    def names_beside(self, photo: Photo, boxes: list[Box]) -> set[str]:
        """A second look beside the boxes, where a herb behind a straight edge can pass for background."""
        x1, y1, x2, y2 = whole = Box.around(np.reshape(boxes, (-1, 2)))
        x, y = whole.width / 2, whole.height / 2
        sides = Box(x1 - x, y1, x1, y2), Box(x2, y1, x2 + x, y2), Box(x1, y1 - y, x2, y1), Box(x1, y2, x2, y2 + y)
        strips = (Box(*side.snapped(photo.width, photo.height)) for side in sides)
        views = (close_up(strip) for strip in strips if strip.area > LEAST_STRIP_SHARE * whole.area)
        items = self.each(photo, [view for view in views if not is_plain(photo.crop(view))])
        return {item.name for item in items if item.name}

    def _guess(self, sight: Sight) -> dict[str, Guess]:
        return self._taught.guess(self._embedder.look(sight), self._prescribed)

    def _lone(self, photo: Photo, box: Box) -> Item:
        """With no neighbour in the way, the starter library sees a pile as its own photos were: wide and close up."""
        if self._taught.herbs:
            [sight] = self._embedder.sights(photo, [box])
            guesses = self._guess(sight)
            if sum(guess.chance for guess in guesses.values()) >= IDENTIFIED_SCORE:
                return self._item(box, guesses, sight.features[None])
        else:
            guesses = {}
        return self._item(box, guesses, self._embedder.features(photo, [box.grown(LONE_MARGIN), close_up(box)]))

    def _item(self, box: Box, guesses: dict[str, Guess], views: np.ndarray) -> Item:
        hints = self._starter.chances(self._embedder.for_starter(views))
        untaught = 1 - sum(guess.chance for guess in guesses.values())
        caution = HINT_CAUTION if guesses else 1
        scores = {herb: untaught * chance**caution for herb, chance in hints.items()}
        scores |= {herb: guess.chance + scores.get(herb, 0) for herb, guess in guesses.items()}
        candidates = ranked(scores)
        name, own = candidates[0].name, guesses.get(candidates[0].name)
        by_taught = own is not None and own.backed and own.chance >= IDENTIFIED_SCORE
        # The starter library knows 甘草 but not 炙甘草, so it must not settle what the site's own herbs leave open.
        overruled = self._has_taught_form(name) or any(guess.confused for guess in guesses.values())
        by_starter = self._starter.backs(name, hints.get(name, 0)) and not overruled
        item = Item(
            box,
            status_of(scores[name], by_taught or by_starter),
            candidates,
            reference=own.reference if own else None,
            taught=by_taught,
        )
        mixed = by_taught and own and own.mixture > self._mixture_bar(name, box)
        return replace(doubted(item), flags=(Flag.MIXED,)) if mixed else item

    def _mixture_bar(self, name: str, box: Box) -> float:
        is_alone = name == self.expected or set(self._prescribed) == {name}
        usual = SUSPECT_STRICTNESS if box in self.suspects else PRESCRIBED_STRICTNESS * (name in self._prescribed)
        strictness = 1 if is_alone else usual
        return float(np.interp(strictness, (0, 1), self._taught.rule.mixture_bars))

    def _has_taught_form(self, name: str) -> bool:
        return any(name in other for other in self._taught.herbs if other != name)

    def _has_doubtful_corner(self, photo: Photo, item: Item) -> bool:
        """The starter library keeps no spots to find a mixture by, so each corner of the pile must agree."""
        if item.status is not Status.IDENTIFIED or item.taught:
            return False
        x1, y1, x2, y2 = item.box
        width, height = item.box.width * CORNER_SHARE, item.box.height * CORNER_SHARE
        corners = (Box(x, y, x + width, y + height).grown(MARGIN) for x in (x1, x2 - width) for y in (y1, y2 - height))
        vectors = (self._embedder.for_starter(self._embedder.features(photo, [corner])) for corner in corners)
        return any(self._starter.chances(one)[item.candidates[0].name] < LEAST_CORNER_SCORE for one in vectors)
