"""What the Models page calls tasks, roles, stages and figures."""

from collections.abc import Mapping
from typing import Any

from herbscope.core.card import HERBS, VIALS, Kind, Setup, variety_role
from herbscope.core.progress import Stage
from herbscope.station.wording import translatable
from herbscope.ui.language import tr

TASKS = {
    Kind.CLASSIFY: translatable("Names herbs"),
    Kind.DETECT: translatable("Boxes and names herbs"),
    Kind.SEGMENT: translatable("Masks vial bottoms"),
    Kind.FUSE: translatable("Tells varieties apart"),
}
NEEDS = {
    Kind.CLASSIFY: translatable("It needs a subfolder for each herb, or photos with named boxes."),
    Kind.DETECT: translatable("It needs photos with VOC, COCO, YOLO or Labelme boxes."),
    Kind.SEGMENT: translatable("It needs photos with Labelme outlines or VOC masks."),
    Kind.FUSE: translatable("It needs a subfolder for each variety, with fruit and leaf folders inside."),
}
STAGES = {
    Stage.READING: translatable("Reading photos"),
    Stage.FETCHING: translatable("Fetching the public weights"),
    Stage.TRAINING: translatable("Training"),
    Stage.TESTING: translatable("Testing"),
}
SETUPS = {
    Setup.NOW: translatable("The station now"),
    Setup.ACTIVATED: translatable("With this model active"),
    Setup.ALONE: translatable("This model alone"),
}


def role_words(role: str) -> str:
    named = {HERBS: tr("Herbs"), VIALS: tr("Vials")}
    return named.get(role) or tr("Set {name}", name=role.removeprefix(variety_role("")))


def score_words(figures: Mapping[str, Any]) -> str:
    titles = {"accuracy": tr("Accuracy"), "map50": "mAP50", "miou": "mIoU"}
    return next((f"{title} {figures[name]:.1%}" for name, title in titles.items() if name in figures), "")


def duration_words(seconds: float) -> str:
    minutes = max(round(seconds / 60), 1)
    return tr("{count} min", count=minutes) if minutes < 100 else tr("{count} h", count=round(minutes / 60))
