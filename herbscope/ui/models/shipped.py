"""The models' cards, and the public backbone that naming herbs needs."""

from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QScrollArea, QWidget

from herbscope.core.card import DETECTOR, EMBEDDER, GAUGE, LIBRARY, QUICK, SEGMENTER, ModelCard
from herbscope.station.models import model_cards, public_backbone
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.widgets import STRETCH, button, column, frame, label, row


class ShippedPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._was_loading = desk.loading
        self.state = label(role="muted", wrap=True)
        self.fetch = button(tr("Download"), desk.load_models, "save")
        self.choose = button(tr("Copy from a folder…"), self._install, "folder")
        backbone = row(
            column(label(tr("Public backbone"), "name"), self.state, spacing=2), self.fetch, self.choose, margin=14
        )
        backbone.setStretch(0, 1)
        self._cards = column(frame(backbone), spacing=10)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(frame(column(self._cards, STRETCH), role=""))
        self.setLayout(column(scroll))
        desk.file(self, model_cards, self._show_cards)
        desk.status_changed.connect(self._follow_loading)

    def showEvent(self, event: QShowEvent) -> None:
        self._check()

    def _follow_loading(self) -> None:
        if self._was_loading != self._desk.loading:
            self._was_loading = self._desk.loading
            self._check()

    def _check(self) -> None:
        self._desk.file(self, lambda: public_backbone().is_installed(), self._show_backbone)

    def _show_backbone(self, installed: bool) -> None:
        missing = tr("Not installed. Naming herbs needs this 88 MB file, once.")
        self.state.setText(tr("Installed and checked. HerbScope works offline.") if installed else missing)
        self.fetch.setEnabled(not installed and not self._desk.loading)
        self.choose.setEnabled(not installed)

    def _show_cards(self, cards: list[ModelCard]) -> None:
        purposes = {
            DETECTOR: tr("Finds piles and pieces"),
            EMBEDDER: tr("Describes each pile"),
            QUICK: tr("Knows taught herbs at a glance"),
            LIBRARY: tr("Names herbs from public photos"),
            SEGMENTER: tr("Masks vial bottoms"),
            GAUGE: tr("Measures what a vial holds"),
        }
        for card in cards:
            about = (f"{card.id} · {card.architecture}", f"SHA-256 {card.sha256}")
            texts = column(
                label(purposes[card.id], "name"), *(label(one, "muted", True) for one in about), STRETCH, spacing=2
            )
            figures = (
                row(label(tr(name), "muted"), STRETCH, label(str(value))) for name, value in card.measured.items()
            )
            layout = row(texts, column(*figures, STRETCH, spacing=0), spacing=40, margin=14)
            layout.setStretch(0, 1)
            layout.setStretch(1, 1)
            self._cards.addWidget(frame(layout))

    def _install(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Copy from a folder…")):
            self._desk.file(
                self, lambda: public_backbone().install_from(Path(name)), lambda _: self._desk.load_models()
            )
