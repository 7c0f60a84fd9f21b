"""The station's own models. Each loads when it is first needed."""

from collections.abc import Collection
from functools import cached_property
from pathlib import Path

import numpy as np

from herbscope.core.card import DETECTOR, EMBEDDER, GAUGE, LIBRARY, QUICK, SEGMENTER
from herbscope.core.findings import Task
from herbscope.core.geometry import Ellipse
from herbscope.core.photo import Photo
from herbscope.vision.backbone_store import Progress
from herbscope.vision.contents import Gauge
from herbscope.vision.detector import Detector
from herbscope.vision.embedder import Embedder
from herbscope.vision.namer import Namer
from herbscope.vision.quick import QuickEmbedder
from herbscope.vision.runtime import Runtime
from herbscope.vision.segmenter import Segmenter
from herbscope.vision.starter import Starter
from herbscope.vision.taught import Rule, Taught
from herbscope.vision.traits import Describer
from herbscope.vision.weights import read_model


class ShippedModels:
    def __init__(
        self, models: Path, on_download: Progress = lambda done, total: None, runtime: Runtime | None = None
    ) -> None:
        self.runtime = runtime or Runtime()
        self._models = models
        self._on_download = on_download

    @cached_property
    def detector(self) -> Detector:
        return Detector(self._models / DETECTOR, self.runtime)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self._models / EMBEDDER, self.runtime, self._on_download)

    @cached_property
    def quick(self) -> QuickEmbedder:
        return QuickEmbedder(self._models / QUICK, self.runtime)

    @cached_property
    def starter(self) -> Starter:
        return Starter(self._models / LIBRARY)

    @cached_property
    def segmenter(self) -> Segmenter:
        return Segmenter(*read_model(self._models / SEGMENTER), self.runtime)

    @cached_property
    def gauge(self) -> Gauge:
        return Gauge(self._models / GAUGE, self.runtime)

    @cached_property
    def describer(self) -> Describer:
        return Describer(self.embedder.network, self.runtime)

    def warm_up(self) -> None:
        """Loads and runs every model, so that the first capture is as quick as the second."""
        blank = Photo.of(np.zeros((48, 64, 3), np.uint8))
        self.segmenter.outlines(blank)
        self.gauge.measure(blank, Ellipse((32, 24), (40, 40), 0))
        self.detector.find(blank, Task.PILES)
        self.quick.look(blank, blank.frame)
        self.namer(None).each(blank, [blank.frame])

    def namer(self, taught: Taught | None, expected: str | None = None, prescribed: Collection[str] = ()) -> Namer:
        return Namer(self.embedder, self.starter, taught or Taught(Rule.of(self.starter.card)), expected, prescribed)
