"""The daily backup: a folder where each photo and each part of the database lies once, with a manifest a day."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from herbscope.core.errors import StorageError
from herbscope.core.files import write_whole, writing
from herbscope.core.site import Topic
from herbscope.records.photo_store import PhotoStore
from herbscope.records.snapshot import Manifest, Snapshot, photos_of
from herbscope.records.verification import holds

NAME, DAYS = "HerbScope-daily", "backup-days"
DAYS_KEPT = 14
DAYS_TO_READ_BACK = 32  # Each day, this share of the copied photos is checked, and mended if it has decayed.


class Daily:
    def __init__(self, chosen: Path) -> None:
        """`chosen` is the backup's own folder, under any name, or the one that holds it."""
        with writing(chosen):
            self.folder = chosen if chosen.name == NAME or (chosen / DAYS).is_dir() else chosen / NAME
        self.days, self.parts = self.folder / DAYS, PhotoStore(self.folder / "parts")

    def create(self) -> None:
        """Only when a person chooses the folder. A backup never does it, or it would fill an empty mount point."""
        with writing(self.folder):
            self.folder.mkdir(exist_ok=True)
            self.days.mkdir(exist_ok=True)

    def require(self) -> None:
        with writing(self.folder):
            if not self.days.is_dir():
                raise StorageError(
                    "The folder of the daily backup, {name}, is not there. Plug in its drive, or choose it again.",
                    name=self.folder,
                )

    def listed(self) -> list[Path]:
        """The manifests, oldest first."""
        return sorted(self.days.glob("[0-9]" * 6 + "-*.json"))

    def manifests(self) -> Iterator[tuple[Path, Manifest]]:
        """Newest first, without the damaged ones."""
        for path in reversed(self.listed()):
            with writing(path), suppress(ValueError, LookupError, TypeError):
                yield path, Manifest.parse(path.read_bytes(), path)

    def add(self, snapshot: Snapshot) -> Path:
        """The manifest goes last, so a backup that is cut short is no backup, and harms none."""
        self.require()
        try:
            with writing(self.folder), FileLock(self.folder / "lock", timeout=0):
                earlier = dict(self.manifests())
                self._require_successor(snapshot, list(earlier.values()))
                for name in snapshot.files():
                    for part in snapshot.parts(name):
                        self._put(self.parts, part)
                self._copy_photos(snapshot)
                self.require()
                number = int(self.listed()[-1].name[:6]) + 1 if self.listed() else 1  # A clock can be set back.
                path = self.days / f"{number:06}-{snapshot.manifest.time:%Y-%m-%d-%H%M}.json"
                write_whole(path, msgspec.json.encode(snapshot.manifest))
                self._prune(snapshot, earlier)
                return path
        except StorageError as error:
            if isinstance(error.__cause__, Timeout):
                raise StorageError("Another backup is being written to {name}.", name=self.folder) from error
            raise

    def _put(self, store: PhotoStore, data: bytes) -> None:
        self.require()  # The drive can be pulled out midway.
        store.put(data)

    def _require_successor(self, snapshot: Snapshot, earlier: list[Manifest]) -> None:
        if not earlier:
            return
        held = [holds(snapshot.connection, one.head) for one in earlier]
        restored = any(held) and _was_restored_since(snapshot, earlier[0].time)
        if not (held[0] or restored) or snapshot.manifest.findings > earlier[0].findings:
            raise StorageError(
                "No daily backup was made: the records are damaged, or are not those that {name} holds. "
                "Verify them, then restore the backup or choose another folder.",
                name=self.folder,
            )

    def _copy_photos(self, snapshot: Snapshot) -> None:
        turn = snapshot.manifest.time.toordinal() % DAYS_TO_READ_BACK
        for store, sha256 in photos_of(snapshot.connection, snapshot.progress):
            copies = PhotoStore(self.folder / store)
            size = _size(copies.path(sha256))
            looks_whole = size is not None and size == _size(PhotoStore(snapshot.home / store).path(sha256))
            if looks_whole and int(sha256[:2], 16) % DAYS_TO_READ_BACK != turn:
                continue
            if (photo := snapshot.photo(store, sha256)) is not None:
                self._put(copies, photo)
            elif copies.holds(sha256):
                snapshot.manifest.lost.discard(sha256)

    def _prune(self, snapshot: Snapshot, earlier: dict[Path, Manifest]) -> None:
        """A backup whose records the new one lacks, as after a restore, stays for good."""
        days, wanted = {snapshot.manifest.time.date()}, _parts_of(snapshot.manifest)
        for path, manifest in earlier.items():
            if not holds(snapshot.connection, manifest.head):
                wanted |= _parts_of(manifest)
            elif manifest.time.date() not in days and len(days) < DAYS_KEPT:
                days.add(manifest.time.date())
                wanted |= _parts_of(manifest)
            else:
                path.unlink()
        for part in self.parts.folder.glob("*/*"):
            if part.name not in wanted:
                part.unlink()


class Day:
    """One day's backup, to restore from."""

    def __init__(self, path: Path) -> None:
        self._daily = Daily(path.absolute().parent.parent)
        self.manifest = Manifest.parse(path.read_bytes(), path)

    def parts(self, name: str) -> Iterator[bytes]:
        return (self._daily.parts.path(digest).read_bytes() for digest in self.manifest.files[name])

    def photo(self, store: str, sha256: str) -> bytes:
        return PhotoStore(self._daily.folder / store).path(sha256).read_bytes()


def _was_restored_since(snapshot: Snapshot, time: datetime) -> bool:
    query = "SELECT 1 FROM site_changes WHERE topic = ? AND julianday(time) >= julianday(?)"
    return bool(snapshot.connection.execute(query, (Topic.RESTORE, time.isoformat())).fetchone())


def _parts_of(manifest: Manifest) -> set[str]:
    return {digest for digests in manifest.files.values() for digest in digests}


def _size(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_size
    return None
