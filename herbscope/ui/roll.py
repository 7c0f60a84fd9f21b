"""The photos taken or opened on one page since the start, and how far each has got."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QBuffer, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage

from herbscope.core.errors import PhotoError, StationError
from herbscope.core.record import Origin, Record, Source
from herbscope.station.inputs import expand, read_input
from herbscope.station.station import Inspect
from herbscope.ui.desk import Desk, Shown
from herbscope.ui.headline import short_headline
from herbscope.ui.language import tr
from herbscope.ui.theme import TONES, colours, icon
from herbscope.ui.widgets import thumbnail_of, untinted
from herbscope.ui.worker import Job, Priority

THUMBNAIL = QSize(88, 56)


class Stage(Enum):
    WAITING = auto()
    SAVED = auto()
    UNREADABLE = auto()
    NOT_SAVED = auto()  # The photo is fine and is kept for another try.
    CANCELLED = auto()


@dataclass(eq=False)
class Shot:
    row: int
    origin: Origin
    inspect: Inspect
    read: Callable[[], bytes] | None  # Dropped once saved, because it can hold a whole frame.
    stage: Stage = Stage.WAITING
    job: Job | None = None
    record: Record | None = None
    error: Exception | None = None
    thumbnail: QIcon | None = None

    @property
    def has_file(self) -> bool:
        return self.origin.source in (Source.FILE, Source.SAMPLE)


def _encode(image: QImage, source: Source) -> bytes:
    buffer = QBuffer()
    kind, quality = ("PNG", 80) if source is Source.CLIPBOARD else ("JPEG", 95)
    image.save(buffer, kind, quality)  # type: ignore[call-overload]  # The stubs want bytes, the library a str.
    return bytes(buffer.data().data())


@cache
def _placeholder(failed: bool) -> QIcon:
    return icon("bad", TONES["bad"]) if failed else icon("photo", colours()["faint"])


class Roll(QAbstractListModel):
    added = Signal(object)  # The first shot of each batch.
    settled = Signal(object, object)  # A shot whose stage changed, and its Shown if it has just been saved.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.shots: list[Shot] = []
        self.counts: Counter[Stage] = Counter()
        self.batch_size = 0
        self.obstacle: Exception | None = None  # Why photos are not saved.
        self._desk = desk
        self._by_record: dict[int, Shot] = {}
        desk.record_saved.connect(self._follow_record)
        desk.restored.connect(self._clear)

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return len(self.shots)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        shot = self.shots[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            return shot.thumbnail or _placeholder(shot.error is not None)
        if role == Qt.ItemDataRole.DisplayRole:
            return short_headline(shot.record) if shot.record else stage_word(shot.stage)
        return THUMBNAIL + QSize(20, 26) if role == Qt.ItemDataRole.SizeHintRole else None

    def add_files(self, paths: list[Path], inspect: Inspect, source: Source = Source.FILE) -> None:
        def add(found: list[Path]) -> None:
            self._add([(str(path), partial(read_input, path)) for path in found], source, inspect)

        self._desk.file(self, lambda: [path.absolute() for path in expand(paths)], add)

    def add_image(self, image: QImage, source: Source, name: str, inspect: Inspect) -> None:
        self._add([(name, partial(_encode, image, source))], source, inspect)

    def cancel(self) -> None:
        """Files that still wait are skipped. Captures are never dropped."""
        for shot in self._withdraw(lambda shot: shot.has_file):
            self._settle(shot, Stage.CANCELLED)

    def retry(self) -> None:
        for shot in self.shots:
            if shot.stage is Stage.NOT_SAVED:
                shot.error = None
                self._settle(shot, Stage.WAITING)
                self._submit(shot)

    def _add(self, inputs: list[tuple[str, Callable[[], bytes]]], source: Source, inspect: Inspect) -> None:
        first, operator = len(self.shots), self._desk.operator
        self.beginInsertRows(QModelIndex(), first, first + len(inputs) - 1)
        for name, read in inputs:
            self.shots.append(Shot(len(self.shots), Origin(source, name, operator), inspect, read))
        self.endInsertRows()
        self.batch_size = (self.batch_size if self.counts[Stage.WAITING] else 0) + len(inputs)
        self.counts[Stage.WAITING] += len(inputs)
        for shot in self.shots[first:]:
            self._submit(shot)
        self.added.emit(self.shots[first])

    def _submit(self, shot: Shot) -> None:
        def inspect() -> tuple[Shown, QImage]:
            assert shot.read is not None
            shown = Shown.of(shot.inspect(shot.read(), shot.origin))
            return shown, thumbnail_of(shown.image, THUMBNAIL)

        job = Job(self, inspect, partial(self._saved, shot), partial(self._failed, shot))
        shot.job = self._desk.infer(job, Priority.NORMAL if shot.has_file else Priority.CAPTURE)

    def _saved(self, shot: Shot, answer: tuple[Shown, QImage]) -> None:
        shown, thumbnail = answer
        shot.record, shot.read, shot.thumbnail = shown.inspection.record, None, untinted(thumbnail)
        self._by_record[shot.record.id] = shot
        self._settle(shot, Stage.SAVED, shown)
        self._desk.record_saved.emit(shot.record)

    def _failed(self, shot: Shot, error: Exception) -> None:
        if isinstance(error, PhotoError):
            shot.error = error
            self._settle(shot, Stage.UNREADABLE)
            return
        self.obstacle = error
        # A full disk or a missing model would fail the waiting photos too, each after its own wait.
        for one in [shot, *self._withdraw(lambda _: isinstance(error, StationError))]:
            one.error = error
            self._settle(one, Stage.NOT_SAVED)

    def _withdraw(self, wanted: Callable[[Shot], bool]) -> list[Shot]:
        return [shot for shot in self.shots if shot.job and wanted(shot) and shot.job.claim()]

    def _settle(self, shot: Shot, stage: Stage, shown: Shown | None = None) -> None:
        self.counts[shot.stage] -= 1
        self.counts[stage] += 1
        shot.stage, shot.job = stage, None
        self.dataChanged.emit(self.index(shot.row), self.index(shot.row))
        self.settled.emit(shot, shown)

    def _clear(self) -> None:
        """After a restore, its record numbers may be those of other photos."""
        self.beginResetModel()
        self.shots, self.counts, self._by_record = [], Counter(), {}
        self.endResetModel()

    def _follow_record(self, record: Record) -> None:
        if shot := self._by_record.get(record.id):
            shot.record = record
            self.dataChanged.emit(self.index(shot.row), self.index(shot.row))


def unsaved_work(desk: Desk) -> int:
    photos = sum(roll.counts[Stage.WAITING] + roll.counts[Stage.NOT_SAVED] for roll in desk.findChildren(Roll))
    return photos + desk.unsaved + len(desk.classroom.running)


def stage_word(stage: Stage) -> str:
    return {
        Stage.WAITING: tr("Working…"),
        Stage.UNREADABLE: tr("Cannot read"),
        Stage.NOT_SAVED: tr("Not saved"),
        Stage.CANCELLED: tr("Cancelled"),
    }[stage]
