"""The arguments of the commands that verify, back up and restore."""

from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command


def add_safekeeping(actions: Group) -> None:
    verify = add_command(actions, "verify", "safekeeping:verify", "find changed, added or removed rows and photos")
    verify.add_argument(
        "--head", action="append", default=[], metavar="N:DIGEST", help="a head from a report, which must still be held"
    )
    add_command(actions, "reindex", "safekeeping:reindex", "build the search index again")
    backup = add_command(actions, "backup", "safekeeping:backup", "write everything to one file")
    backup.add_argument("file", type=Path, metavar="FILE")
    daily = add_command(actions, "daily", "safekeeping:daily", "add what is new to the daily backup")
    choice = daily.add_mutually_exclusive_group()
    choice.add_argument("--folder", type=Path, metavar="DIR", help="choose its folder first, and remember it")
    choice.add_argument("--off", action="store_true", help="make no more daily backups")
    restore = add_command(actions, "restore", "safekeeping:restore", "replace all data with a backup", True)
    restore.add_argument(
        "file", type=Path, metavar="FILE", help="a backup file, the daily folder or one of its days, or a data folder"
    )
    restore.add_argument("--reason", default="", help="logged with the restore")
    restore.add_argument(
        "--despite-lost-photos", action="store_true", help="take a backup in which only photos are damaged"
    )
