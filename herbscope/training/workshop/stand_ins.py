"""python -m herbscope.training.workshop.stand_ins DATA OUT: lays out the sets of docs/methods.md that need making."""

import shutil
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image

from herbscope.imaging.loader import load_photo
from herbscope.training import datasets, vial_scenes
from herbscope.training.evaluation import RENDERED_SCENES
from herbscope.training.painting import photograph, pick
from herbscope.training.workshop.example import SPLITS, TEST, TRAIN, VAL
from herbscope.training.workshop.masks import MASK_FOLDER, NAMES_FILE, PHOTO_FOLDER
from herbscope.vision.layouts import GLASS

RENDERED = {TRAIN: 700, VAL: 30}
MOVED = 300
LEAST_PHOTOS = 5


def _add_vial(folder: Path, split: str, name: str, pixels: np.ndarray, glass: np.ndarray) -> None:
    for part, picture in ((PHOTO_FOLDER, pixels), (MASK_FOLDER, glass.astype(np.uint8))):
        (folder / part / split).mkdir(parents=True, exist_ok=True)
        Image.fromarray(picture).save(folder / part / split / f"{split}-{name}.png", compress_level=1)
    (folder / NAMES_FILE).write_text("_background_\nglass\n", encoding="utf-8")


def vials(data: Path, out: Path) -> None:
    """What the station's segmenter learned from, less the scenes with no vial, and its two tests."""
    for split in SPLITS:
        for photo in datasets.vial_photos(data, split):
            pixels, name = load_photo(photo.path).pixels, f"{photo.path.parent.name}-{photo.path.stem}"
            _add_vial(out / "vials", split, name, pixels, photo.outline.mask(*pixels.shape[1::-1]))
    for split, count in (*RENDERED.items(), (TEST, RENDERED_SCENES)):
        rng, folder = (
            np.random.default_rng(list(split.encode())),
            out / ("rendered-vials" if split == TEST else "vials"),
        )
        for number in range(count):
            scene = vial_scenes.photographed(rng)
            _add_vial(folder, split, f"rendered-{number}", scene.pixels, scene.masks[..., GLASS] > 0)
    rng, real = np.random.default_rng(0), vial_scenes.real_vials(data)
    for number in range(MOVED):
        scene = vial_scenes.moved(rng, pick(rng, pick(rng, real)), [], (384, 288))
        pixels = photograph(rng, scene.pixels, vial_scenes.RED_LIGHT)
        _add_vial(out / "vials", TRAIN, f"moved-{number}", pixels, scene.masks[..., GLASS] > 0.5)


def dates_with_leaves(data: Path, out: Path) -> None:
    """Nine made-up varieties. Each is a date cultivar with the leaves of one of five vines, so some share a leaf."""
    for split in (TRAIN, TEST):
        dates, vines = (sorted((data / "varieties" / name / split).iterdir()) for name in ("dates", "vine-leaves"))
        for number, date in enumerate(dates):
            variety = out / "dates-with-leaves" / split / date.name
            shutil.copytree(date, variety / "fruit", copy_function=shutil.copyfile, dirs_exist_ok=True)
            shutil.copytree(
                vines[number % len(vines)], variety / "leaf", copy_function=shutil.copyfile, dirs_exist_ok=True
            )


def other_herbs(data: Path, out: Path) -> None:
    """For ConvFormer to learn from first: herbs that are not among the 31."""
    tested = {photo.herb for photo in datasets.herb_photos(data, TEST)}
    photos = [photo for photo in datasets.herb_photos(data, "extra") if photo.herb not in tested]
    counts = Counter(photo.herb for photo in photos)
    for photo in (photo for photo in photos if counts[photo.herb] >= LEAST_PHOTOS):
        (folder := out / "other-herbs" / photo.herb).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(photo.path, folder / photo.path.name)


if __name__ == "__main__":
    for lay_out in (vials, dates_with_leaves, other_herbs):
        lay_out(Path(sys.argv[1]), Path(sys.argv[2]))
