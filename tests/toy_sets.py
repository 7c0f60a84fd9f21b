"""Tiny labelled folders, in which colour gives the class away."""

import json

import numpy as np
from PIL import Image

from herbscope.core.geometry import Box, Ellipse
from herbscope.labelled.labels import Label
from herbscope.labelled.voc import voc_xml

COLOURS = {"甘草": (220, 190, 40), "<b>枸杞子": (200, 20, 30)}
SIDE = 48


def grainy(rng, colour):
    coarse = np.kron(rng.normal(0, 12, (SIDE // 4, SIDE // 4, 3)), np.ones((4, 4, 1)))
    return (coarse + colour).clip(0, 255).astype(np.uint8)


def put(path, pixels):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path)
    return path


def class_folders(folder, count=10, views=("",), colours=None):
    rng = np.random.default_rng(0)
    for name, colour in (colours or {"甘草": (220, 190, 40), "青黛": (30, 40, 160)}).items():
        for view in views:
            for number in range(count):
                put(folder / name / view / f"{number}.png", grainy(rng, colour))
    return folder


def trays(folder, count=10):
    rng = np.random.default_rng(0)
    for number in range(count):
        pixels, labels = grainy(rng, (235, 235, 235)), []
        for (name, colour), x in zip(COLOURS.items(), rng.permutation([2, 26]), strict=True):
            labels.append(Label(name, Box(x, y := rng.integers(2, 26), x + 20, y + 20)))
            labels[-1].box.cut_from(pixels)[:] = grainy(rng, colour)[:20, :20]
        path = put(folder / f"{number}.png", pixels)
        path.with_suffix(".xml").write_bytes(voc_xml(path.name, SIDE, SIDE, labels))
    return folder


def vials(folder, count=10, voc=True):
    rng = np.random.default_rng(0)
    for number in range(count):
        x, y = rng.uniform(18, 30, 2)
        pixels, mask = grainy(rng, (30, 30, 30)), Ellipse((x, y), (32, 32), 0).mask(SIDE, SIDE)
        pixels[mask] = 220
        if voc:
            put(folder / "JPEGImages" / f"{number}.png", pixels)
            put(folder / "SegmentationClass" / f"{number}.png", mask.astype(np.uint8))
            (folder / "class_names.txt").write_text("_background_\nglass\n")
        else:
            shape = {"label": "glass", "shape_type": "circle", "points": [[x, y], [x + 16, y]]}
            put(folder / f"{number}.png", pixels).with_suffix(".json").write_text(json.dumps({"shapes": [shape]}))
    return folder


def fruit(kind, seed):
    """A drawn fruit on paper: red and long, or yellow and round."""
    rng = np.random.default_rng(seed)
    axes, colour = (((120, 70), (150, 40, 30)), ((100, 95), (200, 160, 60)))[kind]
    pixels = np.full((200, 200, 3), 228, np.uint8)
    mask = Ellipse((100, 100), axes, rng.uniform(0, 40)).mask(200, 200)
    pixels[mask] = np.tile(grainy(rng, colour), (5, 5, 1))[:200, :200][mask]
    return pixels


def varieties(folder, piles):
    """The sample tray's piles stand in for leaves."""
    for kind, name in enumerate(("松贝", "青贝")):
        for number in range(2):
            put(folder / name / "fruit" / f"{number}.png", fruit(kind, number))
            put(folder / name / "leaf" / f"{number}.png", piles(2 + kind, 20 * number))
    return folder
