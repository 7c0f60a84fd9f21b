"""Asks before a trained model goes to work, or is taken out."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from herbscope.core.card import Kind, ModelCard
from herbscope.station.adoptions import Active
from herbscope.station.describing.words import joined
from herbscope.ui.desk import Desk
from herbscope.ui.language import tr
from herbscope.ui.models.words import role_words
from herbscope.ui.name_dialog import LONGEST_NOTE
from herbscope.ui.site.form_dialog import FormDialog

MOST_NAMES = 12


class ChangeDialog(FormDialog):
    """`change` gets the operator and the reason."""

    def __init__(
        self, parent: QWidget, desk: Desk, title: str, about: str, change: Callable[[str, str], None], verb: str
    ) -> None:
        super().__init__(parent, desk, title, about, verb)
        self._change = change
        self.reason = QLineEdit(placeholderText=tr("Note (optional)"), maxLength=LONGEST_NOTE)
        self.ask((tr("Reason"), self.reason))

    def _submit(self) -> None:
        operator, reason, desk = self._desk.operator, self.reason.text().strip(), self._desk
        self.attempt(lambda: self._change(operator, reason), lambda _: desk.load_models())


def activation(
    parent: QWidget, desk: Desk, folder: Path, card: ModelCard, variety_set: str | None, untaught: list[str]
) -> ChangeDialog:
    def change(operator: str, reason: str) -> None:
        desk.station.adoptions.activate(folder, desk.station.role_of(card, variety_set), operator, reason)

    about = tr("It counts as much as the library does. Only what the library backs too is identified.")
    if card.task == Kind.SEGMENT:
        about = tr("It draws the masks in place of the station's own model.")
    if untaught:
        names = joined(*untaught[:MOST_NAMES], "…" * (len(untaught) > MOST_NAMES))
        about += "\n\n" + tr("Not taught, so the model can only suggest them: {names}", names=names)
    dialog = ChangeDialog(parent, desk, tr("Activate {model}", model=card.id), about, change, tr("Activate"))
    dialog.worker = desk.inference  # The model is loaded first, to see that it can be.
    return dialog


def rolling_back(parent: QWidget, desk: Desk, role: str, active: Active) -> ChangeDialog:
    earlier = active.before.card.id if active.before else tr("the station's own models")
    about = tr("{role}: from {model} back to {earlier}.", role=role_words(role), model=active.card.id, earlier=earlier)
    change = desk.station.adoptions.roll_back
    return ChangeDialog(parent, desk, tr("Roll back"), about, lambda *signed: change(role, *signed), tr("Roll back"))
