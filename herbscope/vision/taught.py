"""Names a look by the site's own references. It needs no training, so teaching works at once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from herbscope.core.card import ModelCard
from herbscope.core.library import ENOUGH_REFERENCES, Reference
from herbscope.vision.look import KEPT_SPOTS, Look, blend, colour_closeness, similarity, spot_similarity, stacked, unit

NEIGHBOURS = 120  # Only these are weighed against each other, so a large library is no slower.
NEAREST_OF_A_HERB, CANDIDATES, RIVALS = 5, 6, 12
VOTE_SHARPNESS, RIDGE = 2, 0.05
STEEPER_FROM, TIGHT, STRANGERS = 0.5, 0.55, 0.15
FOR_FEW, FOR_MANY, SMALL_LIBRARY = 0.04, 0.025, 15
FOR_WELL_TAUGHT, USUAL_REFERENCES, AMPLE_REFERENCES = 0.035, 5, 20
PRESCRIBED_ODDS = 4
SAME_HERB, CLEAR_GAP = 0.6, 0.2
WORST_SPOTS, BEST_SPOTS = 0.07, 0.8


@dataclass(frozen=True)
class Rule:
    """Fitted over libraries of many sizes; `training/teaching.py` says how."""

    herb: Sequence[float]  # Weights of `Evidence.herbs`.
    none: Sequence[float]  # Weights of `Evidence.none`.
    mixture: Sequence[float]  # Weights of `Taught.spot_evidence`.
    mixture_bars: Sequence[float]  # Above the first a pile is mixed; a match must be below the second.
    least_likeness: float

    @classmethod
    def of(cls, card: ModelCard) -> "Rule":
        return cls(**card.preprocessing["taught"])


@dataclass(frozen=True)
class Evidence:
    names: list[str]  # By likeness, best first.
    nearest: list[np.ndarray]  # For each, its nearest references, best first.
    herbs: np.ndarray  # Herb × clue; the first clue is the likeness.
    none: np.ndarray  # Clues for "none of the taught herbs".


@dataclass(frozen=True)
class Guess:
    chance: float
    reference: int
    backed: bool  # Near enough to its references, and not a herb that the library confuses with another.
    confused: bool
    mixture: float
    likeness: float


class Taught:
    def __init__(self, rule: Rule, pairs: Sequence[tuple[Reference, Look]] = (), version: int = 0) -> None:
        self.rule, self.version = rule, version
        self.references, self.looks = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        self.shapes, self.shades = stacked(self.looks)
        rows: dict[str, list[int]] = {}
        for row, reference in enumerate(self.references):
            rows.setdefault(reference.herb, []).append(row)
        self.herbs = {herb: np.array(members) for herb, members in rows.items()}
        self.means = unit(np.array([self.shapes[members].mean(axis=0) for members in self.herbs.values()] or [[0]]))
        self.quick: Taught | None = None  # The same references, as the quick embedder sees them.
        self._cohesion: dict[str, float] = {}
        self._confused: dict[frozenset[str], bool] = {}

    def guess(self, look: Look, prescribed: Collection[str] = ()) -> dict[str, Guess]:
        """Best first. What the chances leave is the chance of a herb that has not been taught.

        A prescribed herb is likelier than an untaught one, but never gains on a taught rival.
        """
        if not self.herbs:
            return {}
        evidence = self.evidence(look)
        logits = evidence.herbs[:CANDIDATES] @ self.rule.herb
        none = evidence.none @ self.rule.none - np.log(PRESCRIBED_ODDS) * (
            evidence.names[logits.argmax()] in prescribed
        )
        chances = np.exp(logits - np.logaddexp.reduce([*logits, none]))
        guesses: dict[str, Guess] = {}
        for index in np.argsort(-chances):
            herb = evidence.names[index]
            likeness = float(evidence.herbs[index, 0])
            near = not guesses and likeness >= self.bar_for(herb)
            confused = near and any(self.are_confused(herb, other) for other in evidence.names[:3] if other != herb)
            backed = near and not confused
            mixture = self.spot_evidence(look, evidence, index) @ self.rule.mixture if backed else 0
            reference = self.references[evidence.nearest[index][0]].id
            guesses[herb] = Guess(
                float(chances[index]), reference, bool(backed), bool(confused), float(mixture), likeness
            )
        return guesses

    def least_likeness(self, herb: str) -> float:
        """The more herbs are taught, the likelier that one resembles a stranger, and one photo may do so by luck."""
        few = len(self.herbs[herb]) < ENOUGH_REFERENCES
        return self.rule.least_likeness + FOR_FEW * few + FOR_MANY * max(np.log(len(self.herbs) / SMALL_LIBRARY), 0)

    def bar_for(self, herb: str) -> float:
        """The likeness that backs a name. Among many references, an untaught twin too finds some that are near it."""
        references = np.clip(len(self.herbs[herb]), USUAL_REFERENCES, AMPLE_REFERENCES)
        return self.least_likeness(herb) + FOR_WELL_TAUGHT * np.log(references / USUAL_REFERENCES)

    def evidence(self, look: Look) -> Evidence:
        cosines = self.shapes @ look.shape
        closeness = blend(cosines, colour_closeness(look.shades[None], self.shades)[0])
        votes = self._votes(cosines)
        order = _best(closeness, NEIGHBOURS * RIVALS)
        names = list(dict.fromkeys(self.references[row].herb for row in order))[:RIVALS]
        nearest = [self.herbs[name][_best(closeness[self.herbs[name]], NEAREST_OF_A_HERB)] for name in names]
        likeness = np.array([_likeness(closeness[rows], self._between(rows, rows)) for rows in nearest])
        ranked = np.argsort(-likeness)
        clues = [
            (like, max(like - STEEPER_FROM, 0), votes.get(name, 0), np.log(len(self.herbs[name])), self._spread(name))
            for name, like in ((names[index], likeness[index]) for index in ranked)
        ]
        # Where several herbs are near, the surface or the kind of drug is what they share, and nearness says less.
        runners_up = [*likeness[ranked[1:]], *[STRANGERS] * 3]
        crowd = np.mean(runners_up[:3])
        none = np.array([1, np.log(len(self.herbs)), crowd])
        return Evidence([names[index] for index in ranked], [nearest[index] for index in ranked], np.array(clues), none)

    def spot_evidence(self, look: Look, evidence: Evidence, index: int) -> np.ndarray:
        """In a mixed pile some spots fit the herb well, while others fit it badly, or fit a rival better."""
        kept = np.concatenate([self.looks[row].spots for rows in evidence.nearest for row in rows])
        each = spot_similarity(kept, look.spots).reshape(-1, KEPT_SPOTS, len(look.spots)).max(axis=1)
        ends = np.cumsum([len(rows) for rows in evidence.nearest])
        fits = [(part.max(axis=0) + part.mean(axis=0)) / 2 for part in np.split(each, ends[:-1])]
        own = fits.pop(index)
        worst, best = np.quantile(own, (WORST_SPOTS, BEST_SPOTS))
        # Without near rivals, spots are held against how well a stranger usually fits.
        lead = np.quantile(own - np.max([np.full_like(own, best / 2), *fits], axis=0), WORST_SPOTS)
        return np.array([1, evidence.herbs[index, 0], worst, best, lead])

    def likeness(self, rows: np.ndarray, herb: str) -> np.ndarray:
        """Of these references to a herb. Each is left out of its own herb; one that is then alone gets 0."""
        members = self.herbs[herb]
        closeness = np.where(rows[:, None] == members, -np.inf, self._between(rows, members))
        count = min(NEAREST_OF_A_HERB, len(members) - (self.references[rows[0]].herb == herb))
        if not count:
            return np.zeros(len(rows))
        nearest = np.argsort(-closeness, axis=1)[:, :count]
        used, places = np.unique(nearest, return_inverse=True)
        among = self._between(members[used], members[used])[places[:, :, None], places[:, None]]
        return _likeness(np.take_along_axis(closeness, nearest, axis=1), among)

    def cohesion(self, herb: str) -> float:
        """How like the others one of its references usually is."""
        if herb not in self._cohesion:
            self._cohesion[herb] = float(np.median(self.likeness(self._sample(herb), herb)))
        return self._cohesion[herb]

    def are_confused(self, first: str, second: str) -> bool:
        """Whether the references of one would pass for the other, nearly as well as for their own herb."""
        if (pair := frozenset((first, second))) not in self._confused:
            self._confused[pair] = any(
                np.median(self.likeness(self._sample(one), other)) >= max(SAME_HERB, self.cohesion(one) - CLEAR_GAP)
                for one, other in ((first, second), (second, first))
            )
        return self._confused[pair]

    def _sample(self, herb: str) -> np.ndarray:
        members = self.herbs[herb]
        return members[:: len(members) // 16 + 1]

    def _spread(self, herb: str) -> float:
        """References from all over need less likeness to make a herb likely, though never to identify it."""
        return max(TIGHT - self.cohesion(herb), 0) if len(self.herbs[herb]) > 1 else 0

    def _between(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return similarity(self.shapes[first], self.shades[first], self.shapes[second], self.shades[second])

    def _votes(self, cosines: np.ndarray) -> dict[str, float]:
        """Kernel ridge regression over the neighbours, which finds what sets near herbs apart."""
        rows = _best(cosines, NEIGHBOURS)
        gram = np.exp(VOTE_SHARPNESS * (self.shapes[rows] @ self.shapes[rows].T - 1)) + RIDGE * np.eye(len(rows))
        votes: dict[str, float] = {}
        for row, weight in zip(rows, np.linalg.solve(gram, np.exp(VOTE_SHARPNESS * (cosines[rows] - 1))), strict=True):
            votes[self.references[row].herb] = votes.get(self.references[row].herb, 0) + weight
        return votes


def _best(scores: np.ndarray, count: int) -> np.ndarray:
    rows = np.argpartition(-scores, min(count, len(scores)) - 1)[:count]
    return rows[np.argsort(-scores[rows])]


def _likeness(nearest: np.ndarray, among: np.ndarray) -> np.ndarray:
    """Half the nearest reference, half the middle of the nearest few. So one herb may come in several cuts."""
    return (nearest[..., 0] + nearest.mean(axis=-1) / np.sqrt(among.mean(axis=(-2, -1)).clip(0.05))) / 2
