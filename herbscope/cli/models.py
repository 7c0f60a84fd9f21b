"""The commands that show the models, and put trained ones to work. Each returns its exit status."""

import sys
from argparse import Namespace
from dataclasses import asdict

from herbscope.cli import text
from herbscope.cli.output import emit, open_station, operator_of, show_download
from herbscope.core.card import trained_card, variety_role
from herbscope.core.site import Topic
from herbscope.station.models import folder_of, model_cards, public_backbone, trained_models
from herbscope.station.station import Station


def list_models(arguments: Namespace) -> int:
    with open_station() as station:
        active = station.adoptions.active()
    trained = [*(one.card for one in active.values()), *trained_models().values()]
    for card in {card.sha256: card for card in (*model_cards(), *trained)}.values():
        roles = [role for role, one in active.items() if one.card.sha256 == card.sha256]
        emit(arguments, asdict(card) | {"active": roles}, text.card)
    return 0


def fetch(arguments: Namespace) -> int:
    backbone = public_backbone()
    if arguments.folder:
        backbone.install_from(arguments.folder)
    else:
        backbone.read(show_download)
    print("The public backbone is installed.", file=sys.stderr)
    return 0


def activate(arguments: Namespace) -> int:
    card = trained_card(folder := folder_of(arguments.model))
    with open_station() as station:
        role = station.role_of(card, arguments.set)
        station.adoptions.activate(folder, role, operator_of(station, arguments), arguments.reason)
        untaught = station.untaught_labels(card, arguments.set)
        emit(arguments, _active(station, role) | {"untaught": untaught}, _active_text)
    return 0


def roll_back(arguments: Namespace) -> int:
    with open_station() as station:
        role = variety_role(station.varieties.named(arguments.set).name) if arguments.set else arguments.role
        station.adoptions.roll_back(role, operator_of(station, arguments), arguments.reason)
        emit(arguments, _active(station, role), _active_text)
    return 0


def history(arguments: Namespace) -> int:
    with open_station() as station:
        for one in station.register.history(Topic.MODEL):
            line = {"time": one.time.isoformat(timespec="seconds"), "operator": one.operator, "role": one.key}
            line |= {"model": one.value and one.value["card"]["id"], "reason": one.reason}
            emit(arguments, line, lambda line: "\t".join(value or "-" for value in line.values()))
    return 0


def _active(station: Station, role: str) -> text.Line:
    active = station.adoptions.active().get(role)
    return {"role": role, "model": active and active.card.id}


def _active_text(line: text.Line) -> str:
    said = f"{line['role']}: " + (f"{line['model']} is active" if line["model"] else "the station's own models alone")
    untaught = " ".join(line.get("untaught", ()))
    return said + (f"\n  Not taught, so the model can only suggest them: {untaught}" if untaught else "")
