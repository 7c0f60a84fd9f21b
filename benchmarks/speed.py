"""Races HerbScope against its peers on the test photos: python -m benchmarks.speed DATA [RACE...] [--yolo PYTHON]

Both sides use the same cores. The station is taught five or more piles of each of the trays' herbs.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice, product
from pathlib import Path

import numpy as np
import torch

from benchmarks import peers
from benchmarks.counter import phone_photos, python, shot, taught_home, taught_library
from benchmarks.race import race, timed
from herbscope.core.findings import Task
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.core.threads import CORES, spread
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets
from herbscope.vision.inspector import Inspector
from herbscope.vision.runtime import CPU, Runtime
from herbscope.vision.taught import Taught

RACES = "live", "tray", "crop", "vial", "folder", "start", "gpu"
FRAMES_A_TRAY, PHONE_PHOTOS = 60, 200
WINDOW = """
import os
from PySide6.QtCore import QTimer
from herbscope.cli.main import main
from herbscope.ui.window import MainWindow
MainWindow.paintEvent = lambda *_: QTimer.singleShot(0, lambda: os._exit(0))
main([])
"""


class Track:
    def __init__(self, data: Path, work: Path, yolo: str | None) -> None:
        self._data, self._work, self._yolo_python = data, work, yolo
        self._trays = datasets.trays(data, "test")
        self._inspector = Inspector(MODELS, runtime=Runtime(CPU))

    @cached_property
    def _taught(self) -> Taught:
        return taught_library(self._data, self._inspector)

    @cached_property
    def _home(self) -> Path:
        return taught_home(self._data, self._work)

    @cached_property
    def _yolo(self) -> subprocess.Popen[str]:
        command = [str(self._yolo_python), "-P", str(Path(__file__).with_name("yolo_peer.py"))]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=self._work)

    def _yolo_seconds(self, photos: Sequence[Photo]) -> float:
        assert self._yolo.stdout
        np.save(path := self._work / "frames.npy", [photo.pixels for photo in photos])
        print(path, file=self._yolo.stdin, flush=True)
        seconds, self._yolo_runtime = self._yolo.stdout.readline().split()
        return float(seconds) / len(photos)

    def _photos(self) -> Iterator[Photo]:
        return (load_photo(tray.path) for tray in self._trays)

    def live(self) -> None:
        """A new tray comes every two seconds, so the time to name its piles counts too."""
        if not self._yolo_python:
            return
        stations, trays = {"taught": self._taught, "untaught": None}, {"lying": 0, "swaying": 1 / 6}
        for (station, taught), (tray, pace) in product(stations.items(), trays.items()):
            photos = islice(self._photos(), 0, None, 4)
            clips = ([shot(one, 1920, 1080, pace * frame) for frame in range(FRAMES_A_TRAY)] for one in photos)
            preview = timed(partial(self._inspector.preview, task=Task.PILES, taught=taught))
            race(f"Live 1080p frame, {station}, {tray}; YOLO11n", clips, partial(_mean, preview), self._yolo_seconds)
        print(f"YOLO11n ran on {self._yolo_runtime}.", file=sys.stderr)

    def tray(self) -> None:
        inspector, ssd, taught = self._inspector, peers.ssd300(), self._taught
        peer, identify = timed(lambda photo: ssd([photo.pixels])), partial(inspector.inspect, task=Task.PILES)
        race("Tray to names, taught; SSD300", self._photos(), timed(partial(identify, taught=taught)), peer)
        race("Tray to names, untaught; SSD300", self._photos(), timed(identify), peer)
        recheck = timed(partial(inspector.inspect_tray, prescribed=list(taught.herbs), taught=taught))
        race("Tray against a prescription; SSD300", self._photos(), recheck, peer)
        if self._yolo_python:
            shots = (shot(photo, 1600, 1200) for photo in self._photos())
            ours = timed(partial(identify, taught=taught))
            race("Tray to names, taught; YOLO11n", shots, ours, lambda photo: self._yolo_seconds([photo]))

    def crop(self) -> None:
        densenet = peers.densenet201()
        piles = [(photo, box) for photo in self._photos() for box in self._inspector.piles_by_size(photo)]
        ours = timed(lambda pile: self._inspector.name_pile(pile[0], pile[1], self._taught))
        race("One crop, taught; DenseNet-201", piles, ours, timed(lambda pile: densenet([pile[0].crop(pile[1])])))

    def vial(self) -> None:
        fcn, inspector = peers.fcn_resnet50(), self._inspector
        photos = [load_photo(one.path) for one in datasets.vial_photos(self._data, "test")[::5]]
        peer = timed(lambda photo: fcn([photo.pixels]))
        race("Vial mask; FCN-ResNet50", photos, timed(inspector.segmenter.outlines), peer)
        race(
            "Vial mask, contents and hints; FCN-ResNet50",
            photos,
            timed(partial(inspector.inspect, task=Task.VIALS)),
            peer,
        )

    def folder(self) -> None:
        paths = phone_photos(self._data, self._work, PHONE_PHOTOS)
        self._identify(f"`identify`, {PHONE_PHOTOS} photos of 12 MP; Pillow and SSD300", [paths], self._home, False)

    def _identify(self, name: str, rounds: list[list[Path]], home: Path, warm_up: bool = True) -> None:
        ours = timed(lambda paths: python(home, "-m", "herbscope", "identify", *paths))
        race(name, rounds, ours, timed(lambda paths: python(home, "-m", "benchmarks.peers", *paths)), warm_up)

    def start(self) -> None:
        home, rounds = self._home, [[tray.path] for tray in self._trays[::4]]
        window = timed(lambda _: python(home, "-c", WINDOW))
        torch_alone = timed(lambda _: python(home, "-c", "import torch, torchvision"))
        race("Start to visible window; importing torch", rounds, window, torch_alone)
        self._identify("Start to first result, taught; SSD300 script", rounds, home)
        self._identify("Start to first result, untaught; SSD300 script", rounds, self._work / "untaught")

    def gpu(self) -> None:
        if (inspector := Inspector(MODELS)).runtime.device == CPU:
            return
        photos = list(self._photos())
        ssd, tens = peers.ssd300(inspector.runtime.device), [photos[:10], photos[10:]] * 5
        peer = timed(lambda photos: ssd([photo.pixels for photo in photos]))
        for name, taught in (("taught", self._taught), ("untaught", None)):
            ours = timed(partial(spread, partial(inspector.inspect, task=Task.PILES, taught=taught)))
            for photos in tens[:2]:  # Each new shape of photo is slow once.
                ours(photos)
            race(f"GPU, ten trays, {name}; SSD300", tens, ours, peer)


def _mean(runner: Callable[[Photo], float], frames: Sequence[Photo]) -> float:
    return float(np.mean([runner(frame) for frame in frames]))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.speed")
    parser.add_argument("data", type=Path, help="the photo collection")
    parser.add_argument("races", nargs="*", metavar="RACE", help=f"of {', '.join(RACES)} (default: all)")
    parser.add_argument("--yolo", metavar="PYTHON", help="a Python with ultralytics, onnxruntime and openvino")
    arguments = parser.parse_args()
    torch.set_num_threads(CORES)
    print("| Work; peer | HerbScope | Peer | Ratio | Least, median, most | Rounds |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        track = Track(arguments.data, Path(work), arguments.yolo)
        for name in arguments.races or RACES:
            getattr(track, name)()


if __name__ == "__main__":
    main()
