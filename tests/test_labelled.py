import json
import os
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from herbscope.core.errors import PhotoError
from herbscope.core.geometry import Box
from herbscope.labelled import values
from herbscope.labelled.folder import Label, LabelledPhoto, read_folder

SIZE = (200, 100)
BOX = Box(20, 10, 60, 50)
ROW = "0 0.2 0.3 0.2 0.4\n"
PHOTO = b""  # Reading a folder decodes no photo.


def voc(name="甘草", box=BOX, filename="a.jpg", size=SIZE):
    corners = "".join(f"<{tag}>{n}</{tag}>" for tag, n in zip(("xmin", "ymin", "xmax", "ymax"), box, strict=True))
    return (
        f"<annotation>\n<filename>{filename}</filename>\n"
        f"<size><width>{size[0]}</width><height>{size[1]}</height></size>\n"
        f"<object><name>{name}</name><bndbox>{corners}</bndbox></object>\n</annotation>\n"
    )


def coco(*file_names, name="甘草", marks=(), **fields):
    images = [{"id": n, "file_name": file, "width": 200, "height": 100} for n, file in enumerate(file_names)]
    boxes = [{"image_id": image["id"], "category_id": 1, "bbox": [20, 10, 40, 40]} for image in images]
    document = {"images": images, "annotations": [*boxes, *marks], "categories": [{"id": 1, "name": name}]}
    return json.dumps(document | fields, ensure_ascii=False, indent=1)


def labelme(*shapes, path="a.jpg"):
    shapes = shapes or [("rectangle", [[20, 10], [60, 50]])]
    shapes = [{"label": "甘草", "shape_type": kind, "points": points} for kind, points in shapes]
    document = {"shapes": shapes, "imagePath": path, "imageWidth": 200, "imageHeight": 100}
    return json.dumps(document, ensure_ascii=False, indent=1)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "train" / "照片 100%"


@pytest.fixture
def read(folder):
    """Makes the files and returns {photo: [(herb, box)]} and the error texts."""

    def make_and_read(files):
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        photos, errors = read_folder(folder)
        found = {
            photo.path.relative_to(folder).as_posix(): [
                (label.name, label.box and tuple(round(n, 6) for n in label.box)) for label in photo.labels_in(*SIZE)
            ]
            for photo in photos
        }
        return found, [str(error) for error in errors]

    return make_and_read


def says(errors, *phrases):
    assert len(errors) == len(phrases), errors
    assert all(phrase in error for phrase, error in zip(phrases, errors, strict=True)), errors


# One subfolder a herb


@pytest.mark.parametrize(
    "path",
    [
        "甘草/a.jpg",
        "甘草/sliced/monday/a.JPG",
        "甘草/train/a.jpg",
        "甘草\u3000/a.jpg",
        "train/甘草/a.jpg",
        "Dataset/Images/val2017/甘草/a.heic",
        "数据集/训练集/甘草/a.png",
        "2025-03-01/甘草/a.jpg",
    ],
)
def test_a_subfolder_names_its_herb(read, path):
    assert read({path: PHOTO}) == ({path: [("甘草", None)]}, [])


def test_litter_and_unrelated_files_are_ignored(read):
    files = {
        "甘草/a.jpg": PHOTO,
        "甘草/a.txt": "Bought in 亳州".encode("gbk"),
        "甘草/a.jpg.json": '{"title": "a.jpg"}',
        "甘草/._a.jpg": PHOTO,
        "甘草/Thumbs.db": b"\xd0\xcf",
        "__MACOSX/甘草/a.jpg": PHOTO,
        ".cache/b.jpg": PHOTO,
        "index.csv": "file,herb\n",
        "README.txt": "Photos\n",
        "weights.txt": "1 12.5 13.1 12.2 14.0\n",
        "list.json": "[1]",
        "settings.json": "{broken",
        "project.xml": "<project/>",
        "config.yaml": "a: [",
    }
    assert read(files) == ({"甘草/a.jpg": [("甘草", None)]}, [])


def test_an_empty_herb_folder_and_a_stray_photo_are_reported(read, folder):
    (folder / "黄芪" / "sliced").mkdir(parents=True)
    found, errors = read({"甘草/a.jpg": PHOTO, "b.jpg": PHOTO})
    assert list(found) == ["甘草/a.jpg"]
    says(errors, "b.jpg: nothing says which herb", "黄芪: the folder holds no photos")


@pytest.mark.parametrize("above", ["", "images/", "train/0/"])
def test_loose_photos_get_one_error(read, above):
    found, errors = read({f"{above}a.jpg": PHOTO, f"{above}b.jpg": PHOTO})
    assert found == {}
    says(errors, "subfolder named after the herb")


def test_herbs_below_an_unknown_wrapper_are_not_merged_under_its_name(read):
    found, errors = read({"shop/train/甘草/a.jpg": PHOTO, "shop/train/黄芪/a.jpg": PHOTO})
    assert found == {}
    says(errors, "shop: it is unclear")


def test_a_missing_or_empty_folder_and_a_file_are_explained(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "a.jpg").touch()
    for name, phrase in {"gone": "does not exist", "empty": "holds no photos", "a.jpg": "is a file"}.items():
        photos, [error] = read_folder(tmp_path / name)
        assert photos == []
        assert phrase in str(error)


@pytest.mark.skipif(os.name != "posix", reason="links need privileges")
def test_linked_folders_are_read_and_loops_end(read, folder, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere" / "a.jpg").touch()
    (tmp_path / "elsewhere" / "back").symlink_to(folder)
    folder.mkdir(parents=True)
    (folder / "甘草").symlink_to(tmp_path / "elsewhere")
    assert read({}) == ({"甘草/a.jpg": [("甘草", None)]}, [])


# Boxed sets


@pytest.mark.parametrize(
    ("photo", "files"),
    [
        ("a.jpg", {"a.xml": voc()}),
        ("a.JPG", {"A.XML": voc()}),
        ("a.jpg", {"a.jpg.xml": voc()}),
        ("renamed.jpg", {"renamed.xml": voc()}),
        ("a.jpg", {"a.xml": voc(box=["２０", " 10.0 ", "6e1", 50], name="\u3000甘草\u200b ")}),
        ("a.jpg", {"a.xml": voc(size=(0, 0))}),
        ("a.jpg", {"a.xml": voc(box=BOX.scaled(3, 3), size=(600, 300))}),
        ("VOC2007/JPEGImages/a.jpg", {"VOC2007/Annotations/a.xml": voc(), "VOC2007/ImageSets/Main/a.txt": "a -1"}),
        ("a.jpg", {"anything.json": coco("a.jpg")}),
        ("train/a.jpg", {"train/_annotations.coco.json": coco("a.jpg")}),
        ("train2017/a.jpg", {"annotations/instances_train2017.json": coco("a.jpg")}),
        ("images/monday/a.jpg", {"annotations/all.json": coco("monday\\a.jpg")}),
        ("images/a.jpg", {"annotations/all.json": coco("../images/a.jpg")}),
        ("images/a.jpg", {"result.json": coco("D:\\work\\set\\images\\a.jpg")}),
        ("a.jpg", {"c.json": coco("a.jpg", marks=[{"image_id": 0, "category_id": 1, "iscrowd": 1}])}),
        ("a.jpg", {"a.txt": ROW, "classes.txt": "甘草\n黄芪\n\n"}),
        ("a.jpg", {"a.txt": "0.0\u30000.2\t0.3  .2 4e-1\n\n", "classes.txt": "0 甘草\n1 黄芪"}),
        ("obj_train_data/a.jpg", {"obj_train_data/a.txt": ROW, "obj.names": "甘草", "train.txt": "data/a.jpg"}),
        ("images/val/a.jpg", {"labels/val/a.txt": ROW, "data.yaml": "nc: 2\nnames: [甘草, 黄芪]"}),
        ("valid/images/a.jpg", {"valid/labels/a.txt": ROW, "herbs.yml": "names:\n  1: 黄芪\n  0: 甘草"}),
        ("images/a.jpg", {"labels/a.txt": "0 0.1 0.1 0.3 0.1 0.2 0.5", "labels/classes.txt": "甘草"}),
        ("a.jpg", {"a.json": labelme(("rectangle", [[60, 10], [20, 50]]))}),
        ("a.jpg", {"a.json": labelme(("polygon", [[20, 10], [60, 10], [40, 50]]))}),
        ("a.jpg", {"a.json": labelme(("circle", [[40, 30], [52, 46]]))}),
        ("shots/a.jpg", {"out/a.json": labelme(path="..\\shots\\a.jpg")}),
        ("a.jpg", {"a.xml": voc(), "a.json": labelme(), "c.json": coco("a.jpg"), "a.txt": ROW, "obj.names": "甘草"}),
    ],
)
def test_every_layout_gives_the_same_box(read, photo, files):
    assert read({photo: PHOTO} | files) == ({photo: [("甘草", BOX)]}, [])


FORMATS = {
    "a.xml": {"a.xml": voc()},
    "coco.json": {"coco.json": coco("a.jpg")},
    "a.json": {"a.json": labelme()},
    "data.yaml": {"data.yaml": "names:\n  0: 甘草\n", "a.txt": ROW},
    "classes.txt": {"classes.txt": "甘草\n", "a.txt": ROW},
    "a.txt": {"classes.txt": "甘草\n", "a.txt": f"# 甘草\n{ROW}"},
}


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_windows_files_are_read_or_refused_for_their_encoding(read, name, encoding):
    saved = FORMATS[name][name].replace("\n", "\r\n").encode(encoding)
    found, errors = read({"a.jpg": PHOTO} | FORMATS[name] | {name: saved})
    if encoding == "gbk" or (encoding == "utf-16" and name.endswith(".txt")):
        assert found == {}
        assert "save it as UTF-8" in errors[0]
    else:
        assert (found, errors) == ({"a.jpg": [("甘草", BOX)]}, [])


@pytest.mark.parametrize("name", FORMATS)
@given(data=st.data())
def test_a_mangled_file_never_crashes_the_reader(name, data):
    files = {file: text.encode() for file, text in FORMATS[name].items()}
    start = data.draw(st.integers(0, len(files[name])))
    patch = data.draw(st.binary(max_size=3) | st.sampled_from([b"null", b"[]", b"{}", b"1e999", b"-", b"\n"]))
    files[name] = files[name][:start] + patch + files[name][start + data.draw(st.integers(0, 12)) :]
    with tempfile.TemporaryDirectory() as folder:
        for file, content in (files | {"a.jpg": PHOTO}).items():
            Path(folder, file).write_bytes(content)
        photos, errors = read_folder(Path(folder))
    assert all(label.box for photo in photos for label in photo.labels)
    assert all(isinstance(error, PhotoError) for error in errors)


@pytest.mark.parametrize(
    ("files", "phrase"),
    [
        ({"a.xml": voc()[:60]}, "damaged"),
        ({"a.xml": ""}, "the file is empty"),
        ({"a.xml": ('<?xml version="1.0" encoding="GBK"?>' + voc()).encode("gbk")}, "not UTF-8"),
        ({"a.xml": voc(name=" ")}, "no herb name"),
        ({"a.xml": voc(name="??")}, "garbled"),
        ({"a.xml": voc(name="甘草</name><name>黄芪")}, '"name" is missing or malformed'),
        ({"a.xml": voc(box=["1,234", 0, 9, 9])}, 'xmin is "1,234"'),
        ({"a.xml": voc(box=["nan", 0, 9, 9])}, "not a number"),
        ({"a.json": labelme()[:-9]}, "damaged"),
        ({"a.json": labelme(("polygon", [[1, 2], [3]]))}, '"points"'),
        ({"a.json": labelme(("point", [[1, 2]]))}, 'is a "point"'),
        ({"c.json": coco("a.jpg", marks=[{"image_id": 0, "category_id": 7}])}, "class 7 has no herb name"),
        ({"c.json": coco("a.jpg", marks=[{"image_id": 0, "category_id": 1, "bbox": [1]}])}, '"bbox"'),
        ({"c.json": coco("a.jpg", name="\x1b[32m甘草")}, "garbled"),
        ({"a.txt": ROW}, "Put data.yaml or classes.txt"),
        ({"a.txt": ROW + "1" + ROW[1:], "classes.txt": "甘草"}, "a.txt:2: class 1 has no herb name"),
        ({"a.txt": "-1" + ROW[1:], "classes.txt": "甘草"}, "class -1 has no herb name"),
        ({"a.txt": "0 40 30 40 40", "classes.txt": "甘草"}, "from 0 to 1"),
        ({"a.txt": "0 0.2 0.3 0.2 0.4 0.9", "classes.txt": "甘草"}, "4 numbers for a box"),
        ({"a.txt": ROW, "classes.txt": "\n甘草\n黄芪"}, "line 1 must hold the name of class 0"),
        ({"a.txt": ROW, "classes.txt": "1. 甘草\n2. 黄芪"}, "line 1 must hold the name of class 0"),
        ({"a.txt": ROW, "data.yaml": "names: [甘草，黄芪]"}, "several names"),
        ({"a.txt": ROW, "data.yaml": "names: ['0', '1']"}, "class 0 has no herb name"),
        ({"a.txt": ROW, "data.yaml": "nc: 2\nnames: [黄芪]"}, '"nc" is 2'),
        ({"a.txt": ROW, "data.yaml": "names:\n  0: 甘草\n  0: 黄芪"}, "number 0 twice"),
        ({"a.txt": ROW, "data.yaml": "names: [甘草]\nkpt_shape: [2, 2]"}, "pose"),
        (
            {"a.txt": ROW, "data.yaml": "names: [甘草, 黄芪]", "classes.txt": "黄芪\n甘草"},
            "name the classes differently",
        ),
        ({"a.xml": voc("黄芪"), "a.json": labelme()}, "label it differently"),
        ({"a.xml": voc(box=(100, 10, 140, 50)), "a.json": labelme()}, "label it differently"),
        ({"a.png": PHOTO, "a.xml": voc(filename="")}, "could be about"),
    ],
)
def test_a_bad_annotation_gets_one_error_and_costs_only_its_photo(read, files, phrase):
    found, errors = read({"a.jpg": PHOTO, "good.jpg": PHOTO, "good.xml": voc()} | files)
    assert list(found) == ["good.jpg"]
    says(errors, phrase)


def test_a_coco_file_that_numbers_two_herbs_alike_is_refused(read):
    categories = [{"id": 1, "name": "甘草"}, {"id": 1, "name": "黄芪"}]
    found, errors = read({"a.jpg": PHOTO, "c.json": coco("a.jpg", categories=categories)})
    assert found == {}
    says(errors, "number 1 twice", "no annotation")


def test_coco_boxes_for_an_unlisted_image_are_reported(read):
    found, errors = read({"a.jpg": PHOTO, "c.json": coco("a.jpg", marks=[{"image_id": 9}])})
    assert list(found) == ["a.jpg"]
    says(errors, "image 9")


def test_a_labelme_line_is_left_out_and_the_other_shapes_stay(read):
    shapes = labelme(("line", [[0, 0], [9, 9]]), ("rectangle", [[20, 10], [60, 50]]))
    found, errors = read({"a.jpg": PHOTO, "a.json": shapes})
    assert found == {"a.jpg": [("甘草", BOX)]}
    says(errors, 'shape 1 (甘草) is a "line"')


@pytest.mark.parametrize(
    "files",
    [
        {"images/b.jpg": PHOTO, "images/a.jpg": PHOTO, "labels/a.txt": ROW, "classes.txt": "甘草"},
        {"JPEGImages/b.jpg": PHOTO, "JPEGImages/a.jpg": PHOTO, "Annotations/a.xml": voc()},
        {"later/b.jpg": PHOTO, "a.jpg": PHOTO, "c.json": coco("a.jpg")},
        {"monday/b.jpg": PHOTO, "monday/a.jpg": PHOTO, "monday/a.xml": voc()},
        {"tuesday/b.jpg": PHOTO, "monday/a.jpg": PHOTO, "monday/a.xml": voc()},
        {"黄芪/b.jpg": PHOTO, "黄芪/a.jpg": PHOTO, "黄芪/a.xml": voc()},
    ],
)
def test_a_boxed_set_never_teaches_a_folder_name(read, files):
    found, errors = read(files)
    assert list(found.values()) == [[("甘草", BOX)]]
    says(errors, "b.jpg: the photo has no annotation")


def test_a_damaged_coco_file_does_not_turn_its_photos_into_a_herb(read):
    found, errors = read({"shots/a.jpg": PHOTO, "export/c.json": coco("../shots/a.jpg")[:-9]})
    assert found == {}
    says(errors, "damaged", "no annotation")


def test_a_damaged_file_in_one_herb_folder_spares_the_others(read):
    found, errors = read({"甘草/a.jpg": PHOTO, "甘草/a.xml": "<annot", "黄芪/a.jpg": PHOTO})
    assert found == {"黄芪/a.jpg": [("黄芪", None)]}
    says(errors, "damaged")


def test_herb_folders_may_hold_some_boxes(read):
    found, errors = read({"甘草/a.jpg": PHOTO, "甘草/a.xml": voc(), "甘草/b.jpg": PHOTO, "黄芪/a.jpg": PHOTO})
    assert found == {"甘草/a.jpg": [("甘草", BOX)], "甘草/b.jpg": [("甘草", None)], "黄芪/a.jpg": [("黄芪", None)]}
    assert errors == []


@pytest.mark.parametrize(
    ("other", "files"),
    [
        ("a.jpg", {"gone.xml": voc(filename="a.jpg")}),
        ("a.jpg", {"gone.json": labelme(path="a.jpg")}),
        ("images/val/a.jpg", {"labels/train/a.txt": ROW, "classes.txt": "甘草"}),
        ("valid/a.jpg", {"train/_annotations.coco.json": coco("a.jpg")}),
        ("val2017/a.jpg", {"annotations/instances_train2017.json": coco("a.jpg")}),
        ("tuesday/a.jpg", {"c.json": coco("monday/a.jpg")}),
    ],
)
def test_an_annotation_without_its_photo_never_takes_another(read, other, files):
    found, errors = read({other: PHOTO} | files)
    assert found == {}
    says(errors, "is missing", "no annotation")


def test_splits_may_reuse_a_photo_name(read):
    found, errors = read(
        {
            "train/1.jpg": PHOTO,
            "val/1.jpg": PHOTO,
            "annotations/train.json": coco("1.jpg"),
            "annotations/val.json": coco("1.jpg", name="黄芪"),
        }
    )
    assert (found, errors) == ({"train/1.jpg": [("甘草", BOX)], "val/1.jpg": [("黄芪", BOX)]}, [])


def test_backgrounds_are_passed_over(read):
    files = {"a.xml": "<annotation/>", "b.txt": "", "classes.txt": "甘草", "c.json": coco("d.jpg", annotations=[])}
    assert read(files | {"a.jpg": PHOTO, "b.jpg": PHOTO, "d.jpg": PHOTO}) == ({}, [])


def test_a_huge_annotation_file_is_refused_unread(read, folder):
    folder.mkdir(parents=True)
    with (folder / "a.xml").open("wb") as file:
        file.truncate(values.MAX_TEXT_MEGABYTES * 10**6 + 1)
    says(read({"a.jpg": PHOTO})[1], "the limit is 20 MB")


# Boxes in the photo's pixels


def boxed(box, stated_size=None, polygon=None):
    return LabelledPhoto(Path("a.jpg"), (Label("甘草", box, polygon),), stated_size)


def test_a_rounded_copy_is_scaled_with_its_polygon():
    [label] = boxed(Box(0, 0, 320, 427), (640, 427), np.array([[0, 0], [320, 0], [0, 427]])).labels_in(6000, 4000)
    assert label.box == pytest.approx((0, 0, 3000, 4000))
    assert Box.around(label.polygon) == pytest.approx(label.box)


def test_a_slight_overshoot_is_clipped():
    assert boxed(Box(-3, 10, 204, 101)).labels_in(*SIZE)[0].box == (0, 10, 200, 100)


@pytest.mark.parametrize(
    ("photo", "size", "phrase"),
    [
        (boxed(BOX, (100, 200)), SIZE, "EXIF"),
        (boxed(BOX, (400, 800)), SIZE, "EXIF"),
        (boxed(BOX, (999, 1000)), (1000, 999), "EXIF"),
        (boxed(BOX, (200, 110)), SIZE, "another shape"),
        (boxed(Box(201, 10, 204, 50)), SIZE, "outside"),
        (boxed(Box(100, 10, 300, 50)), SIZE, "outside"),
        (boxed(Box(20, 10, 20, 50)), SIZE, "no area"),
        (boxed(Box(60, 50, 20, 10)), SIZE, "no area"),
    ],
)
def test_a_box_that_does_not_fit_is_never_guessed(photo, size, phrase):
    with pytest.raises(PhotoError, match=phrase):
        photo.labels_in(*size)


# Real sets


@pytest.mark.parametrize(
    ("name", "photo_count", "box_count", "herb_count"),
    [
        ("trays", 74, 366, 15),
        ("pieces/jujubes", 61, 609, 2),
        ("pieces/nuts", 18, 165, 3),
        ("pieces/beans", 25, 160, 3),
        ("pieces/grid", 71, 823, 7),
    ],
)
def test_real_boxed_sets(data, name, photo_count, box_count, herb_count):
    photos, errors = read_folder(data / name)
    found = []
    for photo in photos:
        with Image.open(photo.path) as image:
            found += photo.labels_in(*image.size)
    assert errors == []
    assert (len(photos), len(found), len({label.name for label in found})) == (photo_count, box_count, herb_count)


def test_real_herb_folders(data):
    photos, errors = read_folder(data / "herbs")
    assert (len(photos), errors) == (4722, [])
    assert all(photo.labels == (Label(photo.path.parent.name, None),) for photo in photos)


def test_a_stock_number_names_a_herb_only_where_nothing_else_does(save, tmp_path):
    for name in ("1001/a.jpg", "train/herb_7/a.jpg", "2025/甘草/a.jpg", "黄芪/3/a.jpg"):
        save(f"set/{name}", np.zeros((8, 8, 3), np.uint8))
    photos, errors = read_folder(tmp_path / "set")
    assert ({photo.labels[0].name for photo in photos}, errors) == ({"1001", "herb_7", "甘草", "黄芪"}, [])
