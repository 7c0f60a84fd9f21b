"""Tries each part of an installation on the generated samples, in a data folder of its own."""

import io
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from herbscope.core.card import GAUGE, QUICK
from herbscope.core.errors import StationError
from herbscope.core.findings import Findings, Status, Task
from herbscope.core.photo import Photo
from herbscope.core.record import Origin, Source
from herbscope.core.search import Query
from herbscope.imaging.codes import read_codes
from herbscope.imaging.loader import FORMATS, decode_photo, load_photo
from herbscope.station.apprentice import Apprentice, Done
from herbscope.station.history import History
from herbscope.station.inputs import SAMPLE_CODE, SAMPLE_CODE_TEXT, sample_photo
from herbscope.station.language import Language
from herbscope.station.lesson import Lesson
from herbscope.station.reports import write_report
from herbscope.station.safekeeping import Safekeeping
from herbscope.station.station import Station
from herbscope.station.workshop import Workshop
from herbscope.tables.reading import read_rows

OPERATOR, HERB, SAMPLE_PILES = "self-test", "枸杞子", 4


def expect(condition: object) -> None:
    if not condition:
        raise StationError("The result is not the one that this sample should give.")


class SelfTest:
    """`folder` is empty, and the station's own data is in it."""

    def __init__(self, station: Station, folder: Path) -> None:
        self._station, self._folder = station, folder

    def checks(self) -> dict[str, Callable[[], None]]:
        """Each raises if it fails."""
        checks = self.photos, self.piles, self.pieces, self.teaching, self.vials, self.records, self.training
        return {check.__name__: check for check in checks}

    def _logged(self, sample: Task, task: Task) -> Findings:
        path = sample_photo(sample)
        return self._station.inspect(
            path.read_bytes(), Origin(Source.SAMPLE, path.name, OPERATOR), task
        ).record.findings

    def photos(self) -> None:
        """HEIC is only read: the station never writes it, and its encoder can crash."""
        code = Image.fromarray(load_photo(SAMPLE_CODE).pixels)
        for kind in set(FORMATS) - {"HEIF"}:
            code.save(file := io.BytesIO(), kind)
            expect(read_codes(decode_photo(file.getvalue(), kind).pixels) == [SAMPLE_CODE_TEXT])

    def piles(self) -> None:
        expect(len(self._logged(Task.PILES, Task.PILES).items) == SAMPLE_PILES)

    def pieces(self) -> None:
        expect(len(self._logged(Task.PILES, Task.PIECES).items) > SAMPLE_PILES)

    def teaching(self) -> None:
        tray, lesson = load_photo(sample_photo(Task.PILES)), Lesson(self._station.library, OPERATOR)
        pile = tray.crop(min(self._station.inspector.piles_by_size(tray), key=lambda box: box.x1 + box.y1).grown(0.15))
        for turn in (1, 2, 3):
            list(lesson.from_shot(HERB, Photo.of(np.rot90(pile, turn).copy()), OPERATOR))
        lesson.finish()
        found = self._logged(Task.PILES, Task.PILES)
        taught = [item.name for item in found.items if item.taught and item.status is Status.IDENTIFIED]
        expect(taught == [HERB] and QUICK in found.models)

    def vials(self) -> None:
        expect(len(self._logged(Task.VIALS, Task.VIALS).vials) == 1)

    def records(self) -> None:
        """With a PDF, a spreadsheet and a backup."""
        station, chinese, findings = self._station, Language(chinese=True), list[StationError]()
        self._logged(Task.VIALS, Task.VIALS)
        records = list(station.records())
        write_report(station, records[0].id, report := self._folder / "report.pdf", chinese)
        History(station).export(Query(), sheet := self._folder / "records.xlsx", chinese)
        Safekeeping(station, findings.append).back_up(self._folder / "backup.zip")
        expect(report.read_bytes().startswith(b"%PDF") and len(read_rows(sheet)) > len(records) and not findings)

    def training(self) -> None:
        """In a process of its own, as the window does it."""
        apprentice = Apprentice(partial(_rehearse, self._folder))
        try:
            while not any(isinstance(news, Done) for news in apprentice.news()):
                time.sleep(0.1)
        finally:
            apprentice.stop()


def _rehearse(folder: Path, _: Workshop) -> None:
    from herbscope.training.workshop.rehearsal import rehearse

    pixels, rng = load_photo(sample_photo(Task.PILES)).pixels[::4, ::4].copy(), np.random.default_rng(0)
    rehearse(pixels)
    for number in range(24):
        (herb := folder / "photos" / (HERB, "黄芪")[number % 2]).mkdir(parents=True, exist_ok=True)
        Image.fromarray(rng.integers(0, 256, (32, 32, 3), np.uint8)).save(herb / f"{number}.png")
    workshop = Workshop(folder / "trained", lambda news: None)
    workshop.train("hog-svm", folder / "photos", {})
    workshop.export(GAUGE, folder / "model.onnx")
