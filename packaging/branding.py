"""The pictures and the version that Setup and the installed programs show."""

from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from herbscope.core.locations import RESOURCES

LOGO = RESOURCES / "icons" / "logo.svg"


def write_icon(path: Path) -> Path:
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(LOGO)).render(painter)
    ImageQt.fromqimage(image).save(path)
    return path


def write_banner(icon: Path, path: Path) -> None:
    """For the side of Setup's first and last pages, at twice the size."""
    banner, logo = Image.new("RGB", (328, 628), "#0f3733"), Image.open(icon).resize((192, 192))
    banner.paste(logo, (68, 80), logo)
    banner.save(path)


def version_resource(version: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # It loads on Windows alone.

    numbers = (*map(int, version.split(".")), 0)
    texts = dict.fromkeys(("ProductName", "FileDescription"), "HerbScope")
    texts |= dict.fromkeys(("ProductVersion", "FileVersion"), version)
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)
