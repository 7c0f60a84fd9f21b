"""Lets the mouse draw, move and stretch the vials' outlines in a viewer."""

import math
from functools import partial

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from herbscope.core.geometry import Ellipse
from herbscope.imaging.marks import BLUE
from herbscope.ui.drag_editor import GRIP, DragEditor, Grasp
from herbscope.ui.viewer import Viewer

HANDLE = 10  # Screen pixels.


class OutlineEditor(DragEditor[Ellipse]):
    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.outlines: list[Ellipse] = []  # In the order of the viewer's marks.
        self._handles: list[QGraphicsItem] = []

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        scene = self._viewer.scene()
        while self._handles:
            scene.removeItem(self._handles.pop())
        for x, y in (end for outline in self.outlines if active for end in outline.outline(4).tolist()):
            handle = scene.addRect(-HANDLE / 2, -HANDLE / 2, HANDLE, HANDLE, QColor(BLUE), QColor("white"))
            handle.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
            handle.setPos(x, y)
            handle.setZValue(4)
            self._handles.append(handle)

    def _grasp(self, point: np.ndarray, with_shift: bool) -> Grasp[Ellipse]:
        """A handle moves one end of an axis, the edge resizes, and the inside moves. Elsewhere, a diameter is drawn."""
        for row, outline in enumerate([] if with_shift else self.outlines):
            to_ends, to_edge = (np.hypot(*(outline.outline(count) - point).T) * self._zoom for count in (4, 720))
            if to_ends.min() < HANDLE:
                return row, partial(_stretched, outline, int(to_ends.argmin()))
            if to_edge.min() < GRIP:
                return row, partial(_resized, outline, point)
            if outline.moved(*(0.5 - point)).mask(1, 1).all():
                return row, partial(_moved, outline)
        return None, partial(_across, point)

    def _outline(self, shape: Ellipse) -> np.ndarray:
        return shape.outline()


def _between(start: np.ndarray, end: np.ndarray, across: float) -> Ellipse:
    (x, y), (right, down) = ((start + end) / 2).tolist(), (end - start).tolist()
    return Ellipse.of(x, y, math.hypot(right, down), across, math.degrees(math.atan2(down, right)))


def _stretched(outline: Ellipse, end: int, shift: np.ndarray) -> Ellipse:
    ends = outline.outline(4)
    return _between(ends[end - 2], ends[end] + shift, outline.axes[1 - end % 2])


def _resized(outline: Ellipse, point: np.ndarray, shift: np.ndarray) -> Ellipse:
    factor = math.dist(point + shift, outline.center) / math.dist(point, outline.center)
    return Ellipse(outline.center, outline.scaled(factor).axes, outline.angle)


def _moved(outline: Ellipse, shift: np.ndarray) -> Ellipse:
    return outline.moved(*shift.tolist())


def _across(start: np.ndarray, shift: np.ndarray) -> Ellipse:
    return _between(start, start + shift, math.hypot(*shift))
