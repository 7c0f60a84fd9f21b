"""Calibrates the rule for taught herbs, by teaching libraries of many sizes and asking each about other piles."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.random import Generator
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax
from sklearn.linear_model import LogisticRegression

from herbscope.core.geometry import Box
from herbscope.core.library import Reference
from herbscope.core.photo import Photo
from herbscope.core.verdict import IDENTIFIED_SCORE
from herbscope.imaging.cutout import cut_out
from herbscope.imaging.loader import decode_photo
from herbscope.vision.inspector import Inspector
from herbscope.vision.look import Look
from herbscope.vision.taught import CANDIDATES, Evidence, Rule, Taught

LEAST_LIKENESS = 0.55
CLEAN_TAKEN_FOR_MIXED = 0.01, 0.08  # For `identified`, and for `match`.
TRAY_WEIGHT = 3  # The trays are the only photos of the real job.
UNFITTED = Rule((), (), (), (0, 0), LEAST_LIKENESS)


@dataclass(frozen=True, eq=False)
class Pile:
    herb: str
    group: str  # Piles of one herb and group are the same pieces, so they never both teach and ask.
    look: Look
    quick: "Pile | None" = None  # As the quick embedder sees it.

    @cached_property
    def stored(self) -> Look:
        return Look.from_bytes(self.look.to_bytes())


@dataclass(frozen=True)
class Question:
    evidence: Evidence
    herb: str
    weight: float


def taught_pile(inspector: Inspector, herb: str, group: str, photo: Photo, box: Box) -> Pile:
    """From its cut-out, as the station would keep it."""
    data, inside = cut_out(photo, box)
    kept = decode_photo(data, herb)
    return Pile(herb, group, inspector.look(kept, inside), Pile(herb, group, inspector.quick.look(kept, inside)))


def library_of(rule: Rule, piles: Sequence[Pile], quick_rule: Rule | None = None) -> Taught:
    references = (Reference(pile.herb, "", Box(0, 0, 1, 1), pile.group, number) for number, pile in enumerate(piles, 1))
    taught = Taught(rule, list(zip(references, (pile.stored for pile in piles), strict=True)))
    if quick_rule:
        taught.quick = library_of(quick_rule, [pile.quick for pile in piles if pile.quick])
    return taught


def draw(rng: Generator, piles: Sequence[Pile], herbs: Sequence[str], count: int) -> list[Pile]:
    """Up to `count` piles of each herb, group after group, as someone would teach who shoots one handful at a time."""
    groups: dict[str, dict[str, list[Pile]]] = defaultdict(lambda: defaultdict(list))
    for pile in piles:
        groups[pile.herb][pile.group].append(pile)
    drawn = []
    for herb in herbs:
        order = rng.permutation(list(groups[herb]))
        drawn += [pile for group in order[: max(len(order) - 1, 1)] for pile in groups[herb][group]][:count]
    return drawn


def herbs_of(piles: Sequence[Pile]) -> list[str]:
    return sorted({pile.herb for pile in piles})


def unseen(piles: Sequence[Pile], references: Sequence[Pile]) -> list[Pile]:
    used = {(pile.herb, pile.group) for pile in references}
    return [pile for pile in piles if (pile.herb, pile.group) not in used]


def _some(rng: Generator, piles: list[Pile], count: int) -> list[Pile]:
    return [piles[index] for index in rng.permutation(len(piles))[:count]]


def _questions(rng: Generator, piles: Sequence[Pile], references: list[Pile], weight: float) -> Iterator[Question]:
    """About a third ask about a herb that has not been taught."""
    taught, rest = library_of(UNFITTED, references), unseen(piles, references)
    known, strange = ([pile for pile in rest if (pile.herb in taught.herbs) is wanted] for wanted in (True, False))
    for pile in _some(rng, known, 40) + _some(rng, strange, 20):
        yield Question(taught.evidence(pile.look), pile.herb, weight)


def _examine(rng: Generator, trays: Sequence[Pile], sources: Sequence[Sequence[Pile]]) -> Iterator[Question]:
    tray_herbs = herbs_of(trays)
    others = [pile for source in sources for pile in source if pile.herb not in tray_herbs]
    for count in (1, 2, 3, 5, 10):
        for herbs, padding in [(2, 0), (5, 0), (10, 0), (14, 0)] * 8 + [(10, 100), (10, 360)] * 3:
            references = draw(rng, trays, rng.permutation(tray_herbs)[:herbs].tolist(), count)
            references += draw(rng, others, rng.permutation(herbs_of(others))[:padding].tolist(), count)
            yield from _questions(rng, trays, references, TRAY_WEIGHT)
    for source in sources:
        names = herbs_of(source)
        for count in (count for count in (1, 3, 5, 20, 50) if count < 2 * len(source) / len(names)):
            for herbs in (2, min(10, len(names) // 2), *[len(names) * 3 // 4] * 2) * 3:
                yield from _questions(rng, source, draw(rng, source, rng.permutation(names)[:herbs].tolist(), count), 1)


def fit_chances(trays: Sequence[Pile], sources: Sequence[Sequence[Pile]]) -> Rule:
    """A softmax over the nearest herbs and "none of them", fitted by maximum likelihood."""
    questions = list(_examine(np.random.default_rng(0), trays, sources))
    herb_clues, none_clues = questions[0].evidence.herbs.shape[1], len(questions[0].evidence.none)
    clues = np.zeros((len(questions), CANDIDATES + 1, herb_clues + none_clues))
    absent, answers = np.zeros(clues.shape[:2]), np.full(len(questions), CANDIDATES)
    for row, question in enumerate(questions):
        names = question.evidence.names[:CANDIDATES]
        clues[row, : len(names), :herb_clues] = question.evidence.herbs[:CANDIDATES]
        clues[row, -1, herb_clues:] = question.evidence.none
        absent[row, len(names) : -1] = -np.inf
        if question.herb in names:
            answers[row] = names.index(question.herb)
    shares = np.array([question.weight for question in questions], float)
    shares /= shares.sum()
    wanted = shares @ clues[np.arange(len(questions)), answers]

    def surprise(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = clues @ weights + absent
        expected = np.einsum("q,qh,qhc->c", shares, softmax(logits, axis=1), clues, optimize=True)
        return shares @ logsumexp(logits, axis=1) - wanted @ weights, expected - wanted

    weights = minimize(surprise, np.zeros(clues.shape[2]), jac=True).x.round(3).tolist()
    return replace(UNFITTED, herb=weights[:herb_clues], none=weights[herb_clues:])


def fit_mixture(
    rule: Rule, trays: Sequence[Pile], mixtures: Sequence[Pile], costs: Sequence[float] = CLEAN_TAKEN_FOR_MIXED
) -> Rule:
    """Only piles that would otherwise be identified matter. A mixture carries the name and group of its main herb."""
    rng, rows, mixed = np.random.default_rng(0), [], []
    unchecked = replace(rule, mixture=[0] * 5)
    for count, herbs in [(1, 10), (3, 15), (5, 2), (5, 10), (5, 10), (5, 15), (10, 10)] * 4:
        references = draw(rng, trays, rng.permutation(herbs_of(trays))[:herbs].tolist(), count)
        taught = library_of(unchecked, references)
        for piles in (trays, mixtures):
            for pile in (pile for pile in unseen(piles, references) if pile.herb in taught.herbs):
                herb, guess = next(iter(taught.guess(pile.look).items()))
                if guess.backed and guess.chance >= IDENTIFIED_SCORE:
                    evidence = taught.evidence(pile.look)
                    rows.append(taught.spot_evidence(pile.look, evidence, evidence.names.index(herb)))
                    mixed.append(piles is mixtures)
    weights = LogisticRegression(alpha=1 / 300, fit_intercept=False, max_iter=2000).fit(rows, mixed).coef_[0].round(3)
    bars = np.quantile((rows @ weights)[~np.array(mixed)], 1 - np.array(costs))
    return replace(rule, mixture=weights.tolist(), mixture_bars=bars.round(3).tolist())
