"""Gathers the licences of all that an installer holds, from the packages that its files came from."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from herbscope.core.locations import RESOURCES

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
PREFACE = """HerbScope and the weights that were trained for it are under the MIT licence, which comes first below.

- DINOv2 (Meta), and the MobileNet weights from timm that the other networks started from, are under Apache-2.0.
- Qt, PySide6, FFmpeg, fpdf2, libheif and libde265 are under the LGPL. They are unchanged. Their sources are at
  code.qt.io, ffmpeg.org, github.com/py-pdf/fpdf2 and github.com/strukturag. The native libraries are separate files
  that you may replace, and HerbScope's source builds this installer with any other version of each.
- pillow-heif brings x265 (bitbucket.org/multicoreware/x265_git), which is under the GPL, version 2 or later. Whoever
  passes this installer on must therefore offer the sources under the GPL's terms.
"""
Notice = tuple[str, list[Path]]


def _same(path: object) -> str:
    return os.path.normcase(os.path.normpath(str(path)))


def _python_packages(used: set[str]) -> Iterator[Notice]:
    for package in distributions():
        files = [Path(str(package.locate_file(file))) for file in package.files or ()]
        if package.name != "herbscope" and any(_same(file) in used for file in files):
            terms = package.metadata.get("License-Expression") or package.metadata.get("License") or ""
            texts = [file for file in files if LICENCE_FILE.search(file.name) and ".py" not in file.suffix]
            yield f"{package.name} {package.version}  {terms.partition('\n')[0]}", texts


def _conda_packages(used: set[str]) -> Iterator[Notice]:
    for record in Path(sys.prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(_same(Path(sys.prefix, file)) in used for file in package["files"]):
            texts = Path(package.get("extracted_package_dir", record), "info", "licenses").rglob("*")
            yield f"{package['name']} {package['version']}  {package.get('license', '')}", list(texts)


def write_notices(path: Path, sources: Iterable[object]) -> None:
    used = set(map(_same, sources))
    notices = [
        ("HerbScope", [RESOURCES.parent / "LICENSE"]),
        ("Python", list(Path(sys.base_prefix).glob("LICENSE*"))),
        ("Noto Sans CJK SC", [RESOURCES / "fonts" / "OFL.txt"]),
        *sorted([*_python_packages(used), *_conda_packages(used)]),
    ]
    parts = [PREFACE]
    for title, files in notices:
        parts += ["=" * 100, title, *(file.read_text("utf-8", "replace") for file in files if file.is_file())]
    path.write_text("\n\n".join(parts), encoding="utf-8")
