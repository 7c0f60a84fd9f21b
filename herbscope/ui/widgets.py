"""Small builders that keep the pages short and alike."""

from collections.abc import Callable, Mapping, Sequence

import cv2
import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHeaderView,
    QLabel,
    QLayout,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from herbscope.ui.theme import icon

STRETCH = None
Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, so that a name such as <b> is shown as typed."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("role", role)
    if wrap:
        result.setMinimumWidth(1)  # A long path must not widen the window.
    return result


def say(target: QLabel, text: str) -> None:
    target.setText(text)
    target.setVisible(bool(text))


def button(
    text: str, action: Callable[[], object], symbol: str = "", keys: tuple[str, ...] = (), primary: bool = False
) -> QPushButton:
    result = QPushButton(text)
    result.setProperty("role", "primary" if primary else "")
    result.setAccessibleName(text)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.clicked.connect(lambda: action())
    if symbol:
        result.setIcon(icon(symbol, "white" if primary else None))
    for key in keys:
        # A key that is held down must not capture or confirm again and again.
        QShortcut(QKeySequence(key), result, autoRepeat=False).activated.connect(result.click)
    if keys:
        result.setToolTip(f"{text} ({QKeySequence(keys[0]).toString(QKeySequence.SequenceFormat.NativeText)})")
    return result


def picker(options: Mapping[str, str], current: str, choose: Callable[[str], object]) -> QComboBox:
    """`options` gives the words for each value. A value that it lacks shows as the first."""
    result = QComboBox()
    for value, words in options.items():
        result.addItem(words, value)
    result.setCurrentIndex(max(result.findData(current), 0))
    result.activated.connect(lambda index: choose(list(options)[index]))
    return result


def icon_only(result: QPushButton) -> QPushButton:
    result.setText("")
    return result


def _box(direction: QBoxLayout.Direction, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def frame(layout: QLayout, role: str = "card") -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def table(headings: Sequence[str], wide: int = -1) -> QTableWidget:
    """Read-only rows of plain text; `fill` sets them. The column `wide` takes the room that the others leave."""
    result = QTableWidget(0, len(headings))
    result.setShowGrid(False)
    result.setWordWrap(False)
    result.setTabKeyNavigation(False)
    result.setHorizontalHeaderLabels(list(headings))
    result.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    result.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
    result.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    result.verticalHeader().hide()
    result.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    result.horizontalHeader().setSectionResizeMode(wide % len(headings), QHeaderView.ResizeMode.Stretch)
    result.horizontalHeader().setHighlightSections(False)
    result.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    return result


def fill(target: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    target.setRowCount(len(rows))
    target.model().blockSignals(True)  # Otherwise the columns are measured again for each cell.
    for number, cells in enumerate(rows):
        for place, cell in enumerate(cells):
            target.setItem(number, place, QTableWidgetItem(cell))
    target.model().blockSignals(False)
    target.model().layoutChanged.emit()


def set_tone(widget: QWidget, tone: str) -> None:
    if widget.property("tone") != tone:
        widget.setProperty("tone", tone)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def to_image(pixels: np.ndarray) -> QImage:
    """In the format that paints fastest. Unlike Qt, OpenCV lets the window's thread run meanwhile."""
    image = QImage(pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)
    cv2.cvtColor(pixels, cv2.COLOR_RGB2BGRA, np.frombuffer(image.bits(), np.uint8).reshape(*pixels.shape[:2], 4))
    return image


def thumbnail_of(image: QImage, size: QSize) -> QImage:
    """At twice the size, so that it stays sharp at 200%."""
    if image.width() > size.width() * 8:  # Smoothing every pixel of a photo would hold up the window.
        image = image.scaledToWidth(size.width() * 8)
    return image.scaled(size * 2, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)


def untinted(image: QImage) -> QIcon:
    """Qt would tint a chosen icon, and herbs are judged by colour."""
    result = QIcon(QPixmap.fromImage(image))
    result.addPixmap(QPixmap.fromImage(image), QIcon.Mode.Selected)
    return result


def to_pixels(image: QImage) -> np.ndarray:
    padded = image.convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(padded.constBits(), np.uint8).reshape(padded.height(), -1, 4)
    return cv2.cvtColor(pixels[:, : padded.width()], cv2.COLOR_BGRA2RGB)
