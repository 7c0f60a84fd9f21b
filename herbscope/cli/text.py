"""The commands' JSON lines, worded for a person."""

from typing import Any

from herbscope.core.vial import Vial
from herbscope.station.language import Language
from herbscope.station.vial_wording import vial_words
from herbscope.station.wording import FLAGS, HINTS, NO_HERB, NO_VIAL, READINESS, describe, percent

Line = dict[str, Any]


def failure(line: Line) -> str:
    return f"error: {line['error']}"


def inspection(line: Line) -> str:
    if "record" not in line:
        return failure(line)
    found, worded, nothing = (line["vials"], _vial, NO_VIAL) if "vials" in line else (line["items"], _item, NO_HERB)
    rows = [f"{one.get('number', number)}. {worded(one)}" for number, one in enumerate(found, 1)] or [nothing]
    if line["task"] == "pieces":
        rows.append(f"{line['count']} pieces, {sum(bool(item['flags']) for item in line['items'])} flagged")
    rows += [HINTS[hint] for hint in line["hints"]]
    if "verdict" in line:
        rows.append(f"{line['verdict'].upper()}: expected {line['expected']}")
    rows += [f"{key}: {line[key]}" for key in ("annotated", "error") if key in line]
    return "\n  ".join([f"{line['photo']} (record {line['record']})", *rows])


def _item(item: Line) -> str:
    flags = "".join(f". {FLAGS[flag]}" for flag in item["flags"])
    if item["status"] == "unknown":
        return f"cannot tell at {item['box']}{flags}"
    best, *others = (f"{one['name']} {percent(one['score'])}" for one in item["candidates"])
    known = describe(item["candidates"][0]["name"])
    spelled = f" ({known.pinyin}, {known.latin})" if known.pinyin else ""
    return f"{item['status']}: {best}{spelled} at {item['box']}; then {', '.join(others)}{flags}"


def _vial(item: Line) -> str:
    return f"vial bottom at {item['center']}: {vial_words(Vial.from_json(item), Language(chinese=False))}"


def record(line: Line) -> str:
    if line.get("kind", "photo") != "photo":
        herbs = line.get("herb") or " ".join(one["name"] or "?" for one in line["lines"])
        ruling = line["sign_off"]["ruling"] if line["sign_off"] else "unfinished"
        about = " ".join(filter(None, map(line.get, ("kind", "prescription", "batch_number", "supplier"))))
        return "\t".join([str(line["id"]), line["time"], line["operator"], herbs, line["verdict"], ruling, about])
    names = [
        {"identified": "{}", "suggested": "{}?", "unknown": "?"}[item["status"]].format(item["candidates"][0]["name"])
        for item in line.get("items", [])
    ]
    found = (
        f"vials: {len(line['corrected_vials' if 'corrected_vials' in line else 'vials'])}"
        if "vials" in line
        else " ".join(names) or "no herb"
    )
    verdict = f"{line['verdict']} ({line['expected']})" if "verdict" in line else "-"
    decision = line["reviews"][-1]["decision"] if line["reviews"] else "not reviewed"
    return "\t".join([str(line["id"]), line["time"], line["operator"], found, verdict, decision, line["photo"]])


def card(line: Line) -> str:
    figures = [f"{name}: {value}" for name, value in line["measured"].items()]
    active = [f"active for {role}" for role in line["active"]]
    rows = [line["architecture"], f"sha256 {line['sha256']}", *active, *figures]
    return "\n  ".join([f"{line['id']} ({line['task']}, {line['method']})", *rows])


def learned(line: Line) -> str:
    state = f", {line['references']} in all. {READINESS[line['readiness']]}" if "readiness" in line else ""
    return "\n  ".join([f"{line['herb']}: {line['added']} added{state}", *line["warnings"]])


def taught_herb(line: Line) -> str:
    suspects = [one for one in line["references"] if one["suspect"]]
    rows = [f"cannot be told apart from {other}" for other in line["confused_with"]]
    rows += [
        f"reference {one['id']} ({one['origin']}) looks like {one['looks_like'] or 'no other'}" for one in suspects
    ]
    return "\n  ".join([f"{line['herb']}\t{len(line['references'])} references\t{READINESS[line['readiness']]}", *rows])


def change(line: Line) -> str:
    action = f"undid version {line['undoes']}" if line["undoes"] else line["action"]
    moves = f"+{line['added']} -{line['removed']}"
    return "\t".join(
        [f"version {line['version']}", line["time"], line["operator"], action, moves, " ".join(line["herbs"])]
    )


def herb(line: Line) -> str:
    spellings = dict.fromkeys([line["name"], *line["traditional"], *line["aliases"]])
    heading = "\t".join([" ".join(spellings), line["pinyin"], line["latin"]])
    return "\n  ".join([heading, *(one["en"] for one in line["look_alikes"])])
