"""The CPU's graphs against the torch modules that GPUs and training use, and what a run leaves alone."""

import os
import subprocess
import sys
import threading

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import nms

from herbscope.core import methods, threads
from herbscope.core.photo import Photo
from herbscope.imaging.resizing import halved, thinned
from herbscope.station.models import public_backbone
from herbscope.training.workshop.methods import METHODS
from herbscope.vision import detector
from herbscope.vision.network import Architecture
from herbscope.vision.runtime import CPU, Runtime

SHAPES = {
    Architecture.SSD: [(1, 224, 384), (2, 96, 64)],
    Architecture.VIAL: [(2, 192, 256), (1, 160, 96)],
    Architecture.CONTENTS: [(2, 160, 160)],
    Architecture.DINO: [(1, 224, 224)],
    Architecture.DINO_GLANCE: [(3, 112, 112)],
    Architecture.QUICK: [(1, 224, 224)],
}


@pytest.mark.parametrize("architecture", Architecture)
def test_each_graph_is_its_torch_module(architecture, inspector, tray):
    embedder = inspector.embedder
    networks = [inspector.detector._network, inspector.segmenter.network, inspector.gauge._network]
    networks += [embedder.network, embedder._glancing, inspector.quick._network]
    [network] = [one for one in networks if one.architecture is architecture]
    runtime, module = Runtime(CPU), network.module()
    for count, height, width in SHAPES[architecture]:
        images = np.stack([tray.pixels[200 + 40 * n :, 250:][:height, :width] for n in range(count)])
        np.testing.assert_allclose(runtime.run(network, images), runtime.run(module, images), rtol=1e-3, atol=3e-3)


WATCHED = """
import sys
from pathlib import Path
from herbscope.cli.main import main
assert main(["identify", sys.argv[1]]) == main(["vial", sys.argv[2]]) == 0
assert "torch" not in sys.modules
assert not [one for one in Path("/proc/self/fd").iterdir() if "socket" in str(one.resolve())]
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_cpu_path_loads_no_torch_and_starts_no_telemetry(tray_file, vial_file, tmp_path):
    """With telemetry, ONNX Runtime stores a device id and a queue of events in the user's folder as it starts."""
    (user := tmp_path / "user").mkdir()
    bare = {"HOME": str(user), "TMPDIR": str(user), "HERBSCOPE_HOME": os.environ["HERBSCOPE_HOME"]}
    bare |= {"HERBSCOPE_BACKBONES": str(public_backbone().path.parent), "CUDA_VISIBLE_DEVICES": ""}
    command = [sys.executable, "-c", WATCHED, tray_file, vial_file]
    done = subprocess.run(command, env=bare, capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stderr, list(user.iterdir())) == (0, b"", [])


@given(st.integers(0, 1000), st.integers(0, 60))
def test_overlapping_boxes_are_suppressed_as_by_torchvision(seed, count):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 60, (count, 2))
    rows = np.column_stack([rng.random(count), corners, corners + rng.uniform(5, 40, (count, 2))])
    table = torch.from_numpy(rows)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(detector, "NESTED_SHARE", 2)
        assert detector.suppress(rows).tolist() == table[nms(table[:, 1:], table[:, 0], 0.45)].tolist()


@given(st.integers(1, 70), st.integers(1, 70), st.integers(1, 9))
def test_thinning_takes_every_nth_pixel_and_halving_keeps_the_frame(height, width, step):
    pixels = np.random.default_rng(0).integers(0, 256, (height + 3, width + 5, 3), np.uint8)[3:, 5:]
    assert np.array_equal(thinned(pixels, step), pixels[::step, ::step])
    small = halved(Photo.of(pixels), step)
    assert (small.width, small.height) == (width, height)
    assert max(small.pixels.shape[:2]) >= min(step, max(height, width))


@pytest.mark.parametrize("most", [0, 2])
def test_work_that_is_begun_early_keeps_its_order_its_errors_and_its_limit(most):
    begun, lock = [], threading.Lock()

    def work(number):
        with lock:
            begun.append(number)
        return 6 // number

    results = threads.ahead(work, [3, 0, 2, 1, 6], most)
    assert (next(results)(), len(begun) <= most + 1) == (2, True)
    with pytest.raises(ZeroDivisionError):
        next(results)()
    assert [result() for result in results] == [3, 6, 1]


def test_the_window_lists_the_methods_that_there_are():
    assert {name: method.kind for name, method in METHODS.items()} == methods.KINDS
    assert tuple(name for name, method in METHODS.items() if method.transfers) == methods.TRANSFERRING
