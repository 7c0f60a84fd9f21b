"""Reads a folder of labelled photos in any layout that docs/labelled-photos.md describes."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from herbscope.core.errors import PhotoError
from herbscope.core.spelling import tidy
from herbscope.labelled.annotations import AnnotationReader
from herbscope.labelled.labels import Annotation, Label, LabelledPhoto
from herbscope.labelled.layout import Listing, is_wrapper, list_folder, splits_in
from herbscope.labelled.matching import only_photo
from herbscope.labelled.values import herb_name

__all__ = ["Label", "LabelledPhoto", "read_folder"]

SAME_BOX_IOU = 0.7  # Converting a small box between formats rounds away this much.


def read_folder(folder: Path) -> tuple[list[LabelledPhoto], list[PhotoError]]:
    """The photos that are labelled, and one error for each thing left out. No photo is decoded."""
    try:
        if not folder.exists():
            return [], [PhotoError("{name}: the folder does not exist.", name=folder)]
    except OSError as error:
        return [], [PhotoError("{name}: the folder cannot be read ({cause}).", name=folder, cause=error.strerror)]
    if not folder.is_dir():
        return [], [PhotoError("{name} is a file; choose the folder that holds the photos.", name=folder)]
    listing = list_folder(folder)
    errors = list(listing.errors)
    annotated, herbs_in = _read_annotations(listing, errors)
    with_photos = set(map(listing.herb_folder, listing.photos))
    if not herbs_in and with_photos == {None}:
        return [], [*errors, _outside_herb_folder(folder)]
    names_a_herb = _herb_folder_rule(herbs_in, with_photos)
    photos = []
    for path in listing.photos:
        try:
            photo = _from_boxes(path, annotated[path]) if path in annotated else _named(path, listing, names_a_herb)
        except PhotoError as error:
            errors.append(error)
        else:
            if photo.labels:
                photos.append(photo)
    errors += [
        _no_photos(empty) for empty in _herb_folders(listing) if empty not in with_photos and names_a_herb(empty)
    ]
    if not listing.photos and not errors:
        errors.append(_no_photos(folder))
    return photos, list({str(error): error for error in errors}.values())


def _read_annotations(
    listing: Listing, errors: list[PhotoError]
) -> tuple[dict[Path, list[Annotation]], dict[Path | None, set[str]]]:
    """The annotations of each photo, and the herbs boxed in each would-be herb folder (None: outside them)."""
    annotated: dict[Path, list[Annotation]] = defaultdict(list)
    herbs_in: dict[Path | None, set[str]] = defaultdict(set)
    for annotation, candidates in AnnotationReader(listing):
        errors += annotation.errors
        for file in (annotation.source, *candidates):
            herbs_in[listing.herb_folder(file)].update(label.name for label in annotation.labels)
        try:
            annotated[only_photo(annotation, candidates)].append(annotation)
        except PhotoError as error:
            if not annotation.failed:
                errors.append(error)
            for photo in candidates:
                annotated[photo].append(Annotation(annotation.source, errors=(error,)))
    return annotated, herbs_in


def _herb_folder_rule(
    herbs_in: dict[Path | None, set[str]], with_photos: set[Path | None]
) -> Callable[[Path | None], bool]:
    """Beside annotations, a folder may be a batch or a place. Its name is a herb's only if the boxes bear that out."""
    boxed = set().union(*herbs_in.values())
    arranged_by_herb = all(
        folder and folder in with_photos and herbs <= {tidy(folder.name)} for folder, herbs in herbs_in.items()
    )

    def names_a_herb(folder: Path | None) -> bool:
        if folder is None:
            return not herbs_in
        if folder in herbs_in:
            return herbs_in[folder] == {tidy(folder.name)}
        return arranged_by_herb or tidy(folder.name) in boxed

    return names_a_herb


def _from_boxes(path: Path, annotations: list[Annotation]) -> LabelledPhoto:
    """Sets often come in two formats at once. That is fine while both say the same."""
    if any(annotation.failed for annotation in annotations):
        return LabelledPhoto(path, ())  # Already reported.
    first, *others = sorted(annotations, key=lambda annotation: annotation.stated_size is None)
    for other in others:
        if not _agree(first, other):
            raise PhotoError(
                "{name}: {first} and {second} label it differently; remove the wrong one.",
                name=path,
                first=first.source,
                second=other.source,
            )
    return LabelledPhoto(path, first.labels, first.stated_size, first.relative)


def _agree(first: Annotation, other: Annotation) -> bool:
    if [label.name for label in first.labels] != [label.name for label in other.labels]:
        return False
    if first.stated_size is None and first.relative != other.relative:
        return True  # Fractions and pixels cannot be compared without a size.
    width, height = first.stated_size or (1, 1)
    other_width, other_height = (1, 1) if other.relative else other.stated_size or (width, height)
    return all(
        one.box.iou(two.box.scaled(width / other_width, height / other_height)) >= SAME_BOX_IOU
        for one, two in zip(first.labels, other.labels, strict=True)
        if one.box and two.box
    )


def _named(path: Path, listing: Listing, names_a_herb: Callable[[Path | None], bool]) -> LabelledPhoto:
    folder = listing.herb_folder(path)
    if not names_a_herb(folder):
        raise PhotoError(
            "{name}: the photo has no annotation. Draw its boxes, or teach it from a folder without annotation files.",
            name=path,
        )
    if folder is None:
        raise _outside_herb_folder(path)
    # In shop/train/甘草 the herb is the last name, and in 甘草/train/sliced the first.
    below = path.parts[len(folder.parts) : -1]
    split = next((depth for depth, name in enumerate(below) if is_wrapper(name) and splits_in([name])), len(below))
    if not all(map(is_wrapper, below[split:])):
        raise PhotoError(
            "{name}: it is unclear whether this folder or those inside it name the herbs. "
            "Choose the folder whose subfolders are the herbs.",
            name=folder,
        )
    return LabelledPhoto(path, (Label(herb_name(folder.name, folder), None),))


def _herb_folders(listing: Listing) -> list[Path]:
    return [folder for folder in listing.folders if not is_wrapper(folder.name) and not listing.herb_folder(folder)]


def _no_photos(folder: Path) -> PhotoError:
    return PhotoError("{name}: the folder holds no photos.", name=folder)


def _outside_herb_folder(path: Path) -> PhotoError:
    return PhotoError(
        "{name}: nothing says which herb this is. Put the photos in a subfolder named after the herb.", name=path
    )
