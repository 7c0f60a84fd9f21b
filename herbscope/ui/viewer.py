"""Shows a photo with marks above it. Scene units are the upright photo's pixels."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QResizeEvent,
    QShortcut,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsPolygonItem, QGraphicsScene, QGraphicsView, QWidget

from herbscope.imaging.marks import MASK_OPACITY, MOST_FULL_LABELS, Mark
from herbscope.ui.language import tr
from herbscope.ui.widgets import STRETCH, column, label, row, say, set_tone

MOST_ZOOM = 30


class MarkItem(QGraphicsPolygonItem):
    def __init__(self, mark: Mark, density: float) -> None:
        super().__init__(QPolygonF([QPointF(x, y) for x, y in mark.outline.tolist()]))
        self.mark, self._density = mark, density
        self.highlight(False)

    def highlight(self, chosen: bool) -> None:
        colour = QColor(self.mark.colour)
        pen = QPen(colour, (1.2 if self.mark.thin else 4.5 if chosen else 2.5) * self._density)
        pen.setCosmetic(True)  # Its width is then in the screen's own pixels.
        self.setPen(pen)
        colour.setAlphaF(MASK_OPACITY if self.mark.filled else 0)  # Herbs are judged by colour: never tint them.
        self.setBrush(colour)
        self.setZValue(2 if chosen or self.mark.thin else 1)


class Viewer(QGraphicsView):
    mark_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)  # The page takes dropped files.
        self.photo = QGraphicsPixmapItem()
        self.photo.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.scene().addItem(self.photo)
        self.marks: list[MarkItem] = []
        self._marks_visible = True
        self._zoom = 1.0
        self.ribbon = label(role="ribbon")
        self.prompt = label(role="prompt", wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setContentsMargins(24, 0, 24, 0)
        self.prompt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.middle = column(self.prompt, spacing=18)
        self.setLayout(column(row(STRETCH, self.ribbon), STRETCH, self.middle, STRETCH, margin=12))
        self.show_prompt("")

    def show_prompt(self, text: str) -> None:
        self.photo.setPixmap(QPixmap())
        self.set_marks([])
        self.set_ribbon("")
        say(self.prompt, text)

    def show_image(self, image: QImage, width: int, height: int) -> None:
        """The image may be a reduced copy. Zoom and pan stay while frames of one size follow each other."""
        is_new = self.photo.pixmap().isNull() or self.sceneRect() != QRectF(0, 0, width, height)
        self.prompt.hide()
        self.photo.setPixmap(QPixmap.fromImage(image))
        self.photo.setTransform(QTransform.fromScale(width / image.width(), height / image.height()))
        if is_new:
            self.setSceneRect(0, 0, width, height)
            self.fit()

    def show_live(self, image: QImage) -> None:
        self.show_image(image, image.width(), image.height())
        self.set_ribbon("● " + tr("Live"))

    def set_ribbon(self, text: str, tone: str = "neutral") -> None:
        set_tone(self.ribbon, tone)
        say(self.ribbon, text)

    def set_marks(self, marks: list[Mark]) -> None:
        for item in self.marks:
            self.scene().removeItem(item)
        self.marks = [MarkItem(mark, self.devicePixelRatioF()) for mark in marks]
        for item in self.marks:
            self.scene().addItem(item)
        self.set_marks_visible(self._marks_visible)

    def set_marks_visible(self, visible: bool) -> None:
        self._marks_visible = visible
        for item in self.marks:
            item.setVisible(visible)
        self.viewport().update()

    def highlight(self, chosen: int) -> None:
        for index, item in enumerate(self.marks):
            item.highlight(index == chosen)

    def add_zoom_keys(self, page: QWidget) -> None:
        for key, factor in (("Ctrl++", 1.5), ("Ctrl+=", 1.5), ("Ctrl+-", 1 / 1.5), ("Ctrl+0", 0)):
            QShortcut(QKeySequence(key), page).activated.connect(lambda factor=factor: self.zoom(factor))

    def fit(self) -> None:
        self._zoom = 1
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def zoom(self, factor: float) -> None:
        wanted = min(self._zoom * factor, MOST_ZOOM)
        if wanted <= 1:
            self.fit()
        else:
            self.scale(wanted / self._zoom, wanted / self._zoom)
            self._zoom = wanted

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.25 ** (event.angleDelta().y() / 120))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._zoom == 1:
            self.fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = self.items(event.position().toPoint())
        if hits := [index for index, item in enumerate(self.marks) if item in under and item.mark.label]:
            self.mark_clicked.emit(min(hits, key=lambda index: self.marks[index].mark.box.area))
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Labels are painted in screen pixels, so that they keep their size and stay in view at any zoom."""
        super().paintEvent(event)
        view, labelled = self.viewport().rect().toRectF(), [item for item in self.marks if item.mark.label]
        boxes = {item: self.mapFromScene(item.polygon()).boundingRect().toRectF() for item in labelled}
        in_view = [item for item in labelled if item.isVisible() and boxes[item].intersects(view)]
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            metrics = painter.fontMetrics()
            for item in sorted(in_view, key=MarkItem.zValue):
                crowded = len(in_view) > MOST_FULL_LABELS and item.zValue() < 2
                text, box = item.mark.label_in_a_crowd if crowded else item.mark.label, boxes[item]
                if not text:
                    continue
                width, height = metrics.horizontalAdvance(text) + 12, metrics.height() + 2
                left = box.center().x() - width / 2 if item.mark.filled else box.left() - 1
                tag = QRectF(max(min(left, view.right() - width), 0), max(box.top() - height, 0), width, height)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(item.mark.colour))
                painter.drawRoundedRect(tag, 4, 4)
                painter.setPen(QColor("white"))
                painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
