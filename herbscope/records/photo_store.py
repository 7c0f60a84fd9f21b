"""Original photo files, byte for byte, each kept once under its SHA-256."""

import hashlib
from contextlib import suppress
from pathlib import Path

from herbscope.core.errors import PhotoError
from herbscope.core.files import write_whole, writing


class PhotoStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, sha256: str) -> Path:
        return self.folder / sha256[:2] / sha256

    def put(self, data: bytes) -> str:
        sha256 = hashlib.sha256(data).hexdigest()
        path = self.path(sha256)
        with writing(path):
            if not (path.is_file() and path.read_bytes() == data):
                write_whole(path, data)
        return sha256

    def get(self, sha256: str) -> bytes:
        path = self.path(sha256)
        with suppress(OSError):
            if path.is_file() and hashlib.sha256(data := path.read_bytes()).hexdigest() == sha256:
                return data
        raise PhotoError("The stored photo {name} is missing or has been changed.", name=path)

    def holds(self, sha256: str) -> bool:
        with suppress(PhotoError):
            self.get(sha256)
            return True
        return False
