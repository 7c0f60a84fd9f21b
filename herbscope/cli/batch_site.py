"""The commands that set the scale and the limits for foreign matter."""

from argparse import Namespace
from dataclasses import asdict

from herbscope.cli import batch_text
from herbscope.cli.batch import file_origin
from herbscope.cli.output import emit, open_station, operator_of
from herbscope.core.errors import StationError
from herbscope.imaging.loader import load_photo
from herbscope.station.batches import Batches
from herbscope.station.foreign_limits import ALL_HERBS
from herbscope.station.scales import Scales, View


def scale(arguments: Namespace) -> int:
    given = tuple(bool(one) for one in (arguments.photo, arguments.points, arguments.mm, arguments.forget))
    if any(given) and given not in ((True, True, True, False), (True, False, False, True)):
        raise StationError("Give a photo, with either --points and --mm, or --forget.")
    with open_station() as station:
        scales, view = Scales(station.register, arguments.vials), None
        if arguments.photo:
            photo, operator = load_photo(arguments.photo), operator_of(station, arguments)
            view = View.of(file_origin(arguments.photo, operator), photo.width, photo.height)
            if arguments.forget:
                scales.forget(view, operator)
            else:
                x1, y1, x2, y2 = arguments.points
                scales.calibrate(view, (x1, y1), (x2, y2), arguments.mm, operator)
        for one, mm_per_pixel in scales.all().items():
            if view in (None, one):
                emit(arguments, asdict(one) | {"mm_per_pixel": mm_per_pixel}, batch_text.scale)
    return 0


def limit(arguments: Namespace) -> int:
    with open_station() as station:
        batches = Batches(station)
        herb = batches.reader().herb_name(arguments.herb) if arguments.herb else ALL_HERBS
        if arguments.per_cent is not None or arguments.forget:
            batches.limits.change(herb, arguments.per_cent, operator_of(station, arguments), arguments.reason)
        for name in [herb] if arguments.herb else batches.limits.all():
            line = {"herb": None if name == ALL_HERBS else name, "limit": str(batches.limits.of(name))}
            emit(arguments, line, batch_text.limit)
    return 0
