"""A record's description and the overview, as plain text."""

from herbscope.cli.text import Line, inspection
from herbscope.core.description import Description, Row

FIGURES = ("records", "mismatches", "decided", "overruled")


def description(described: Description) -> str:
    lines = [described.title, described.subject, described.warning]
    lines += [f"{one.label}: {one.word}" for one in (described.model, described.person)]
    lines += [" · ".join(filter(None, (one.label, one.result, one.stamp))) for one in described.pictures]
    for section in described.tables:
        rows = [Row(section.header)] * bool(section.header) + section.rows
        lines.append(f"\n{section.title}")
        lines += ["  " + "\t".join(" / ".join(cell.splitlines()) for cell in row.cells) for row in rows]
    return "\n".join(filter(None, lines))


def vials(line: Line) -> str:
    return inspection(line | {"record": line["id"], "vials": line["corrected_vials"]})


def report(line: Line) -> str:
    lost = [f"the photo of record {number} is missing or has been changed" for number in line["lost_photos"]]
    return "\n  ".join([f"{line['file']}: record {line['record']}", *lost])


def overview(line: Line) -> str:
    groups = [*((one["period"], one) for one in line["periods"]), *line["kinds"].items(), ("all", line)]
    rows = [("", *FIGURES), *((name, *(figures[key] for key in FIGURES)) for name, figures in groups)]
    lines = [f"{name:<13}" + "".join(f"{value:>12}" for value in values) for name, *values in rows]
    return "\n".join(lines + list(map("{supplier}: {rejected} of {decided} rejected".format_map, line["suppliers"])))
