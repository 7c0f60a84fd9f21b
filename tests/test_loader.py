import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms

from herbscope.core.errors import PhotoError
from herbscope.imaging import loader
from herbscope.imaging.loader import decode_photo, list_photos, load_photo

CORNERS = np.array([[(200, 40, 40), (40, 200, 40)], [(40, 40, 200), (220, 220, 60)]], np.uint8)
UPRIGHT = Image.fromarray(CORNERS.repeat(32, axis=0).repeat(48, axis=1))
T = Image.Transpose
STORED_AS = {2: T.FLIP_LEFT_RIGHT, 3: T.ROTATE_180, 4: T.FLIP_TOP_BOTTOM, 5: T.TRANSPOSE, 6: T.ROTATE_90}
STORED_AS |= {7: T.TRANSVERSE, 8: T.ROTATE_270}


def encoded(image, kind, **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def oriented(image, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return encoded(image.transpose(STORED_AS[orientation]) if orientation > 1 else image, kind, exif=exif.tobytes())


def assert_upright(photo, size=(96, 64)):
    assert (photo.width, photo.height) == size
    rows, columns = photo.pixels.shape[:2]
    assert rows < columns
    assert np.abs(photo.pixels[rows // 4 :: rows // 2, columns // 4 :: columns // 2] - CORNERS.astype(int)).max() < 14


@pytest.mark.parametrize("kind", loader.FORMATS)
def test_formats_are_told_by_content_under_chinese_paths(kind, tmp_path):
    path = tmp_path / "甘草 样品.png"
    path.write_bytes(encoded(UPRIGHT, kind))
    assert_upright(load_photo(path))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_out_upright(kind, orientation):
    assert_upright(decode_photo(oriented(UPRIGHT, kind, orientation), "a"))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF", "TIFF"])
def test_a_large_photo_is_reduced_but_keeps_its_size(kind, monkeypatch):
    monkeypatch.setattr(loader, "WORKING_SIDE", 100)
    photo = decode_photo(oriented(UPRIGHT.resize((960, 640), Image.Resampling.NEAREST), kind, 6), "a")
    assert photo.pixels.shape[1] == 100
    assert_upright(photo, (960, 640))


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("RGBA", "PNG"), ("RGBA", "WEBP")])
def test_colour_modes(mode, kind):
    assert_upright(decode_photo(encoded(UPRIGHT.convert(mode), kind), "a"))


def test_a_phone_jpeg_with_a_second_picture():
    assert_upright(decode_photo(encoded(UPRIGHT, "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))]), "a"))


def test_transparency_lies_on_white():
    palette = UPRIGHT.quantize(4)
    assert_upright(decode_photo(encoded(palette, "PNG"), "a"))
    for data in (
        encoded(palette, "PNG", transparency=palette.getpixel((0, 0))),
        encoded(Image.new("LA", (4, 4)), "PNG"),
    ):
        assert decode_photo(data, "a").pixels[0, 0].tolist() == [255, 255, 255]


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
@pytest.mark.parametrize("white", [255, 4095, 65535])
def test_deep_grey_keeps_its_tones(kind, white):
    image = Image.fromarray(np.array([[0, white * 0.4, white]]).astype(np.uint16))
    assert decode_photo(encoded(image, kind), "a").pixels[0, :, 1].tolist() == [0, 102, 255]


def test_the_colour_profile_is_applied_and_a_damaged_one_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_and_blue_swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    swapped = Image.merge("RGB", UPRIGHT.split()[::-1])
    assert_upright(decode_photo(encoded(swapped, "PNG", icc_profile=red_and_blue_swapped), "a"))
    assert_upright(decode_photo(encoded(UPRIGHT, "PNG", icc_profile=b"rubbish"), "a"))


@pytest.mark.parametrize("kind", loader.FORMATS)
def test_a_truncated_photo_is_refused(kind):
    data = encoded(Image.effect_noise((200, 200), 60).convert("RGB"), kind)
    with pytest.raises(PhotoError, match=r"^半\.jpg: the photo is truncated"):
        decode_photo(data[: len(data) * 2 // 3], "半.jpg")


def test_bad_files_are_named_with_their_cause(tmp_path):
    huge = bytearray(encoded(UPRIGHT, "PNG"))
    huge[16:24] = struct.pack(">II", 30000, 20000)
    huge[29:33] = struct.pack(">I", zlib.crc32(huge[12:29]))
    for data, cause in ((b"", "is empty"), (b"%PDF-1.7", "not a JPEG"), (bytes(huge), "30000 × 20000")):
        with pytest.raises(PhotoError, match=f"^x.jpg: .*{cause}"):
            decode_photo(data, "x.jpg")
    with pytest.raises(PhotoError, match="does not exist"):
        load_photo(tmp_path / "gone.jpg")


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "BMP"]), st.integers(30, 150), st.binary(min_size=1, max_size=8))
def test_damage_gives_a_photo_or_a_photo_error(kind, place, damage):
    data = encoded(UPRIGHT, kind)
    try:
        photo = decode_photo(data[:place] + damage + data[place + len(damage) :], "a.jpg")
    except PhotoError as error:
        assert str(error).startswith("a.jpg: ")
    else:
        assert (photo.pixels.dtype, photo.pixels.shape[2]) == (np.uint8, 3)


def test_a_folder_lists_its_photos_in_natural_order(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("10.JPG", "2.jpg", "._2.jpg", "2.xml", "Thumbs.db", "sub/a.heic"):
        (tmp_path / name).write_bytes(b"x")
    (tmp_path / "no-suffix").write_bytes(encoded(UPRIGHT, "JPEG"))
    assert [path.name for path in list_photos(tmp_path)] == ["2.jpg", "10.JPG", "no-suffix", "a.heic"]
