"""A library as one file: a ZIP of `library.json`, the reference photos, and the looks that spare computing them."""

import hashlib
import json
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from herbscope.core.errors import LibraryError, StationError
from herbscope.core.files import replacing
from herbscope.core.geometry import Box
from herbscope.core.library import MOST_REFERENCES, Reference, too_many_references

FORMAT = 1
INDEX = "library.json"
LARGEST_INDEX, LARGEST_ENTRY = 60 * 10**6, 4 * 10**6


def write_library(
    path: Path,
    references: Sequence[Reference],
    photo_of: Callable[[str], bytes],
    embedder: str,
    looks: Mapping[str, bytes],
) -> None:
    rows = [{"herb": one.herb, "photo": one.photo_sha256, "box": one.box, "origin": one.origin} for one in references]
    index = {"herbscope_library": FORMAT, "embedder": embedder, "references": rows}
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(INDEX, json.dumps(index, ensure_ascii=False), zipfile.ZIP_DEFLATED)
        for sha256 in dict.fromkeys(one.photo_sha256 for one in references):
            archive.writestr(f"photos/{sha256}.jpg", photo_of(sha256))
        for picture, look in looks.items():
            archive.writestr(f"looks/{picture}", look)


class LibraryFile:
    """Any fault in the file raises a LibraryError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise LibraryError("{name}: the file does not exist.", name=path)
        with self.reading():
            self._archive = zipfile.ZipFile(path)
            try:
                self.embedder, self.references = self._read_index()
            except BaseException:
                self.close()
                raise

    def _read_index(self) -> tuple[str, list[Reference]]:
        index = json.loads(self._read(INDEX, LARGEST_INDEX))
        if index["herbscope_library"] > FORMAT:
            raise LibraryError("{name} was written by a newer HerbScope. Install that version.", name=self.path)
        if len(index["references"]) > MOST_REFERENCES:
            raise too_many_references()
        return index["embedder"], [
            # Going through UTF-8 refuses whatever is not text.
            Reference(row["herb"].encode().decode(), row["photo"], Box(*map(round, row["box"])), str(row["origin"]))
            for row in index["references"]
        ]

    def photo(self, reference: Reference) -> bytes:
        with self.reading():
            data = self._read(f"photos/{reference.photo_sha256}.jpg")
            if hashlib.sha256(data).hexdigest() != reference.photo_sha256:
                raise ValueError("a photo has a wrong checksum")
            return data

    def look(self, reference: Reference) -> bytes:
        with self.reading():
            return self._read(f"looks/{reference.picture}")

    def close(self) -> None:
        self._archive.close()

    def _read(self, name: str, limit: int = LARGEST_ENTRY) -> bytes:
        if self._archive.getinfo(name).file_size > limit:
            raise ValueError(f"{name} is too large")
        with self._archive.open(name) as entry:
            return entry.read(limit)

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except StationError:
            raise
        except Exception as error:  # Damage shows as errors of ZIP, zlib, JSON, and of every wrong type.
            raise LibraryError(
                "{name} is damaged or is not a HerbScope library ({cause}). Nothing was imported.",
                name=self.path,
                cause=error,
            ) from error
