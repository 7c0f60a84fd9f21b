"""Holds the GPU's findings against the CPU's, on the test photos: python -m benchmarks.devices DATA"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.counter import taught_library
from herbscope.core.findings import Findings, Task
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.training import datasets
from herbscope.vision.inspector import Inspector
from herbscope.vision.runtime import CPU, Runtime

Job = Callable[[Inspector, Photo], Findings]


def _jobs(data: Path, cpu: Inspector) -> Iterator[tuple[str, list[Path], Job]]:
    taught, trays = taught_library(data, cpu), [tray.path for tray in datasets.trays(data, "test")]
    yield "Trays, taught", trays, lambda one, photo: one.inspect(photo, Task.PILES, taught=taught)
    yield "Trays, untaught", trays, lambda one, photo: one.inspect(photo, Task.PILES)
    yield "Trays, a herb expected", trays, lambda one, photo: one.inspect(photo, Task.PILES, "枸杞子", taught)
    yield "Trays, prescribed", trays, lambda one, photo: one.inspect_tray(photo, list(taught.herbs), taught)
    herbs = [photo.path for photo in datasets.herb_photos(data, "test")[::10]]
    yield "Single herbs", herbs, lambda one, photo: one.inspect(photo, Task.PILES)
    pieces = [photo.path for photo in datasets.piece_photos(data, "test")]
    yield "Pieces", pieces, lambda one, photo: one.inspect(photo, Task.PIECES)
    vials = [photo.path for split in ("val", "test") for photo in datasets.vial_photos(data, split)]
    yield "Vials", vials, lambda one, photo: one.inspect(photo, Task.VIALS)


def _verdicts(found: Findings) -> object:
    items = [(item.status, item.name, item.flags) for item in found.items]
    return found.verdict, found.hints, items, [vial.empty for vial in found.vials]


def _numbers(found: Findings) -> list[float]:
    return [item.candidates[0].score for item in found.items] + [vial.contents_fraction for vial in found.vials]


def main(data: Path) -> None:
    cpu, gpu = Inspector(MODELS, runtime=Runtime(CPU)), Inspector(MODELS)
    print("| Photos | Same verdicts | Largest gap in a score or a fraction |\n|---|---|---|")
    for name, paths, job in _jobs(data, cpu):
        pairs = [(job(cpu, photo), job(gpu, photo)) for photo in map(load_photo, paths)]
        if gpu.runtime.device == CPU:
            raise SystemExit(gpu.runtime.gpu_failure or "There is no GPU.")
        same = sum(_verdicts(one) == _verdicts(other) for one, other in pairs)
        gap = max(abs(a - b) for pair in pairs for a, b in zip(*map(_numbers, pair), strict=False))
        print(f"| {name} | {same} / {len(pairs)} | {gap:.5f} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
