"""A backup as one file: a ZIP of the data folder, with a manifest of checksums."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import msgspec

from herbscope.core.files import replacing
from herbscope.records.folder import LIBRARY, PHOTOS
from herbscope.records.snapshot import LARGEST_MANIFEST, PART_BYTES, Manifest, Snapshot, photos_of

MANIFEST = "backup.json"
LARGEST_PHOTO = 2 * 10**9
_PHOTO_NAME = re.compile(rf"({PHOTOS}|{LIBRARY})/[0-9a-f]{{2}}/[0-9a-f]{{64}}")


def write_backup(snapshot: Snapshot, path: Path) -> None:
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in snapshot.files():
            with archive.open(name, "w", force_zip64=True) as member:
                for part in snapshot.parts(name):
                    member.write(part)
        for store, sha256 in photos_of(snapshot.connection, snapshot.progress):
            if (photo := snapshot.photo(store, sha256)) is not None:
                archive.writestr(_photo_name(store, sha256), photo, zipfile.ZIP_STORED)
        archive.writestr(MANIFEST, msgspec.json.encode(snapshot.manifest))


def _photo_name(store: str, sha256: str) -> str:
    return f"{store}/{sha256[:2]}/{sha256}"


class BackupFile:
    """Members are asked for by the names that they should have, and never written under a name from the file."""

    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive = archive
        self.manifest = Manifest.parse(self._read(MANIFEST, LARGEST_MANIFEST), path)
        for name in archive.namelist():
            if not (name == MANIFEST or name in self.manifest.files or _PHOTO_NAME.fullmatch(name)):
                raise ValueError(f"it holds {name[:80]!r}")

    def parts(self, name: str) -> Iterator[bytes]:
        with self._archive.open(name) as member:
            while part := member.read(PART_BYTES):
                yield part

    def photo(self, store: str, sha256: str) -> bytes:
        return self._read(_photo_name(store, sha256), LARGEST_PHOTO)

    def _read(self, name: str, limit: int) -> bytes:
        if (size := self._archive.getinfo(name).file_size) > limit:
            raise ValueError(f"{name} is too large")
        with self._archive.open(name) as member:
            return member.read(size + 1)
