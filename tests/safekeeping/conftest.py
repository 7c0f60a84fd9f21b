import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from herbscope.core.batch import Batch
from herbscope.core.findings import Findings, Task
from herbscope.core.geometry import Box
from herbscope.core.library import Action, Reference
from herbscope.core.record import Decision, Origin, Review, Source
from herbscope.core.site import Topic
from herbscope.station.safekeeping import Safekeeping
from herbscope.station.settings import Settings
from herbscope.station.station import Station


class Site:
    """A data folder, and what people and accidents do to it. Nothing stays open in between."""

    def __init__(self, home):
        self.home = home

    def open(self):
        return closing(Station(self.home))

    def add(self, *photos):
        with self.open() as station:
            for photo in photos:
                station.logbook.add(photo, Origin(Source.FILE, "甘草.jpg", "QC-01"), Findings(Task.PILES, 9, 9))

    def tamper(self, script):
        with closing(sqlite3.connect(self.home / "records.sqlite", isolation_level=None)) as connection:
            for [name] in connection.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
                connection.execute(f"DROP TRIGGER {name}")
            connection.executescript(script)

    def file_of(self, photo):
        [path] = [path for path in self.home.glob("*/??/*") if path.read_bytes() == photo]
        return path

    def findings(self):
        found = []
        with self.open() as station:
            Safekeeping(station, found.append).verify()
        return "\n".join(map(str, found))

    def contents(self):
        """All but the log of restores."""
        with self.open() as station:
            sources = [record.photo_sha256 for record in station.records()]
            cases, references = station.archive.suppliers(), station.library.shelf.moves_since(0)[1]
            return sources, cases, references, station.register.values(Topic.SCALE), station.settings.camera_name

    def files(self):
        paths = (path for path in self.home.rglob("*") if path.is_file() and ".open" not in path.parts)
        return {path: path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def _filled(tmp_path_factory):
    """Each sealed table has two rows or more. The last row is record 4, a photo."""
    site = Site(tmp_path_factory.mktemp("filled"))
    Settings(operator="QC-01", language="en", camera_name="一号台").write(site.home)
    site.add(b"first")
    with site.open() as station:
        shelf = station.library.shelf
        for number, herb in enumerate(["甘草", "黄芪"]):
            station.review(1, Review(Decision.CONFIRMED, "QC-02"))
            [case] = station.casebook.begin([Batch(herb, "007", supplier="同仁")], "QC-01")
            station.casebook.amend(case.id, Batch, lambda case: replace(case.sheet, note="干燥"), "QC-01")
            station.register.change(Topic.SCALE, lambda _, mm=number + 1: {"mm": mm}, "QC-01")
            reference = Reference(herb, shelf.photos.put(herb.encode()), Box(0, 0, 5, 5), "a.jpg")
            shelf.change(Action.TAUGHT, "QC-01", [reference])
    site.add(b"second")
    return site.home


@pytest.fixture
def site(home, _filled):
    return Site(shutil.copytree(_filled, home))


@pytest.fixture
def other(tmp_path):
    return Site(tmp_path / "另一台 station")
