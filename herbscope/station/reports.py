"""Writes a record's PDF report."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from herbscope import __version__
from herbscope.core.description import Picture
from herbscope.core.errors import StationError
from herbscope.core.files import write_whole
from herbscope.core.record import now
from herbscope.station.describing.record import describe_record, marked_photo
from herbscope.station.describing.words import joined, moment
from herbscope.station.language import Language
from herbscope.station.station import Station

DECODERS = 2  # Decoding the photos is most of the work, and each needs up to 200 MB.


def write_report(station: Station, number: int, path: Path, tr: Language) -> list[int]:
    """Returns the records whose photos are lost. The report says so in their place."""
    from herbscope.reports.report import Captions, Print, render  # Too slow to import when the window starts.

    def printed(picture: Picture) -> Print | str:
        try:
            return Print.of(*marked_photo(station, record, picture.record), among=len(description.pictures))
        except StationError:
            return tr("The photo of record {id} is missing or has been changed.", id=picture.record)

    if path.suffix.lower() != ".pdf":  # None of the station's own files has such a name.
        raise StationError("{name}: the name must end in .pdf.", name=path)
    record = station.archive.get(number)
    description = describe_record(station, record, tr)
    with ThreadPoolExecutor(DECODERS) as pool:
        prints = list(pool.map(printed, description.pictures))
    foot = (
        tr("HerbScope supports a pharmacist's judgement and does not replace it."),
        tr("Printed {time} by HerbScope {version}", time=moment(now()), version=__version__),
        tr("Head of the record chain: {head}", head=station.archive.head()),
    )
    head = joined(description.title, tr("Record {id}", id=number))
    captions = Captions(head, foot, tr("Photos"), tr("Signature and date"))
    write_whole(path, render(description, prints, captions))
    return [one.record for one, shown in zip(description.pictures, prints, strict=True) if isinstance(shown, str)]
