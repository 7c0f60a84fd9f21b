"""Rebuilds each shipped model from the photo collection, and writes its card."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from herbscope.core.card import DETECTOR, EMBEDDER, LIBRARY, SEGMENTER, ModelCard
from herbscope.core.findings import Task
from herbscope.training import datasets, recipes, starter
from herbscope.training.features import DINOV2_SMALL, FeatureCache
from herbscope.training.materials import Materials, gather
from herbscope.vision.embedder import SIDE
from herbscope.vision.pyramid import BACKBONE, MEAN, STD
from herbscope.vision.weights import write_model

DETECTOR_STEPS, SEGMENTER_STEPS = 3600, 4000
LICENCE = "MIT"
COLOUR = {"colour": "sRGB", "mean": MEAN, "std": STD}
TRAY_SOURCE = "kramQAQ/kcsj202606"
BOXED_SOURCES = [
    TRAY_SOURCE,
    "shrobon/Traditional-Chinese-Herb-Classification",
    "Incharfix/JujubeSSD (Apache-2.0)",
    "Tony607/mmdetection_instance_segmentation_demo (MIT)",
    "kolodzima/Seeds_Dataset",
]
VIAL_SOURCES = ["jasonlao99/empty-vial-detection", "virinchi20/Medicine-Vial-Detection (CC BY 4.0)"]


@dataclass(frozen=True)
class Workshop:
    data: Path
    work: Path  # Features and checkpoints; a stopped run resumes from them.
    models: Path

    def materials(self) -> Materials:
        photos = datasets.herb_photos(self.data, "train", "extra")
        return gather(self.data, FeatureCache(self.work / "features").masked(photos))

    def training(self, model: str, start: str, method: str, sources: Iterable[str]) -> dict[str, Any]:
        herb_sources = sorted({photo.source for photo in datasets.herb_photos(self.data, "train", "extra")})
        return {
            "command": f"python -m herbscope.training train {model} DATA",
            "starts_from": f"{start} (Apache-2.0)",
            "data": method,
            "sources": [*sources, *herb_sources],
            "data_licence": "Sources are GitHub repositories. Their photos carry no licence unless one is named.",
        }


def rebuild_detector(shop: Workshop, steps: int = DETECTOR_STEPS) -> None:
    network = recipes.train_detector(shop.materials(), steps, shop.work / f"{DETECTOR}-{steps}.pt")
    scenes = (steps + recipes.finishing_steps(steps)) * recipes.BATCH
    data = f"{scenes} scenes: real photos, and trays composed from cut-outs; some boxes model-labelled"
    card = ModelCard(
        id=DETECTOR,
        task="detect",
        method="ssd",
        architecture="SSD on MobileNetV4-Conv-S, four fused maps, one default box a cell",
        preprocessing=COLOUR | {"area": 320 * 256},
        labels=["pile", "piece"],
        thresholds={Task.PILES: 0.4, Task.PIECES: 0.4},
        training=shop.training(DETECTOR, f"timm/{BACKBONE}", data, BOXED_SOURCES),
        licence=LICENCE,
    )
    write_model(shop.models, card, network.state_dict())


def rebuild_segmenter(shop: Workshop, steps: int = SEGMENTER_STEPS) -> None:
    network = recipes.train_segmenter(shop.data, shop.materials(), steps, shop.work / f"{SEGMENTER}-{steps}.pt")
    data = f"{steps * recipes.BATCH} scenes: rendered vials, model-labelled real vials, and herbs with no vial"
    card = ModelCard(
        id=SEGMENTER,
        task="segment",
        method="fpn",
        architecture="Feature pyramid on MobileNetV4-Conv-S, with an ellipse fitted to each mask",
        preprocessing=COLOUR | {"overview_area": 256 * 192, "close_up_area": 192 * 192},
        labels=["glass", "contents"],
        thresholds={"confidence": 0.85, "ellipse_iou": 0.88},
        training=shop.training(SEGMENTER, f"timm/{BACKBONE}", data, [*VIAL_SOURCES, *BOXED_SOURCES]),
        licence=LICENCE,
    )
    write_model(shop.models, card, network.state_dict())


def rebuild_library(shop: Workshop) -> None:
    """The embedder and the starter library are fitted together, because one is useless without the other."""
    photos = datasets.herb_photos(shop.data, "train", "extra", "val")
    cache, trays = FeatureCache(shop.work / "features"), datasets.trays(shop.data, "train")
    features = np.concatenate([cache.two_views(photos), cache.pile_views(trays)])
    photos += [
        datasets.HerbPhoto(tray.path, herb, TRAY_SOURCE, "tray", "train") for tray in trays for herb in tray.names or []
    ]
    names, labels = np.unique([photo.herb for photo in photos], return_inverse=True)
    calibration = starter.calibrate(photos, features, labels, names.tolist())
    fitted = starter.fit_starter(features, labels, len(names))
    data = (
        f"{len(photos)} photos and tray piles of {len(names)} herbs, each whole and close up; no photo of a test split"
    )
    embedder = ModelCard(
        id=EMBEDDER,
        task="embed",
        method="dinov2",
        architecture=f"Frozen DINOv2 ViT-S/14, whitened within herbs to {starter.DIMENSIONS} numbers",
        preprocessing=COLOUR | {"size": [SIDE, SIDE]},
        labels=[],
        thresholds={},
        training=shop.training(EMBEDDER, DINOV2_SMALL.repository, data, [TRAY_SOURCE]),
        licence=LICENCE,
        backbone=asdict(DINOV2_SMALL),
    )
    embedder = write_model(shop.models, embedder, _tensors(centre=fitted.centre, projection=fitted.projection))
    library = ModelCard(
        id=LIBRARY,
        task="name",
        method="kernel-ridge",
        architecture=f"Kernel ridge regression and class means over {len(names)} herbs",
        preprocessing={"embedder": EMBEDDER, "embedder_sha256": embedder.sha256, "calibration": calibration.softmax},
        labels=names.tolist(),
        thresholds=calibration.thresholds,
        training=shop.training(LIBRARY, DINOV2_SMALL.repository, data, [TRAY_SOURCE]),
        licence=LICENCE,
        measured=calibration.measured,
    )
    tensors = _tensors(**vars(fitted.references), well_known=calibration.well_known)
    write_model(shop.models, library, tensors)


def _tensors(**arrays: np.ndarray) -> dict[str, torch.Tensor]:
    return {name: torch.from_numpy(array.copy()) for name, array in arrays.items()}


REBUILDERS: dict[str, Callable[..., None]] = {
    DETECTOR: rebuild_detector,
    EMBEDDER: rebuild_library,
    LIBRARY: rebuild_library,
    SEGMENTER: rebuild_segmenter,
}
