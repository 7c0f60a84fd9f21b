"""Makes the Python environments that installers are frozen from. Each function returns how to run its Python."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = f"python={(ROOT / '.python-version').read_text().strip()}"
NEEDS = [*tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"], "pyinstaller"]
COLOUR_FUNCTIONS = "OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle", "WcsCreateIccProfile"
Command = list[str | Path]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT, stdin=subprocess.DEVNULL)


def _conda(prefix: Path, *wanted: str) -> None:
    if not prefix.exists():
        run("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", PYTHON, *wanted)


def _venv(folder: Path, *wanted: str) -> Path:
    run(sys.executable, "-m", "venv", folder)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", *wanted)
    return python


def native(work: Path) -> Command:
    """On Windows and macOS, where PyPI's torch is for the CPU."""
    return [_venv(work / "python", *NEEDS)]


def linux(work: Path) -> Command:
    """PyPI's torch would bring 5 GB of CUDA."""
    _conda(work / "python", "pytorch=*=cpu_generic*", "torchvision=*=cpu*", "pip")
    run(python := work / "python/bin/python", "-m", "pip", "install", "--quiet", "--no-compile", *NEEDS)
    return [python]


def wine(work: Path) -> Command:
    """Fills in what wine 8 lacks and Windows has. None of that goes into the installer."""
    python, system = work / "python", work / "wine/drive_c/windows/system32"
    _conda(python, "--platform=win-64", "icu")
    tools = _venv(work / "tools", "uv")  # pip would go by this machine's markers, and want CUDA.
    install = "-m uv pip install --quiet --python-platform windows --target".split()  # noqa: SIM905
    run(tools, *install, python / "Lib/site-packages", *NEEDS)
    (python / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    (home := work / "home").mkdir(exist_ok=True)  # wine links its desktop to the home folder.
    settings = {"HOME": home, "WINEPREFIX": work / "wine", "WINEDEBUG": "-all", "KMP_AFFINITY": "disabled"}
    in_wine: Command = ["env", *(f"{name}={value}" for name, value in settings.items()), "LANG=C.UTF-8"]
    run(*in_wine, "wine", "winecfg", "-v", "win10")
    for library in (python / "ucrtbase.dll", *python.glob("Library/bin/icu??[0-9]*.dll")):
        shutil.copy(library, system)
    _forward_icu(python, system)
    _forward(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})  # For Rust's libraries.
    # Qt asks for the screen's colour profile. GetCapture gives 0, which says that there is none.
    _forward(system / "mscms.dll", dict.fromkeys(COLOUR_FUNCTIONS, "user32.GetCapture"))
    return [*in_wine, "WINEDLLOVERRIDES=ucrtbase,mscms=n,b;winedbg.exe=d", "wine", python / "python.exe"]


def _forward_icu(python: Path, system: Path) -> None:
    """Qt wants Windows' own ICU, whose functions have no version in their names."""
    [versioned] = system.glob("icuuc[0-9]*.dll")
    names = re.findall(rb"\b(?:ucnv|UCNV)_\w+", (python / "Lib/site-packages/PySide6/Qt6Core.dll").read_bytes())
    version = versioned.stem.removeprefix("icuuc")
    _forward(system / "icuuc.dll", {name: f"{versioned.stem}.{name}_{version}" for name in map(bytes.decode, names)})
    for other in python.glob("Library/bin/icu*.dll"):  # PyInstaller would pack them in place of the system's.
        other.unlink()


def _forward(library: Path, functions: dict[str, str]) -> None:
    exports = "".join(f"{name} = {target}\n" for name, target in functions.items())
    (table := library.with_suffix(".def")).write_text(f"LIBRARY {library.name}\nEXPORTS\n{exports}")
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, table)
