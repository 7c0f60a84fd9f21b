"""Adapts the shipped segmenter to a site's own rig, from a few photos whose outlines a person has vouched for."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from herbscope.core.card import ADAPTED, SEGMENTER, ModelCard
from herbscope.core.files import writing
from herbscope.core.geometry import Ellipse, mask_iou
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.core.progress import Listener, News, Stage
from herbscope.imaging.resizing import input_size, resize
from herbscope.training import vial_scenes
from herbscope.training.loop import Step, fit
from herbscope.training.painting import photograph, pick, reframe, to_bytes, warp
from herbscope.training.recipes import station_plan
from herbscope.training.surfaces import Size, bench
from herbscope.training.vial_scenes import UNKNOWN, VialScene
from herbscope.vision.adopted import Adopted
from herbscope.vision.inspector import Inspector
from herbscope.vision.segmenter import CLOSE_UP_MARGIN, Segmenter
from herbscope.vision.weights import read_model, write_model

STEPS, BATCH, RATE = 200, 8, 1e-3
LONGEST_SIDE = 960
TESTED_SHARE = 0.3


@dataclass(frozen=True, eq=False)
class Outlined:
    photo: Photo
    outlines: list[Ellipse]  # None at all in a photo of something else.
    digest: str

    @classmethod
    def of(cls, photo: Photo, outlines: Sequence[Ellipse], digest: str) -> "Outlined":
        scale = min(LONGEST_SIDE / max(photo.width, photo.height), 1)
        pixels = resize(photo.pixels, (max(round(photo.width * scale), 1), max(round(photo.height * scale), 1)))
        return cls(Photo.of(pixels), [one.scaled(scale) for one in outlines], digest)

    def mask(self, outlines: Sequence[Ellipse]) -> np.ndarray:
        width, height = self.photo.width, self.photo.height
        return np.logical_or.reduce([np.zeros((height, width), bool), *(one.mask(width, height) for one in outlines)])


def mean_iou(inspector: Inspector, outliner: Adopted, photos: Sequence[Outlined]) -> float:
    found = ([vial.outline for vial in inspector.inspect_vials(one.photo, outliner).vials] for one in photos)
    overlaps = [mask_iou(one.mask(said), one.mask(one.outlines)) for one, said in zip(photos, found, strict=True)]
    return round(float(np.mean(overlaps)), 4)


def _view(rng: Generator, one: Outlined, glass: np.ndarray, size: Size, is_close: bool) -> VialScene:
    """The whole photo or one vial, as the segmenter looks at them."""
    region = one.photo.frame
    if is_close and one.outlines:
        region = pick(rng, one.outlines).box.grown(CLOSE_UP_MARGIN * rng.uniform(0.3, 2.2))
    matrix = reframe(rng, size, size, rng.uniform(0.9, 1.15))
    pixels, mask = (
        warp(resize(region.cut_from(part), size), matrix, size, cv2.BORDER_REPLICATE)
        for part in (one.photo.pixels, glass)
    )
    lit = photograph(rng, pixels.astype(np.float32)) if rng.random() < 0.5 else to_bytes(pixels * rng.uniform(0.8, 1.2))
    return VialScene(lit, np.dstack([mask / np.float32(255), np.full(mask.shape, UNKNOWN, np.float32)]))


def _reminder(rng: Generator, size: Size) -> VialScene:
    """So that it forgets neither other vials nor what an empty bench is."""
    scene = VialScene(bench(rng, size, []), np.zeros((*size[::-1], 2), np.float32))
    if rng.random() < 0.5:
        scene = vial_scenes.rendered(rng, [], size)
    return replace(scene, pixels=photograph(rng, scene.pixels))


def _learn(
    segmenter: Segmenter, vials: list[Outlined], others: list[Outlined], folder: Path, tell: Listener
) -> nn.Module:
    glass = {one: one.mask(one.outlines).astype(np.uint8) * 255 for one in (*vials, *others)}
    areas = segmenter.card.preprocessing

    def batch_loss(network: nn.Module, step: Step) -> Tensor:
        rng, is_close, shaped = step.rng, step.number % 2 == 0, pick(step.rng, vials).photo
        size = input_size(shaped.width, shaped.height, areas["overview_area"])
        size = input_size(1, 1, areas["close_up_area"]) if is_close else size
        shown = [pick(rng, vials) for _ in range(BATCH - 2)] + [pick(rng, others or vials)]
        scenes = [*(_view(rng, one, glass[one], size, is_close) for one in shown), _reminder(rng, size)]
        images = torch.from_numpy(np.stack([scene.pixels for scene in scenes]))
        return vial_scenes.vial_loss(network(images.to(step.device)), scenes)

    network = segmenter.network.module()
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):  # A few photos would spoil their statistics.
            layer.requires_grad_(False)
    plan, checkpoint = replace(station_plan(STEPS, RATE), averaged=False), folder / "checkpoint.safetensors"
    network, _ = fit(
        network,
        batch_loss,
        plan,
        checkpoint,
        watch=lambda step, steps, _: tell(News(Stage.TRAINING, step, steps)),
    )
    checkpoint.unlink(missing_ok=True)
    return network


def adapt(
    inspector: Inspector, now: Adopted, vials: list[Outlined], others: list[Outlined], models: Path, tell: Listener
) -> ModelCard:
    """Some photos are kept back to compare the result with `now`. They stay the same ones as more are corrected."""
    vials = sorted(vials, key=lambda one: one.digest)
    tested, taught = vials[: (count := round(len(vials) * TESTED_SHARE))], vials[count:]
    shipped = Segmenter(*read_model(MODELS / SEGMENTER), inspector.runtime)
    identity = repr([shipped.card.sha256, *((one.digest, one.outlines) for one in (*vials, *others))])
    folder = models / f"adapted-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    network = _learn(shipped, taught, others, folder, tell)
    training = {"starts_from": SEGMENTER, "examples": {"train": len(taught), "test": len(tested)}}
    card = replace(shipped.card, id=folder.name, method=ADAPTED, training=training, measured={})
    with writing(folder):
        write_model(models, card, network.state_dict())
        adapted = Segmenter(*read_model(folder), inspector.runtime)
        before, after = (mean_iou(inspector, one, tested) for one in (now, adapted))
        card = replace(adapted.card, measured={"miou": after, "miou_before": before})
        card.write(folder)
    return card
