import hashlib
import http.server
import shutil
import threading

import cv2
import numpy as np
import pytest
import torch

from herbscope.core.card import DETECTOR, EMBEDDER, LIBRARY, SHIPPED, WEIGHTS_FILE, ModelCard
from herbscope.core.errors import ModelError
from herbscope.core.findings import Candidate, Item, Status, Task
from herbscope.core.geometry import Box
from herbscope.core.locations import MODELS
from herbscope.core.photo import Photo
from herbscope.vision import runtime
from herbscope.vision.backbone_store import Backbone
from herbscope.vision.detector import Detector
from herbscope.vision.live import Live
from herbscope.vision.runtime import Runtime
from herbscope.vision.tracks import LiveNames


@pytest.mark.parametrize("model", SHIPPED)
def test_each_card_describes_its_weights(model):
    card = ModelCard.read(MODELS / model)
    assert card.sha256 == hashlib.sha256((MODELS / model / WEIGHTS_FILE).read_bytes()).hexdigest()
    assert model in card.training["command"]
    assert card.training["sources"]
    assert card.measured


def test_the_library_belongs_to_the_embedder_and_the_models_fit_their_budget():
    assert ModelCard.read(MODELS / LIBRARY).preprocessing["embedder_sha256"] == ModelCard.read(MODELS / EMBEDDER).sha256
    assert sum(path.stat().st_size for path in MODELS.rglob("*.*")) < 30 * 10**6


def test_damaged_weights_are_refused(tmp_path):
    folder = shutil.copytree(MODELS / DETECTOR, tmp_path / "copy")
    with (folder / WEIGHTS_FILE).open("r+b") as file:
        file.seek(-100, 2)
        file.write(b"damage")
    with pytest.raises(ModelError, match="damaged"):
        Detector(folder, Runtime())


@pytest.mark.parametrize(("cuda", "mps", "name"), [(True, True, "CUDA"), (False, True, "MPS"), (False, False, "CPU")])
def test_the_best_device_is_chosen(cuda, mps, name, monkeypatch):
    monkeypatch.setattr(runtime, "may_have_gpu", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    assert Runtime().name == name


def test_a_job_finishes_on_the_cpu_when_the_gpu_runs_out_of_memory(inspector, tray, monkeypatch, caplog):
    def out_of_memory(*_):
        raise torch.OutOfMemoryError("CUDA out of memory")

    wanted = Detector(MODELS / DETECTOR, Runtime(runtime.CPU)).find(tray, Task.PILES)
    monkeypatch.setattr(Runtime, "_run_on_gpu", out_of_memory)
    failing = Runtime("cuda")
    assert Detector(MODELS / DETECTOR, failing).find(tray, Task.PILES) == wanted
    assert (failing.name, failing.gpu_failure) == ("CPU", "CUDA out of memory")
    assert "continues on the CPU" in caplog.text


def test_a_live_name_lasts_only_while_its_pile_is_unchanged(tray):
    asked = []

    def name(box):
        asked.append(box)
        return Item(box, Status.SUGGESTED, (Candidate(str(len(asked)), 0.5),))

    live, boxes = LiveNames(), [Box(200, 130, 600, 530), Box(980, 140, 1380, 540), Box(230, 650, 630, 1050)]
    swapped = Photo.of(tray.pixels[:, ::-1].copy())
    names = [[item.name for item in live.update(photo, boxes, name)] for photo in (tray, tray, tray, swapped)]
    assert names == [["1", "2", None], ["1", "2", "3"], ["1", "2", "3"], ["4", "5", None]]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    class Hub(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self.path)
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(server.body)

    with http.server.HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.status, server.body = [], 200, b"weights"
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HERBSCOPE_BACKBONES", str(tmp_path / "backbones"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


BACKBONE = Backbone("maker/net", "abc", "model.safetensors", hashlib.sha256(b"weights").hexdigest(), 7)


def test_the_backbone_is_fetched_once_with_progress(hub):
    progress = []
    assert [BACKBONE.read(lambda *step: progress.append(step)) for _ in range(2)] == [b"weights"] * 2
    assert (hub.requests, progress) == (["/maker/net/resolve/abc/model.safetensors"], [(0, 7), (7, 7)])


def test_a_wrong_download_is_not_kept(hub):
    hub.body = b"w8s"
    with pytest.raises(ModelError, match="wrong checksum"):
        BACKBONE.read(lambda *_: None)
    assert not BACKBONE.path.exists()


def test_the_backbone_can_come_from_a_folder(hub, tmp_path):
    (tmp_path / "other.safetensors").write_bytes(b"1234567")
    with pytest.raises(ModelError, match="no intact copy"):
        BACKBONE.install_from(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"weights")
    BACKBONE.install_from(tmp_path)
    assert (BACKBONE.read(lambda *_: None), hub.requests) == (b"weights", [])


def test_without_the_backbone_identify_says_what_to_do_and_vials_still_work(hub, cli, tray_file, vial_file):
    hub.status = 404
    status, lines = cli("identify", tray_file, tray_file)
    assert (status, len(hub.requests)) == (1, 1)
    assert ["models fetch --from" in line["error"] for line in lines] == [True, True]
    assert cli("vial", vial_file)[0] == 0


def test_plain_surfaces_give_nothing(inspector):
    for colour in ((255, 255, 255), (0, 0, 0), (150, 110, 70)):
        photo = Photo.of(np.full((480, 640, 3), colour, np.uint8))
        assert (inspector.inspect(photo, Task.PILES).items, inspector.inspect(photo, Task.VIALS).vials) == ((), ())


def test_one_odd_frame_or_a_missed_box_does_not_change_a_live_name(tray):
    answers = iter([("甘草", 0.8), ("黄芪", 0.9)])
    live, box, rng = LiveNames(), Box(200, 130, 600, 530), np.random.default_rng(0)

    def shown(pixels, boxes):
        items = live.update(
            Photo.of(pixels), boxes, lambda box: Item(box, Status.SUGGESTED, (Candidate(*next(answers)),))
        )
        return [item.name for item in items]

    noisy = (tray.pixels * 0.8 + rng.normal(0, 4, tray.pixels.shape)).clip(0, 255).astype(np.uint8)
    shadowed = tray.pixels.copy()
    shadowed[130:330] = shadowed[130:330] * 0.85
    frames = [(tray.pixels, [box]), (noisy, [box.grown(0.05)]), (noisy, []), (shadowed, [box])]
    assert [shown(*frame) for frame in frames] == [["甘草"], ["甘草"], [], ["甘草"]]
    assert next(answers, None) is None  # The shadow, and nothing else, earned a second look.


def test_a_still_picture_is_searched_seldom_and_a_change_at_once(inspector, tray, monkeypatch):
    searched, find, rng = [], inspector.detector.find, np.random.default_rng(0)
    monkeypatch.setattr(inspector.detector, "find", lambda *given: searched.append(1) or find(*given))
    live = Live(inspector, Task.PILES, None)
    for _ in range(4):
        noisy = cv2.add(tray.pixels, rng.integers(0, 12, tray.pixels.shape, np.uint8))
        items = live.findings(Photo.of(noisy)).items
    assert (len(searched), all(item.candidates for item in items)) == (1, True)
    items[0].box.grown(0.1).cut_from(noisy)[:] = noisy[40, 800]
    assert len(live.findings(Photo.of(noisy)).items) == len(items) - 1
