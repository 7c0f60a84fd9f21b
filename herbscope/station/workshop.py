"""Training and comparing the published methods. It needs no records, so the counter can keep working meanwhile."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from herbscope.core.card import CARD_FILE
from herbscope.core.errors import ModelError
from herbscope.station.loading import importing_torch
from herbscope.station.settings import data_home
from herbscope.vision.backbone_store import Progress

if TYPE_CHECKING:
    from herbscope.training.workshop.run import Options

TRAINED_FOLDER = "trained"


class Workshop:
    """`settings` are the fields of `Options`. A model is named by its id or by its folder."""

    def __init__(self, folder: Path | None, on_download: Progress) -> None:
        with importing_torch():
            from herbscope.training.workshop.bench import Bench
        self._bench = Bench(folder or data_home() / TRAINED_FOLDER, on_download)

    def _folder_of(self, model: str) -> Path:
        for folder in (Path(model), self._bench.models / model):
            if (folder / CARD_FILE).is_file():
                return folder
        raise ModelError(
            "{name} is neither a model's folder nor the id of a model in {folder}.",
            name=model,
            folder=self._bench.models,
        )

    def _options(self, settings: dict[str, Any]) -> "Options":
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
