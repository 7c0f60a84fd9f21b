"""Failures that a user can act on. Their English text is also the key of its translation."""

from functools import partial


class StationError(Exception):
    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template.format(**details))
        self.template = template
        self.details = details

    def __reduce__(self) -> tuple[object, tuple[()]]:
        """So that it can still be translated after a trip between processes."""
        return partial(type(self), self.template, **self.details), ()


class PhotoError(StationError):
    """One input cannot be read; the others can still run."""


class LibraryError(StationError):
    """The library stays as it was."""


class ModelError(StationError):
    """A model is missing or damaged."""


class StorageError(StationError):
    """Nothing was saved; trying again is safe."""
