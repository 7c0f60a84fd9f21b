"""Which trained models are active. Their weights are kept with the library, so backups hold them."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from herbscope.core.card import WEIGHTS_FILE, ModelCard, damaged_trained, trained_card
from herbscope.core.errors import ModelError, PhotoError, StationError
from herbscope.core.site import Topic
from herbscope.records.photo_store import PhotoStore
from herbscope.records.register import Register, Values
from herbscope.station.staff import Staff

if TYPE_CHECKING:
    from herbscope.vision.adopted import Adopted

Serve = Callable[[ModelCard, bytes], "Adopted"]


@dataclass(frozen=True)
class Active:
    card: ModelCard
    before: Active | None  # What a roll-back returns to; None is the station's own models alone.

    @classmethod
    def of(cls, value: dict[str, Any]) -> Active:
        return cls(ModelCard(**value["card"]), value["before"] and cls.of(value["before"]))


class Adoptions:
    """`model` belongs to the models' thread; the rest is safe from any."""

    def __init__(self, register: Register, store: PhotoStore, staff: Staff, serve: Serve) -> None:
        self._register, self._store, self._staff, self._serve = register, store, staff, serve
        self._loaded: dict[str, Adopted] = {}

    def active(self) -> dict[str, Active]:
        """By role."""
        return {role: Active.of(value) for role, value in self._register.values(Topic.MODEL).items()}

    def model(self, role: str) -> Adopted | None:
        """Follows every change at once, also one made by another process."""
        if (active := self.active().get(role)) is None:
            self._loaded.pop(role, None)
            return None
        if role not in self._loaded or self._loaded[role].card != active.card:
            try:
                self._loaded[role] = self._serve(active.card, self._store.get(active.card.sha256))
            except (PhotoError, ValueError) as error:
                raise ModelError(
                    "The active model {model} is missing or damaged ({name}). Activate it again, or roll it back.",
                    model=active.card.id,
                    name=self._store.path(active.card.sha256),
                ) from error
        return self._loaded[role]

    def activate(self, folder: Path, role: str, operator: str, reason: str = "") -> None:
        self._staff.require_administrator(operator)
        card = trained_card(folder)
        try:
            self._serve(card, weights := (folder / WEIGHTS_FILE).read_bytes())  # It must not fail at the counter.
        except (OSError, ValueError) as error:
            raise damaged_trained(folder / WEIGHTS_FILE) from error
        self._store.put(weights)

        def activated(values: Values) -> Values:
            before = values.get(role)
            is_active = before and before["card"]["sha256"] == card.sha256
            return {} if is_active else {role: {"card": asdict(card), "before": before}}

        self._register.change(Topic.MODEL, activated, operator, reason)

    def roll_back(self, role: str, operator: str, reason: str = "") -> None:
        def earlier(values: Values) -> Values:
            if role not in values:
                raise StationError("No trained model is active there, so there is nothing to roll back.")
            return {role: values[role]["before"]}

        self._staff.require_administrator(operator)
        self._register.change(Topic.MODEL, earlier, operator, reason)
