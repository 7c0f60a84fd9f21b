"""Sets the scale from two clicks on a photo of a ruler."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from herbscope.core.errors import StationError
from herbscope.core.record import Origin, Source
from herbscope.imaging.loader import load_photo
from herbscope.imaging.marks import BLUE, Mark
from herbscope.station.scales import Point, Scales, View
from herbscope.ui.desk import Desk, Shown
from herbscope.ui.feed import FeedState
from herbscope.ui.language import tr
from herbscope.ui.site.form_dialog import FormDialog
from herbscope.ui.source_picker import choose_photos
from herbscope.ui.viewer import Viewer
from herbscope.ui.widgets import say, to_image
from herbscope.ui.worker import Job

_CROSS = np.array([(0, 0), (-1, 0), (1, 0), (0, 0), (0, -1), (0, 1)])


class PointPicker(Viewer):
    """A click sets a point, and a third begins again. A drag still pans."""

    def __init__(self) -> None:
        super().__init__()
        self.points: list[Point] = []
        self._pressed = QPointF()

    def set_points(self, points: list[Point]) -> None:
        self.points, arm = points, self.sceneRect().width() / 100
        crosses = [Mark(_CROSS * arm + point, str(number), BLUE) for number, point in enumerate(points, 1)]
        self.set_marks(crosses + [Mark(np.array(points), "", BLUE)] * (len(points) == 2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = self.viewportTransform().inverted()[0].map(event.position())
        is_click = (event.position() - self._pressed).manhattanLength() < QApplication.startDragDistance()
        if is_click and self.sceneRect().contains(point) and not self.photo.pixmap().isNull():
            self.set_points([*(self.points if len(self.points) < 2 else ()), (point.x(), point.y())])


class ScaleForm(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, shown: Shown | None, of_vials: bool = False) -> None:
        about = tr("Lay a ruler where the pieces lie, and click two of its marks. Set it again if the camera moves.")
        if of_vials:
            about = tr("Click two marks of a ruler level with the bottom, or across a bottom whose diameter you know.")
        super().__init__(parent, desk, tr("Set the scale"), about, tr("Save"))
        self._scales = Scales(desk.station.register, of_vials)
        self._view: View | None = None
        self.picker, self.distance = PointPicker(), QLineEdit()
        self.picker.setFixedSize(760, 400)
        self.picker.show_prompt(tr("Open a photo of a ruler, or choose a camera first."))
        self.form.addRow(self.picker)
        self.ask((tr("Distance between them (mm)"), self.distance))
        self.offer(tr("Open"), lambda: self.open_paths(choose_photos(self)))
        if desk.feed.state is FeedState.LIVE:
            self.offer(tr("Capture"), self._capture)
            self._capture()
        elif shown:
            record = shown.inspection.record
            self._show((shown.image, View.of(record.origin, record.findings.width, record.findings.height)))

    def open_paths(self, paths: list[Path]) -> None:
        def read() -> tuple[QImage, View]:
            photo, origin = load_photo(paths[0]), Origin(Source.FILE, str(paths[0].absolute()), "")
            return to_image(photo.pixels), View.of(origin, photo.width, photo.height)

        if paths:
            self._desk.clerk.submit(Job(self, read, self._show, self._refused))

    def _capture(self) -> None:
        feed = self._desk.feed
        if (image := feed.image) is not None:
            self._show((image, View.of(Origin(feed.source, feed.name, ""), image.width(), image.height())))

    def _show(self, picture: tuple[QImage, View]) -> None:
        image, self._view = picture
        self.picker.show_image(image, self._view.width, self._view.height)
        self.picker.set_points([])
        self.picker.set_ribbon(f"{Path(self._view.name).name[:40]}  {self._view.width} × {self._view.height}")
        say(self.refusal, "")

    def _submit(self) -> None:
        view, distance, operator = self._view, self.distance.text(), self._desk.operator
        if view is None or len(self.picker.points) < 2:
            self._refused(StationError("Click two points on the photo first."))
            return
        first, second = self.picker.points
        self.attempt(lambda: self._scales.calibrate(view, first, second, distance, operator), lambda _: None)
