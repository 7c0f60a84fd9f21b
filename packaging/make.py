"""Builds one platform's installer into dist/: python packaging/make.py {linux,windows,macos} [--python PATH]"""

import argparse
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import environments
from environments import ROOT, Command, run

HERE, DIST = Path(__file__).resolve().parent, ROOT / "dist"
VERSION = runpy.run_path(str(ROOT / "herbscope" / "__init__.py"))["__version__"]
# 160 MB of symbols. Libraries that auditwheel has patched may not survive stripping.
WITH_SYMBOLS = "torch/lib/libtorch_*.so", "libpython3*", "libstdc++*", "libgfortran.so*", "lib-dynload/*.so"
CONTROL = """Package: herbscope
Version: {version}
Architecture: amd64
Maintainer: HerbScope
Installed-Size: {kilobytes}
Depends: libc6 (>= 2.34), libglib2.0-0, {packages}
Section: science
Priority: optional
Description: Identification station for Chinese medicinal herbs and vials
 Names herbs by camera or photo, rechecks prescriptions, accepts batches and
 logs every result. It works offline.
"""


def freeze(python: Command, work: Path) -> Path:
    options = "--noconfirm", "--workpath", work.relative_to(ROOT), "--distpath", work.relative_to(ROOT) / "frozen"
    # Python under wine cannot write straight to a file.
    command = [*python, "-m", "PyInstaller", "--log-level=WARN", *options, "installer.spec"]
    done = subprocess.run(command, cwd=ROOT, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    sys.stdout.buffer.write(done.stdout)
    done.check_returncode()
    return work / "frozen" / "HerbScope"


def deb(frozen: Path, work: Path, name: str) -> None:
    shutil.rmtree(tree := work / "deb", ignore_errors=True)
    shutil.copytree(frozen, tree / "opt/herbscope", symlinks=True, copy_function=os.link)
    run("strip", "--strip-unneeded", *(path for name in WITH_SYMBOLS for path in tree.rglob(name)))
    for source, place in (
        (HERE / "herbscope.desktop", "applications/herbscope.desktop"),
        (ROOT / "resources/icons/logo.svg", "icons/hicolor/scalable/apps/herbscope.svg"),
        (frozen / "_internal/THIRD-PARTY.txt", "doc/herbscope/copyright"),
    ):
        (target := tree / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copy(source, target)
    for folder in ("usr/bin", "DEBIAN"):
        (tree / folder).mkdir()
    (tree / "usr/bin/herbscope").symlink_to("/opt/herbscope/herbscope")
    kilobytes = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    packages = ", ".join((HERE / "debian-packages.txt").read_text().split())
    (tree / "DEBIAN/control").write_text(CONTROL.format(version=VERSION, kilobytes=kilobytes, packages=packages))
    run("chmod", "-R", "u=rwX,go=rX", tree)  # Weights are written for their owner alone.
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z9", "--build", tree, DIST / f"{name}-amd64.deb")


def setup_exe(frozen: Path, work: Path, name: str) -> None:
    values = {"VERSION": VERSION, "FROZEN": frozen, "PICTURES": work / "installer", "OUT": DIST / f"{name}-setup.exe"}
    defines = (f"-D{key}={value}" for key, value in values.items())
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "setup.nsi")


def dmg(frozen: Path, work: Path, name: str) -> None:
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-srcfolder", frozen.with_suffix(".app"), DIST / f"{name}.dmg")


def main() -> None:
    platforms = {
        "linux": (environments.linux, deb),
        "windows": (environments.native if os.name == "nt" else environments.wine, setup_exe),
        "macos": (environments.native, dmg),
    }
    parser = argparse.ArgumentParser("python packaging/make.py")
    parser.add_argument("platform", choices=platforms)
    parser.add_argument("--python", type=Path, help="freeze this environment; a CUDA torch gives the GPU edition")
    arguments = parser.parse_args()
    environment, package = platforms[arguments.platform]
    for folder in (DIST, work := ROOT / "build" / arguments.platform):
        folder.mkdir(parents=True, exist_ok=True)
    frozen = freeze([arguments.python.absolute()] if arguments.python else environment(work), work)
    package(frozen, work, f"herbscope-{VERSION}{'-gpu' * any(frozen.rglob('*torch_cuda.*'))}")


if __name__ == "__main__":
    main()
