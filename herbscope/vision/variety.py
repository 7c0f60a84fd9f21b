"""Tells the varieties of one set apart. Each view is judged by itself, and then the views are fused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from herbscope.core.findings import Candidate, Status
from herbscope.core.library import ENOUGH_REFERENCES
from herbscope.core.variety import View
from herbscope.core.verdict import ranked, status_of
from herbscope.vision.look import SHADES_SIZE

FEATURES = 384
COLOUR_SHARE, SHARPNESS, RIDGE = 0.15, 0.25, 0.02
VOTE_NOISE, SLOPES = 0.1, np.geomspace(0.2, 20, 50)
STRANGERS_REFUSED, LEAST_FIT, FOR_FEW_VARIETIES = 0.99, 0.7, 0.6
LEAST_TYPICAL, FOREIGN = -0.35, -0.9


@dataclass(frozen=True, eq=False)
class Traits:
    groups: np.ndarray  # Group × feature.
    shades: np.ndarray

    def to_bytes(self) -> bytes:
        return np.concatenate([self.shades, self.groups.ravel()]).astype("<f2").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Traits":
        shades, groups = np.split(np.frombuffer(data, "<f2").astype(np.float32), [SHADES_SIZE])
        return cls(groups.reshape(-1, FEATURES), shades)


@dataclass(frozen=True, eq=False)
class Opinion:
    """Of one view, with a column for each variety that has references in it."""

    names: list[str]
    logits: np.ndarray  # Specimen × variety.
    typical: np.ndarray  # 0 is as near as the variety's own references usually are; a stranger is below.
    lead: np.ndarray  # From 0, nearer than the set's other varieties come when they are left out.


class _Scale:
    """Gives every feature a like spread over the references, and every group of them a like weight."""

    def __init__(self, groups: np.ndarray, damping: float) -> None:
        self._mean, spread = groups.mean(axis=0), groups.std(axis=0)
        damped = spread + damping * spread.mean(axis=1, keepdims=True) + 1e-6
        self._unit = damped * np.sqrt(np.square(spread / damped).sum(axis=1, keepdims=True) * len(spread)).clip(1e-3)

    def __call__(self, groups: np.ndarray) -> np.ndarray:
        return ((groups - self._mean) / self._unit).reshape(len(groups), -1)


class Judge:
    """Kernel ridge regression on one view's references. It takes its slope and its bar from leaving some out."""

    def __init__(self, names: Sequence[str], references: Sequence[Traits]) -> None:
        self.names = sorted(set(names))
        # A photo that is taught under two names is one point, or leaving it out would leave its twin in.
        keys = [one.to_bytes() for one in references]
        distinct, taught = dict(zip(keys, references, strict=True)), set(zip(keys, names, strict=True))
        self._members = np.array([[(key, name) in taught for name in self.names] for key in distinct])
        references = list(distinct.values())
        self._scales = [_Scale(part, damping) for part, damping in zip(_parts(references), (0.3, 1), strict=True)]
        self._points = self._placed(references)
        gram = self._nearness(self._points) + RIDGE * np.eye(len(references))
        self._inverse = np.linalg.inv(gram)
        self._weights = self._inverse @ (self._members - self._members.mean(axis=0))
        self._own = [np.linalg.inv(gram[np.ix_(rows, rows)]) for rows in self._members.T]
        self._usual = np.array([-np.median(np.log(inverse.diagonal())) for inverse in self._own])
        left_out = self._members - self._weights / self._inverse.diagonal()[:, None]
        self._slope = _fitted_slope(_linked(left_out), self._members)
        bar = max(self._strangers_fit(gram), LEAST_FIT) + FOR_FEW_VARIETIES / len(self.names)
        self._bars = np.where(self._members.sum(axis=0) >= ENOUGH_REFERENCES, bar, np.inf)

    def _placed(self, traits: Sequence[Traits]) -> np.ndarray:
        groups, shades = (scale(part) for scale, part in zip(self._scales, _parts(traits), strict=True))
        return np.hstack([groups * (1 - COLOUR_SHARE) ** 0.5, shades * COLOUR_SHARE**0.5], dtype=np.float32)

    def _nearness(self, points: np.ndarray) -> np.ndarray:
        squares = np.square(points).sum(axis=1)[:, None] + np.square(self._points).sum(axis=1)
        return np.exp(-SHARPNESS * (squares - 2 * points @ self._points.T).clip(0), dtype=float)

    def _typical(self, nearness: np.ndarray) -> np.ndarray:
        """By how much of a specimen each variety's references leave unexplained."""
        explained = [
            (nearness[:, rows] @ inverse * nearness[:, rows]).sum(axis=1)
            for rows, inverse in zip(self._members.T, self._own, strict=True)
        ]
        return self._usual - np.log((1 + RIDGE - np.transpose(explained)).clip(RIDGE))

    def _strangers_fit(self, gram: np.ndarray) -> float:
        """How well a variety passes for another when it is not taught. A set of near twins so gets a high bar."""
        fits, typical = [], self._typical(gram)
        for rows in self._members.T:
            if rows.all():
                return np.inf
            shares = self._members[~rows].mean(axis=0)
            targets = (self._members - shares) * ~rows[:, None]
            votes = shares - np.linalg.solve(self._inverse[np.ix_(rows, rows)], self._inverse[rows] @ targets)
            best = np.where(shares > 0, votes, -np.inf).argmax(axis=1)
            fits += list((votes + typical[rows])[range(len(best)), best])
        return float(np.quantile(fits, STRANGERS_REFUSED))

    def opinion(self, specimens: Sequence[Traits]) -> Opinion:
        nearness = self._nearness(self._placed(specimens))
        votes, typical = nearness @ self._weights + self._members.mean(axis=0), self._typical(nearness)
        return Opinion(self.names, _linked(votes) * self._slope, typical, votes + typical - self._bars)


def _parts(traits: Sequence[Traits]) -> tuple[np.ndarray, np.ndarray]:
    return np.stack([one.groups for one in traits]), np.stack([one.shades[None] for one in traits])


def _linked(votes: np.ndarray) -> np.ndarray:
    """Half a vote keeps a variety in the running, while none rules it out."""
    return np.log(np.logaddexp(0, votes / VOTE_NOISE) + 1e-9)


def _log_softmax(logits: np.ndarray) -> np.ndarray:
    return logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True)


def _fitted_slope(votes: np.ndarray, members: np.ndarray) -> float:
    """As if one more reference had been misjudged, so that a small set without errors does not claim certainty."""
    targets = members / members.sum(axis=1, keepdims=True) + 1 / members.size
    return float(max(SLOPES, key=lambda slope: (targets * _log_softmax(slope * votes)).sum()))


@dataclass(frozen=True)
class Ruling:
    status: Status
    candidates: tuple[Candidate, ...]
    views: dict[View, tuple[Candidate, ...]]
    votes: dict[View, list[str]]  # What each specimen would be called by itself.


class Varieties:
    def __init__(self, references: Sequence[tuple[str, Mapping[View, Traits]]]) -> None:
        self.names = sorted({name for name, _ in references})
        self.judges: dict[View, Judge] = {}
        for view in View:
            if taught := [(name, traits[view]) for name, traits in references if view in traits]:
                self.judges[view] = Judge(*zip(*taught, strict=True))

    def rule(self, specimens: Sequence[Mapping[View, Traits]], model: Mapping[str, float] | None = None) -> Ruling:
        """Some specimen must be of a view that has been taught. `model` is a trained model's answer."""
        seen = {view: [one[view] for one in specimens if view in one] for view in self.judges}
        opinions = {view: self.judges[view].opinion(some) for view, some in seen.items() if some}
        evidence = {view: self._evidence(opinion) for view, opinion in opinions.items()}
        scores = self._chances(_fused(evidence))
        if model:
            scores = {name: (scores.get(name, 0) + model.get(name, 0)) / 2 for name in {**scores, **model}}
        # A closed list names anything, so the scores fade for what is like none of the references.
        typical = max(np.median(opinion.typical.max(axis=1)) for opinion in opinions.values())
        known = float(np.interp(typical, (FOREIGN, LEAST_TYPICAL), (0.1, 1)))
        candidates = ranked({name: score * known for name, score in scores.items()})
        return Ruling(
            status_of(candidates[0].score, _is_backed(candidates[0].name, opinions)),
            candidates,
            {view: ranked(self._chances(one)) for view, one in evidence.items()},
            {view: [one.names[index] for index in one.logits.argmax(axis=1)] for view, one in opinions.items()},
        )

    def _evidence(self, opinion: Opinion) -> np.ndarray:
        """The specimens vote. A variety that lacks this view gets an even share."""
        said = dict(zip(opinion.names, _log_softmax(opinion.logits.mean(axis=0)), strict=True))
        return np.array([said.get(name, -np.log(len(self.names))) for name in self.names])

    def _chances(self, evidence: np.ndarray) -> dict[str, float]:
        return dict(zip(self.names, np.exp(_log_softmax(evidence)).tolist(), strict=True))


def _is_backed(name: str, opinions: Mapping[View, Opinion]) -> bool:
    """The views must pass their bars on the whole, and no specimen may be unlike the variety."""
    if any(name not in one.names for one in opinions.values()):
        return False
    if any(one.typical[:, one.names.index(name)].min() < LEAST_TYPICAL for one in opinions.values()):
        return False
    return bool(_fused({view: np.median(one.lead[:, one.names.index(name)]) for view, one in opinions.items()}) >= 0)


def _fused(views: Mapping[View, np.ndarray]) -> np.ndarray:
    """Leaf and texture come from one photo, so together they count as much as the fruit."""
    return np.sum([one if view is View.FRUIT else one / 2 for view, one in views.items()], axis=0)
