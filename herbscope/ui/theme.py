"""Colours, the style sheet and icons, in light and dark."""

from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from herbscope.core.locations import RESOURCES
from herbscope.imaging.marks import AMBER, BLUE, GREEN, GREY, RED

TONES = {"good": GREEN, "unsure": AMBER, "bad": RED, "neutral": GREY, "person": BLUE}
STAGE = "#161c20"
_LIGHT = {
    "page": "#f2f5f4", "card": "#ffffff", "line": "#d5dddb", "text": "#17211f", "muted": "#586764",
    "accent": "#0d6b62", "hover": "#e3efed", "rail": "#0f3732", "warning": "#fdf0d5", "faint": "#9aa7a4",
}  # fmt: skip
_DARK = {
    "page": "#1a2123", "card": "#242d30", "line": "#394649", "text": "#e8eeed", "muted": "#a2b2af",
    "accent": "#17877b", "hover": "#2b3f3f", "rail": "#0c1f1d", "warning": "#4a3a16", "faint": "#66756f",
}  # fmt: skip


_in_use = dict(_LIGHT)


def colours() -> dict[str, str]:
    return _in_use


def apply_theme(app: QApplication, theme: str) -> None:
    is_system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _in_use.update({"light": _LIGHT, "dark": _DARK}.get(theme, _DARK if is_system_dark else _LIGHT))
    chosen, role = colours(), QPalette.ColorRole
    palette = QPalette(QColor(chosen["card"]), QColor(chosen["page"]))
    for name, roles in {
        "card": [role.Base],
        "text": [role.Text, role.WindowText, role.ButtonText],
        "muted": [role.PlaceholderText],
        "accent": [role.Highlight, role.Accent],
    }.items():
        for one in roles:
            palette.setColor(one, QColor(chosen[name]))
    app.setPalette(palette)
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    icons = (RESOURCES / "icons").as_posix()
    app.setStyleSheet(sheet.substitute(chosen | TONES, stage=STAGE, icons=icons, font=app.font().family()))


@cache
def picture(name: str, size: int, colour: str) -> QPixmap:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(size * 3, size * 3)
    pixmap.setDevicePixelRatio(3)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter, pixmap.rect().toRectF().adjusted(0, 0, -2 * size, -2 * size))
    return pixmap


def icon(name: str, colour: str | None = None) -> QIcon:
    result = QIcon(picture(name, 28, colour or colours()["text"]))
    result.addPixmap(picture(name, 28, colours()["faint"]), QIcon.Mode.Disabled)
    return result
