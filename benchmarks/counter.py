"""The counter that the benchmarks time: its taught herbs, its camera and its phone."""

import os
import shutil
import subprocess
import sys
from collections import Counter
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np

from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets
from herbscope.vision.inspector import Inspector
from herbscope.vision.taught import Rule, Taught

REFERENCES = 5
SWAY = 40  # In pixels, as of a tray in the hand.
_NOISE = np.random.default_rng(0)


def python(home: Path, *arguments: object) -> str:
    """Runs a new interpreter on the CPU, and gives its output."""
    settings = os.environ | {"HERBSCOPE_HOME": str(home), "CUDA_VISIBLE_DEVICES": ""}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=settings, check=True, capture_output=True, encoding="utf-8").stdout


def lesson(data: Path) -> list[datasets.BoxedPhoto]:
    """As few training trays, in their order, as give each herb five references or more."""
    trays, counts = [], Counter[str]()
    for tray in datasets.trays(data, "train"):
        if any(counts[herb] < REFERENCES for herb, _ in tray.named_boxes):
            counts.update(herb for herb, _ in tray.named_boxes)
            trays.append(tray)
    return trays


def taught_library(data: Path, inspector: Inspector) -> Taught:
    from herbscope.training.teaching import library_of, taught_pile  # Its libraries would count as the window's memory.

    piles = []
    for tray in lesson(data):
        photo = load_photo(tray.path)
        piles += [taught_pile(inspector, herb, tray.group, photo, box) for herb, box in tray.named_boxes]
    return library_of(Rule.of(inspector.starter.card), piles, Rule.of(inspector.quick.card))


def lesson_folder(data: Path, work: Path) -> Path:
    (folder := work / "lesson").mkdir()
    for tray in lesson(data):
        for path in (tray.path, tray.path.with_suffix(".xml")):
            shutil.copy(path, folder)
    return folder


def taught_home(data: Path, work: Path) -> Path:
    python(home := work / "taught", "-m", "herbscope", "teach", lesson_folder(data, work))
    return home


def shot(photo: Photo, width: int, height: int, sway: float = 0) -> Photo:
    """As a camera of that size would see the tray, with its sensor's noise."""
    scale = min(width / photo.width, height / photo.height)
    matrix = np.array([[scale, 0, (width - photo.width * scale) / 2], [0, scale, (height - photo.height * scale) / 2]])
    matrix[:, 2] += SWAY * np.sin([sway, 1.2 * sway])
    pixels = cv2.warpAffine(photo.pixels, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    return Photo.of(cv2.add(pixels, np.frombuffer(_NOISE.bytes(pixels.size), np.uint8).reshape(pixels.shape) >> 5))


def phone_photos(data: Path, work: Path, count: int) -> list[Path]:
    """The test trays enlarged to 12 MP. No two files are the same."""
    paths = [work / f"phone-{number}.jpg" for number in range(count)]
    for path, tray in zip(paths, cycle(datasets.trays(data, "test")), strict=False):
        bgr = cv2.cvtColor(shot(load_photo(tray.path), 4032, 3024).pixels, cv2.COLOR_RGB2BGR)
        path.write_bytes(cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 92])[1])
    return paths
