"""One herb on the Library page: its names, how ready it is, its look-alikes and its references."""

import html
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QImage
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from herbscope.core.library import ENOUGH_REFERENCES, Readiness, Reference, TaughtHerb
from herbscope.station.wording import describe
from herbscope.ui.desk import Desk
from herbscope.ui.herb_field import look_alike_lines, spelled
from herbscope.ui.language import tr
from herbscope.ui.name_dialog import NameDialog
from herbscope.ui.widgets import STRETCH, button, column, label, row, say, thumbnail_of, to_image, untinted
from herbscope.ui.worker import Job, Priority

READINESS_TONES = {
    Readiness.READY: "good",
    Readiness.FEW: "unsure",
    Readiness.VARIED: "unsure",
    Readiness.CONFUSED: "bad",
}
THUMBNAIL = QSize(112, 96)


class HerbSheet(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.name: str | None = None
        self._references: list[Reference] = []
        self._loading: list[Job] = []
        self.title, self.spellings = label(role="title", wrap=True), label(role="muted", wrap=True)
        self.advice, self.look_alikes = label(role="warning", wrap=True), label(role="muted", wrap=True)
        self.grid = QListWidget()
        self.grid.setViewMode(QListView.ViewMode.IconMode)
        self.grid.setIconSize(THUMBNAIL)
        self.grid.setMovement(QListView.Movement.Static)
        self.grid.setResizeMode(QListView.ResizeMode.Adjust)
        self.grid.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.remove_chosen = button(tr("Remove photo"), self._remove_chosen, keys=("Del",))
        self.rename = button(tr("Rename…"), self._rename, keys=("F2",))
        self.remove = button(tr("Remove herb"), lambda: self._remove(None))
        actions = row(self.remove_chosen, STRETCH, self.rename, self.remove)
        self.setLayout(
            column(column(self.title, self.spellings, spacing=0), self.advice, self.look_alikes, self.grid, actions)
        )
        self.grid.itemSelectionChanged.connect(lambda: self.remove_chosen.setEnabled(bool(self.grid.selectedItems())))

    def show_herb(self, name: str | None, herb: TaughtHerb | None) -> None:
        self.name = name
        self.title.setText(name or tr("Nothing taught yet"))
        known = describe(name or "")
        others = " ".join(one for one in dict.fromkeys((*known.traditional, *known.aliases)) if one != name)
        say(self.spellings, " · ".join(filter(None, (spelled(known.name), others))))
        say(self.advice, _advice(name, herb))
        say(self.look_alikes, "\n".join(look_alike_lines(known.name)[:3]))
        self.rename.setEnabled(herb is not None)
        self.remove.setEnabled(herb is not None)
        self.remove_chosen.setEnabled(False)
        for job in self._loading:
            job.claim()
        self.grid.clear()
        suspects = herb.suspects if herb else {}
        self._references = sorted(herb.references if herb else (), key=lambda one: (one.id not in suspects, -one.id))
        self._loading = [self._add_cell(one, suspects.get(one.id)) for one in self._references]

    def _add_cell(self, reference: Reference, looks_like: str | None) -> Job:
        cell = QListWidgetItem(f"#{reference.id}" if looks_like is None else f"⚠ {looks_like}?", self.grid)
        cell.setSizeHint(THUMBNAIL + QSize(14, 32))
        cell.setToolTip(f"<p>{html.escape(reference.origin)}</p>")
        job = Job(self, partial(self._thumbnail, reference), partial(self._show_thumbnail, reference), lambda _: None)
        return self._desk.clerk.submit(job, Priority.PREVIEW)

    def _thumbnail(self, reference: Reference) -> QImage | None:
        pixels = self._desk.station.library.picture(reference)
        return None if pixels is None else thumbnail_of(to_image(pixels), THUMBNAIL)

    def _show_thumbnail(self, reference: Reference, image: QImage | None) -> None:
        if reference in self._references:
            cell = self.grid.item(self._references.index(reference))
            cell.setIcon(untinted(image) if image else QIcon())
            cell.setText(cell.text() if image else tr("Cannot read"))

    def _remove_chosen(self) -> None:
        self._remove([self._references[self.grid.row(cell)].id for cell in self.grid.selectedItems()])

    def _remove(self, ids: list[int] | None) -> None:
        name, operator = self.name or "", self._desk.operator
        self._desk.classroom.change(lambda library: library.remove(name, operator, ids))

    def _rename(self) -> None:
        name, desk = self.name or "", self._desk
        dialog = NameDialog(self, tr("Rename {herb}", herb=name), (), desk.station.library.names, noted=False)

        def rename() -> None:
            self.name = new_name = dialog.name or ""
            operator = desk.operator
            desk.classroom.change(lambda library: library.rename(name, new_name, operator))

        dialog.accepted.connect(rename)
        dialog.open()


def _advice(name: str | None, herb: TaughtHerb | None) -> str:
    if name is None:
        return tr("Type a herb's name on the left and capture a few shots of it, or teach a whole folder of photos.")
    if herb is None or herb.readiness is Readiness.FEW:
        advice = tr(
            "Teach {count} or more photos, on the surface you will use, with other pieces in each.",
            count=ENOUGH_REFERENCES,
        )
    elif herb.readiness is Readiness.VARIED:
        advice = tr("These photos differ too much to identify it. Add more from this counter, and remove wrong ones.")
    elif herb.readiness is Readiness.CONFUSED:
        advice = tr("It cannot be told apart from {herbs}, so check it by eye.", herbs=", ".join(herb.confused_with))
    else:
        advice = ""
    suspects = tr("Photos marked ⚠ may show another herb. Check their label.") if herb and herb.suspects else ""
    return "\n".join(filter(None, (advice, suspects)))
