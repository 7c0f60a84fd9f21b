"""Draws the generated samples in resources/samples. No photo goes into them."""

import cv2
import numpy as np
import zxingcpp
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from herbscope.core.findings import Task
from herbscope.core.geometry import Ellipse
from herbscope.core.locations import FONT
from herbscope.imaging.loader import load_photo
from herbscope.imaging.resizing import resize
from herbscope.station.inputs import SAMPLE_CODE, SAMPLE_CODE_TEXT, SAMPLE_VIDEO, sample_photo
from herbscope.training.painting import blend, flat, noise, paste, shade, to_bytes, turned
from herbscope.training.vial_rendering import draw_vial

SIZE, PIECE = (1600, 1200), (256, 256)
X, Y = np.meshgrid(*[np.linspace(-1, 1, 256, dtype=np.float32)] * 2)


def piece(colour: np.ndarray, radius: np.ndarray) -> np.ndarray:
    return to_bytes(np.dstack([colour, np.clip((0.92 - radius) * 40, 0, 1) * 255]))


def lit(colour: tuple[int, int, int], height: np.ndarray, gloss: float) -> np.ndarray:
    """A relief under a lamp at the top left."""
    down, across = np.gradient(height * 128)
    facing = (0.35 * across + 0.4 * down + 0.85) / np.sqrt(1 + across**2 + down**2)
    return shade(flat(PIECE, colour), 0.35 + 0.75 * facing.clip(0, 1)) + (facing.clip(0, 1) ** 40 * gloss)[..., None]


def dried_fruit(rng: Generator, colour: tuple[int, int, int], slimness: float, gloss: float) -> np.ndarray:
    radius = np.hypot(X, Y * slimness) + noise(rng, PIECE, 5) * 0.03
    wrinkles = np.abs(noise(rng, PIECE, 6, int(11 * slimness))) * 0.04 + noise(rng, PIECE, 30) * 0.004
    shape = lit(colour, np.sqrt(np.clip(1 - radius**2, 0, 1)) / slimness + wrinkles, gloss)
    return piece(shape * rng.uniform(0.8, 1.1), radius)


def root_slice(rng: Generator) -> np.ndarray:
    radius = np.hypot(X, Y * rng.uniform(1, 1.35)) + noise(rng, PIECE, 5) * 0.03 + noise(rng, PIECE, 30) * 0.008
    rays = rng.normal(0, 0.06, 120)[((np.arctan2(Y, X) / np.pi + 1) * 59.5).astype(int)] * (radius > 0.12)
    rings = np.exp(-(((radius - 0.58) / 0.035) ** 2)) * 0.25 + np.exp(-((radius / 0.1) ** 2)) * 0.3
    face = shade(flat(PIECE, (222, 190, 108)), 1 + rays - rings + noise(rng, PIECE, 90) * 0.04)
    blend(face, lit((125, 66, 38), noise(rng, PIECE, 40) * 0.03, 0), np.clip((radius - 0.82) * 30, 0, 1))
    return piece(face * rng.uniform(0.88, 1.05), radius)


def white_bean(rng: Generator) -> np.ndarray:
    radius = np.hypot(X, Y * 1.35)
    skin = lit((236, 222, 184), np.sqrt(np.clip(1 - radius**2, 0, 1)) * 0.5, 14)
    blend(skin, np.array([252, 250, 244]), (radius > 0.76) * np.clip((X - Y - 0.6) * 8, 0, 1) * (Y < 0))
    return piece(skin * rng.uniform(0.93, 1.03), radius)


def tray(rng: Generator) -> np.ndarray:
    canvas = shade(flat(SIZE, (214, 217, 222)), 1 + noise(rng, SIZE, 3) * 0.03 + noise(rng, SIZE, 500) * 0.008)
    piles = [
        ((400, 330), 200, 170, 62, lambda: dried_fruit(rng, (205, 48, 24), 2.3, 45)),
        ((1180, 340), 180, 24, 118, lambda: root_slice(rng)),
        ((430, 850), 165, 9, 165, lambda: dried_fruit(rng, (112, 24, 20), 1.45, 95)),
        ((1170, 850), 180, 70, 66, lambda: white_bean(rng)),
    ]
    for centre, spread, count, side, draw in piles:
        for index in reversed(range(count)):  # A sunflower spiral, from the outside in, makes an even heap.
            place = spread * np.sqrt((index + 0.3) / count) * np.exp(2.4j * index) + complex(*rng.normal(0, 9, 2))
            cutout = turned(rng, draw(), side * rng.uniform(0.85, 1.15))
            x, y = np.add(centre, (place.real, place.imag)) - np.divide(cutout.shape[1::-1], 2)
            paste(canvas, cutout, int(x), int(y), (4, 5, 0.45))
    return canvas


def vial(rng: Generator) -> np.ndarray:
    canvas = shade(flat((800, 600), (196, 200, 206)), 1 + noise(rng, (800, 600), 3) * 0.04)
    draw_vial(rng, canvas, Ellipse((400, 280), (400, 390), 20), with_body=False)
    return cv2.resize(canvas, SIZE, interpolation=cv2.INTER_CUBIC)


def save(canvas: np.ndarray, task: Task) -> None:
    image, font = Image.fromarray(to_bytes(canvas)), ImageFont.truetype(FONT, 30)
    caption = "生成的示例，不是真实照片  ·  Generated sample, not a real photo"
    ImageDraw.Draw(image).text((SIZE[0] / 2, SIZE[1] - 36), caption, fill=(80, 88, 98), font=font, anchor="mm")
    image.save(sample_photo(task), quality=88)


def save_video() -> None:
    """For the self-test."""
    frame = cv2.cvtColor(resize(load_photo(sample_photo(Task.PILES)).pixels, (320, 240)), cv2.COLOR_RGB2BGR)
    video = cv2.VideoWriter(SAMPLE_VIDEO, cv2.VideoWriter.fourcc(*"mp4v"), 5, frame.shape[1::-1])
    for _ in range(10):
        video.write(frame)
    video.release()


def save_code() -> None:
    """For the self-test."""
    code = zxingcpp.create_barcode(SAMPLE_CODE_TEXT, zxingcpp.BarcodeFormat.QRCode).to_image(scale=8)
    Image.fromarray(np.asarray(code)).convert("RGB").save(SAMPLE_CODE)


if __name__ == "__main__":
    save(tray(np.random.default_rng(1)), Task.PILES)
    save(vial(np.random.default_rng(19)), Task.VIALS)
    save_video()
    save_code()
