"""The arguments of the commands that show the models and put trained ones to work."""

from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command, words
from herbscope.core.card import HERBS, VIALS
from herbscope.core.spelling import tidy


def add_models(commands: Group) -> None:
    models = add_command(commands, "models", "models:list_models", "show the models, and activate trained ones")
    actions = models.add_subparsers(dest="action")
    fetch = add_command(actions, "fetch", "models:fetch", "install the public backbone now")
    fetch.add_argument("--from", dest="folder", type=Path, metavar="DIR", help="copy it from here, with no network")
    challenge = add_command(actions, "try", "workshop:challenge", "test the station with and without a trained model")
    activate = add_command(actions, "activate", "models:activate", "put a trained model to work", True)
    roll_back = add_command(actions, "rollback", "models:roll_back", "go back to the model before", True)
    add_command(actions, "history", "models:history", "who activated what, newest first")
    adapt = add_command(actions, "adapt", "workshop:adapt", "adapt the vial segmenter to the corrected outlines")
    adapt.set_defaults(out=None)
    export = add_command(actions, "export", "workshop:export", "write a model as ONNX")
    for command in (challenge, activate, export):
        command.add_argument("model", metavar="MODEL", help="its id or its folder")
        command.set_defaults(out=None)
    challenge.add_argument("data", nargs="?", type=Path, metavar="DATA", help="default: its own test photos")
    export.add_argument("file", type=Path, metavar="FILE")
    role = roll_back.add_mutually_exclusive_group(required=True)
    role.add_argument("role", nargs="?", choices=(HERBS, VIALS))
    for taker in (challenge, activate, role):
        taker.add_argument("--set", type=words, metavar="SET", help="the variety set that a fusion model serves")
    for command in (activate, roll_back):
        command.add_argument("--reason", type=tidy, default="", metavar="TEXT")
