"""Pascal VOC: one XML file a photo."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from herbscope.core.errors import PhotoError
from herbscope.core.geometry import Box
from herbscope.labelled import values
from herbscope.labelled.labels import Annotation, Label

CORNERS = ("xmin", "ymin", "xmax", "ymax")
WHOLE_PHOTO = "wholephoto"  # VOC has no object without a box. Other programs skip this tag and see the frame.


def read_voc(path: Path) -> Annotation | None:
    """None for XML of another kind."""
    try:
        root = ElementTree.fromstring(values.read_document(path, values.MAX_TEXT_MEGABYTES))
    except (ValueError, LookupError) as error:  # It declares an encoding that the parser lacks, such as GBK.
        raise values.not_utf8(path) from error
    except ElementTree.ParseError as error:
        raise PhotoError(
            "{name}: the annotation file is damaged or not UTF-8 ({cause}); repair it or save it as UTF-8.",
            name=path,
            cause=error,
        ) from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    if root.tag != "annotation":
        return None
    return Annotation(
        path,
        _text(root, "filename"),
        tuple(_label(item, path) for item in root.iter("object")),
        values.stated_size(_text(root, "size/width"), _text(root, "size/height"), path),
    )


def _text(parent: Element, field: str) -> str:
    return parent.findtext(field, "").strip()


def _label(item: Element, path: Path) -> Label:
    name = values.herb_name(_text(item, "name"), path)
    for field in ("name", "bndbox"):
        if len(item.findall(field)) != 1:
            raise values.bad_field(path, field)
    box = Box(*(values.number(item.findtext(f"bndbox/{corner}"), corner, path) for corner in CORNERS))
    return Label(name, None if _text(item, WHOLE_PHOTO) == "1" else box)


def voc_xml(photo_name: str, width: int, height: int, labels: Sequence[Label]) -> bytes:
    """Corners are whole pixels, because many VOC readers accept nothing else."""
    root = Element("annotation")
    _add(root, filename=photo_name)
    _add(SubElement(root, "size"), width=width, height=height, depth=3)
    for label in labels:
        item = SubElement(root, "object")
        _add(item, name=label.name, pose="Unspecified", truncated=0, difficult=0)
        if label.box is None:
            SubElement(item, WHOLE_PHOTO).text = "1"
        corners = (label.box or Box(0, 0, width, height)).snapped(width, height)
        _add(SubElement(item, "bndbox"), **dict(zip(CORNERS, corners, strict=True)))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="utf-8") + b"\n"


def _add(parent: Element, **fields: object) -> None:
    for tag, value in fields.items():
        SubElement(parent, tag).text = str(value)
