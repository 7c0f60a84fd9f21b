"""The arguments of the commands that check the station itself."""

from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command


def add_upkeep(commands: Group) -> None:
    about = "check the lamp and the camera with a known sample"
    daily = add_command(commands, "daily-check", "daily_check:daily_check", about, True)
    daily.add_argument("photo", nargs="?", type=Path, metavar="PHOTO", help="without one, list the earlier checks")
    daily.add_argument("--standard", action="store_true", help="compare later photos with this one")
    add_command(commands, "self-test", "self_test:self_test", "try every model, decoder and report once")
