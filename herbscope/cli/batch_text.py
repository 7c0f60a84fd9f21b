"""The batch commands' JSON lines, worded for a person."""

from decimal import Decimal

from herbscope.cli.text import Line, failure
from herbscope.station.batch_wording import DEFECTS, FIELDS, NO_SCALE, SIZES, VIAL_COUNT, size_ranges
from herbscope.station.wording import HINTS


def _state(line: Line) -> str:
    return line["sign_off"]["ruling"] if line["sign_off"] else "unfinished"


def summary(line: Line) -> str:
    cells = [line["id"], line["kind"], line["herb"], line["batch_number"], line["supplier"] or "-", _state(line)]
    return "\t".join(map(str, cells)) + ("\talready on record" if line.get("new") is False else "")


def sheet(line: Line) -> str:
    rows = [f"{label}: {'yes' if line[name] is True else line[name]}" for name, label in FIELDS.items() if line[name]]
    if line["packages_to_open"]:
        rows.append(f"Packages to open: {line['packages_to_open']}")
    rows += map(_sample, line["samples"])
    rows += [f"{VIAL_COUNT.format(**one)} (record {one['record']})" for one in line["vial_counts"]]
    rows += [f"Weighed: {one['foreign_grams']} g foreign in {one['sample_grams']} g" for one in line["weighings"]]
    if line["weighings"]:
        share = f"{Decimal(line['foreign_mean']):.3f}%, rounded {line['foreign_rounded']}%"
        outcome = "passes" if line["foreign_passes"] else "fails"
        rows.append(f"Foreign matter: {share}, {outcome} the limit of {line['foreign_limit']}%")
    if line["defects"]:
        rows.append(f"Defects: {', '.join(DEFECTS[defect] for defect in line['defects'])}")
    rows += [f"Photos: {line['verdict'].upper()}", *(f"! {one['text']}" for one in line["objections"])]
    if signed := line["sign_off"]:
        names = " and ".join(one["name"] for one in (signed["signer"], signed["second"]) if one)
        rows.append(f"{signed['ruling'].upper()} by {names}" + (f": {signed['reason']}" if signed["reason"] else ""))
    else:
        rows.append(f"Not signed. Decide with: batch accept|reject|hold {line['id']} [--reason TEXT]")
    return "\n  ".join([f"Record {line['id']} ({line['kind']}, {_state(line)})", *rows])


def _sample(sample: Line) -> str:
    text = f"Package {sample['package']} (record {sample['record']}): {sample['verdict']}"
    if sample["pieces"] is not None:
        text += ", {pieces} pieces, {odd} odd, {blemished} blemished".format(**sample)
        if sample["lengths_mm"]:
            text += ". " + SIZES.format(**size_ranges(sample["lengths_mm"], sample["widths_mm"]))
        elif sample["mm_per_pixel"] is None:
            text += f". {NO_SCALE}"
    return text + (" (set aside)" if sample["set_aside"] else "")


def photo(line: Line) -> str:
    rows = [failure(line)] if "error" in line else [_sample(line), *(HINTS[hint] for hint in line["hints"])]
    return "\n  ".join([line["photo"], *rows])


def scale(line: Line) -> str:
    return "{mm_per_pixel:.4g} mm a pixel\t{width} × {height}\t{source}\t{name}".format(**line)


def limit(line: Line) -> str:
    return f"{line['limit']}%\t{line['herb'] or 'all herbs'}"
