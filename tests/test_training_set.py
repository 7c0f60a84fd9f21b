import errno
import os
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from herbscope.core.errors import PhotoError, StorageError
from herbscope.core.geometry import Box
from herbscope.core.photo import Photo
from herbscope.imaging.loader import load_photo
from herbscope.labelled.export import Sample, write_training_set
from herbscope.labelled.folder import Label, read_folder

SIZE, BOX = (200, 100), Box(20, 10, 60, 50)
BLANK = Photo.of(np.zeros((100, 200, 3), np.uint8))
herb_names = st.lists(st.sampled_from(["甘草", "<b>", "&amp;", "]]>", "🌿", '"', "é"]), min_size=1, max_size=3)
boxes = st.builds(
    lambda x, y, width, height: Box(x, y, x + width, y + height),
    *(st.integers(*limits) for limits in ((0, 100), (0, 50), (1, 100), (1, 50))),
)
labels = st.lists(st.builds(Label, herb_names.map(" ".join), boxes | st.none()), max_size=3)
stems = st.text(max_size=80) | st.sampled_from(["a", "A", "a-2", "a.jpg", "../a", ".a", "CON", "classes", "🌿" * 80])


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "train" / "照片 100%"


@given(st.lists(st.tuples(stems, labels), min_size=1, max_size=4))
def test_a_training_set_reads_back_to_the_same_labels(wanted):
    with tempfile.TemporaryDirectory() as parent:
        folder = Path(parent, "set")
        assert write_training_set(folder, (Sample(stem, BLANK, marks) for stem, marks in wanted)) == len(wanted)
        assert len(list(Path(parent).rglob("*.jpg"))) == len(list(folder.glob("*.xml"))) == len(wanted)
        photos, errors = read_folder(folder)
    assert errors == []

    def comparable(marks):
        return [(label.name, label.box and tuple(map(float, label.box))) for label in marks]

    found = [comparable(photo.labels_in(*SIZE)) for photo in photos]
    assert sorted(found, key=repr) == sorted((comparable(marks) for _, marks in wanted if marks), key=repr)


def test_boxes_follow_a_reduced_photo(folder):
    pixels = np.zeros((100, 200, 3), np.uint8)
    BOX.cut_from(pixels)[:] = 255
    write_training_set(folder, [Sample("a", Photo(pixels, 800, 400), [Label("甘草", BOX.scaled(4, 4))])])
    [labelled], _ = read_folder(folder)
    photo = load_photo(labelled.path)
    [label] = labelled.labels_in(photo.width, photo.height)
    assert label.box == BOX
    assert photo.crop(label.box).min() > 240
    assert ElementTree.parse(folder / "a.xml").findtext("object/bndbox/xmin") == "20"


def test_each_sample_is_written_before_the_next_is_asked_for(folder):
    def samples():
        yield Sample("a", BLANK, [])
        assert (folder / "a.xml").exists()
        yield Sample("b", BLANK, [])

    assert write_training_set(folder, samples()) == 2


def test_a_folder_in_use_is_left_alone(tmp_path):
    (tmp_path / "a.jpg").write_bytes(b"mine")
    for target, phrase in ((tmp_path, "not empty"), (tmp_path / "a.jpg", "cannot be written")):
        with pytest.raises(StorageError, match=phrase):
            write_training_set(target, [Sample("a", BLANK, [])])
    assert (tmp_path / "a.jpg").read_bytes() == b"mine"


def test_a_full_disk_leaves_the_folder_ready_for_a_retry(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def samples():
        yield Sample("a", BLANK, [])
        monkeypatch.setattr(os, "fsync", full)
        yield Sample("b", BLANK, [])

    with pytest.raises(StorageError, match="is full"):
        write_training_set(folder, samples())
    assert list(folder.iterdir()) == []


def test_a_box_outside_its_photo_is_not_exported(folder):
    with pytest.raises(PhotoError, match="outside"):
        write_training_set(folder, [Sample("a", BLANK, [Label("甘草", Box(300, 0, 400, 50))])])
