"""The training loop: warm-up and cosine decay, averaged weights, and a checkpoint to resume from."""

import logging
import math
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from herbscope.vision.runtime import best_device

log = logging.getLogger(__name__)
WARM_UP_STEPS = 100
CHECKPOINT_STEPS = 100
LEARNING_RATE = 2e-3

BatchLoss = Callable[[nn.Module, Generator, torch.device], Tensor]


def fit(
    network: nn.Module, batch_loss: BatchLoss, steps: int, checkpoint: Path, rate: float = LEARNING_RATE
) -> nn.Module:
    """Each step's batch depends on its number alone, so a resumed run sees the same scenes."""
    device = best_device()
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    named = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
    groups = [
        {"params": [weight for name, weight in named if (".stages." in name) == pretrained], "share": share}
        for pretrained, share in ((True, 0.3), (False, 1))
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, fused=True)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    parts: dict[str, nn.Module | torch.optim.Optimizer] = {"network": network, "average": average, "adam": optimiser}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device, weights_only=True)
        done = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    losses = []
    for step in range(done + 1, steps + 1):
        schedule = min(step / WARM_UP_STEPS, 1) * (0.51 + 0.49 * math.cos(math.pi * step / steps))
        for group in optimiser.param_groups:
            group["lr"] = rate * group["share"] * schedule
        loss = batch_loss(network, np.random.default_rng(step), device)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        average.update_parameters(network)
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            log.info("step %d of %d, loss %.4f", step, steps, np.mean(losses))
            losses.clear()
            partial = checkpoint.with_suffix(".partial")
            torch.save({"step": step, **{name: part.state_dict() for name, part in parts.items()}}, partial)
            partial.replace(checkpoint)
    return average.module.cpu().eval()
