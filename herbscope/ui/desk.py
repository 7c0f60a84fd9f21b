"""What the pages share and what outlives them: the station, its threads, the feed and the models' state."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage
from shiboken6 import isValid

from herbscope.core.errors import ModelError, StationError, StorageError
from herbscope.core.findings import Findings, Task
from herbscope.core.photo import Photo
from herbscope.core.record import Record, Review
from herbscope.station.station import Inspection, Station
from herbscope.station.vials import review_record
from herbscope.ui.classroom import Classroom
from herbscope.ui.feed import Feed
from herbscope.ui.problem import Problem
from herbscope.ui.widgets import to_image, to_pixels
from herbscope.ui.worker import Job, Priority, Worker


@dataclass(frozen=True)
class Shown:
    """An inspection with its picture converted for Qt, which is too slow for the window's thread."""

    inspection: Inspection
    image: QImage
    references: dict[int, QImage]

    @classmethod
    def of(cls, inspection: Inspection) -> Shown:
        references = {key: to_image(pixels) for key, pixels in inspection.references.items()}
        return cls(inspection, to_image(inspection.photo.pixels), references)


class Desk(QObject):
    status_changed = Signal()
    record_saved = Signal(object)  # A new record, or one with a new review.
    case_saved = Signal(object)  # A prescription or a batch, new or changed.
    site_changed = Signal()  # The operator, the accounts or the rules.
    restored = Signal()  # A backup has replaced everything that was read before.
    restyled = Signal()  # The language or the theme.
    tripped = Signal(object)  # An error that nothing caught, on any thread.
    _download_moved = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.station = Station(on_download=self._report_download)
        self.inference = Worker("inference")
        self.clerk = Worker("clerk")  # Files and the database, so that they never wait behind the models.
        self.errands = Worker("errands")  # Long file work, such as a backup or an export, so that saving never waits.
        self.feed = Feed(self)
        self.classroom = Classroom(self, self.station.library, self.inference, self.report)
        self.device = ""
        self.gpu_failure: str | None = None
        self.loading = False
        self.download: float | None = None
        self.problems: list[Problem] = []
        self.unsaved = 0
        self._kept: dict[object, object] = {}
        self._previewing = False
        self._no_preview: set[Task] = set()  # It failed, and would fail again on every frame.
        self.closing = False
        self._download_moved.connect(self._show_download)
        self.tripped.connect(self._report_once, Qt.ConnectionType.QueuedConnection)

    @property
    def operator(self) -> str:
        return self.station.settings.operator

    def kept[Kept](self, kind: Callable[[Desk], Kept]) -> Kept:
        """The one object of this kind, for state that must outlive its page."""
        if kind not in self._kept:
            self._kept[kind] = kind(self)
        return cast(Kept, self._kept[kind])

    def start(self) -> None:
        self.load_models()
        self.feed.use_camera(self.station.settings.camera_id, self.station.settings.camera_name)

    @staticmethod
    def for_living(owner: QObject, callback: Callable[..., None]) -> Callable[..., None]:
        """Pages are built anew with each language, so an answer may find its page gone."""
        return lambda *answer: callback(*answer) if isValid(owner) else None

    def report(self, problem: Problem) -> None:
        self.problems.append(problem)
        self.status_changed.emit()

    def retry(self, problem: Problem) -> None:
        self.problems.remove(problem)
        if problem.retry:
            problem.retry()
        self.status_changed.emit()

    def dismiss(self, problem: Problem) -> None:
        self.problems.remove(problem)
        problem.abandon()
        self.status_changed.emit()

    def load_models(self) -> None:
        def finished(error: Exception | None) -> None:
            self.loading, self.download = False, None
            if error:
                self._stop_previews(error, Task.PILES, Task.PIECES)
            self._read_runtime()

        self.loading = True
        self.problems = [problem for problem in self.problems if problem.retry != self.load_models]
        self._no_preview.clear()
        self.status_changed.emit()
        self.inference.submit(Job(self, self.station.warm_up, finished, finished), Priority.CAPTURE)

    def infer(self, job: Job, priority: Priority) -> Job:
        done = job.done

        def finished(answer: object) -> None:
            self._read_runtime()
            done(answer)

        job.done = finished
        return self.inference.submit(job, priority)

    def preview(self, owner: QObject, task: Task, done: Callable[[Findings], None]) -> None:
        """One slot for live frames: while it is taken they pass by, and the newest one goes next."""
        image, epoch = self.feed.image, self.feed.epoch
        blocked = self._previewing or self.loading or task in self._no_preview
        if blocked or image is None:
            return

        def finished(answer: Findings | Exception) -> None:
            self._previewing = False
            if isinstance(answer, Exception):
                self._stop_previews(answer, task)
            elif epoch == self.feed.epoch and isValid(owner):
                done(answer)

        self._previewing = True
        job = Job(self, lambda: self.station.preview(Photo.of(to_pixels(image)), task), finished, finished)
        self.infer(job, Priority.PREVIEW)

    def file(self, owner: QObject, work: Callable[[], Any], done: Callable[[Any], None] = lambda _: None) -> None:
        """Runs file or database work, and offers another try if it fails."""
        self.clerk.submit(
            Job(owner, work, done, lambda error: self.report(Problem(error, lambda: self.file(owner, work, done))))
        )

    def save(
        self,
        work: Callable[[], Any],
        done: Callable[[Any], None],
        not_done: Callable[[], None],
        tell: Callable[[Exception], None] | None = None,
    ) -> None:
        """Stores what a person entered. If the disk fails, it is kept for another try. `tell` shows a refusal."""

        def settle(callback: Callable[..., None], *answer: object) -> None:
            self.unsaved -= 1
            callback(*answer)

        def failed(error: Exception) -> None:
            if isinstance(error, StorageError):
                self.report(Problem(error, attempt, abandon=partial(settle, not_done)))
                return
            settle(not_done)
            if tell:
                tell(error)
            else:
                self.report(Problem(error))

        def attempt() -> None:
            self.clerk.submit(Job(self, work, partial(settle, done), failed))

        self.unsaved += 1
        attempt()

    def review(self, record: Record, review: Review) -> None:
        saved = self.record_saved.emit
        self.save(lambda: review_record(self.station, record.id, review), saved, partial(saved, record))

    def change_settings(self, **changes: str) -> None:
        self.station.change_settings(**changes)
        self.file(self, self.station.save_settings)
        self.status_changed.emit()

    def follow_restore(self) -> None:
        """Forgets what was read from the replaced data, and the failures that it caused."""
        self.classroom = Classroom(self, self.station.library, self.inference, self.report)
        self.problems.clear()
        self.restored.emit()
        self.start()

    def close(self) -> None:
        self.closing = True
        self.feed.close()
        self.inference.stop(finish_waiting=False)
        self.errands.stop(finish_waiting=False)
        self.clerk.stop(finish_waiting=True)
        self.station.close()

    def _report_once(self, error: Exception) -> None:
        """It may come with every frame."""
        if all(str(problem.error) != str(error) for problem in self.problems):
            self.report(Problem(error))

    def _stop_previews(self, error: Exception, *tasks: Task) -> None:
        self._no_preview.update(tasks)
        self.report(Problem(error, self.load_models))

    def _read_runtime(self) -> None:
        told = self.gpu_failure
        self.device, self.gpu_failure = self.station.device()
        if self.gpu_failure and not told:
            notice = StationError("The GPU failed, so HerbScope continues on the CPU: {cause}", cause=self.gpu_failure)
            self.report(Problem(notice))
        self.status_changed.emit()

    def _report_download(self, done: int, total: int) -> None:
        if self.closing:
            raise ModelError("The download was stopped.")
        self._download_moved.emit(done, total)

    def _show_download(self, done: int, total: int) -> None:
        self.download = done / total if done < total else None
        self.status_changed.emit()
