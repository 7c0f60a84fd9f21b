"""Placeholder."""

from PySide6.QtWidgets import QWidget

from herbscope.ui.desk import Desk


class OperatorsPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
