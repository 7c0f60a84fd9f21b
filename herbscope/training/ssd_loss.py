"""Matches default boxes to true ones (adaptive sample selection) and scores the SSD (quality focal and GIoU loss)."""

import torch
from torch import Tensor
from torch.nn import functional as F
from torchvision.ops import box_iou, generalized_box_iou_loss

from herbscope.core.geometry import Box
from herbscope.training.materials import Scene
from herbscope.vision.layouts import PIECE, PILE
from herbscope.vision.networks import default_boxes

NEAREST = 9


def _tensor(boxes: list[Box]) -> Tensor:
    return torch.tensor(boxes, dtype=torch.float32).reshape(-1, 4)


def _centres(boxes: Tensor) -> Tensor:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def _inside(points: Tensor, boxes: Tensor) -> Tensor:
    return ((points[:, None] > boxes[:, :2]) & (points[:, None] < boxes[:, 2:])).all(dim=2)


def match(levels: list[Tensor], truth: Tensor) -> Tensor:
    """For each default box, the index of its true box, or -1."""
    defaults = torch.cat(levels)
    if not len(truth):
        return torch.full((len(defaults),), -1)
    overlap, distance = box_iou(defaults, truth), torch.cdist(_centres(defaults), _centres(truth))
    near, start = [], 0
    for level in levels:
        near.append(distance[start : start + len(level)].topk(min(NEAREST, len(level)), 0, False).indices + start)
        start += len(level)
    nearest = torch.cat(near)
    candidates = overlap.gather(0, nearest)
    good = candidates >= candidates.mean(dim=0) + candidates.std(dim=0) - 1e-6
    chosen = torch.zeros_like(overlap, dtype=torch.bool).scatter(0, nearest, good) & _inside(_centres(defaults), truth)
    chosen[(overlap - distance * 1e-4).argmax(dim=0), torch.arange(len(truth))] = True
    best, index = (overlap * chosen).max(dim=1)
    return torch.where(best > 0, index, -1)


def ssd_loss(outputs: Tensor, scenes: list[Scene]) -> Tensor:
    levels = default_boxes(*scenes[0].pixels.shape[:2])
    centres = _centres(torch.cat(levels))
    targets, weights = torch.zeros(*outputs.shape[:3], 4), torch.zeros(outputs.shape[:3])
    positive = torch.zeros(outputs.shape[:3], dtype=torch.bool)
    for index, scene in enumerate(scenes):
        for kind, boxes in ((PILE, scene.piles), (PIECE, scene.pieces)):
            if boxes is None:
                continue
            truth = _tensor(boxes)
            matched = match(levels, truth)
            found = positive[index, kind] = matched >= 0
            targets[index, kind, found] = truth[matched[found]]
            weights[index, kind] = 1
            if kind == PIECE:
                weights[index, kind, _inside(centres, _tensor(scene.heaps)).any(dim=1) & ~found] = 0
            # A photo of one pile must not count for next to nothing beside a photo of forty pieces.
            weights[index, kind] *= max(len(boxes), 1) ** -0.5
    targets, weights, positive = (part.to(outputs.device) for part in (targets, weights, positive))
    logits = outputs[..., 0]
    box_loss = generalized_box_iou_loss(outputs[..., 1:][positive], targets[positive])
    quality = torch.zeros_like(logits).masked_scatter(positive, (1 - box_loss.detach()).clamp(min=0.1))
    focal = F.binary_cross_entropy_with_logits(logits, quality, reduction="none") * (logits.sigmoid() - quality) ** 2
    return ((focal * weights).sum() + (box_loss * weights[positive]).sum()) / weights[positive].sum().clamp(min=1)
