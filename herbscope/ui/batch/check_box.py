"""A check box whose frame shows in the dark theme too."""

from PySide6.QtWidgets import QCheckBox

from herbscope.ui.theme import colours


def check_box(text: str) -> QCheckBox:
    result = QCheckBox(text)
    frame = f"width: 12px; height: 12px; border: 1px solid {colours()['muted']}; border-radius: 3px;"
    result.setStyleSheet(f"QCheckBox::indicator:unchecked {{ {frame} }}")
    return result
