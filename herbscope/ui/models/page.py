"""The Models page: the site's own trained models, and the ones that the station comes with."""

from PySide6.QtWidgets import QTabWidget, QWidget

from herbscope.station.models import public_backbone
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.models.progress_panel import ProgressPanel
from herbscope.ui.models.runner import Runner
from herbscope.ui.models.shipped import ShippedPanel
from herbscope.ui.models.trained_panel import TrainedPanel
from herbscope.ui.models.training_form import TrainingForm
from herbscope.ui.widgets import column, frame, label, row


class ModelsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.form, self.progress = TrainingForm(desk), ProgressPanel(desk.kept(Runner))
        self.trained, self.shipped = TrainedPanel(desk), ShippedPanel(desk)
        results = column(self.progress, self.trained, spacing=12)
        results.setStretch(0, 2)
        results.setStretch(1, 3)
        self.tabs = QTabWidget()
        self.tabs.addTab(frame(row(self.form, results, spacing=14), role=""), tr("Trained here"))
        self.tabs.addTab(self.shipped, tr("Built in"))
        self.tabs.setCurrentIndex(0 if public_backbone().path.is_file() else 1)
        self.setLayout(column(label(tr("Models"), "title"), self.tabs, margin=14))
        self.trained.chosen.connect(self.progress.follow)
        self.trained.listed.connect(self.form.offer_starts)
