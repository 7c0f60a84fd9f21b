"""Any stored record in words, with the versions behind it and its marked photos."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from herbscope.core.batch import Batch
from herbscope.core.case import AnyCase, Case
from herbscope.core.description import Description, Section
from herbscope.core.errors import StationError
from herbscope.core.findings import Task
from herbscope.core.photo import Photo
from herbscope.core.recheck import Recheck
from herbscope.core.record import Record
from herbscope.imaging.marks import Mark, recheck_marks, record_marks
from herbscope.station.describing.batch import describe_batch
from herbscope.station.describing.photo import describe_photo
from herbscope.station.describing.recheck import describe_recheck
from herbscope.station.describing.words import listed, pairs
from herbscope.station.language import Language
from herbscope.station.station import Station


def describe_record(station: Station, record: Record | AnyCase, tr: Language) -> Description:
    if isinstance(record, Record):
        described = describe_photo(record, tr)
    elif isinstance(record.sheet, Recheck):
        described = describe_recheck(cast(Case[Recheck], record), tr)
    else:
        described = describe_batch(cast(Case[Batch], record), tr)
    appendix = [*described.appendix, _versions(station, described, tr)]
    return replace(
        described,
        sections=[section for section in described.sections if section.rows],
        appendix=[section for section in appendix if section.rows],
    )


def marked_photo(station: Station, record: Record | AnyCase, number: int) -> tuple[Photo, list[Mark]]:
    """The photo of record `number`, marked as a part of `record`."""
    own = record if isinstance(record, Record) else station.logbook.get(number)
    if isinstance(record, Case) and isinstance(record.sheet, Recheck):
        return station.photo_of(own), recheck_marks(own, record.sheet)
    return station.photo_of(own), record_marks(own)


def _versions(station: Station, described: Description, tr: Language) -> Section:
    findings = []
    for picture in described.pictures:
        with suppress(StationError):  # Its loss is told where the photo would be.
            findings.append(station.logbook.get(picture.record).findings)
    models = sorted({f"{name} {sha256[:12]}" for one in findings for name, sha256 in one.models.items()})
    libraries = sorted({one.library_version for one in findings if one.task is not Task.VIALS})
    versions = {tr("Models"): "\n".join(models), tr("Version of the library"): listed(map(str, libraries), tr)}
    return pairs(tr("Versions"), versions)
