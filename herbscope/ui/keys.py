"""Lists the keys: those that work everywhere, and those of the page on show."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QPushButton, QWidget

from herbscope.ui.language import tr
from herbscope.ui.widgets import STRETCH, button, column, frame, label, row


def common_keys() -> dict[str, str]:
    return {
        "F1": tr("List the keys of this page"),
        "Ctrl+1 … Ctrl+9": tr("Change page"),
        "Ctrl+Tab": tr("Next tab"),
        "Ctrl+L": tr("Switch operator"),
        "Ctrl+D": tr("Daily check"),
        "Space": tr("Capture"),
        "Enter": tr("Confirm the result"),
        "↑ ↓, F2": tr("Choose a pile and correct it"),
        "Page Up, Page Down": tr("Previous and next photo"),
        "Ctrl+O, Ctrl+V": tr("Open or paste photos"),
        "Ctrl+E": tr("Type the expected herb"),
        "Ctrl++, Ctrl+-, Ctrl+0": tr("Zoom in, out and to fit"),
    }


def keys_on(page: QWidget) -> dict[str, str]:
    """Read from the buttons themselves, so the list cannot go out of date."""
    return {
        shortcut.key().toString(QKeySequence.SequenceFormat.NativeText): one.text() or one.accessibleName()
        for one in page.findChildren(QPushButton)
        if one.isVisibleTo(page) and (shortcut := one.findChild(QShortcut))
    }


def key_card(title: str, keys: dict[str, str]) -> QWidget:
    form = QFormLayout(horizontalSpacing=24, verticalSpacing=6)
    for key, action in keys.items():
        form.addRow(label(key), label(action))
    return frame(column(label(title, "name"), form, STRETCH, spacing=14, margin=18))


def show_keys(page: QWidget) -> QDialog:
    dialog = QDialog(page.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Keyboard"))
    lists = {tr("This page"): keys_on(page), tr("Keyboard"): common_keys()}
    cards = row(*(key_card(title, keys) for title, keys in lists.items() if keys), spacing=12)
    layout = column(cards, row(STRETCH, button(tr("Close"), dialog.accept, keys=("F1",), primary=True)), margin=16)
    layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
    dialog.setLayout(layout)
    dialog.open()
    return dialog
