"""Lets the mouse draw, move and resize the boxes in a viewer."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsView

from herbscope.core.geometry import Box
from herbscope.imaging.marks import BLUE
from herbscope.ui.viewer import Viewer

GRIP, LEAST_DRAG = 7, 5  # Screen pixels.
Edges = tuple[bool, ...]  # Which of x1, y1, x2, y2 follow the mouse.
WHOLE, NEW = (True, True, True, True), (False, False, True, True)


class BoxEditor(QObject):
    drawn = Signal(object)  # A box.
    moved = Signal(int, object)  # A mark's row, and its new box.

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._viewer = viewer
        self._drag: tuple[int | None, Box, Edges, QPointF] | None = None
        self._sketch = QGraphicsRectItem()
        pen = QPen(QColor(BLUE), 3, Qt.PenStyle.DashLine)
        pen.setCosmetic(True)
        self._sketch.setPen(pen)
        self._sketch.setZValue(3)
        self._sketch.hide()
        viewer.scene().addItem(self._sketch)

    def set_active(self, active: bool) -> None:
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
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseButtonPress and is_left:
            self._drag = (*self._grasp(event), event.position())
        elif event.type() == QEvent.Type.MouseMove and self._drag:
            box = self._dragged(event.position())
            self._sketch.setRect(QRectF(box.x1, box.y1, box.width, box.height))
            self._sketch.show()
        elif event.type() == QEvent.Type.MouseButtonRelease and is_left and self._drag:
            self._drop(event.position())
        return False

    def _grasp(self, event: QMouseEvent) -> tuple[int | None, Box, Edges]:
        """The smallest box under the mouse, or a new one. Shift always draws, also inside a box."""
        x, y = self._in_photo(event.position())
        grip = GRIP / self._viewer.transform().m11()
        boxes = [item.mark.box for item in self._viewer.marks]
        under = [row for row, b in enumerate(boxes) if b.x1 - grip < x < b.x2 + grip and b.y1 - grip < y < b.y2 + grip]
        if not under or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return None, Box(x, y, x, y), NEW
        row = min(under, key=lambda row: boxes[row].area)
        box = boxes[row]
        grip = min(grip, box.width / 4, box.height / 4)
        edges = x < box.x1 + grip, y < box.y1 + grip, x > box.x2 - grip, y > box.y2 - grip
        return row, box, edges if any(edges) else WHOLE

    def _in_photo(self, position: QPointF) -> tuple[float, float]:
        point = self._viewer.mapToScene(position.toPoint())
        return point.x(), point.y()

    def _dragged(self, position: QPointF) -> Box:
        assert self._drag is not None
        _, box, edges, start = self._drag
        shift = [now - then for now, then in zip(self._in_photo(position), self._in_photo(start), strict=True)] * 2
        x1, y1, x2, y2 = (edge + step * moves for edge, step, moves in zip(box, shift, edges, strict=True))
        size = self._viewer.sceneRect().size().toSize()
        return Box(*Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)).snapped(size.width(), size.height()))

    def _drop(self, position: QPointF) -> None:
        assert self._drag is not None
        box, (row, *_, start) = self._dragged(position), self._drag
        self._drag = None
        self._sketch.hide()
        too_small = min(box.width, box.height) * self._viewer.transform().m11() < LEAST_DRAG
        if too_small or (position - start).manhattanLength() < LEAST_DRAG:
            return
        if row is None:
            self.drawn.emit(box)
        else:
            self.moved.emit(row, box)
