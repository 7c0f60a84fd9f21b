"""Divides examples into training, validation and test, so that no scene is on two sides."""

import hashlib
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from sklearn.neighbors import NearestNeighbors

from herbscope.core.errors import PhotoError, StationError
from herbscope.training.workshop.example import SPLITS, TEST, TRAIN, VAL, Example, refuse
from herbscope.vision.published.inputs import stretched

log = logging.getLogger(__name__)
THUMBNAIL_SIDE = 32
COPY_LEVELS = 2  # Thumbnails of a resized or re-encoded copy differ by less, as the root mean square of bytes.
Shares = tuple[float, float, float]
Scene = list[Example]


@dataclass(frozen=True)
class Dataset:
    folder: Path
    examples: list[Example]

    def part(self, split: str) -> list[Example]:
        return [example for example in self.examples if example.split == split]

    @cached_property
    def labels(self) -> list[str]:
        return sorted({name for example in self.examples for name in example.names})

    @cached_property
    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for one in self.examples:
            digest.update(repr((one.digest, one.names, one.boxes, one.region, str(one.view), one.split)).encode())
            digest.update(b"" if one.mask is None else one.mask.tobytes())
        return digest.hexdigest()


def scenes_of(examples: Sequence[Example]) -> list[Scene]:
    """Joins the boxes of one photo, the photos of one group, and copies, also mirrored ones."""
    joined, first = DisjointSet(range(len(examples))), dict[str, int]()
    for number, example in enumerate(examples):
        for key in filter(None, (example.digest, example.group)):
            joined.merge(number, first.setdefault(key, number))
    thumbnails = np.stack([stretched(example.pixels, THUMBNAIL_SIDE) for example in examples]).astype(np.float32)
    near = NearestNeighbors(radius=COPY_LEVELS * thumbnails[0].size ** 0.5).fit(thumbnails.reshape(len(examples), -1))
    for views in (thumbnails, thumbnails[:, :, ::-1]):
        for number, copies in enumerate(near.radius_neighbors(views.reshape(len(examples), -1), return_distance=False)):
            for copy in copies.tolist():
                joined.merge(number, copy)
    return [[examples[number] for number in scene] for scene in sorted(map(sorted, joined.subsets()))]


def _strata(scene: Iterable[Example]) -> Counter[tuple[str, str]]:
    return Counter((name, example.view) for example in scene for name in example.names or ("",))


def _deal(scenes: Sequence[Scene], shares: Mapping[str, float], seed: int) -> list[Example]:
    """Rare classes go first. Every split gets one of a class before any gets a second, and then its share."""
    totals = _strata(example for scene in scenes for example in scene)
    held: dict[str, Counter[tuple[str, str]]] = {split: Counter() for split in shares}

    def rarest(scene: Scene) -> tuple[int, tuple[str, str]]:
        return min((totals[stratum], stratum) for stratum in _strata(scene))

    dealt = []
    order = np.random.default_rng(seed).permutation(len(scenes)).tolist()
    for scene in sorted((scenes[index] for index in order), key=rarest):
        strata, (_, stratum) = _strata(scene), rarest(scene)
        lacks = {
            split: sum(share / sum(shares.values()) - held[split][one] / totals[one] for one in strata)
            for split, share in shares.items()
        }
        without = [split for split in shares if not held[split][stratum]]
        is_new = any(not held[TRAIN][one] for one in strata)
        split = TRAIN if is_new else without[0] if without else max(lacks, key=lacks.__getitem__)
        held[split] += strata
        dealt += [replace(example, split=split) for example in scene]
    return dealt


def unknown_labels(examples: Iterable[Example], known: Iterable[str]) -> list[PhotoError]:
    names = set(known)
    return [
        PhotoError("{name}: {herb} is not among the classes of the training photos.", name=example.path, herb=name)
        for example in examples
        for name in example.names
        if name not in names
    ]


def _too_rare(scenes: Sequence[Scene], least: int) -> list[PhotoError]:
    showing: dict[str, list[Path]] = defaultdict(list)
    for scene in scenes:
        for name, path in {name: example.path for example in scene for name in example.names}.items():
            showing[name].append(path)
    return [
        PhotoError(
            "{name}: {herb} needs {least} or more different photos, and has {count}. Copies and groups count as one.",
            name=paths[0],
            herb=name,
            least=least,
            count=len(paths),
        )
        for name, paths in showing.items()
        if len(paths) < least
    ]


def split(folder: Path, examples: Sequence[Example], shares: Shares, seed: int) -> Dataset:
    """A stated split is kept, and a missing one is drawn from the training photos."""
    stated = {example.split for example in examples}
    drawn = {name: share for name, share in zip(SPLITS, shares, strict=True) if name == TRAIN or name not in stated}
    scenes, kept, pool = scenes_of(examples), [], []
    for scene in scenes:
        if side := next((name for name in (TEST, VAL) if any(example.split == name for example in scene)), None):
            kept += [example for example in scene if example.split == side]
        else:
            pool.append(scene)
    data = Dataset(folder, sorted(kept + _deal(pool, drawn, seed), key=lambda one: (one.path, one.region or ())))
    if left_out := len(examples) - len(data.examples):
        log.warning("Left out %d examples that copy a held-out photo or share its group.", left_out)
    trained = {name for example in data.part(TRAIN) for name in example.names}
    refuse(folder, _too_rare(pool, len(drawn)) + unknown_labels(data.examples, trained))
    if not all(any(example.names for example in data.part(name)) for name in SPLITS):
        raise StationError("{name} has too few different photos to train, validate and test.", name=folder)
    return data
