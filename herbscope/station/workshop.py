"""Training, testing and exporting models. It changes no record, so the counter can keep working meanwhile."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from herbscope.core.card import WEIGHTS_FILE, Kind, trained_card
from herbscope.core.loading import importing_torch
from herbscope.core.progress import Listener
from herbscope.station.adapting import adapt_segmenter
from herbscope.station.models import folder_of, trained_folder
from herbscope.station.station import Station

if TYPE_CHECKING:
    from herbscope.training.workshop.run import Options


class Workshop:
    """`settings` are the fields of `Options`. A model is named by its id or by its folder."""

    def __init__(self, folder: Path | None, tell: Listener) -> None:
        with importing_torch():
            from herbscope.training.workshop.bench import Bench
        self._bench = Bench(folder or trained_folder(), tell)

    def _folder_of(self, model: str) -> Path:
        return folder_of(model, self._bench.models)

    def _options(self, settings: dict[str, Any]) -> Options:
        from herbscope.training.workshop.run import Options

        if start := settings.get("start"):
            settings = settings | {"start": self._folder_of(start)}
        return Options(**settings)

    def train(self, method: str, data: Path, settings: dict[str, Any], sweep: bool = False) -> dict[str, Any]:
        return self._bench.train(method, data, self._options(settings), sweep)

    def evaluate(self, model: str, data: Path) -> dict[str, Any]:
        return self._bench.evaluate(self._folder_of(model), data)

    def compare(self, data: Path, methods: Sequence[str], settings: dict[str, Any]) -> Iterator[dict[str, Any]]:
        return self._bench.compare(data, methods, self._options(settings))

    def adapt(self) -> dict[str, Any]:
        with closing(Station()) as station:
            return adapt_segmenter(station, self._bench.models, self._bench.tell)

    def export(self, model: str, path: Path) -> list[int]:
        from herbscope.training.workshop.exporting import export_onnx

        return export_onnx(self._folder_of(model), path)

    def challenge(self, model: str, data: Path | None = None, variety_set: str | None = None) -> list[dict[str, Any]]:
        """On the model's own test photos, unless others are given, with the site's own library."""
        from herbscope.training.workshop.rival import Rival
        from herbscope.training.workshop.trained import Trained

        card = trained_card(folder := self._folder_of(model))
        with closing(Station(on_download=self._bench.on_download)) as station:
            role, trained = station.role_of(card, variety_set), Trained.read(folder)
            herbs = None if card.task == Kind.SEGMENT else station.library.current()
            taught = station.varieties.named(variety_set).current()[1] if variety_set else herbs
            labels = {station.name_of(card, label): label for label in card.labels}
            active = station.adoptions.model(role)
            now = Rival(station.inspector, Kind(card.task), taught, active, lambda name: labels.get(name, name))
            activated = replace(now, model=station.serve(card, (folder / WEIGHTS_FILE).read_bytes()))
            return self._bench.challenge(trained, data or Path(card.training["data"]), now, activated)
