"""The commands that keep the products in vials. Each returns its exit status."""

from argparse import Namespace
from dataclasses import asdict

from herbscope.cli.batch import file_origin
from herbscope.cli.output import emit, open_station, operator_of
from herbscope.cli.text import Line
from herbscope.core.errors import StationError
from herbscope.core.vial import Curve
from herbscope.station.inputs import read_input
from herbscope.station.language import Language
from herbscope.station.products import UNITS, read_positive
from herbscope.station.vial_wording import curve_words
from herbscope.station.vials import Vials


def show(arguments: Namespace) -> int:
    with open_station() as station:
        vials = Vials(station)
        for name in [arguments.name] if arguments.name else [one.name for one in vials.products.all()]:
            _emit(arguments, vials, name)
    return 0


def save(arguments: Namespace) -> int:
    texts = {key: text for key in UNITS if (text := getattr(arguments, key)) is not None}
    with open_station() as station:
        vials = Vials(station)
        _emit(arguments, vials, vials.products.save(arguments.name, texts, operator_of(station, arguments)).name)
    return 0


def weigh(arguments: Namespace) -> int:
    with open_station() as station:
        vials, operator = Vials(station), operator_of(station, arguments)
        name = vials.products.named(arguments.name).name
        read_positive(arguments.mg, "mg")  # Before a photo is logged for nothing.
        if arguments.photo:
            record = vials.inspect(read_input(arguments.photo), file_origin(arguments.photo, operator)).record
        else:
            record = station.logbook.get(arguments.record)
        if arguments.vial is None and len(record.vials) != 1:
            details = {"id": record.id, "count": len(record.vials)}
            raise StationError(
                "Record {id} shows {count} vials. Calibrate with one, or name it with --vial.", **details
            )
        index = next(iter(record.vials)) if arguments.vial is None else arguments.vial - 1
        vials.products.weigh(name, record, index, arguments.mg, operator)
        _emit(arguments, vials, name)
    return 0


def drop(arguments: Namespace) -> int:
    index = None if arguments.vial is None else arguments.vial - 1
    with open_station() as station:
        vials = Vials(station)
        vials.products.drop(arguments.name, arguments.record, index, operator_of(station, arguments))
        _emit(arguments, vials, arguments.name)
    return 0


def remove(arguments: Namespace) -> int:
    with open_station() as station:
        Vials(station).products.remove(arguments.name, operator_of(station, arguments))
    emit(arguments, {"removed": arguments.name}, "{removed} is removed".format_map)
    return 0


def _emit(arguments: Namespace, vials: Vials, name: str) -> None:
    calibration = vials.calibration(name)
    weighed = [
        {"record": one.record, "vial": one.vial + 1, "mg": one.mg, "contents_fraction": share}
        for one, share in calibration.shares.items()
    ]
    curve = calibration.curve and asdict(calibration.curve)
    emit(arguments, vars(calibration.product) | {"weighed": weighed, "curve": curve}, _text)


def _text(line: Line) -> str:
    heading = [line["name"], *(f"{key.split('_')[0]} {line[key]:g} {unit}" for key, unit in UNITS.items() if line[key])]
    rows = [
        f"record {one['record']}, vial {one['vial']}: {one['mg']:g} mg, "
        + (f"{one['contents_fraction']:.1%} covered" if one["contents_fraction"] else "does not count")
        for one in line["weighed"]
    ]
    curve = curve_words(line["curve"] and Curve(**line["curve"]), Language(chinese=False))
    return "\n  ".join(["\t".join(heading), *rows, curve])
