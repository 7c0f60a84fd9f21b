"""Rebuilds the embedder and the starter library. They are fitted together: one is useless without the other."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict

import numpy as np

from herbscope.core.card import EMBEDDER, LIBRARY, ModelCard
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets, projections, starter, teaching
from herbscope.training.datasets import LIBRARY_SPLITS
from herbscope.training.features import DINOV2_SMALL, FeatureCache
from herbscope.training.rebuild import COLOUR, JUJUBE_SOURCE, LICENCE, TRAY_SOURCE, Workshop
from herbscope.training.teaching import Pile
from herbscope.training.trial_scenes import mixtures_on
from herbscope.vision.embedder import Projection, Sight, look_of
from herbscope.vision.layouts import GLANCE, SIDE
from herbscope.vision.look import SHAPE_SIZE, SKETCH_SIZE, Look
from herbscope.vision.taught import Rule
from herbscope.vision.weights import write_model

log = logging.getLogger(__name__)
GRAIN_EVERY = 6  # Of the `extra` photos; each has a hundred spots or more.


def rebuild_library(shop: Workshop) -> None:
    photos, cache = datasets.herb_photos(shop.data, *LIBRARY_SPLITS), FeatureCache(shop.work / "features")
    names, labels = np.unique([photo.herb for photo in photos], return_inverse=True)
    extra = np.array([photo.split == "extra" for photo in photos])
    views, (isolated, shades) = cache.two_views(photos), cache.main_piles(photos)
    shape = projections.fit_shape(np.concatenate([views, isolated[:, None]], axis=1), labels, extra)
    grain = projections.fit_grain(
        [cache.main_sight(photos[row]).grains for row in np.flatnonzero(extra)[::GRAIN_EVERY]]
    )
    trays = datasets.trays(shop.data, "train") + datasets.trays(shop.data, "val")
    tray_sights = list(_tray_sights(cache, trays))

    log.info("Calibrating the rule for taught herbs")
    sources = defaultdict(list)
    for photo, vector, colours in zip(photos, shape(isolated), shades, strict=True):
        sources[photo.source].append(
            Pile(photo.herb, str(photo.path), Look(vector, colours, np.zeros(SKETCH_SIZE), np.empty(0)))
        )
    piles, mixtures = (
        [Pile(herb, group, look_of(sight, shape, grain)) for herb, group, sight in sights]
        for sights in (tray_sights, _mixture_sights(cache, trays))
    )
    rule = teaching.fit_mixture(teaching.fit_chances(piles, list(sources.values())), piles, mixtures)

    strangers = np.array([sight.features for *_, sight in tray_sights]), [herb for herb, *_ in tray_sights]
    calibration = starter.calibrate(photos, views, labels, names.tolist(), strangers)
    fitted = starter.fit_starter(views, labels, len(names))
    jujubes = [
        (cache.sight(photo, box, GLANCE), blemished)
        for marked, flaws in datasets.jujubes(shop.data, "train", "val")
        for photo in [load_photo(marked.path)]
        for box, blemished in zip(marked.boxes, flaws, strict=True)
    ]
    arrays = projections.fit_jujubes([one[0] for one in jujubes], [one[1] for one in jujubes], shape)
    embedder = _write_embedder(shop, len(photos), arrays, starter=fitted.projection, shape=shape, grain=grain)
    _write_library(shop, len(photos), embedder, names.tolist(), fitted, calibration, rule)


def _tray_sights(cache: FeatureCache, trays: list[datasets.BoxedPhoto]) -> Iterator[tuple[str, str, Sight]]:
    for tray in trays:
        photo = load_photo(tray.path)
        yield from ((herb, tray.group, cache.sight(photo, box)) for herb, box in tray.named_boxes)


def _mixture_sights(cache: FeatureCache, trays: list[datasets.BoxedPhoto]) -> Iterator[tuple[str, str, Sight]]:
    rng = np.random.default_rng(0)
    for tray in trays:
        yield from ((one.herb, tray.group, cache.sight(one.photo, one.box)) for one in mixtures_on(rng, tray))


def _write_embedder(shop: Workshop, photos: int, arrays: dict[str, np.ndarray], **fitted: Projection) -> ModelCard:
    data = f"{photos} herb photos in three views, and dried jujubes with their blemishes; no photo of a test split"
    card = ModelCard(
        id=EMBEDDER,
        task="embed",
        method="dinov2",
        architecture=f"Frozen DINOv2 ViT-S/14, whitened to {SHAPE_SIZE} numbers, with colours relative to the surface",
        preprocessing=COLOUR | {"size": [SIDE, SIDE]},
        labels=[],
        thresholds={},
        training=shop.training(EMBEDDER, DINOV2_SMALL.repository, data, [JUJUBE_SOURCE]),
        licence=LICENCE,
        backbone=asdict(DINOV2_SMALL),
    )
    arrays |= {f"{name}.{part}": array for name, one in fitted.items() for part, array in vars(one).items()}
    return write_model(shop.models, card, arrays)


def _write_library(
    shop: Workshop,
    photos: int,
    embedder: ModelCard,
    herbs: list[str],
    fitted: starter.Fitted,
    calibration: starter.Calibration,
    rule: Rule,
) -> None:
    data = f"{photos} photos of {len(herbs)} herbs, each whole and close up; training trays for calibration alone"
    card = ModelCard(
        id=LIBRARY,
        task="name",
        method="kernel-ridge",
        architecture=f"Kernel ridge regression and class means over {len(herbs)} herbs",
        preprocessing={
            "embedder": EMBEDDER,
            "embedder_sha256": embedder.sha256,
            "calibration": calibration.softmax,
            "taught": asdict(rule),
        },
        labels=herbs,
        thresholds={"identified": calibration.identified},
        training=shop.training(LIBRARY, DINOV2_SMALL.repository, data, [TRAY_SOURCE]),
        licence=LICENCE,
        measured=calibration.measured,
    )
    write_model(shop.models, card, vars(fitted.references) | {"well_known": calibration.well_known})
