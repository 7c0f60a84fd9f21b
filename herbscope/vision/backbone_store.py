"""Unchanged public weights: fetched once, or copied from a folder, and checked against the card.

Fetching is the product's only use of the network. It is one plain GET, because hub clients also send usage data.
"""

import hashlib
import http.client
import os
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors.numpy
from platformdirs import user_data_path

from herbscope.core.errors import ModelError
from herbscope.core.files import write_whole
from herbscope.core.locations import BACKBONES

Progress = Callable[[int, int], None]  # Bytes done, bytes in all.
TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Backbone:
    repository: str
    revision: str
    file: str
    sha256: str
    size: int

    @property
    def url(self) -> str:
        hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
        return f"{hub}/{self.repository}/resolve/{self.revision}/{self.file}"

    @property
    def name(self) -> str:
        return f"{self.repository.rpartition('/')[2]}.safetensors"

    @property
    def path(self) -> Path:
        """Outside the data folder, so that every data folder of one user shares it."""
        folder = os.environ.get("HERBSCOPE_BACKBONES") or user_data_path("HerbScope", appauthor=False) / "backbones"
        return Path(folder) / self.name

    def is_installed(self) -> bool:
        return self._read_installed() is not None

    def read(self, progress: Progress) -> bytes:
        """Fetches the weights first if they are missing or damaged."""
        return self._read_installed() or self._fetch(progress)

    def arrays(self, progress: Progress) -> dict[str, np.ndarray]:
        return safetensors.numpy.load(self.read(progress))

    def install_from(self, folder: Path) -> None:
        for path in sorted(folder.rglob("*.safetensors")) if folder.is_dir() else [folder]:
            if data := self._read_if_right(path):
                write_whole(self.path, data)
                return
        raise ModelError("{name} holds no intact copy of {url}.", name=folder, url=self.url)

    def _is_right(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256

    def _read_installed(self) -> bytes | None:
        return self._read_if_right(BACKBONES / self.name) or self._read_if_right(self.path)

    def _read_if_right(self, path: Path) -> bytes | None:
        data = path.read_bytes() if path.is_file() and path.stat().st_size == self.size else b""
        return data if self._is_right(data) else None

    def _fetch(self, progress: Progress) -> bytes:
        received = bytearray()
        progress(0, self.size)
        try:
            with urllib.request.urlopen(self.url, timeout=TIMEOUT_SECONDS) as response:
                while len(received) <= self.size and (chunk := response.read(1 << 20)):
                    received += chunk
                    progress(min(len(received), self.size), self.size)
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise ModelError(
                "Naming herbs needs {url}, which could not be fetched ({cause}). Connect to the internet once, or "
                "bring that file in a folder and choose it on the Models page or with: herbscope models fetch --from",
                url=self.url,
                cause=error,
            ) from error
        if not self._is_right(data := bytes(received)):
            raise ModelError("The download of {url} is incomplete or has a wrong checksum. Try again.", url=self.url)
        write_whole(self.path, data)
        return data
