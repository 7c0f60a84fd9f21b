"""The commands' JSON lines, worded for a person."""

from typing import Any

from herbscope.station.wording import HINTS, NO_HERB, NO_VIAL, describe, percent

Line = dict[str, Any]


def inspection(line: Line) -> str:
    if "record" not in line:
        return f"error: {line['error']}"
    rows = [_item(item) for item in line.get("items", [])] + [_vial(vial) for vial in line.get("vials", [])]
    rows = [f"{number}. {row}" for number, row in enumerate(rows, 1)] or [NO_VIAL if "vials" in line else NO_HERB]
    rows += [HINTS[hint] for hint in line["hints"]]
    if "verdict" in line:
        rows.append(f"{line['verdict'].upper()}: expected {line['expected']}")
    rows += [f"{key}: {line[key]}" for key in ("annotated", "error") if key in line]
    return "\n  ".join([f"{line['photo']} (record {line['record']})", *rows])


def _item(item: Line) -> str:
    best, *others = (f"{one['name']} {percent(one['score'])}" for one in item["candidates"])
    if item["status"] == "unknown":
        return f"cannot tell at {item['box']}"
    herb = describe(item["candidates"][0]["name"])
    return f"{item['status']}: {best} ({herb.pinyin}, {herb.latin}) at {item['box']}; then {', '.join(others)}"


def _vial(vial: Line) -> str:
    size = "{:.0f} × {:.0f} px".format(*vial["axes"])
    cut_off = ", cut off by the frame" if vial["cut_off"] else ""
    return f"vial bottom at {vial['center']}, {size}, {vial['contents_fraction']:.0%} covered{cut_off}"


def record(line: Line) -> str:
    names = [
        {"identified": "{}", "suggested": "{}?", "unknown": "?"}[item["status"]].format(item["candidates"][0]["name"])
        for item in line.get("items", [])
    ]
    found = f"vials: {len(line['vials'])}" if "vials" in line else " ".join(names) or "no herb"
    verdict = f"{line['verdict']} ({line['expected']})" if "verdict" in line else "-"
    decision = line["reviews"][-1]["decision"] if line["reviews"] else "not reviewed"
    return "\t".join([str(line["id"]), line["time"], line["operator"], found, verdict, decision, line["photo"]])


def card(line: Line) -> str:
    figures = [f"{name}: {value}" for name, value in line["measured"].items()]
    rows = [line["architecture"], f"sha256 {line['sha256']}", *figures]
    return "\n  ".join([f"{line['id']} ({line['task']}, {line['method']})", *rows])
