"""What a folder itself says about splits and groups: its index.csv, VOC's lists, or its subfolders' names."""

import csv
from pathlib import Path

from herbscope.core.errors import PhotoError
from herbscope.labelled import values
from herbscope.labelled.layout import folded, is_wrapper, splits_in
from herbscope.training.workshop.example import SPLITS, TRAIN, VAL

INDEX_FILE = "index.csv"
LEFT_OUT = "extra"


def _split_named(name: str) -> str:
    """`trainval` is for training, and the validation photos are then drawn from it."""
    named = splits_in([name]) if is_wrapper(name) else set()
    return TRAIN if named == {TRAIN, VAL} else named.pop() if len(named) == 1 else ""


class StatedSplits:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.errors: list[PhotoError] = []
        self._indexed: dict[Path, tuple[str, str]] = {}
        self._listed = {
            line.strip(): split
            for split in SPLITS
            for path in sorted(folder.glob(f"ImageSets/*/{split}.txt"))
            for line in values.read_lines(path, values.MAX_TEXT_MEGABYTES)
        }
        if (index := folder / INDEX_FILE).is_file():
            try:
                for row in csv.DictReader(values.read_lines(index, values.MAX_TEXT_MEGABYTES), restval=""):
                    self._add({folded(key): cell.strip() for key, cell in row.items() if key}, index)
            except csv.Error as error:
                raise values.damaged(index, error) from error

    def _add(self, row: dict[str, str], index: Path) -> None:
        if not row.get("file"):
            return
        path, written = self._folder / row["file"].replace("\\", "/"), folded(row.get("split", ""))
        split = LEFT_OUT if written == LEFT_OUT else _split_named(written)
        if written and not split:
            self.errors.append(
                PhotoError('{name}: the split "{split}" is not train, val, test or extra.', name=index, split=written)
            )
        if split != LEFT_OUT and not path.is_file():
            self.errors.append(PhotoError("{name}: the file does not exist.", name=path))
        self._indexed[path] = split, row.get("group", "")

    def of(self, photo: Path) -> tuple[str, str]:
        """The split and the group; empty where nothing is said."""
        split, group = self._indexed.get(photo, ("", ""))
        above = map(_split_named, reversed(photo.relative_to(self._folder).parts[:-1]))
        return split or self._listed.get(photo.stem) or next(filter(None, above), ""), group
