"""The arguments of the commands that keep the products in vials and their calibrations."""

from pathlib import Path

from herbscope.cli.arguments.common import Group, add_command, count, words


def add_product(commands: Group) -> None:
    product = add_command(commands, "product", "product:show", "products in vials, and their mass calibrations")
    product.set_defaults(name=None)
    actions = product.add_subparsers(dest="action")
    listed = add_command(actions, "list", "product:show", "each product with its weighed vials and its curve")
    listed.add_argument("name", nargs="?", type=words, metavar="NAME")
    save = add_command(actions, "set", "product:save", "make or change a product; an empty value clears a field", True)
    weigh = add_command(actions, "weigh", "product:weigh", "calibrate with a photo of a weighed vial", True)
    drop = add_command(actions, "drop", "product:drop", "take a record's vial out of the calibration", True)
    remove = add_command(actions, "remove", "product:remove", "remove a product; its records stay", True)
    for command in (save, weigh, drop, remove):
        command.add_argument("name", type=words, metavar="NAME")
    save.add_argument("--diameter", dest="diameter_mm", metavar="MM", help="the vial's outer diameter")
    save.add_argument("--target", dest="target_mg", metavar="MG", help="the mass that a vial should hold")
    save.add_argument("--tolerance", metavar="PERCENT", help="of the target, either way")
    weigh.add_argument("mg", metavar="MG", help="the net mass of the contents")
    shown = weigh.add_mutually_exclusive_group(required=True)
    shown.add_argument("photo", nargs="?", type=Path, metavar="PHOTO")
    shown.add_argument("--record", type=count, metavar="ID", help="a photo that is logged already")
    drop.add_argument("record", type=count, metavar="ID")
    for command in (weigh, drop):
        command.add_argument("--vial", type=count, metavar="N", help="which vial, if the photo shows several")
