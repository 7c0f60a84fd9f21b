"""Previews 100,000 frames with no window, and prints the memory on the way: python -m benchmarks.frames DATA"""

import sys
from pathlib import Path

from benchmarks.counter import shot, taught_library
from benchmarks.memory import megabytes
from herbscope.core.findings import Task
from herbscope.core.locations import MODELS
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets
from herbscope.vision.inspector import Inspector

FRAMES, FRAMES_A_TRAY, TAKES = 100_000, 500, 2


def main(data: Path) -> None:
    taught = taught_library(data, inspector := Inspector(MODELS))
    trays = (load_photo(tray.path) for tray in datasets.trays(data, "test"))
    scenes = [[shot(tray, 480, 360) for _ in range(TAKES)] for tray in trays]
    for number in range(1, FRAMES + 1):
        inspector.preview(scenes[number // FRAMES_A_TRAY % len(scenes)][number % TAKES], Task.PILES, taught)
        if number % (FRAMES // 10) == 0:
            print(f"{number} frames: {megabytes('VmRSS')} MB", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
