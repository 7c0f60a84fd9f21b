"""The data folder: what it holds, who has it open, and how its contents are exchanged all at once."""

import shutil
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from herbscope.core.errors import StorageError
from herbscope.core.files import sync_folder, write_whole, writing

DATABASE_FILE, HEAD_FILE, SETTINGS_FILE = "records.sqlite", "records.head", "settings.json"
PHOTOS, LIBRARY = "photos", "library"
FILES = (DATABASE_FILE, HEAD_FILE, SETTINGS_FILE)
CONTENTS = (*FILES, *(DATABASE_FILE + end for end in ("-wal", "-shm", "-journal")), PHOTOS, LIBRARY)
REPLACED = "replaced"
# The new contents wait under the first name while the old ones move out, and under the second while they move in.
_WAITING, _ARRIVING, _KEEP_AS = "restore.waiting", "restore.arriving", "keep-as"
WAIT_SECONDS = 8.0


class Folder:
    """Each user of the folder holds a locked file, its seat. The system frees the seat of one that was killed."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._seats = home / ".open"
        self._seat = FileLock(self._seats / f"{uuid.uuid4().hex}.lock", thread_local=False)
        self._idle, self._users = threading.Condition(), 0
        self._stuck: StorageError | None = None

    def open(self) -> None:
        """Also finishes a restore that was cut short."""
        with self._idle:
            if self._stuck:
                raise self._stuck
            if not self._seat.is_locked:
                with self._door():
                    self._finish_exchange()
                    self._seat.acquire()

    def close(self) -> None:
        with self._idle, suppress(OSError):
            self._seat.release()
            Path(self._seat.lock_file).unlink()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """No other thread exchanges the contents meanwhile."""
        with self._idle:
            self.open()
            self._users += 1
        try:
            yield
        finally:
            with self._idle:
                self._users -= 1
                self._idle.notify_all()

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder on the data's own disk. What a kill leaves there is cleared the next time."""
        self.open()
        with self._door():
            self._sweep()
            made = TemporaryDirectory("", f"{Path(self._seat.lock_file).stem}.", self._seats, True)
        with made as name:
            yield Path(name)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keeps other threads and programs out, or refuses if they are in."""
        with self._idle:
            self.open()
            idle = self._idle.wait_for(lambda: not self._users, WAIT_SECONDS)
            with self._door():
                if not idle or self._sweep():
                    raise StorageError(
                        "{name} is in use. Close every other HerbScope window and command, then restore again.",
                        name=self.home,
                    )
                yield

    def exchange(self, new: Path, keep_as: str) -> Path:
        """Only when `alone`. One rename decides it: from then on, whoever opens the folder finishes the exchange."""
        write_whole(new / _KEEP_AS, keep_as.encode())
        (kept := self.home / REPLACED / keep_as).mkdir(parents=True)
        try:
            _move(new, self.home / _WAITING)
            self._finish_exchange()
        except BaseException as error:
            if (self.home / _WAITING).exists() or (self.home / _ARRIVING).exists():
                self._stuck = self._unfinished(error)  # This program must neither read a mix nor go on from memory.
                raise self._stuck from error
            raise
        return kept

    def _finish_exchange(self) -> None:
        waiting, arriving = self.home / _WAITING, self.home / _ARRIVING
        try:
            if waiting.exists():
                _move_contents(self.home, self.home / REPLACED / (waiting / _KEEP_AS).read_text(encoding="utf-8"))
                _move(waiting, arriving)
            if arriving.exists():
                _move_contents(arriving, self.home)
                shutil.rmtree(arriving)
        except OSError as error:
            raise self._unfinished(error) from error

    def _unfinished(self, cause: BaseException) -> StorageError:
        return StorageError(
            "The restore into {name} is not finished ({cause}). Free some space and close other programs. "
            "It goes on when HerbScope starts again.",
            name=self.home,
            cause=cause.__cause__ or cause,
        )

    @contextmanager
    def _door(self) -> Iterator[None]:
        with writing(self.home), FileLock(self._seats / "door", poll_interval=0.005):
            yield

    def _sweep(self) -> bool:
        """Clears the seats that nobody holds, and says whether anyone else holds one."""
        held = {Path(self._seat.lock_file).stem}
        for seat in self._seats.glob("*.lock"):
            if seat.stem not in held:
                try:
                    with FileLock(seat, timeout=0):
                        pass
                    seat.unlink(missing_ok=True)
                except Timeout:
                    held.add(seat.stem)
        for left in self._seats.iterdir():
            if left.is_dir() and left.stem not in held:
                shutil.rmtree(left, ignore_errors=True)
        return len(held) > 1


def _move_contents(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for name in CONTENTS:
        if (source / name).exists():
            _move(source / name, target / name)


def _move(source: Path, target: Path) -> None:
    source.rename(target)
    sync_folder(target.parent)
    sync_folder(source.parent)
