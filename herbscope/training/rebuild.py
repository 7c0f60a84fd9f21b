"""Rebuilds the detector and the vial networks from the photo collection, and writes their cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from herbscope.core.card import DETECTOR, GAUGE, SEGMENTER, ModelCard
from herbscope.core.findings import Task
from herbscope.core.locations import MODELS
from herbscope.imaging.disc import SIDE
from herbscope.training import datasets, recipes
from herbscope.training.features import FeatureCache
from herbscope.training.materials import Materials, gather
from herbscope.vision.pyramid import BACKBONE, MEAN, STD
from herbscope.vision.runtime import Runtime
from herbscope.vision.segmenter import Segmenter
from herbscope.vision.weights import read_model, write_model

DETECTOR_STEPS, SEGMENTER_STEPS, CONTENTS_STEPS = 3600, 4000, 4000
LICENCE = "MIT"
COLOUR = {"colour": "sRGB", "mean": MEAN, "std": STD}
TRAY_SOURCE = "kramQAQ/kcsj202606"
JUJUBE_SOURCE = "Incharfix/JujubeSSD (Apache-2.0)"
BOXED_SOURCES = [
    TRAY_SOURCE,
    "shrobon/Traditional-Chinese-Herb-Classification",
    JUJUBE_SOURCE,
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
    network = recipes.train_detector(shop.materials(), steps, shop.work / f"{DETECTOR}-{steps}.safetensors")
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
    network = recipes.train_segmenter(
        shop.data, shop.materials(), steps, shop.work / f"{SEGMENTER}-{steps}.safetensors"
    )
    data = f"{steps * recipes.BATCH} scenes: rendered vials, model-labelled real vials, and herbs with no vial"
    card = ModelCard(
        id=SEGMENTER,
        task="segment",
        method="fpn",
        architecture="Feature pyramid on MobileNetV4-Conv-S, with an ellipse fitted to each mask",
        preprocessing=COLOUR | {"overview_area": 256 * 192, "close_up_area": 192 * 192},
        labels=["glass", "contents"],
        thresholds={},
        training=shop.training(SEGMENTER, f"timm/{BACKBONE}", data, [*VIAL_SOURCES, *BOXED_SOURCES]),
        licence=LICENCE,
    )
    write_model(shop.models, card, network.state_dict())


def rebuild_contents(shop: Workshop, steps: int = CONTENTS_STEPS) -> None:
    segmenter = Segmenter(*read_model(MODELS / SEGMENTER), Runtime())
    network = recipes.train_contents(shop.data, segmenter, steps, shop.work / f"{GAUGE}-{steps}.safetensors")
    shown = (steps + steps // 2) * recipes.BATCH
    data = f"{shown} bottoms: rendered, real with rendered contents, and round things among herbs"
    card = ModelCard(
        id=GAUGE,
        task="segment",
        method="fpn",
        architecture="Feature pyramid on MobileNetV4-Conv-S with a fine branch, on each rectified bottom",
        preprocessing=COLOUR | {"side": SIDE},
        labels=["glass", "contents"],
        thresholds={"vial": 0.1, "empty_below": 0.001, "filled_from": 0.01},
        training=shop.training(GAUGE, f"{SEGMENTER}, from timm/{BACKBONE}", data, VIAL_SOURCES),
        licence=LICENCE,
    )
    write_model(shop.models, card, network.state_dict())
