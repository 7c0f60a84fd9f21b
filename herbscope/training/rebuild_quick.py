"""Rebuilds the quick embedder: projections on a frozen ImageNet network, and its own rule for taught herbs."""

import logging
from collections import defaultdict
from dataclasses import asdict, replace

import numpy as np
import torch

from herbscope.core.card import QUICK, ModelCard
from herbscope.core.locations import MODELS
from herbscope.core.threads import spread
from herbscope.imaging.loader import load_photo
from herbscope.imaging.subject import isolate
from herbscope.training import datasets, projections, teaching
from herbscope.training.datasets import LIBRARY_SPLITS, HerbPhoto
from herbscope.training.features import main_pile
from herbscope.training.rebuild import COLOUR, LICENCE, TRAY_SOURCE, Workshop
from herbscope.training.teaching import Pile
from herbscope.training.trial_scenes import mixtures_on
from herbscope.vision.embedder import Projection, close_up, spots_on, view
from herbscope.vision.inspector import Inspector
from herbscope.vision.layouts import SIDE
from herbscope.vision.networks import QuickNet, as_tensors
from herbscope.vision.published.imagenet import MOBILENET
from herbscope.vision.quick import QuickEmbedder
from herbscope.vision.taught import Rule
from herbscope.vision.weights import in_bytes, write_model

log = logging.getLogger(__name__)
GRAIN_EVERY = 8
CLEAN_TAKEN_FOR_MIXED = 0.025, 0.08  # For making the full embedder strict, and for handing over to it.
# On the training trays, in every light, no wrong name comes near these.
BARS = {"sure": 0.98, "likeness_margin": 0.08, "below_cohesion": 0.25, "lead": 0.15}
VETO = {"veto_margin": -0.06, "veto_lead": 0.08}


def rebuild_quick(shop: Workshop) -> None:
    photos, finder = datasets.herb_photos(shop.data, *LIBRARY_SPLITS), Inspector(MODELS)
    fitted_on = [one for one in photos if one.kind != "own"]  # Photographers stay strangers, for measuring.
    weights = in_bytes(_fitted(finder, fitted_on).state_dict())
    data = f"{len(fitted_on)} web photos of herbs in three views; other photos and training trays for calibration alone"
    card = ModelCard(
        id=QUICK,
        task="embed",
        method="mobilenet",
        architecture="Frozen MobileNetV3-L, whitened, with colours relative to the surface",
        preprocessing=COLOUR | {"size": [SIDE, SIDE]},
        labels=[],
        thresholds=BARS | VETO,
        training=shop.training(QUICK, MOBILENET.repository, data, [TRAY_SOURCE]),
        licence=LICENCE,
    )
    card = write_model(shop.models, card, weights)
    log.info("Calibrating the rule for taught herbs")
    rule = _calibrated(shop, finder, QuickEmbedder(shop.models / QUICK, finder.runtime), photos)
    replace(card, preprocessing=card.preprocessing | {"taught": asdict(rule)}).write(shop.models / QUICK)


def _fitted(finder: Inspector, photos: list[HerbPhoto]) -> QuickNet:
    network, views, grains = QuickNet().eval(), [], []
    network.load_state_dict(as_tensors(MOBILENET.arrays(lambda done, total: None)), strict=False)
    for number, one in enumerate(photos):
        photo, box = main_pile(finder, one)
        subject = isolate(photo, box, SIDE)
        images = np.stack([view(photo, photo.frame), view(photo, close_up(box)), subject.pixels])
        with torch.no_grad():
            wholes, grids = network.features(torch.from_numpy(images))
        views.append(wholes.numpy())
        if number % GRAIN_EVERY == 0:
            grains.append(spots_on(subject, grids[-1].numpy())[0])
    labels = np.unique([one.herb for one in photos], return_inverse=True)[1]
    varied, scale = np.array([one.split == "extra" for one in photos]), np.std(views, axis=(0, 1)) + 1e-3
    shape = projections.fit_shape(views / scale, labels, varied, network.shape.out_features).of_unscaled(scale)
    _become(network.shape, shape)
    _become(network.grain, projections.fit_grain(grains))
    return network


def _become(layer: torch.nn.Linear, projection: Projection) -> None:
    layer.load_state_dict(as_tensors({"weight": projection.matrix.T, "bias": -projection.centre @ projection.matrix}))


def _calibrated(shop: Workshop, finder: Inspector, quick: QuickEmbedder, photos: list[HerbPhoto]) -> Rule:
    sources, rng = defaultdict(list), np.random.default_rng(0)
    for one, look in zip(photos, spread(lambda one: quick.look(*main_pile(finder, one)), photos), strict=True):
        sources[one.source].append(Pile(one.herb, str(one.path), look))
    piles, mixtures = [], []
    for tray in datasets.trays(shop.data, "train") + datasets.trays(shop.data, "val"):
        photo = load_photo(tray.path)
        piles += [Pile(herb, tray.group, quick.look(photo, box)) for herb, box in tray.named_boxes]
        mixtures += [Pile(one.herb, tray.group, quick.look(one.photo, one.box)) for one in mixtures_on(rng, tray)]
    rule = teaching.fit_chances(piles, list(sources.values()))
    return teaching.fit_mixture(rule, piles, mixtures, CLEAN_TAKEN_FOR_MIXED)
