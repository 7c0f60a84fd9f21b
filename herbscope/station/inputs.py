"""Turns what the user opened into the photos to inspect."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from herbscope.core.errors import PhotoError
from herbscope.core.findings import Task
from herbscope.core.locations import RESOURCES
from herbscope.imaging.loader import list_photos, read_file

SAMPLE_VIDEO = RESOURCES / "samples" / "generated-tray.mp4"
SAMPLE_CODE, SAMPLE_CODE_TEXT = RESOURCES / "samples" / "generated-code.heic", "枸杞子10g"


def expand(paths: Iterable[Path]) -> Iterator[Path]:
    """Folders become their photos. One without photos stays, so that reading it says so in its turn."""
    for path in paths:
        yield from (list_photos(path) if path.is_dir() else None) or [path]


def read_input(path: Path) -> bytes:
    if path.is_dir():
        raise PhotoError("{name}: the folder holds no photos.", name=path)
    return read_file(path)


def sample_photo(task: Task) -> Path:
    """A drawn scene that says so on its face."""
    return RESOURCES / "samples" / ("generated-vial.jpg" if task is Task.VIALS else "generated-tray.jpg")
