"""Lets the mouse draw, move and resize the boxes in a viewer."""

from functools import partial

import numpy as np

from herbscope.core.geometry import Box
from herbscope.imaging.marks import corners
from herbscope.ui.drag_editor import GRIP, DragEditor, Grasp

Edges = tuple[bool, ...]  # Which of x1, y1, x2, y2 follow the mouse.
WHOLE, NEW = (True, True, True, True), (False, False, True, True)


class BoxEditor(DragEditor[Box]):
    def _grasp(self, point: np.ndarray, with_shift: bool) -> Grasp[Box]:
        """The smallest box under the mouse, or a new one. Shift always draws, also inside a box."""
        (x, y), grip = point.tolist(), GRIP / self._zoom
        boxes = [item.mark.box for item in self._viewer.marks]
        under = [row for row, b in enumerate(boxes) if b.x1 - grip < x < b.x2 + grip and b.y1 - grip < y < b.y2 + grip]
        if not under or with_shift:
            return None, partial(self._shifted, Box(x, y, x, y), NEW)
        row = min(under, key=lambda row: boxes[row].area)
        box = boxes[row]
        grip = min(grip, box.width / 4, box.height / 4)
        edges = x < box.x1 + grip, y < box.y1 + grip, x > box.x2 - grip, y > box.y2 - grip
        return row, partial(self._shifted, box, edges if any(edges) else WHOLE)

    def _shifted(self, box: Box, edges: Edges, shift: np.ndarray) -> Box:
        ends, size = np.add(box, np.tile(shift, 2) * edges).reshape(2, 2), self._viewer.sceneRect().size().toSize()
        return Box(*Box.around(ends).snapped(size.width(), size.height()))

    def _outline(self, shape: Box) -> np.ndarray:
        return corners(shape)
