"""One run: a method with its settings on one dataset, from the starting weights to a model's folder."""

import hashlib
import logging
import math
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn

from herbscope.core.card import Kind, ModelCard
from herbscope.core.errors import StationError
from herbscope.core.files import disk_full, writing
from herbscope.core.progress import Listener, News, Stage, fetching
from herbscope.training.loop import Review, Step, fit
from herbscope.training.workshop.example import SPLITS, TRAIN, VAL
from herbscope.training.workshop.methods import method_named
from herbscope.training.workshop.naming import Naming
from herbscope.training.workshop.shallow import Shallow
from herbscope.training.workshop.splits import Dataset
from herbscope.training.workshop.timing import hardware
from herbscope.training.workshop.trained import Trained, job_for
from herbscope.vision.backbone_store import Backbone

log = logging.getLogger(__name__)
CHECKPOINT_FILE = "checkpoint.safetensors"
DISK_BYTES_A_WEIGHT = 36  # Two checkpoints of the weights, the best weights and Adam's two moments, and the model.


@dataclass(frozen=True)
class Options:
    """None leaves a setting as the method's paper has it."""

    epochs: int | None = None
    rate: float | None = None
    batch: int | None = None
    side: int | None = None
    minutes: float | None = None
    seed: int = 0
    scratch: bool = False  # Without ImageNet weights.
    start: Path | None = None  # A model trained earlier, to take all but the last layer from.


def public_weights(backbone: Backbone, tell: Listener) -> dict[str, Tensor]:
    return safetensors.torch.load(backbone.read(fetching(tell)))


class Run:
    def __init__(self, name: str, data: Dataset, options: Options, models: Path) -> None:
        method = method_named(name)
        chosen: dict[str, Any] = {key: getattr(options, key) for key in ("epochs", "rate", "batch", "side")}
        self.recipe = replace(method.recipe, **{key: value for key, value in chosen.items() if value})
        self.method = replace(method, recipe=self.recipe)
        if method.transfers and not options.start:
            raise StationError(
                "{name} starts from a convformer trained on other photos; give it with --start.", name=name
            )
        if options.side and method.kind is Kind.DETECT:
            raise StationError(
                "{name} is built for {side} pixels and takes no --side.", name=name, side=method.recipe.side
            )
        if method.kind in (Kind.CLASSIFY, Kind.FUSE) and len(data.labels) < 2:
            raise StationError("{name} holds one class, and naming needs two or more.", name=data.folder)
        self.name, self.data, self.options = name, data, options
        self.job = job_for(self.method, data.labels)
        self.cases = {split: self.job.cases(data.part(split)) for split in SPLITS}
        self._start = Trained.read(options.start) if options.start else None
        if self._start and self._start.card.architecture != method.architecture:
            raise StationError("{name} is another network than {method}.", name=options.start, method=name)
        self._backbone = None if options.scratch or options.start else method.backbone
        self.plan = self.recipe.plan(len(self.cases[TRAIN]), options.seed, (options.minutes or math.inf) * 60)
        identity = repr((data.fingerprint, self._settings(), self._start and self._start.card.sha256))
        self.folder = models / f"{name}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"

    def _settings(self) -> dict[str, Any]:
        start = self._start.card.id if self._start else self._backbone.repository if self._backbone else None
        return {
            "starts_from": start,
            "optimiser": self.recipe.optimiser.__name__,
            "rate": self.recipe.rate,
            "schedule": self.recipe.schedule.__name__,
            "batch": self.recipe.batch,
            "most_epochs": self.epochs(self.plan.steps),
            "most_minutes": self.options.minutes,
            "seed": self.options.seed,
        } | ({"side": self.options.side} if self.options.side else {})

    def epochs(self, steps: int) -> float:
        """A run that is short of time can end within an epoch."""
        whole, rest = divmod(steps, epoch := self.recipe.epoch_steps(len(self.cases[TRAIN])))
        return round(steps / epoch, 2) if rest else whole

    def _network(self, tell: Listener) -> nn.Module:
        weights = public_weights(self._backbone, tell) if self._backbone else None
        torch.manual_seed(self.options.seed)
        network = self.method.build(len(self.data.labels), weights)
        if self._start and not isinstance(network, Shallow):
            earlier = self._start.network.state_dict()
            network.load_state_dict(
                {key: earlier[key] for key in earlier if "head" not in key.split(".")}, strict=False
            )
        if self.method.frozen:
            network.requires_grad_(False).get_submodule("head").requires_grad_(True)
        return network

    def _judge(self, network: nn.Module) -> float:
        return self.job.measure(network, self.cases[VAL]).score

    def _batch_loss(self, network: nn.Module, step: Step) -> Tensor:
        cases = self.cases[TRAIN]
        return self.job.loss(network, cases, self.recipe.batch_at(step.number, len(cases), self.options.seed), step)

    def learn(self, tell: Listener) -> tuple[nn.Module, list[Review]]:
        """Sees no test photo. Reviews whose loss is not a number are left out."""
        network, cases = self._network(tell), self.cases[TRAIN]
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(self.folder).free < DISK_BYTES_A_WEIGHT * sum(map(torch.numel, network.parameters())):
            raise disk_full(self.folder)
        log.info("Training %s on %d examples, with %s, into %s", self.name, len(cases), hardware(), self.folder)
        if isinstance(network, Shallow) and isinstance(self.job, Naming):
            network.learn(np.stack([self.job.prepared(case) for case in cases]), self.job.targets(cases))
            return network, [Review(0, 0, self._judge(network))]

        def watch(step: int, steps: int, reviews: Sequence[Review]) -> None:
            tell(News(Stage.TRAINING, step, steps, self._curve(reviews)))

        try:
            checkpoint = self.folder / CHECKPOINT_FILE
            network, reviews = fit(network, self._batch_loss, self.plan, checkpoint, self._judge, watch)
        except torch.OutOfMemoryError as error:
            raise StationError("The GPU has too little memory. Try a smaller --batch.") from error
        return network, [review for review in reviews if math.isfinite(review.loss)]

    def _curve(self, reviews: Sequence[Review]) -> list[list[float]]:
        return [[self.epochs(step), round(loss, 4), score] for step, loss, score in reviews if math.isfinite(loss)]

    def card(self, network: nn.Module, reviews: list[Review]) -> ModelCard:
        if not reviews:
            raise StationError("The loss of {name} became infinite. Try a lower --rate.", name=self.name)
        best = max(reversed(reviews), key=lambda review: review.score)
        return ModelCard(
            id=self.folder.name,
            task=self.method.kind,
            method=self.name,
            architecture=self.method.architecture,
            preprocessing={"colour": "sRGB", "side": self.recipe.side, "boxed": bool(self.cases[TRAIN][0].region)},
            labels=self.data.labels,
            thresholds={},
            training=self._settings()
            | {
                "data": str(self.data.folder.absolute()),
                "examples": {split: len(cases) for split, cases in self.cases.items()},
                "parameters": sum(map(torch.numel, network.parameters())),
                "epochs": self.epochs(reviews[-1].step),
                "best_epoch": self.epochs(best.step),
                "validation": best.score,
                "hardware": hardware(),
                "curve": self._curve(reviews),
            },
            licence="That of the training photos and of the starting weights",
        )

    def tidy(self) -> None:
        """Removes the checkpoint, and what a kill left of one."""
        for path in (self.folder / CHECKPOINT_FILE, *self.folder.glob(".*.partial")):
            path.unlink(missing_ok=True)
