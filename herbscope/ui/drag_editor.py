"""What the editors of boxes and of outlines share: a drag in a viewer, and a dashed sketch that follows it."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem, QGraphicsView

from herbscope.imaging.marks import BLUE
from herbscope.ui.viewer import Viewer

GRIP, LEAST_DRAG = 7, 5  # Screen pixels.
# A mark's row if any, and its shape after a shift.
type Grasp[Shape] = tuple[int | None, Callable[[np.ndarray], Shape]]


class DragEditor[Shape](QObject):
    drawn = Signal(object)
    moved = Signal(int, object)  # A mark's row, and its new shape.

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._viewer = viewer
        self._drag: tuple[Grasp[Shape], QPointF] | None = None
        self._sketch = QGraphicsPolygonItem()
        pen = QPen(QColor(BLUE), 3 * viewer.devicePixelRatioF(), Qt.PenStyle.DashLine)
        pen.setCosmetic(True)
        self._sketch.setPen(pen)
        self._sketch.setZValue(3)
        self._sketch.hide()
        viewer.scene().addItem(self._sketch)

    @property
    def _zoom(self) -> float:
        return self._viewer.transform().m11()

    def _grasp(self, point: np.ndarray, with_shift: bool) -> Grasp[Shape]:
        raise NotImplementedError

    def _outline(self, shape: Shape) -> np.ndarray:
        raise NotImplementedError

    def set_active(self, active: bool) -> None:
        """Of a viewer's editors, the active one is set last."""
        viewport, modes = self._viewer.viewport(), QGraphicsView.DragMode
        self._viewer.setDragMode(modes.NoDrag if active else modes.ScrollHandDrag)
        self._drag = None
        self._sketch.hide()
        if active:
            viewport.installEventFilter(self)
            viewport.setCursor(Qt.CursorShape.CrossCursor)
        else:
            viewport.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        is_left, position = event.button() == Qt.MouseButton.LeftButton, event.position()
        if event.type() == QEvent.Type.MouseButtonPress and is_left:
            with_shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._drag = self._grasp(self._in_photo(position), with_shift), position
        elif event.type() == QEvent.Type.MouseMove and self._drag:
            points = self._outline(self._dragged(position)).tolist()
            self._sketch.setPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
            self._sketch.show()
        elif event.type() == QEvent.Type.MouseButtonRelease and is_left and self._drag:
            self._drop(position)
        return False

    def _in_photo(self, position: QPointF) -> np.ndarray:
        point = self._viewer.mapToScene(position.toPoint())
        return np.array([point.x(), point.y()])

    def _dragged(self, position: QPointF) -> Shape:
        assert self._drag is not None
        (_, shifted), start = self._drag
        return shifted(self._in_photo(position) - self._in_photo(start))

    def _drop(self, position: QPointF) -> None:
        assert self._drag is not None
        shape, ((row, _), start) = self._dragged(position), self._drag
        self._drag = None
        self._sketch.hide()
        too_small = np.ptp(self._outline(shape), axis=0).min() * self._zoom < LEAST_DRAG
        if too_small or (position - start).manhattanLength() < LEAST_DRAG:
            return
        if row is None:
            self.drawn.emit(shape)
        else:
            self.moved.emit(row, shape)
