"""Naming a photo, or a fruit photo together with a leaf photo."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional as F

from herbscope.core.errors import PhotoError
from herbscope.core.variety import View
from herbscope.training.loop import Step, send
from herbscope.training.painting import pick
from herbscope.training.workshop.augment import turn_flip_and_light
from herbscope.training.workshop.example import Example
from herbscope.training.workshop.job import Job
from herbscope.training.workshop.metrics import Found, Result, score_names
from herbscope.vision.published.inputs import letterboxed, stretched, texture


class Naming(Job):
    def prepared(self, example: Example) -> np.ndarray:
        return stretched(example.pixels, self.side)

    def varied(self, rng: Generator, example: Example, cases: Sequence[Example]) -> np.ndarray:
        return self.method.recipe.augment(rng, example.pixels, self.side)

    def targets(self, examples: Sequence[Example]) -> list[int]:
        return [self.labels.index(example.names[0]) for example in examples]

    def loss(self, network: nn.Module, cases: Sequence[Example], chosen: Sequence[int], step: Step) -> Tensor:
        batch = [cases[index] for index in chosen]
        images = np.stack([self.varied(step.rng, example, cases) for example in batch])
        return F.cross_entropy(network(send(images, step.device)), send(np.array(self.targets(batch)), step.device))

    def answer(self, network: nn.Module, output: Tensor, example: Example) -> Found:
        chance, index = output.softmax(dim=0).max(dim=0)
        return Found(self.labels[int(index)], chance.item())

    def score(self, cases: Sequence[Example], answers: Sequence[Found]) -> Result:
        return score_names(cases, answers, self.labels)


class Fusing(Naming):
    def cases(self, examples: Sequence[Example]) -> list[Example]:
        """Pairs fruit with leaves of its class, reusing the scarcer. Every ablation gets the same pairs."""
        if set(self.method.views) == {View.FRUIT} and all(example.view == View.FRUIT for example in examples):
            return list(examples)
        classes: dict[str, dict[str, list[Example]]] = defaultdict(lambda: {View.FRUIT: [], View.LEAF: []})
        for example in examples:
            classes[example.names[0]][example.view].append(example)
        pairs = []
        for name, views in classes.items():
            fruits, leaves = views[View.FRUIT], views[View.LEAF]
            if not (fruits and leaves):
                raise PhotoError(
                    "{name}: {herb} needs photos in both a fruit and a leaf subfolder, enough for every split.",
                    name=(fruits or leaves)[0].path.parent,
                    herb=name,
                )
            count = max(len(fruits), len(leaves))
            pairs += [replace(fruits[index % len(fruits)], leaf=leaves[index % len(leaves)]) for index in range(count)]
        return pairs

    def _views(self, fruit: Example, leaf: Example | None, place: tuple[float, float]) -> list[np.ndarray]:
        pixels = (leaf or fruit).pixels
        return [
            texture(pixels, self.side, place) if view == View.TEXTURE else pixels if view == View.LEAF else fruit.pixels
            for view in self.method.views
        ]

    def prepared(self, example: Example) -> np.ndarray:
        return np.stack([letterboxed(view, self.side) for view in self._views(example, example.leaf, (0.5, 0.5))])

    def varied(self, rng: Generator, example: Example, cases: Sequence[Example]) -> np.ndarray:
        """The photos of a class do not come in pairs, so any of its leaves will do."""
        leaf = pick(rng, [case.leaf for case in cases if case.names == example.names])
        views = self._views(example, leaf, (rng.uniform(0.3, 0.7), rng.uniform(0.3, 0.7)))
        return np.stack([turn_flip_and_light(rng, view, self.side) for view in views])
