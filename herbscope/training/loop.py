"""The one training loop, for the station's own models and the published methods alike."""

import copy
import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.optim import Optimizer
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from herbscope.training.checkpoint import load_checkpoint, save_checkpoint
from herbscope.vision.runtime import best_device

log = logging.getLogger(__name__)
CHECKPOINT_SECONDS = 120
LONGEST_GRADIENT = 5


class Review(NamedTuple):
    step: int
    loss: float  # The mean since the last review.
    score: float  # On the validation photos; higher is better.


@dataclass(frozen=True)
class Step:
    number: int  # From 1.
    rng: Generator
    device: torch.device


BatchLoss = Callable[[nn.Module, Step], Tensor]
Schedule = Callable[[int, int, Sequence[Review]], float]  # The step, all steps and the reviews, to a share of the rate.


@dataclass(frozen=True)
class Plan:
    steps: int
    optimiser: Callable[[nn.Module], Optimizer]
    schedule: Schedule
    review_steps: int = 100
    patience: float = math.inf  # Reviews without a better score, after which the run stops.
    seconds: float = math.inf  # If the steps would take longer, the schedule is shortened to fit.
    averaged: bool = False  # Whether the result is a moving average of the weights.
    mixed_precision: bool = False  # On CUDA, and on a CPU that computes in bfloat16.
    seed: int = 0


def send(array: np.ndarray | Tensor, device: torch.device) -> Tensor:
    """Without waiting for the GPU to finish the last batch."""
    tensor = torch.as_tensor(array)
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor.to(device)


def _half_type(plan: Plan, device: torch.device) -> torch.dtype | None:
    if not plan.mixed_precision:
        return None
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    is_native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if is_native else None


def _start_training(network: nn.Module) -> None:
    """Frozen layers keep their statistics too."""
    network.train()
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d) and not layer.weight.requires_grad:
            layer.eval()


def _is_stuck(plan: Plan, reviews: Sequence[Review]) -> bool:
    if not reviews:
        return False
    since_best = len(reviews) - 1 - int(np.argmax([review.score for review in reviews]))
    return since_best >= plan.patience or not math.isfinite(reviews[-1].loss)


def fit(
    network: nn.Module,
    batch_loss: BatchLoss,
    plan: Plan,
    checkpoint: Path,
    judge: Callable[[nn.Module], float] | None = None,
    watch: Callable[[int, int, Sequence[Review]], None] = lambda step, steps, reviews: None,
) -> tuple[nn.Module, list[Review]]:
    """Returns the network as at its best review, the latest among equals.

    Each step's batch depends on its number and the seed alone, so a resumed run sees the same batches.
    """
    device = torch.device(best_device())
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser, half = plan.optimiser(network), _half_type(plan, device)
    rates = [group["lr"] for group in optimiser.param_groups]
    scaler = torch.amp.GradScaler(enabled=half is torch.float16)
    parts = {"network": network, "best": copy.deepcopy(network)}
    average = (
        AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True) if plan.averaged else None
    )
    if average:
        parts["average"] = average
    judged = average.module if average else network
    notes: dict[str, Any] = {"step": 0, "steps": plan.steps, "seconds": 0, "reviews": [], "loss": 0}
    if checkpoint.exists():
        notes = load_checkpoint(checkpoint, parts, optimiser)
    step, steps, reviews = notes["step"], notes["steps"], [Review(*review) for review in notes["reviews"]]
    total = torch.tensor(float(notes["loss"]), device=device)  # Reading each loss would wait for the GPU.
    if step:
        log.info("Resuming after step %d", step)
    began = saved = time.monotonic()
    over = step >= steps or _is_stuck(plan, reviews)
    _start_training(network)
    while not over:
        step += 1
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * plan.schedule(step, steps, reviews)
        torch.manual_seed(plan.seed << 32 | step)
        with torch.autocast(device.type, half, enabled=half is not None):
            loss = batch_loss(network, Step(step, np.random.default_rng([step, plan.seed]), device))
        optimiser.zero_grad()
        scaler.scale(loss).backward()
        scaler.unscale_(optimiser)
        nn.utils.clip_grad_norm_(network.parameters(), LONGEST_GRADIENT)
        scaler.step(optimiser)
        scaler.update()
        total += loss.detach()
        if average:
            average.update_parameters(network)
        seconds = notes["seconds"] + time.monotonic() - began
        steps = math.ceil(np.clip(step * plan.seconds / max(seconds, 1e-3), step, plan.steps))
        if step % plan.review_steps == 0 or step == steps:
            mean = total.item() / (step - (reviews[-1].step if reviews else 0))
            score = judge(judged.eval()) if judge else 0
            if math.isfinite(mean) and all(score >= review.score for review in reviews):
                parts["best"].load_state_dict(judged.state_dict())
            reviews.append(Review(step, mean, score))
            log.info("Step %d of %d, loss %.4f%s", step, steps, mean, f", validation {score:.4f}" if judge else "")
            total.zero_()
            _start_training(network)
            over = step == steps or _is_stuck(plan, reviews)
        watch(step, steps, reviews)
        # Only a run that lasted is worth keeping at its end.
        if time.monotonic() - (began if over else saved) >= CHECKPOINT_SECONDS:
            now = {"step": step, "steps": steps, "seconds": seconds, "reviews": reviews, "loss": total.item()}
            save_checkpoint(checkpoint, parts, optimiser, now)
            saved = time.monotonic()
    return parts["best"].cpu().eval(), reviews
