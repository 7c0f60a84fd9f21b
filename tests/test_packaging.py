"""The parts of an installer's build that need no build."""

import os
import runpy
import shutil
import sys
from pathlib import Path

import numpy as np
import safetensors
from PySide6.QtGui import QDesktopServices

from herbscope.station.models import public_backbone
from herbscope.ui.outside import open_outside
from herbscope.vision import backbone_store

PACKAGING = Path(__file__).resolve().parents[1] / "packaging"


def test_the_notices_hold_the_licences_of_what_is_packed_and_no_others(tmp_path):
    runpy.run_path(str(PACKAGING / "notices.py"))["write_notices"](path := tmp_path / "notices", [np.__file__])
    text = path.read_text("utf-8")
    assert all(words in text for words in (f"numpy {np.__version__}", "NumPy Developers", "SIL OPEN FONT LICENSE"))
    assert f"safetensors {safetensors.__version__}" not in text


def test_an_environments_library_beats_the_systems_and_is_stored_once(tmp_path, monkeypatch):
    (own := tmp_path / "lib").mkdir()
    for name in ("libssl.so.3", "liblapack.so.3"):
        (own / name).touch()
    (own / "libcblas.so.3").symlink_to("liblapack.so.3")
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    found = [("libssl.so.3", "/lib/libssl.so.3", "BINARY"), ("torch/lapack.so", str(own / "liblapack.so.3"), "BINARY")]
    assert runpy.run_path(str(PACKAGING / "libraries.py"))["from_the_environment"](found) == [
        ("libssl.so.3", str(own / "libssl.so.3"), "BINARY"),
        found[1],
        ("libcblas.so.3", "torch/lapack.so", "SYMLINK"),
    ]


def test_the_backbone_that_an_installer_brings_is_used_without_fetching(tmp_path, monkeypatch):
    backbone = public_backbone()
    shutil.copy(backbone.path, tmp_path)
    monkeypatch.setattr(backbone_store, "BACKBONES", tmp_path)
    monkeypatch.setenv("HERBSCOPE_BACKBONES", str(tmp_path / "empty"))
    assert len(backbone.read(lambda *_: None)) == backbone.size


def test_a_viewer_does_not_inherit_the_installed_builds_libraries(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/opt/herbscope/_internal")
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: "LD_LIBRARY_PATH" not in os.environ)
    assert (open_outside(tmp_path), os.environ["LD_LIBRARY_PATH"]) == (True, "/opt/herbscope/_internal")
