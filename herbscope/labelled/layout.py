"""What a folder holds, and what the names of its subfolders mean."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from herbscope.core.errors import PhotoError
from herbscope.core.spelling import tidy
from herbscope.imaging.loader import list_photos

LITTER = {"__macosx", "thumbs.db", "desktop.ini", "@eadir", "$recycle.bin", "system volume information"}
# Listed as photos so that the loader says why it cannot read them.
UNREADABLE_SUFFIXES = (".gif", ".avif", ".jxl", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2")

_ANNOTATIONS = r"annotations?|annos?|anns?|labels?|xmls?|jsons?|txts?|coco|voc|yolo|labelme|标注|标签"
_PHOTOS = r"(jpeg|png)?images?|imgs?|photos?|pictures?|pics?|jpe?gs?|图片|图像|照片"
_SPLITS = {
    "train": r"train(ing|val)?|训练集?",
    "val": r"trainval|val(id|idation)?|验证集?",
    "test": r"test(ing)?|测试集?",
}
_COLLECTIONS = (
    r"data|datasets?|sets?|herbs?|obj|imagesets|vocdevkit|dcim|batch|new folder|un(labell?ed|sorted)|"
    r"数据集?|中?药材|新建文件夹|未标注|未分类|第.{1,3}批"
)
_STOCK_NUMBER = re.compile(r"(herb|药材)[ _-]?\d+|\d{3,}")  # Shorter bare numbers are class indices.
_WRAPPER_WORD = re.compile("|".join([_ANNOTATIONS, _PHOTOS, *_SPLITS.values(), _COLLECTIONS]))


def folded(name: str) -> str:
    """Sets move between Windows, macOS and Linux, which differ on case and on composing accents."""
    return tidy(name).casefold()


def is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in LITTER


def _words(name: str) -> list[str]:
    return re.findall(r"new folder|第.{1,3}批|[^\W\d_]+", folded(name))


def is_wrapper(name: str) -> bool:
    """Whether a folder's name says how a set is arranged, as train2017, obj_train_data and 2024-05 do."""
    words = _words(name)
    return all(map(_WRAPPER_WORD.fullmatch, words)) and (bool(words) or any(map(str.isdecimal, name)))


def holds_annotations(name: str) -> bool:
    return bool(re.fullmatch(_ANNOTATIONS, folded(name)))


def splits_in(names: Iterable[str]) -> set[str]:
    """Which of train, val and test these names mention."""
    words = [word for name in names for word in _words(name)]
    return {split for split, spellings in _SPLITS.items() for word in words if re.fullmatch(spellings, word)}


def place(parts: Iterable[str]) -> tuple[str, ...]:
    """A path without the folders that part photos from annotations: images/train and labels/train are one place."""
    return tuple(part for part in map(folded, parts) if not re.fullmatch(f"{_ANNOTATIONS}|{_PHOTOS}", part))


@dataclass
class Listing:
    root: Path
    photos: list[Path] = field(default_factory=list)
    other_files: list[Path] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)
    errors: list[PhotoError] = field(default_factory=list)

    def folders_above(self, path: Path) -> tuple[str, ...]:
        return path.parts[len(self.root.parts) : -1]

    def herb_folder(self, path: Path) -> Path | None:
        """The first folder on the way to a file that is not a wrapper. With no name anywhere, a stock number is one."""
        above = self.folders_above(path)
        depth = next((depth for depth, name in enumerate(above, 1) if not is_wrapper(name)), None)
        if depth is None and above and _STOCK_NUMBER.fullmatch(folded(above[-1])):
            depth = len(above)
        return None if depth is None else self.root.joinpath(*above[:depth])


def list_folder(root: Path) -> Listing:
    listing = Listing(root)
    files, trees = [], [root]

    def unreadable(error: OSError) -> None:
        listing.errors.append(
            PhotoError("{name}: the folder cannot be read ({cause}).", name=error.filename, cause=error.strerror)
        )

    for name, folders, names in os.walk(root, onerror=unreadable, followlinks=True):
        parent = Path(name)
        if parent != root:
            if parent.is_symlink():
                if _leads_back(parent):
                    folders.clear()
                    continue
                trees.append(parent)  # list_photos does not follow links.
            listing.folders.append(parent)
        folders[:] = sorted(folder for folder in folders if not is_litter(folder))
        files += [parent / name for name in sorted(names) if not is_litter(name)]
    wanted = set(files)
    listing.photos = [photo for tree in trees for photo in list_photos(tree) if photo in wanted]
    others = wanted.difference(listing.photos)
    for file in files:
        if file in others:
            (listing.photos if file.suffix.lower() in UNREADABLE_SUFFIXES else listing.other_files).append(file)
    return listing


def _leads_back(link: Path) -> bool:
    target = link.resolve()
    return any(above.resolve().is_relative_to(target) for above in link.parents)
