import json
import os
import socket
import threading
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import settings
from PIL import Image

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # For the test that loads ONNX Runtime by itself.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

from herbscope.cli.main import main  # noqa: E402
from herbscope.core.findings import Task  # noqa: E402
from herbscope.core.locations import MODELS  # noqa: E402
from herbscope.imaging.loader import load_photo  # noqa: E402
from herbscope.station.inputs import sample_photo  # noqa: E402
from herbscope.vision.inspector import Inspector  # noqa: E402

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "数据 100%"
    monkeypatch.setenv("HERBSCOPE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_network_and_no_leaked_threads(monkeypatch):
    asked, resolve = [], socket.getaddrinfo

    def only_this_machine(host, *rest, **options):
        if host != "127.0.0.1":
            asked.append(host)
            raise OSError("tests have no network")
        return resolve(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_this_machine)
    yield
    assert asked == []
    assert not [thread for thread in threading.enumerate() if thread.name in ("inference", "clerk", "errands")]


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip("needs the photo collection in ../shared/data")
    return DATA


@pytest.fixture(scope="session")
def inspector():
    return Inspector(MODELS)


@pytest.fixture
def shared_models(inspector, monkeypatch):
    """Every station of the test uses the session's networks, and so need not load its own."""
    for name in ("detector", "embedder", "quick", "starter", "segmenter", "gauge"):
        monkeypatch.setattr(Inspector, name, getattr(inspector, name))


@pytest.fixture(scope="session")
def tray_file():
    return sample_photo(Task.PILES)


@pytest.fixture(scope="session")
def vial_file():
    return sample_photo(Task.VIALS)


@pytest.fixture(scope="session")
def tray(tray_file):
    return load_photo(tray_file)


@pytest.fixture
def cli(capsys):
    """Runs a command with --json and returns its exit status and lines."""

    def run(*arguments):
        status = main(["--json", *map(str, arguments)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture(scope="session")
def piles(tray):
    """Photos of the sample tray's piles: `piles(number, turn)` shows one, turned by some degrees."""
    middles = [(400, 330), (1180, 340), (430, 850), (1170, 860)]

    def photo(number, turn=0):
        matrix = cv2.getRotationMatrix2D(middles[number], turn, 1)
        matrix[:, 2] += np.subtract(250, middles[number])
        return cv2.warpAffine(tray.pixels, matrix, (500, 500), borderMode=cv2.BORDER_REPLICATE)

    return photo


@pytest.fixture
def save(tmp_path):
    def write(name, pixels):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(path)
        return path

    return write
