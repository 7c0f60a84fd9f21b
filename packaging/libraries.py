"""Puts right what PyInstaller gathers on Linux from a conda environment."""

import os
import sys
from pathlib import Path

Entry = tuple[str, str, str]  # Its place in the build, its source or a link's target, and its kind.
BLAS = "libblas.so.3", "libcblas.so.3"  # Other names of one library, which `ldd` lists only once.


def from_the_environment(binaries: list[Entry]) -> list[Entry]:
    """The environment's libraries come before the system's of the same name, and each is stored once."""
    own, places = Path(sys.prefix, "lib"), dict[Path, str]()
    entries, named = [], {entry[0] for entry in binaries}
    unlisted = [(name, "", "BINARY") for name in BLAS if name not in named and (own / name).exists()]
    for place, source, kind in binaries + unlisted:
        if kind == "BINARY":
            source = str(own / place) if (own / place).exists() else source
            if (first := places.setdefault(Path(source).resolve(), place)) != place:
                source, kind = os.path.relpath(first, Path(place).parent), "SYMLINK"
        entries.append((place, source, kind))
    return entries
