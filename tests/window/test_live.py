import cv2
import pytest
from PySide6.QtCore import Qt

from herbscope.core.record import Decision, Source
from herbscope.imaging.loader import load_photo
from herbscope.ui.feed import FeedState

CAMERA = ("01", "Counter camera")


def test_a_camera_frame_is_previewed_captured_and_confirmed(at_station, tray):
    @at_station
    def _(user):
        page = user.window.herbs
        assert not page.sources.capture.isEnabled()
        user.plug(CAMERA)
        user.show_to_camera(tray.pixels)
        user.until(lambda: len(page.view.viewer.marks) == 4 and "枸杞子" in page.view.viewer.marks[0].mark.label)
        assert page.sources.picker.currentText() == "Counter camera"
        assert not page.view.review.confirm.isEnabled()
        assert user.records() == []

        user.press(Qt.Key.Key_Space)
        user.until(lambda: page.view.shown)
        [record] = user.records()
        assert (record.origin.source, record.origin.name, record.origin.operator) == (Source.CAMERA, CAMERA[1], "QC-01")
        assert [item.mark.box for item in page.view.viewer.marks] == [item.box for item in record.findings.items]
        assert record.findings.items[0].box.iou(page.view.shown.inspection.marks[0].box) == 1
        assert record.findings.items[0].box == pytest.approx((90, 55, 310, 275), abs=25)
        assert page.view.panel.list.cards[0].lines[:2] == ("gǒu qǐ zǐ", "Lycii Fructus")
        assert user.window.status.device.text() == f"Device: {record.findings.device}"

        user.press(Qt.Key.Key_Return)
        user.until(lambda: user.records()[0].decision is Decision.CONFIRMED)
        assert user.records()[0].findings == record.findings


def test_a_vial_is_masked_and_logged(at_station, vial_file):
    @at_station
    def _(user):
        user.press(Qt.Key.Key_4, Qt.KeyboardModifier.ControlModifier)
        page = user.window.vials
        user.plug(CAMERA)
        user.show_to_camera(load_photo(vial_file).pixels)
        user.until(lambda: page.view.viewer.marks)
        user.press(Qt.Key.Key_Space)
        user.until(lambda: page.view.shown)
        [mask, *_], [record] = page.view.viewer.marks, user.records()
        assert mask.brush().color().alpha() > 0
        assert mask.mark.box == pytest.approx((200, 85, 600, 475), abs=15)
        assert record.findings.vials[0].outline.center == pytest.approx((400, 280), abs=10)


@pytest.mark.parametrize("fault", ["stops", "repeats its last frame", "is unplugged"])
def test_a_camera_that_fails_cannot_log_its_last_picture(at_station, tray, fault):
    @at_station
    def _(user):
        page = user.window.herbs
        user.plug(CAMERA)
        user.show_to_camera(tray.pixels)
        user.until(lambda: page.view.viewer.marks)
        if fault == "stops":
            user.shutter.stop()
        elif fault == "is unplugged":
            user.plug(("01", "Laptop webcam"))  # Another camera may take over the id.
        else:
            user.sensor_noise = False
        user.until(lambda: not page.sources.capture.isEnabled())
        user.press(Qt.Key.Key_Space)
        user.wait(1)
        assert page.view.panel.banner.title.text() == (
            "Camera unplugged" if fault == "is unplugged" else "Picture frozen"
        )
        assert (page.roll.shots, page.view.viewer.marks, page.view.viewer.photo.pixmap().isNull()) == ([], [], True)

        user.sensor_noise = True
        user.plug(("02", CAMERA[1]))
        user.shutter.start()
        user.until(page.sources.capture.isEnabled)


def test_one_camera_frame_is_never_logged_twice(at_station, tray):
    @at_station
    def _(user):
        user.plug(CAMERA)
        user.show_to_camera(tray.pixels)
        user.until(user.window.herbs.sources.capture.isEnabled)
        user.shutter.stop()
        user.press(Qt.Key.Key_Space)
        user.press(Qt.Key.Key_Space)
        assert len(user.window.herbs.roll.shots) == 1


def test_a_video_file_is_a_source_until_it_ends(at_station, tray, tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for _ in range(30):
        video.write(cv2.resize(tray.pixels, (640, 480), interpolation=cv2.INTER_AREA)[..., ::-1])
    video.release()
    (tmp_path / "bad.mp4").write_bytes(b"not a video")

    @at_station
    def _(user):
        page = user.window.herbs
        page.sources.open_paths([(tmp_path / "a.avi").rename(tmp_path / "托盘.avi")])
        user.until(page.sources.capture.isEnabled)
        user.press(Qt.Key.Key_Space)
        user.until(lambda: page.view.shown and user.desk.feed.state is FeedState.ENDED)
        [record] = user.records()
        assert (record.origin.source, len(record.findings.items), page.sources.capture.isEnabled()) == (
            Source.VIDEO,
            4,
            False,
        )
        page.sources.open_paths([tmp_path / "bad.mp4"])
        user.until(lambda: "bad.mp4 cannot be used" in page.view.viewer.prompt.text())
