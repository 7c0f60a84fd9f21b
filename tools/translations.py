"""Brings the Qt Linguist file up to date with the source and compiles it.

lupdate cannot do this: it misses the errors, hints and figures that come from the packages without Qt.
"""

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from herbscope.core.locations import RESOURCES
from herbscope.station.language import TRANSLATIONS, translated
from herbscope.station.models import model_cards

SOURCE = RESOURCES.parent / "herbscope"
MARKERS = {"tr", "translatable", "StationError", "PhotoError", "LibraryError", "ModelError", "StorageError"}
# In its own Chinese.
QT_LACKS = {"QFileDialog": ["&Look in:", "Files of &type:"], "QAbstractFileIconProvider": ["Folder"]}


def texts_in_use() -> set[str]:
    texts = {name for card in model_cards() for name in card.measured}
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=str(text)), *_]) if name in MARKERS:
                    texts.add(text)
    return texts


def write(known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN")
    for name, texts in (QT_LACKS | {"HerbScope": sorted(texts_in_use())}).items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for text in texts:
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = text
            ElementTree.SubElement(
                message, "translation", {} if known.get(text) else {"type": "unfinished"}
            ).text = known.get(text)
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(TRANSLATIONS, encoding="utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), TRANSLATIONS], check=True)


if __name__ == "__main__":
    write(translated())
